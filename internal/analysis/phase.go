package analysis

import (
	"context"

	"life/engine"
	"life/internal/words"
)

// AtPhase returns g as it is n generations later or, for a negative n, as it was
// that long ago. Only a pattern that repeats in the plane, or a gun, has such a past.
func (l Lab) AtPhase(ctx context.Context, g engine.Grid, n int64) (engine.Grid, error) {
	if n >= 0 || g.Empty() {
		return l.After(ctx, g, max(n, 0))
	}
	plane, limit := l.inPlane(), l.BriefLimit(g)
	c, repeats, err := cycle{}, false, error(nil)
	if !l.FillsEmptySpace() {
		c, repeats, err = plane.findCycle(ctx, g, limit)
	}
	if err != nil {
		return g, err
	}
	var past engine.Grid
	if repeats {
		past, err = plane.rewind(ctx, c, -n)
	} else if past, repeats, err = l.gunsPast(ctx, g, -n, limit); err == nil && !repeats {
		return g, words.Of("parts.no_past", "count", limit)
	}
	if err != nil || l.unbounded() || !atMost(past, maxListed) {
		return past, err
	}
	cells := list(past)
	for i, p := range cells {
		cells[i], _ = l.Space.Locate(p)
	}
	return engine.NewGrid(cells...), nil
}
