package analysis

import (
	"context"
	"slices"

	"life/engine"
)

// Uses says where a shape occurs in a world.
type Uses struct {
	Count int
	Cells engine.Grid // of all those copies
	// Touched is one more place where the shape lies, but with other live cells against it.
	Touched engine.Grid
}

// Uses finds pattern in g, in any phase and orientation, wherever no other live cell touches it.
func (l Lab) Uses(ctx context.Context, g, pattern engine.Grid) (Uses, error) {
	for _, cells := range []engine.Grid{g, pattern} {
		if err := l.checkCensus(cells); err != nil || cells.Empty() {
			return Uses{}, err
		}
	}
	phases, err := l.inPlane().quiet().phasesOfPart(ctx, pattern)
	if err != nil {
		return Uses{}, err
	}
	copies, err := l.takeAll(ctx, l.newFinder(g), phases)
	cells := engine.NewGrid(slices.Concat(copies...)...)
	return Uses{len(copies), cells, l.touchedCopy(g.Minus(cells), phases)}, err
}

// phasesOfPart returns one period of a pattern that repeats, or of a gun or puffer. Any other has only its one shape.
func (l Lab) phasesOfPart(ctx context.Context, g engine.Grid) ([]engine.Grid, error) {
	r, err := l.Analyze(ctx, g, l.BriefLimit(g))
	repeats := r.Kind == Oscillator || r.Kind == Spaceship || r.Kind == Grows && r.Proved && r.From < r.Period
	if err != nil || !repeats {
		return []engine.Grid{g}, err
	}
	return l.phases(ctx, cycle{cells: g, period: r.Period})
}

// touchedCopy returns a place in g whose rectangle holds just one of the shapes. It only
// serves an explanation, so it gives up where that would take long.
func (l Lab) touchedCopy(g engine.Grid, shapes []engine.Grid) engine.Grid {
	const mostPlaces = 20_000
	if !atMost(g, mostPlaces/int64(len(shapes))) {
		return engine.Grid{}
	}
	anchors := list(g)
	for _, phase := range shapes {
		for _, shape := range l.orientations(phase) {
			cells := list(shape)
			for _, anchor := range anchors {
				shift := anchor.Sub(cells[0])
				if slices.ContainsFunc(cells, func(p engine.Point) bool { return !g.Alive(p.Add(shift)) }) {
					continue
				}
				if found := g.Clip(shape.Bounds().Translate(shift)); atMost(found, int64(len(cells))) {
					return found
				}
			}
		}
	}
	return engine.Grid{}
}

// Includes reports whether a census has all the objects of another, each at least as often.
func Includes(census, part []Tally) bool {
	return len(part) > 0 && !slices.ContainsFunc(part, func(wanted Tally) bool {
		return wanted.Kind == Changing || !slices.ContainsFunc(census, func(t Tally) bool {
			return t.Apgcode == wanted.Apgcode && t.Label() == wanted.Label() && t.Period == wanted.Period && t.Count >= wanted.Count
		})
	})
}
