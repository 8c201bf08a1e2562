package analysis

import (
	"context"
	"encoding/binary"
	"slices"

	"life/engine"
)

// A source is a gun, a puffer or a rake together with its output so far. Left
// alone for one period it becomes itself, moved by its shift, and something
// more: the output. A world grows for ever if it consists of a source and of
// cycles, the output consists of cycles, and none of them, nor any later copy of
// the output, ever comes within reach of another.
type source struct {
	cycle
	output engine.Grid
}

// proveGrowth tries to show that the world grows for ever, given the period
// with which its population rises.
func (w *watch) proveGrowth(ctx context.Context, period int64) (Report, bool, error) {
	// A pattern that comes back mirrored or turned has the same population sooner.
	for _, period := range []int64{period, 2 * period, 4 * period} {
		later, err := w.after(ctx, w.run.cells, period)
		if err != nil || period > maxProofPeriod {
			return Report{}, false, err
		}
		for _, shift := range likelyShifts(w.run.cells, later, period) {
			s, ok, err := w.findSource(ctx, cycle{w.run.cells, period, shift})
			if ok {
				ok, err = w.growsUnhindered(ctx, s)
			}
			if err != nil {
				return Report{}, false, err
			}
			if ok {
				r := w.growing(period)
				r.Proved, r.Shift = true, shift
				r.Objects, err = w.censusIfPossible(ctx, s.output)
				return r, true, err
			}
		}
	}
	return Report{}, false, nil
}

// growing returns the report on a population that rises with the given period.
func (w *watch) growing(period int64) Report {
	r := Report{Kind: Grows, Period: period, From: w.populations.steadySince(period, 2)}
	r.LeastGain, r.MostGain = w.populations.gains(period)
	return r
}

// likelyShifts returns where a source may have gone in one period: nowhere, or
// where the clusters of the rarest shapes turn up again.
func likelyShifts(now, later engine.Grid, period int64) []engine.Point {
	const enough, rare = 6, 4
	places := map[string][]engine.Point{}
	for _, cluster := range clusters(engine.Space{}, list(later)) {
		key := shapeKey(cluster)
		places[key] = append(places[key], cluster[0])
	}
	shifts := []engine.Point{{}}
	before := clusters(engine.Space{}, list(now))
	for copies := 1; copies <= rare; copies++ {
		for _, cluster := range before {
			again := places[shapeKey(cluster)]
			if len(again) != copies {
				continue
			}
			for _, p := range again {
				d := p.Sub(cluster[0])
				if max(abs(d.X), abs(d.Y)) <= period && len(shifts) < enough && !slices.Contains(shifts, d) {
					shifts = append(shifts, d)
				}
			}
		}
	}
	return shifts
}

// shapeKey is equal for lists in reading order that differ only by a shift.
func shapeKey(cells []engine.Point) string {
	var key []byte
	for _, p := range cells {
		d := p.Sub(cells[0])
		key = binary.AppendVarint(binary.AppendVarint(key, d.X), d.Y)
	}
	return string(key)
}

// findSource drops from c the clusters that do not come back, such as the debris
// of a puffer's start, until the rest is a source.
func (l Lab) findSource(ctx context.Context, c cycle) (s source, ok bool, err error) {
	const attempts = 6
	for range attempts {
		if s, ok, err = l.asSource(ctx, c); ok || err != nil {
			return s, ok && !s.output.Empty(), err
		}
		var kept []engine.Point
		for _, cluster := range clusters(l.Space, list(c.cells)) {
			if !slices.ContainsFunc(cluster, func(p engine.Point) bool { return !s.cells.Alive(p.Add(c.shift)) }) {
				kept = append(kept, cluster...)
			}
		}
		c.cells = engine.NewGrid(kept...)
	}
	return s, false, nil
}

// asSource runs c for one period. If all its cells come back, it returns them at
// their new places with the output. If not, the cells returned are all there are.
func (l Lab) asSource(ctx context.Context, c cycle) (s source, ok bool, err error) {
	moved, err := c.cells.Translate(c.shift)
	if err != nil {
		return s, false, err
	}
	if c.cells, err = l.after(ctx, c.cells, c.period); err != nil || !moved.Minus(c.cells).Empty() {
		return source{cycle: c}, false, err
	}
	return source{cycle{moved, c.period, c.shift}, c.cells.Minus(moved)}, true, nil
}

// growsUnhindered completes the proof for a source that lies one period ahead.
func (w *watch) growsUnhindered(ctx context.Context, s source) (bool, error) {
	origin, err := s.cells.Translate(times(s.shift, -1))
	if err != nil {
		return false, err
	}
	others, output, ok, err := w.besides(ctx, s)
	if !ok {
		return false, err
	}
	// The check for contact needs a period that is common to all.
	if period := commonPeriod(s.period, slices.Concat(others, output)); period != s.period {
		if period > maxProofPeriod {
			return false, nil
		}
		if s, ok, err = w.asSource(ctx, cycle{origin, period, s.travel(period)}); !ok {
			return false, err
		}
		if others, output, ok, err = w.besides(ctx, s); !ok || commonPeriod(period, slices.Concat(others, output)) != period {
			return false, err
		}
	}
	bodies := slices.Concat([]body{{cells: s.cells, step: s.shift}}, bodiesOf(others, s.period, false), bodiesOf(output, s.period, true))
	f, ok, err := w.foresee(ctx, bodies, s.period)
	// Cells that are within reach from the start are a closely packed trail. It
	// spoils the proof, but unlike a distant meeting it has been seen to be harmless.
	const closeBy = 4
	w.threatened = w.threatened || ok && f.last > closeBy*s.period
	return ok && f.first == never, err
}

// besides returns the cycles that the world holds besides s one period from now,
// and those that the output of s consists of.
func (w *watch) besides(ctx context.Context, s source) (others, output []cycle, ok bool, err error) {
	world, err := w.after(ctx, w.run.cells, s.period)
	if err != nil {
		return nil, nil, false, err
	}
	made := s.cells.Union(s.output)
	if !made.Minus(world).Empty() || !atMost(world, MaxListed) {
		return nil, nil, false, nil
	}
	if output, ok, err = w.convoys(ctx, s.output, w.patience, w.horizon()); !ok {
		return nil, nil, false, err
	}
	others, ok, err = w.convoys(ctx, world.Minus(made), w.patience, w.horizon())
	return others, output, ok, err
}
