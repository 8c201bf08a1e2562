package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/words"
)

// onlySize returns the one size of board at which a program that has failed seems
// to work. The sizes to try come from its source. It returns zero if there is none.
func (j *Judge) onlySize(ctx context.Context, p *program.Program, e exam) (engine.Point, error) {
	if own := p.OwnSize(); own != (engine.Point{}) || !p.OnBoard() || e.limits.Size != (engine.Point{}) || e.cutShort() {
		return own, nil
	}
	right := map[engine.Point]bool{}
	for _, t := range e.trials {
		if len(t.Case.Cells) > 9 && t.Case.Rounds == 1 && t.Right(cases.BoardEdges()...) {
			right[t.Case.Board.Max] = true
		}
	}
	// A step or filter for the camp's size has its own diagnosis.
	if bug := e.diagnosis().Bug; len(right) > 1 || bug != bugs.Unknown && (bug != bugs.FixedSize || p.Kind != program.Function) {
		return engine.Point{}, nil
	}
	start := time.Now()
	for _, size := range p.Sizes() {
		c := cases.Random(size)
		answer, err := p.Ask(ctx, c, j.Limit(cases.Quick))
		if err != nil || answer.Stopped || time.Since(start) > 2*j.Limit(cases.Quick) {
			return engine.Point{}, err
		}
		if (cases.Trial{Case: c, Answer: answer}).Right(cases.BoardEdges()...) {
			return size, nil
		}
	}
	return engine.Point{}, nil
}

// failedForSize turns a pass at one size into the verdict on a program that works at no other.
func (r *Result) failedForSize(size engine.Point) {
	r.Verdict, r.Bug = Fail, bugs.FixedSize
	r.Advice = words.Of("judge.fixed_size", "width", size.X, "height", size.Y, "size", fmt.Sprintf("%dx%d", size.X, size.Y))
	r.Example.Answer.Broken = true       // any other board is an example
	r.Groups[0].MaxScore -= shapesPoints // which the rule had got, for want of other shapes
	r.Groups[0].Score -= shapesPoints
	r.Groups = slices.Insert(r.Groups, 2, Group{Name: shapesGroup, MaxScore: shapesPoints})
}
