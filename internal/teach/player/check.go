package player

import (
	"context"
	"slices"

	"life/internal/teach/lesson"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// A Checker computes by the true rule. It shares nothing with the session, so it may work on another goroutine.
type Checker interface {
	Test(c *shell.Call, state *world.State) (lesson.Result, error)
	Goto(ctx context.Context, from *world.State, generation int64) (*world.State, error)
}

// A Verdict is a task's conditions, checked.
type Verdict struct {
	Results []lesson.Result
	// Of is the present that the verdict is about. Judged is that, or what was drawn before it was run.
	Of, Judged *world.State
}

// Checking returns the check of the task in hand as the world is now, to be run on any goroutine.
//
// Trying an answer out must not spoil it. So where the world has been run on, and the task
// is about the generation that it starts at, the check is of what was drawn there.
func (p *Player) Checking() func(context.Context) (Verdict, error) {
	e, start, now, checker := p.attempt.Exercise, p.attempt.Start, p.Now(), p.NewChecker()
	named, fixed := e.NamesGeneration(start.Generation)
	return func(ctx context.Context) (Verdict, error) {
		drawn := now
		if now.Generation > start.Generation && fixed == named {
			drawn, _ = checker.Goto(ctx, now, start.Generation) // which stays at a file that was loaded at a later one
		}
		if drawn == now || fixed {
			return test(ctx, checker, e, now, drawn)
		}
		// The task names no generation, so either may be the answer.
		asDrawn, err := test(ctx, checker, e, now, drawn)
		if err != nil || lesson.Passed(asDrawn.Results) {
			return asDrawn, err
		}
		asRun, err := test(ctx, checker, e, now, now)
		if lesson.Passed(asRun.Results) || e.SolutionSteps() {
			return asRun, err
		}
		return asDrawn, err
	}
}

func test(ctx context.Context, checker Checker, e *lesson.Exercise, now, judged *world.State) (Verdict, error) {
	verdict := Verdict{Of: now, Judged: judged}
	for _, call := range e.Conditions {
		c := *call
		c.Context = ctx
		result, err := checker.Test(&c, judged)
		if err != nil {
			return Verdict{}, err
		}
		verdict.Results = append(verdict.Results, result)
	}
	return verdict, nil
}

// Judged returns the state that is the learner's answer to the task in hand.
func (p *Player) Judged(ctx context.Context) (*world.State, error) {
	if p.Now().Generation <= p.attempt.Start.Generation {
		return p.Now(), nil
	}
	verdict, err := p.Checking()(ctx)
	return verdict.Judged, err
}

func (p *Player) check(ctx context.Context) error {
	a := p.attempt
	if !a.IsTask() {
		return words.Of("question.no_check")
	}
	verdict, err := p.Checking()(ctx)
	if err != nil {
		return err
	}
	a.Verdict, a.checked = verdict, true
	p.output = append(p.output, Item{Kind: Checklist, Results: a.Results})
	passed := lesson.Passed(a.Results)
	p.noteCheck(ctx, passed)
	if a.Judged != a.Of && !passed && p.Paged { // so that the marks lie on the cells that they are about
		p.World.Commit(a.Judged)
		a.Of = p.Now()
	}
	if a.Judged != verdict.Of {
		p.tell(Line, p.Language.Text("task.as_drawn", "generation", a.Judged.Generation))
	}
	switch {
	case !passed:
		p.missed[a.Name] = true
		p.tell(Line, p.Language.Text("task.not_yet"))
	case p.InView():
		p.tell(Line, p.Language.Text("task.solved_in_view"))
	case slices.Contains(p.seen, a.Name):
		p.tell(Line, p.Language.Text("task.seen"))
		p.conclude()
	default:
		p.tell(Praise, p.Language.Text("task.solved"))
		p.conclude()
	}
	return nil
}
