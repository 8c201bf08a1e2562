// Package analysis finds facts about patterns: why one cell lives or dies, what becomes
// of a whole pattern, and which objects a world is made of. It changes nothing,
// and its results depend on neither the clock nor the machine. Package explain
// puts them into words.
package analysis

import (
	"context"
	"math/big"
	"slices"
	"sync"

	"life/engine"
)

// maxListed is the greatest population that is taken apart into objects.
const maxListed = 1_000_000

// A Lab examines patterns in one space.
type Lab struct {
	Space engine.Space
	// Memory is the engine's budget in bytes; 0 means engine.DefaultMemory.
	Memory int64
	// Progress, if set, is told how many generations long work has looked at,
	// and how many it may look at in all.
	Progress func(done, total int64)
	// Identified, if set, saves each census in this space from identifying every block anew.
	Identified *sync.Map
}

func (l Lab) report(done, total int64) {
	if l.Progress != nil {
		l.Progress(done, total)
	}
}

// quiet returns the lab without progress, for a detail of work that reports its own.
func (l Lab) quiet() Lab {
	l.Progress = nil
	return l
}

// inPlane returns the lab with the same rule and no edges.
func (l Lab) inPlane() Lab {
	l.Space = engine.Space{Rule: l.Space.Rule}
	return l
}

// unbounded reports whether a pattern may travel or grow for ever.
func (l Lab) unbounded() bool { return l.Space.Edges == engine.Open }

// FillsEmptySpace reports whether cells are born with no neighbours at all.
func (l Lab) FillsEmptySpace() bool { return l.Space.Rule.Next(0) }

// A run is a pattern on its way. Each has its own engine, because an engine is
// fastest when it is given its last result.
type run struct {
	cells  engine.Grid
	space  engine.Space
	engine engine.Engine
}

func (l Lab) start(g engine.Grid) *run {
	return &run{cells: g, space: l.Space, engine: engine.Engine{Memory: l.Memory}}
}

func (r *run) advance(ctx context.Context, n int64) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	r.cells, _, err = r.engine.Advance(ctx, r.cells, r.space, n)
	return err
}

// After returns g as it is n generations later.
func (l Lab) After(ctx context.Context, g engine.Grid, n int64) (engine.Grid, error) {
	r := l.start(g)
	if n > maxProofPeriod { // shorter runs are details of other work
		r.engine.Progress = func(done int64) { l.report(done, n) }
	}
	err := r.advance(ctx, n)
	return r.cells, err
}

// phases returns the generations of one period of c.
func (l Lab) phases(ctx context.Context, c cycle) ([]engine.Grid, error) {
	r, phases := l.start(c.cells), []engine.Grid{c.cells}
	for range c.period - 1 {
		if err := r.advance(ctx, 1); err != nil {
			return nil, err
		}
		phases = append(phases, r.cells)
	}
	return phases, nil
}

// repeats reports whether later is earlier over again, and how far it has moved.
// A pattern that has moved towards an edge is in a different situation, so only
// a move in an endless direction counts.
func (l Lab) repeats(earlier, later engine.Grid) (shift engine.Point, ok bool) {
	from, to := earlier.Bounds(), later.Bounds()
	shift = to.Min.Sub(from.Min)
	switch endlessX, endlessY := l.Space.Edges.Endless(); {
	case from.Translate(shift) != to || earlier.Population().Cmp(later.Population()) != 0:
		return engine.Point{}, false
	case shift == engine.Point{}, shift.X != 0 && !endlessX, shift.Y != 0 && !endlessY:
		return engine.Point{}, earlier.Equal(later)
	}
	moved, err := earlier.Translate(shift)
	return shift, err == nil && moved.Equal(later)
}

// A cycle is a pattern that, left alone, comes back every period generations,
// moved by shift.
type cycle struct {
	cells  engine.Grid
	period int64
	shift  engine.Point
}

func (c cycle) moves() bool { return c.shift != engine.Point{} }

// travel returns how far c moves in a multiple of its period.
func (c cycle) travel(generations int64) engine.Point { return times(c.shift, generations/c.period) }

// findCycle returns the cycle of g with the least period, if that is within limit.
func (l Lab) findCycle(ctx context.Context, g engine.Grid, limit int64) (c cycle, ok bool, err error) {
	r := l.start(g)
	for period := int64(1); period <= limit; period++ {
		if err := r.advance(ctx, 1); err != nil {
			return cycle{}, false, err
		}
		if shift, ok := l.repeats(g, r.cells); ok {
			return cycle{g, period, shift}, true, nil
		}
	}
	return cycle{}, false, nil
}

// cycleWithoutEdges is findCycle for g put together across any seams and set in the plane.
func (l Lab) cycleWithoutEdges(ctx context.Context, g engine.Grid, limit int64) (c cycle, ok bool, err error) {
	if l.FillsEmptySpace() || g.Empty() || !atMost(g, maxCodeCells) {
		return c, false, nil
	}
	return l.inPlane().findCycle(ctx, engine.NewGrid(unwrap(l.Space, list(g))...), limit)
}

// rewind returns the cells of c as they were n generations ago, had c always been alone.
func (l Lab) rewind(ctx context.Context, c cycle, n int64) (engine.Grid, error) {
	turns := (n + c.period - 1) / c.period
	g, err := l.After(ctx, c.cells, turns*c.period-n)
	if err != nil {
		return g, err
	}
	return g.Translate(times(c.shift, -turns))
}

func atMost(g engine.Grid, population int64) bool {
	return g.Population().Cmp(big.NewInt(population)) <= 0
}

// list returns the cells of g in reading order. The caller has checked its population.
func list(g engine.Grid) []engine.Point { return slices.Collect(g.Cells(g.Bounds())) }
