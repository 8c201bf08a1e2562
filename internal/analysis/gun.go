package analysis

import (
	"context"

	"life/engine"
)

// firstShots returns the period of a gun that stays in place in the plane, and what it has fired after one period
// beyond its own cells. The period is 0 unless that is nothing but spaceships, and comes within limit generations.
func (l Lab) firstShots(ctx context.Context, g engine.Grid, limit int64) (period int64, shots []cycle, err error) {
	if g.Empty() || l.FillsEmptySpace() || !atMost(g, maxLaneCells) {
		return 0, nil, nil
	}
	plane := l.inPlane()
	r := plane.start(g)
	for period = 1; !g.Minus(r.cells).Empty() || period == 1; period++ {
		if period > limit || !atMost(r.cells, 2*maxLaneCells) {
			return 0, nil, nil
		}
		if err := r.advance(ctx, 1); err != nil {
			return 0, nil, err
		}
	}
	period--
	fired := r.cells.Minus(g)
	for _, cluster := range clusters(plane.Space, list(fired)) {
		c, repeats, err := plane.findCycle(ctx, engine.NewGrid(cluster...), maxLanePeriod)
		if err != nil || !repeats || !c.moves() {
			return 0, nil, err
		}
		shots = append(shots, c)
	}
	// A second period shows that the shots leave the gun, and each other, alone.
	flown, err := plane.After(ctx, fired, period)
	if err != nil {
		return 0, nil, err
	}
	next, err := plane.After(ctx, r.cells, period)
	if err != nil || len(shots) == 0 || !next.Equal(r.cells.Union(flown)) {
		return 0, nil, err
	}
	return period, shots, nil
}

// gunsPast returns a gun as it would have been n generations ago, had it been firing then, but without the shots
// that have got away. A shot that is still a part of the gun stays. It reports false for anything but a gun.
func (l Lab) gunsPast(ctx context.Context, g engine.Grid, n, limit int64) (past engine.Grid, isGun bool, err error) {
	period, shots, err := l.firstShots(ctx, g, limit)
	if period == 0 {
		return g, false, err
	}
	plane, ago := l.inPlane(), n%period
	if ago == 0 {
		return g, true, nil
	}
	if past, err = plane.After(ctx, g, period-ago); err != nil {
		return g, true, err
	}
	bare := past
	for _, shot := range shots {
		cells, err := plane.rewind(ctx, shot, ago)
		if err != nil {
			return g, true, err
		}
		bare = bare.Minus(cells)
	}
	if present, err := plane.After(ctx, bare, ago); err != nil || present.Equal(g) {
		return bare, true, err
	}
	return past, true, nil
}
