package analysis

import (
	"context"
	"math"
	"math/bits"

	"life/engine"
)

// Two live cells can affect each other only if some place has both in its
// neighbourhood, that is, if they are at most reach apart along both axes. Parts
// of a world that never come that close each behave as if alone, for ever.
//
// For parts that repeat, "never" takes a finite check. Choose a period common to
// all. At the same phase of every period, each cell of a part has moved on by
// the same step, so the places that it takes lie on a ray, and whether a ray
// passes a cell is a matter of arithmetic. A part that is made anew every
// period, like the gliders of a gun, has its copies on a ray as well; against
// another ray they fill a cone.
const reach = 2

// Past these sizes no proof is tried. The first two keep the products of
// distances and steps within an int64.
const (
	maxProofSide   = 1 << 40
	maxProofPeriod = 1 << 14
	maxProofPairs  = 1 << 28
)

// A body is a part of the world that repeats.
type body struct {
	cells engine.Grid
	step  engine.Point // how far it moves in the common period
	// emitted says that the source, which is the first body, makes a new copy
	// of this one in every period.
	emitted bool
}

// A forecast says after how many generations the first and the last pair of
// cells come within reach. Both are never if no pair does.
type forecast struct {
	first, last int64
	meets       []bool // for each body, whether it has a cell in such a pair
}

const (
	never    = -1
	sometime = math.MaxInt64 // they may meet, but the time is not known
)

func (f *forecast) add(generation int64) {
	if f.first == never || generation < f.first {
		f.first = generation
	}
	f.last = max(f.last, generation)
}

// A course is the offsets start + i·u + j·v, for all i and j from 0 up, by which
// one body is ever moved against another.
type course struct{ start, u, v engine.Point }

// courseOf returns the course of a against b. The source moves by d.
func courseOf(a, b body, same bool, d engine.Point) course {
	switch {
	case !a.emitted:
		return course{u: a.step.Sub(b.step)}
	case same: // against its younger copies
		return course{start: a.step.Sub(d), u: a.step.Sub(d)}
	case b.emitted: // copies of any two ages
		return course{u: a.step.Sub(d), v: d.Sub(b.step)}
	}
	// The copy was made j periods from now, and is i periods old.
	return course{u: a.step.Sub(b.step), v: d.Sub(b.step)}
}

// predictContact finds out whether bodies ever come within reach of each other. Those
// that are emitted come last. If the check would be too large, ok is false.
func (l Lab) predictContact(ctx context.Context, bodies []body, period int64) (f forecast, ok bool, err error) {
	f = forecast{never, never, make([]bool, len(bodies))}
	runs := make([]*run, len(bodies))
	var extent engine.Rect
	for i, b := range bodies {
		runs[i], extent = l.start(b.cells), extent.Union(b.cells.Bounds())
	}
	if period > maxProofPeriod || max(extent.Width(), extent.Height()) > maxProofSide {
		return f, false, nil
	}
	cells := make([]engine.Grid, len(bodies))
	pairs := 0
	for phase := range period {
		for i, r := range runs {
			cells[i] = r.cells
			for j := range i + 1 {
				if j < i || bodies[i].emitted {
					c := courseOf(bodies[i], bodies[j], i == j, bodies[0].step)
					pairs += c.meetings(cells[i], cells[j], func(turns int64) {
						f.add(generationOf(turns, period, phase))
						f.meets[i], f.meets[j] = true, true
					})
				}
			}
			if err := r.advance(ctx, 1); err != nil || pairs > maxProofPairs {
				return f, false, err
			}
		}
	}
	return f, true, nil
}

func generationOf(turns, period, phase int64) int64 {
	if turns == sometime {
		return sometime
	}
	return turns*period + phase
}

