package analysis

import (
	"context"

	"life/engine"
)

// Lanes are found while keys wait, so only for what is small and repeats soon.
const (
	maxLaneCells  = 1000
	maxLanePeriod = 32
	maxLaneGun    = 120 // the period of a gun
	laneDoublings = 9   // a lane is 512 periods long
)

// Lane returns the cells that g would pass through in the plane, if it is a spaceship.
func (l Lab) Lane(ctx context.Context, g engine.Grid) (lane engine.Grid, err error) {
	if !atMost(g, maxLaneCells) {
		return lane, nil
	}
	c, repeats, err := l.cycleWithoutEdges(ctx, g, maxLanePeriod)
	if !repeats || !c.moves() {
		return lane, err
	}
	r := l.inPlane().start(c.cells)
	for range c.period {
		lane = lane.Union(r.cells)
		if err := r.advance(ctx, 1); err != nil {
			return lane, err
		}
	}
	for i := range laneDoublings {
		if further, err := lane.Translate(times(c.shift, 1<<i)); err == nil { // it ends where the plane does
			lane = lane.Union(further)
		}
	}
	return lane, nil
}

// LaneFrom is Lane, and for a gun gives the lanes of what it fires.
func (l Lab) LaneFrom(ctx context.Context, g engine.Grid) (engine.Grid, error) {
	lanes, err := l.Lane(ctx, g)
	if err != nil || !lanes.Empty() {
		return lanes, err
	}
	_, shots, err := l.firstShots(ctx, g, maxLaneGun)
	for _, shot := range shots {
		lane, err := l.Lane(ctx, shot.cells)
		if err != nil {
			return lanes, err
		}
		lanes = lanes.Union(lane)
	}
	return lanes, err
}

// Lanes returns the lanes of all the spaceships in g that touch nothing else.
func (l Lab) Lanes(ctx context.Context, g engine.Grid) (lanes engine.Grid, err error) {
	if !atMost(g, maxLaneCells) {
		return lanes, nil
	}
	for _, cluster := range clusters(l.Space, list(g)) {
		lane, err := l.Lane(ctx, engine.NewGrid(cluster...))
		if err != nil {
			return lanes, err
		}
		lanes = lanes.Union(lane)
	}
	return lanes, nil
}

// ObjectAround returns the bounds of the live cells in r, grown until no other
// is near enough to affect them. It is empty if r has none.
func ObjectAround(g engine.Grid, r engine.Rect) engine.Rect {
	const mostRounds = 1000 // in a large soup there is no end
	bounds := g.Clip(r).Bounds()
	for range mostRounds {
		wider := g.Clip(bounds.Grow(reach)).Bounds()
		if wider == bounds {
			break
		}
		bounds = wider
	}
	return bounds
}
