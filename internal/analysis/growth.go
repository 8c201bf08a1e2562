package analysis

import (
	"context"
	"encoding/binary"
	"math"
	"slices"

	"life/engine"
)

// A source is a gun, a puffer or a rake together with its output so far. Left
// alone for one period it becomes itself, moved by its shift, and something
// more: the output. A world grows for ever if it consists of a source and of
// cycles, the output consists of cycles, and none of them, nor any later copy of
// the output, ever affects another.
type source struct {
	cycle          // at the end of a period
	before, output engine.Grid
}

// proveGrowth tries to show that the world grows for ever, given the period
// with which its population rises.
func (w *watch) proveGrowth(ctx context.Context, period int64) (Report, bool, error) {
	// A pattern that comes back mirrored or turned has the same population sooner.
	for _, period := range []int64{period, 2 * period, 4 * period} {
		later, err := w.After(ctx, w.run.cells, period)
		if err != nil || period > maxProofPeriod {
			return Report{}, false, err
		}
		for _, shift := range likelyShifts(w.run.cells, later, period) {
			s, ok, err := w.proveSource(ctx, cycle{w.run.cells, period, shift})
			if err != nil {
				return Report{}, false, err
			}
			if ok {
				r, err := w.growing(ctx, s, period)
				return r, true, err
			}
		}
	}
	return Report{}, false, nil
}

// proveSource tries the proof with a source among the cells of c that has its period and shift.
// It returns it with its least period, which is shorter if the output or the debris has a rhythm of its own.
func (w *watch) proveSource(ctx context.Context, c cycle) (least source, ok bool, err error) {
	s, ok, err := w.findSource(ctx, c)
	if ok { // most proofs that fail do so here, whatever the period
		_, _, ok, err = w.besides(ctx, s)
	}
	if !ok {
		return s, false, err
	}
	for parts := s.period; parts > 0; parts-- {
		if s.period%parts != 0 || s.shift.X%parts != 0 || s.shift.Y%parts != 0 {
			continue
		}
		shift := engine.Point{X: s.shift.X / parts, Y: s.shift.Y / parts}
		if least, ok, err = w.findSource(ctx, cycle{s.before, s.period / parts, shift}); ok {
			ok, err = w.growsUnhindered(ctx, least)
		}
		if ok || err != nil {
			break
		}
	}
	return least, ok, err
}

// growing returns the report on a source that grows for ever, given the period with which the population rises.
func (w *watch) growing(ctx context.Context, least source, period int64) (r Report, err error) {
	r = Report{Kind: Grows, Period: least.period, Shift: least.shift, Proved: true}
	// Whether a generation's gain is steady shows only two periods later.
	ahead, populations, behind := w.start(w.run.cells), w.populations, int64(0)
	for range 2 * period {
		behind++
		if population, scouted := w.scout.next(); scouted {
			populations = append(populations, population)
			continue
		}
		if err := ahead.advance(ctx, behind); err != nil {
			return r, err
		}
		behind = 0
		populations = append(populations, ahead.cells.Population().Int64())
	}
	r.From = populations.steadySince(period, 2)
	// The output may have more cells in some phases than in others.
	output := w.start(least.output)
	r.LeastGain = math.MaxInt64
	for range period {
		gain := output.cells.Population().Int64()
		r.LeastGain, r.MostGain = min(r.LeastGain, gain), max(r.MostGain, gain)
		if err := output.advance(ctx, 1); err != nil {
			return r, err
		}
	}
	r.Objects, err = w.censusIfPossible(ctx, least.output)
	return r, err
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
	later, err := l.After(ctx, c.cells, c.period)
	if err != nil || !moved.Minus(later).Empty() {
		return source{cycle: cycle{cells: later}}, false, err
	}
	return source{cycle{moved, c.period, c.shift}, c.cells, later.Minus(moved)}, true, nil
}

// growsUnhindered completes the proof for a source that lies one period ahead.
func (w *watch) growsUnhindered(ctx context.Context, s source) (bool, error) {
	others, output, ok, err := w.besides(ctx, s)
	if !ok {
		return false, err
	}
	// The check for contact needs a period that is common to all.
	if period := commonPeriod(s.period, slices.Concat(others, output)); period != s.period {
		if s, ok, err = w.repeated(ctx, s, period); !ok {
			return false, err
		}
		if others, output, ok, err = w.besides(ctx, s); !ok || commonPeriod(period, slices.Concat(others, output)) != period {
			return false, err
		}
	}
	bodies := slices.Concat([]body{{cells: s.cells, step: s.shift}}, bodiesOf(others, s.period, false), bodiesOf(output, s.period, true))
	f, ok, err := w.predictContact(ctx, bodies, s.period)
	const closeBy = 4 // periods
	switch {
	case !ok || f.first == never:
		return ok, err
	case f.last > closeBy*s.period:
		w.threatened = true
		return false, nil
	}
	involved := bodies[:1:1]
	for i, b := range bodies[1:] {
		if f.meets[i+1] {
			involved = append(involved, b)
		}
	}
	return w.touchHarmlessly(ctx, involved, s.period, f.last/s.period)
}

// repeated returns s as a source with a multiple of its period, if it makes the
// same output in each of the shorter periods.
func (l Lab) repeated(ctx context.Context, s source, period int64) (long source, ok bool, err error) {
	if period > maxProofPeriod {
		return long, false, nil
	}
	if long, ok, err = l.asSource(ctx, cycle{s.before, period, s.travel(period)}); !ok {
		return long, false, err
	}
	made := l.start(s.output)
	for age := s.period; age < period; age += s.period {
		latest, err := s.output.Translate(s.travel(age))
		if err == nil {
			err = made.advance(ctx, s.period)
		}
		if err != nil {
			return long, false, err
		}
		made.cells = made.cells.Union(latest)
	}
	return long, made.cells.Equal(long.output), nil
}

// besides returns the cycles that the world holds besides s, as they are one
// period from now, and those that the output of s consists of. The former must be
// cycles already, or the growth would not yet be as steady as it has looked.
func (w *watch) besides(ctx context.Context, s source) (others, output []cycle, ok bool, err error) {
	rest := w.run.cells.Minus(s.before)
	if rises, err := w.rises(ctx, rest, s.period); rises || err != nil {
		return nil, nil, false, err
	}
	if output, ok, err = w.cyclesByVelocity(ctx, s.output, w.patience, w.horizon()); !ok {
		return nil, nil, false, err
	}
	if others, ok, err = w.cyclesByVelocity(ctx, rest, w.patience, w.horizon()); !ok {
		return nil, nil, false, err
	}
	model := s.cells.Union(s.output)
	for i := range others {
		if others[i].cells, err = w.After(ctx, others[i].cells, s.period); err != nil {
			return nil, nil, false, err
		}
		model = model.Union(others[i].cells)
	}
	world, err := w.After(ctx, w.run.cells, s.period)
	return others, output, err == nil && world.Equal(model), err
}

// rises reports whether g gains equally in several periods. Then it holds another
// source, and the tracker would wait in vain for that to repeat.
func (l Lab) rises(ctx context.Context, g engine.Grid, period int64) (bool, error) {
	const turns = 4
	r, populations := l.start(g), series{g.Population().Int64()}
	for range turns {
		if err := r.advance(ctx, period); err != nil {
			return false, err
		}
		populations = append(populations, r.cells.Population().Int64())
		if populations[1] <= populations[0] || populations.steadySince(1, 2) > 0 {
			return false, nil
		}
	}
	return true, nil
}