// meetings calls meet for each cell of a that comes within reach of a cell of
// b, with the number of periods until then. It returns the pairs it looked at.
func (c course) meetings(a, b engine.Grid, meet func(turns int64)) (pairs int) {
	const fewCells = 64
	if c.u == (engine.Point{}) {
		c.u, c.v = c.v, c.u
	}
	// Most of a long trail is heading for nothing, which the bounds of its parts show.
	from, to := a.Bounds().Translate(c.start), b.Bounds()
	between := engine.Rect{Min: to.Min.Sub(from.Max).Add(engine.Point{X: 1, Y: 1}), Max: to.Max.Sub(from.Min)}
	if _, ok := c.enters(between.Grow(reach)); !ok || a.Empty() || b.Empty() {
		return 1
	}
	switch longer := max(from.Width(), from.Height()) >= max(to.Width(), to.Height()); {
	case !atMost(a, fewCells) && (longer || atMost(b, fewCells)):
		first, second := halves(a)
		return c.meetings(first, b, meet) + c.meetings(second, b, meet)
	case !atMost(b, fewCells):
		first, second := halves(b)
		return c.meetings(a, first, meet) + c.meetings(a, second, meet)
	}
	targets := list(b)
	for p := range a.Cells(a.Bounds()) {
		pairs += len(targets)
		if _, ok := c.enters(to.Translate(engine.Point{}.Sub(p.Add(c.start))).Grow(reach)); !ok {
			continue
		}
		for _, q := range targets {
			d := q.Sub(p.Add(c.start))
			// Most cells lie far to one side of a ray, and this test needs no division.
			if c.v == (engine.Point{}) && abs(d.X*c.u.Y-d.Y*c.u.X) > reach*(abs(c.u.X)+abs(c.u.Y)) {
				continue
			}
			if turns, ok := c.enters(engine.Box(d.X, d.Y, 1, 1).Grow(reach)); ok {
				meet(turns)
			}
		}
	}
	return pairs
}

// halves cuts g across its longer side, at the roundest coordinate, where a quadtree is cut anyway.
func halves(g engine.Grid) (first, second engine.Grid) {
	roundest := func(from, to int64) int64 {
		if from < 0 && to > 0 {
			return 0
		}
		return (to - 1) &^ (1<<(bits.Len64(uint64(from^(to-1)))-1) - 1)
	}
	before, after := g.Bounds(), g.Bounds()
	if before.Width() > before.Height() {
		cut := roundest(before.Min.X, before.Max.X)
		before.Max.X, after.Min.X = cut, cut
	} else {
		cut := roundest(before.Min.Y, before.Max.Y)
		before.Max.Y, after.Min.Y = cut, cut
	}
	return g.Clip(before), g.Clip(after)
}

// enters reports whether i·u + j·v ever lies in r. For a ray the answer is exact
// and comes with the least i. For a cone it errs towards yes.
func (c course) enters(r engine.Rect) (turns int64, ok bool) {
	if c.v != (engine.Point{}) {
		return sometime, !c.passes(r)
	}
	firstX, lastX := multiplesIn(c.u.X, r.Min.X, r.Max.X-1)
	firstY, lastY := multiplesIn(c.u.Y, r.Min.Y, r.Max.Y-1)
	turns = max(firstX, firstY)
	return turns, turns <= min(lastX, lastY)
}

// multiplesIn returns the range of the i ≥ 0 with low ≤ i·step ≤ high.
func multiplesIn(step, low, high int64) (first, last int64) {
	if step < 0 {
		step, low, high = -step, -high, -low
	}
	switch {
	case high < 0 || step == 0 && low > 0:
		return 0, -1
	case step == 0:
		return 0, math.MaxInt64
	}
	return (max(low, 0) + step - 1) / step, high / step
}

// passes reports whether a straight line separates the cone from r. If any line
// does, one parallel to a side of either does.
func (c course) passes(r engine.Rect) bool {
	dot := func(p, q engine.Point) int64 { return p.X*q.X + p.Y*q.Y }
	for _, normal := range [...]engine.Point{{X: 1}, {Y: 1}, {X: c.u.Y, Y: -c.u.X}, {X: c.v.Y, Y: -c.v.X}} {
		for _, n := range [...]engine.Point{normal, times(normal, -1)} {
			furthest := max(n.X*r.Min.X, n.X*(r.Max.X-1)) + max(n.Y*r.Min.Y, n.Y*(r.Max.Y-1))
			if furthest < 0 && dot(n, c.u) >= 0 && dot(n, c.v) >= 0 {
				return true
			}
		}
	}
	return false
}
