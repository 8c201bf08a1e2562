package analysis

import (
	"context"
	"slices"

	"life/engine"
)

// touchHarmlessly deals with a closely packed trail, in which bodies do come
// within reach, but only those whose ages differ by at most so many periods. Then
// only so many arrangements can ever be around one place: with the source or not,
// and with the oldest copy or not. All occur in a trail of twice that length, so
// if the bodies behave together as they do alone until then, they always will.
func (l Lab) touchHarmlessly(ctx context.Context, bodies []body, period, apart int64) (bool, error) {
	if slices.ContainsFunc(bodies, func(b body) bool { return b.emitted && b.step == bodies[0].step }) {
		return false, nil // every copy would lie on the last
	}
	turns := 2 * (apart + longestStay(bodies) + 2)
	runs := make([]*run, len(bodies))
	for i, b := range bodies {
		runs[i] = l.start(b.cells)
	}
	// One period of each body alone gives that phase of every turn.
	source, together := runs[0], l.start(engine.Grid{})
	now, err := besideSource(bodies, runs, turns)
	if err != nil {
		return false, err
	}
	for range period {
		before := source.cells
		for _, r := range runs {
			if err := r.advance(ctx, 1); err != nil {
				return false, err
			}
		}
		next, err := besideSource(bodies, runs, turns)
		if err != nil {
			return false, err
		}
		for turn, rest := range now {
			// Further off the source is alone, and with its trail it is most of the world.
			near := rest.Bounds().Grow(1)
			together.cells = rest.Union(before.Clip(near.Grow(1)))
			if err := together.advance(ctx, 1); err != nil || !together.cells.Clip(near).Equal(next[turn].Union(source.cells.Clip(near))) {
				return false, err
			}
		}
		now = next
	}
	return true, nil
}

// besideSource returns, for each of so many periods, the cells of all bodies and
// copies but the source, as seen from the source, in the phase that their runs are in.
func besideSource(bodies []body, runs []*run, turns int64) ([]engine.Grid, error) {
	worlds := make([]engine.Grid, turns)
	var copies engine.Grid
	for turn := range turns {
		for i, b := range bodies[1:] {
			moved, err := runs[i+1].cells.Translate(times(b.step.Sub(bodies[0].step), turn))
			switch {
			case err != nil:
				return nil, err
			case b.emitted:
				copies = copies.Union(moved)
			default:
				worlds[turn] = worlds[turn].Union(moved)
			}
		}
		worlds[turn] = worlds[turn].Union(copies)
	}
	return worlds, nil
}

// longestStay returns for how many more periods two cells that pass each other
// can stay within reach, once they have come so close.
func longestStay(bodies []body) (periods int64) {
	for i, a := range bodies {
		for _, b := range bodies[:i] {
			if d := a.step.Sub(b.step); d != (engine.Point{}) {
				periods = max(periods, 2*reach/max(abs(d.X), abs(d.Y)))
			}
		}
	}
	return periods
}
