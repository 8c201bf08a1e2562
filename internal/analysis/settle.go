package analysis

import (
	"context"
	"slices"

	"life/engine"
)

// cyclesByVelocity splits g into cycles of different velocities, if it consists of
// objects and nothing else. The tracker only proposes them: each is then run
// alone by the engine, so no proof rests on the tracker.
func (l Lab) cyclesByVelocity(ctx context.Context, g engine.Grid, patience, horizon int64) (cycles []cycle, ok bool, err error) {
	pieces, rest, err := l.quiet().separate(ctx, list(g), patience, horizon)
	if err != nil || len(rest) > 0 {
		return nil, false, err
	}
	var together []piece
	for _, p := range pieces {
		i := slices.IndexFunc(together, func(q piece) bool { return times(p.shift, q.period) == times(q.shift, p.period) })
		if i < 0 {
			together = append(together, p)
			continue
		}
		group := &together[i]
		period := lcm(group.period, p.period)
		if period > maxProofPeriod {
			return nil, false, nil
		}
		*group = piece{append(group.cells, p.cells...), period, times(p.shift, period/p.period)}
	}
	for _, group := range together {
		c, ok, err := l.findCycle(ctx, engine.NewGrid(group.cells...), group.period)
		if !ok {
			return nil, false, err
		}
		cycles = append(cycles, c)
	}
	return cycles, true, nil
}

// commonPeriod returns the least multiple of period in which all cycles repeat.
func commonPeriod(period int64, cycles []cycle) int64 {
	for _, c := range cycles {
		period = lcm(period, c.period)
	}
	return period
}

func bodiesOf(cycles []cycle, period int64, emitted bool) []body {
	bodies := make([]body, len(cycles))
	for i, c := range cycles {
		bodies[i] = body{c.cells, c.travel(period), emitted}
	}
	return bodies
}

// proveSettled tries to show that the present world is made of cycles that
// never meet.
func (w *watch) proveSettled(ctx context.Context) (cycles []cycle, ok bool, err error) {
	cycles, ok, err = w.cyclesByVelocity(ctx, w.run.cells, w.patience, w.horizon())
	if !ok {
		return nil, false, err
	}
	period := commonPeriod(1, cycles)
	f, ok, err := w.predictContact(ctx, bodiesOf(cycles, period, false), period)
	if ok && f.first != never {
		w.nextMeeting = w.age + f.first
		return nil, false, nil
	}
	return cycles, ok, err
}

// onset returns the first generation from which the world is nothing but the
// cycles. It runs them backwards, and compares from the earliest generation
// that the populations allow.
func (w *watch) onset(ctx context.Context, cycles []cycle) (int64, error) {
	onset := w.populations.steadySince(commonPeriod(1, cycles), 1)
	world := w.start(w.first)
	if err := world.advance(ctx, onset); err != nil {
		return 0, err
	}
	var runs []*run
	for _, c := range cycles {
		g, err := w.rewind(ctx, c, w.age-onset)
		if err != nil {
			return 0, err
		}
		runs = append(runs, w.start(g))
	}
	for age := onset; age < w.age; age++ {
		switch same, err := stepTogether(ctx, world, runs); {
		case err != nil:
			return 0, err
		case !same:
			onset = age + 1
		case len(cycles) == 1: // it has nothing to run into
			return onset, nil
		}
	}
	return onset, nil
}

// stepTogether reports whether a world is the union of its parts, and takes all one generation on.
func stepTogether(ctx context.Context, world *run, parts []*run) (same bool, err error) {
	var union engine.Grid
	for _, part := range parts {
		union = union.Union(part.cells)
		if err := part.advance(ctx, 1); err != nil {
			return false, err
		}
	}
	same = union.Equal(world.cells)
	return same, world.advance(ctx, 1)
}
