package judge

import (
	"cmp"
	"context"
	"slices"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/words"
)

// investigate names the bug behind wrong trials, and finds the smallest example of it.
func (j *Judge) investigate(ctx context.Context, p *program.Program, e exam) (bugs.Diagnosis, cases.Trial, error) {
	d, trials := e.diagnosis(), e.evidence()
	example, fails := plainestFailure(trials, d.Edges)
	if d.Model != nil {
		// Shrinking with the model costs no runs, and the one run that follows tests it on a fresh input.
		predicted := cases.Shrink(example, d.Edges, func(c cases.Case) (cases.Answer, bool) {
			answer := cases.Answer{Cells: d.Model(c)}
			return answer, e.limits.Allow(c) && fails(cases.Trial{Case: c, Answer: answer})
		})
		answer, err := p.Ask(ctx, predicted.Case, j.Limit(predicted.Case.Stage))
		actual := cases.Trial{Case: predicted.Case, Answer: answer}
		switch {
		case err != nil:
			return d, example, err
		case answer.Fault != cases.Answered: // a second fault, on an input that the suite does not have
			return d, example, nil
		case slices.Equal(answer.Cells, predicted.Answer.Cells):
			return d, actual, nil
		}
		d = bugs.Diagnose(append(slices.Clip(trials), actual), e.allowed)
	}
	example = j.shrink(ctx, p, e.limits, example, d.Edges, fails)
	if d.Bug != bugs.Unknown {
		return d, example, nil
	}
	// The student will try the example on its own, and must not be baffled.
	p.Stop()
	fresh, err := p.Ask(ctx, example.Case, j.Limit(example.Case.Stage))
	if (cases.Trial{Case: example.Case, Answer: fresh}).Right(d.Edges) {
		d.Advice = words.Of("clue.keeps_state")
	}
	return d, example, err
}

// plainestFailure picks the trial to start shrinking from, and returns the test
// of whether another fails in the same way.
func plainestFailure(trials []cases.Trial, edges engine.Edges) (cases.Trial, func(cases.Trial) bool) {
	// Best is an answer that no choice of edges could excuse.
	excuses := []engine.Edges{edges}
	if edges != engine.Open && slices.ContainsFunc(trials, func(t cases.Trial) bool { return !t.Right(cases.BoardEdges()...) }) {
		excuses = cases.BoardEdges()
	}
	wrong := slices.DeleteFunc(slices.Clone(trials), func(t cases.Trial) bool { return t.Right(excuses...) })
	urgency := map[cases.Fault]int{cases.Crashed: -2, cases.Unreadable: -1}
	roundsOnBoard := func(t cases.Trial) int {
		if t.Case.Board.Empty() {
			return 0 // there they can be shrunk
		}
		return t.Case.Rounds
	}
	first := slices.MinFunc(wrong, func(a, b cases.Trial) int {
		return cmp.Or(urgency[a.Answer.Fault]-urgency[b.Answer.Fault], int(a.Case.Stage-b.Case.Stage), roundsOnBoard(a)-roundsOnBoard(b), len(a.Case.Cells)-len(b.Case.Cells))
	})
	return first, func(t cases.Trial) bool {
		return t.Answer.Fault == first.Answer.Fault && !t.Answer.Stopped && !t.Right(excuses...)
	}
}

// shrink shrinks by asking the program, as far as a budget of runs and time allows.
func (j *Judge) shrink(ctx context.Context, p *program.Program, limits cases.Limits, example cases.Trial, edges engine.Edges, fails func(cases.Trial) bool) cases.Trial {
	runs := 60
	if p.Persistent() {
		runs = 300
	}
	ctx, cancel := context.WithTimeout(ctx, 2*QuickTimeout)
	defer cancel()
	return cases.Shrink(example, edges, func(c cases.Case) (cases.Answer, bool) {
		if !limits.Allow(c) {
			return cases.Answer{}, false
		}
		runs--
		if runs < 0 || ctx.Err() != nil {
			return cases.Answer{}, false
		}
		answer, err := p.Ask(ctx, c, j.Limit(cases.Quick))
		return answer, err == nil && fails(cases.Trial{Case: c, Answer: answer})
	})
}
