package judge

import (
	"context"
	"slices"
	"sync"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/words"
)

// An exam is a suite of cases, and a program's answers to as many as it was asked.
type exam struct {
	limits    cases.Limits
	allowed   []engine.Edges
	suite     []cases.Case
	trials    []cases.Trial
	diagnosis func() bugs.Diagnosis // of the trials, if some are wrong
}

// sit puts the cases that are within limits to a program.
func (j *Judge) sit(ctx context.Context, p *program.Program, limits cases.Limits) (e exam, err error) {
	e = exam{limits: limits, allowed: []engine.Edges{engine.Open}, suite: j.suite(suiteKey{limits, p.OnBoard(), p.Kind == program.Function})}
	if p.OnBoard() {
		e.allowed = cases.BoardEdges()
		if j.Edges != engine.Open {
			e.allowed = []engine.Edges{j.Edges}
		}
	}
	e.trials, err = j.question(ctx, p, e.suite, e.allowed)
	e.diagnosis = sync.OnceValue(func() bugs.Diagnosis { return bugs.Diagnose(e.evidence(), e.allowed) })
	return e, err
}

type suiteKey struct {
	limits            cases.Limits
	onBoard, function bool
}

// suite returns the cases for one sort of program. They are made once for a class.
func (j *Judge) suite(key suiteKey) []cases.Case {
	made, _ := j.suites.LoadOrStore(key, sync.OnceValue(func() []cases.Case {
		if !key.onBoard {
			return key.limits.Plane(j.forPlane())
		}
		all := j.forBoards
		if key.limits.Square || key.limits.Size != (engine.Point{}) {
			all = func() []cases.Case { return key.limits.Boards(j.Seed) }
		}
		if key.function {
			return slices.Concat(all(), key.limits.SeveralRounds(j.Seed))
		}
		return all()
	}))
	return made.(func() []cases.Case)()
}

func (e exam) passed() bool {
	_, ok := keptTo(e.trials, e.allowed)
	return ok
}

// evidence returns the trials that tell of the bug. Being stopped is not the news if there were wrong answers before.
func (e exam) evidence() []cases.Trial {
	last := len(e.trials) - 1
	if _, rightBefore := keptTo(e.trials[:last], e.allowed); e.trials[last].Answer.Stopped && !rightBefore {
		return e.trials[:last]
	}
	return e.trials
}

// cutShort reports whether the last answer is all that is wrong, and the end of asking.
func (e exam) cutShort() bool {
	evidence := e.evidence()
	last := evidence[len(evidence)-1].Answer
	return last.Stopped || last.Broken
}

// examine fills in the verdict, the bug and the marks.
func (j *Judge) examine(ctx context.Context, p *program.Program, result *Result) error {
	e, err := j.sit(ctx, p, p.Limits())
	if err != nil {
		return err
	}
	var size engine.Point
	if !e.passed() {
		if size, err = j.onlySize(ctx, p, e); err != nil {
			return err
		}
	}
	if size == (engine.Point{}) {
		return j.conclude(ctx, p, e, result)
	}
	limits := e.limits
	limits.Size = size
	own, err := j.sit(ctx, p, limits)
	switch {
	case err != nil:
		return err
	case own.passed():
		err = j.conclude(ctx, p, own, result)
		result.failedForSize(size)
		return err
	case p.OwnSize() == size:
		e = own
	}
	return j.conclude(ctx, p, e, result)
}

func (j *Judge) conclude(ctx context.Context, p *program.Program, e exam, result *Result) (err error) {
	result.Cases, result.limits = len(e.trials), e.limits
	switch edges, passed := keptTo(e.trials, e.allowed); {
	case passed:
		result.Verdict, result.Bug, result.Edges = Pass, "", edges
	case e.cutShort():
		result.Edges = cases.Closest(e.trials, e.allowed)
		*result = result.FailedOn(e.trials[len(e.trials)-1])
	default:
		var d bugs.Diagnosis
		d, result.Example, err = j.investigate(ctx, p, e)
		result.Verdict, result.Bug, result.Advice, result.Edges = verdictOn(result.Example.Answer), d.Bug, d.Advice, d.Edges
		result.adviseOnFunction(p)
	}
	result.Groups = result.marks(e.suite, e.trials)
	return err
}

// adviseOnFunction replaces the advice that speaks of how the other kinds are called.
func (r *Result) adviseOnFunction(p *program.Program) {
	if r.Kind != program.Function {
		return
	}
	switch r.Bug {
	case "no-cells":
		r.Advice = words.Of("judge.function.no_cells")
	case "unchanged":
		r.Advice = words.Of("judge.function.unchanged")
	case bugs.SquareOnly:
		r.Advice = words.Of("judge.function.square_only")
	case "empty-input":
		r.Advice = words.Of("judge.function.empty_input")
	case "duplicate-cells":
		if p.Limits().Near {
			r.Bug, r.Advice = "wrong-size", words.Of("judge.function.not_cropped")
		}
	case "not-normalized":
		r.Advice = words.Of("judge.function.misplaced")
	}
}
