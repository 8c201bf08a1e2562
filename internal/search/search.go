// Package search finds patterns that meet a demand, or proves that there are
// none. It writes the demand as a formula with a variable for each unknown cell,
// and has a SAT solver, in a process of its own, look for values that make it true.
package search

import (
	"context"
	"slices"

	"life/engine"
	"life/internal/words"
)

// MaxUnknowns is the most cells, in all generations together, that a search may choose.
const MaxUnknowns = 10_000

// A Problem says what to look for.
type Problem struct {
	Space engine.Space
	// Box holds the pattern in every generation of its period. For a parent it may reach beyond the board.
	Box engine.Rect
	// Margin is by how much the Box of a parent is larger than the child, on each side.
	Margin int64
	// Period is the least number of generations after which the pattern is back,
	// moved by Shift. It is 0 for a parent.
	Period int64
	Shift  engine.Point
	// Cells are the child of a parent. Any other pattern must contain them.
	Cells []engine.Point
	// Seed chooses among the answers.
	Seed string
}

// Parent returns the problem of finding a parent of child that reaches at most margin cells beyond its bounds.
func Parent(space engine.Space, child engine.Grid, margin int64) (Problem, error) {
	p := Problem{Space: space, Margin: margin}
	switch {
	case space.Rule.Next(0): // empty space would not stay empty
		p.Box = space.Board
	case !child.Empty():
		p.Box = child.Bounds().Grow(margin)
	}
	if space.Edges != engine.Open && p.Box.Covers(space.Area()) {
		p.Box = space.Board
	}
	return p.withCells(child)
}

// Cycle returns the problem of finding a still life, oscillator or spaceship
// that contains kept. Its box has the given size, and lies around kept or else
// in the middle of the board.
func Cycle(space engine.Space, size engine.Point, period int64, shift engine.Point, kept engine.Grid) (Problem, error) {
	middle, board := space.Board, space.Area()
	if !kept.Empty() {
		middle = kept.Bounds()
		if middle.Width() > uint64(size.X) || middle.Height() > uint64(size.Y) {
			return Problem{}, words.Of("find.kept_too_large", "width", middle.Width(), "height", middle.Height())
		}
	}
	x := middle.Min.X + (int64(middle.Width())-size.X)/2
	y := middle.Min.Y + (int64(middle.Height())-size.Y)/2
	if space.Edges != engine.Open {
		if board.Width() < uint64(size.X) || board.Height() < uint64(size.Y) {
			return Problem{}, words.Of("find.board_too_small", "width", space.Board.Width(), "height", space.Board.Height(), "edges", space.Edges)
		}
		x, y = min(max(x, board.Min.X), board.Max.X-size.X), min(max(y, board.Min.Y), board.Max.Y-size.Y)
	}
	return Problem{Space: space, Box: engine.Box(x, y, size.X, size.Y), Period: period, Shift: shift}.withCells(kept)
}

// withCells completes a problem, unless it is too large.
func (p Problem) withCells(cells engine.Grid) (Problem, error) {
	area, generations := p.Box, uint64(max(p.Period, 1))
	if p.Space.Rule.Next(0) {
		area = p.Space.Board
	}
	switch {
	case !area.Empty() && area.Width() > MaxUnknowns/generations/area.Height():
		return p, words.Of("find.too_large", "width", area.Width(), "height", area.Height(), "count", generations, "limit", MaxUnknowns)
	case !engine.Plane().Covers(area.Grow(1+int64(generations))) || !engine.Plane().Covers(area.Translate(p.Shift)):
		return p, engine.ErrRange
	}
	p.Cells = slices.Collect(cells.Cells(cells.Bounds()))
	return p, nil
}

func (p Problem) isParent() bool { return p.Period == 0 }

// shorter returns the periods that a pattern of this one must not have as well, each with its shift.
func (p Problem) shorter() (cycles []Problem) {
	for parts := int64(2); parts <= p.Period; parts++ {
		if p.Period%parts == 0 && p.Shift.X%parts == 0 && p.Shift.Y%parts == 0 {
			cycles = append(cycles, Problem{Period: p.Period / parts, Shift: engine.Point{X: p.Shift.X / parts, Y: p.Shift.Y / parts}})
		}
	}
	if p.Shift != (engine.Point{}) { // on a small torus, a shift may move nothing
		cycles = append(cycles, Problem{Period: p.Period})
	}
	return cycles
}

// solvedBy has the engine step an answer, so that none rests on the solver alone.
func (p Problem) solvedBy(ctx context.Context, cells []engine.Point) (bool, error) {
	answer, given := engine.NewGrid(cells...), engine.NewGrid(p.Cells...)
	var stepper engine.Engine
	if p.isParent() {
		child, _, err := stepper.Advance(ctx, answer, p.Space, 1)
		return child.Equal(given), err
	}
	for i, cycle := range append([]Problem{p}, p.shorter()...) {
		later, _, err := stepper.Advance(ctx, answer, p.Space, cycle.Period)
		if err != nil {
			return false, err
		}
		moved := make([]engine.Point, len(cells))
		for j, cell := range cells {
			moved[j], _ = p.Space.Locate(cell.Add(cycle.Shift))
		}
		if isBack := later.Equal(engine.NewGrid(moved...)); isBack != (i == 0) {
			return false, nil
		}
	}
	return !answer.Empty() && given.Minus(answer).Empty(), nil
}
