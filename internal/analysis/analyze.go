package analysis

import (
	"context"
	"errors"
	"math"
	"slices"

	"life/engine"
	"life/internal/plane"
)

// DefaultLimit is how many generations Analyze watches unless told otherwise,
// and MaxLimit the most that it can be told.
const (
	DefaultLimit = 100_000
	MaxLimit     = 100_000_000
)

// LimitFor returns the limit for an analysis that should see past a number of generations.
func LimitFor(generations int64) int64 {
	if generations <= DefaultLimit/2 {
		return 0
	}
	return 2 * min(generations, MaxLimit/2)
}

// Without a limit from the user, a large world is watched for fewer generations,
// so that the answer comes within seconds. The effort is counted in squares of
// 64×64 cells, not in time, so that the answer is the same on every machine.
const (
	defaultEffort  = 5_000_000
	minGenerations = 4
)

// Most patterns are known before they have this age, and need no scout.
const scoutAge = 128

// A watch follows a pattern one generation at a time. Every generation is
// compared with three earlier ones. At checkpoints, which grow further apart, it
// tries the costlier proofs if the populations look promising.
type watch struct {
	Lab
	first       engine.Grid
	run         *run
	age, limit  int64
	populations series
	// While the scout gives the populations, the run may be at an earlier age.
	scout  scout
	runAge int64

	// The older snapshot finds long periods and the newer finds short ones soon.
	older, newer snapshot
	checkpoint   int64
	// patience is how long the tracker waits for objects to affect each other.
	// It grows with every proof that fails.
	patience int64
	// After a proof has failed the next must wait, or they would take all the time.
	retryGrowth, retrySettled int64

	effort, effortEach int64
	// What the last checkpoint saw that stood in the way of a proof.
	nextMeeting int64
	threatened  bool
}

type snapshot struct {
	cells engine.Grid
	age   int64
}

// Analyze says what g is or what becomes of it. It watches at most limit
// generations; with a limit of 0 it chooses one to suit the size of the world.
func (l Lab) Analyze(ctx context.Context, g engine.Grid, limit int64) (Report, error) {
	if err := l.Space.Check(); err != nil {
		return Report{}, err
	}
	w := &watch{Lab: l, first: g, run: l.start(g), limit: limit, older: snapshot{cells: g}, newer: snapshot{cells: g},
		checkpoint: 32, patience: 16, effort: math.MaxInt64 / 2, effortEach: effortFor(g)}
	if limit == 0 {
		w.limit, w.effort = DefaultLimit, defaultEffort
	}
	r, err := w.follow(ctx)
	if errors.Is(err, engine.ErrMemory) {
		r, err = Report{Kind: Unknown, OutOfMemory: true}, nil
	}
	if err != nil {
		return Report{}, err
	}
	r.Watched, r.Population = w.runAge, w.run.cells.Population()
	if r.Name == "" {
		r.Name = l.nameOfShape(g)
	}
	return r, nil
}

func (w *watch) follow(ctx context.Context) (Report, error) {
	for {
		last := w.age == w.limit || w.effort <= 0
		if w.checkpoint-w.age < plane.Round { // the engine need not go all that way again
			if cells, ok := w.scout.cells(w.Memory); ok {
				w.run.cells, w.runAge = cells, w.age-1
			}
		}
		population, scouted := w.scout.next()
		// The cells are needed only where the population leaves something to be seen.
		if !scouted || last || w.age == w.checkpoint || w.mayRepeat(population) {
			if err := w.run.advance(ctx, w.age-w.runAge); err != nil {
				return Report{}, err
			}
			w.runAge, population = w.age, w.run.cells.Population().Int64()
		}
		w.populations = append(w.populations, population)
		if w.runAge == w.age {
			if r, ok, err := w.lookBack(ctx); ok || err != nil {
				return r, err
			}
		}
		if last || w.age == w.checkpoint {
			if r, ok, err := w.tryProofs(ctx, last); ok || err != nil {
				return r, err
			}
			if last {
				return w.unproved(), nil
			}
			w.passCheckpoint()
		}
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		w.age++
		w.effort -= w.effortEach
		w.report(w.age, min(w.limit, w.age+w.effort/max(w.effortEach, 1)))
	}
}

// mayRepeat reports whether lookBack could end the watch at this population.
func (w *watch) mayRepeat(population int64) bool {
	return population == 0 || slices.ContainsFunc(w.snapshots(), func(m snapshot) bool {
		return population == w.populations[m.age] && !w.scout.outgrows(m.cells)
	})
}

func (w *watch) snapshots() []snapshot { return []snapshot{{cells: w.first}, w.newer, w.older} }

func (w *watch) passCheckpoint() {
	w.newer = snapshot{w.run.cells, w.age}
	if w.age >= 2*w.older.age {
		w.older = w.newer
	}
	w.checkpoint += max(32, w.age/16)
	w.effortEach = effortFor(w.run.cells)
	if w.age >= scoutAge {
		w.scout.start(w.Lab, w.run.cells, w.effortEach)
	}
}

// effortFor estimates the squares of 64×64 cells that g has cells in.
func effortFor(g engine.Grid) int64 {
	if !atMost(g, maxListed) {
		population, _ := g.Population().Float64()
		return int64(min(population/128, defaultEffort/minGenerations))
	}
	squares := map[engine.Point]bool{}
	latest := engine.Point{X: math.MaxInt64}
	for p := range g.Cells(g.Bounds()) {
		if square := (engine.Point{X: p.X >> 6, Y: p.Y >> 6}); square != latest {
			squares[square], latest = true, square
		}
	}
	return int64(len(squares))
}

// lookBack ends the watch if the world is empty for good or has been seen before.
func (w *watch) lookBack(ctx context.Context) (r Report, ok bool, err error) {
	now := w.run.cells
	if now.Empty() && !w.FillsEmptySpace() {
		if w.age == 0 {
			return Report{Kind: Empty, Proved: true}, true, nil
		}
		return Report{Kind: Dies, From: w.age, Proved: true}, true, nil
	}
	for _, m := range w.snapshots() {
		if m.age == w.age {
			continue
		}
		if shift, ok := w.repeats(m.cells, now); ok {
			r, err = w.conclude(ctx, []cycle{{now, w.age - m.age, shift}})
			return r, true, err
		}
	}
	return r, false, nil
}

// conclude returns the report on a world that is now, and for ever, these cycles.
func (w *watch) conclude(ctx context.Context, cycles []cycle) (Report, error) {
	r := Report{Kind: Settles, Period: 1, Proved: true}
	var err error
	if r.From, err = w.onset(ctx, cycles); err != nil {
		return r, err
	}
	for _, c := range cycles {
		if !c.moves() {
			r.Period = c.period
		}
	}
	if c := cycles[0]; r.From == 0 && len(cycles) == 1 {
		r.Kind, r.Period, r.Shift = c.kind(), c.period, c.shift
		if r.Name, r.Apgcode, err = w.identifyWhole(ctx, c); err != nil {
			return r, err
		}
	}
	r.Objects, err = w.censusIfPossible(ctx, w.run.cells)
	if !slices.ContainsFunc(cycles, cycle.moves) { // any spaceship in it is on its way to being destroyed
		for i := range r.Objects {
			r.Objects[i].Escapes = false
		}
	}
	if r.Kind != Settles {
		r.Objects = asOneIfUnsettled(r)
	}
	return r, err
}

func (c cycle) kind() Kind {
	switch {
	case c.moves():
		return Spaceship
	case c.period > 1:
		return Oscillator
	case c.cells.Empty():
		return Empty
	}
	return StillLife
}

// tryProofs tries to show that a world that never repeats as a whole has settled or grows.
func (w *watch) tryProofs(ctx context.Context, lastChance bool) (r Report, ok bool, err error) {
	w.nextMeeting, w.threatened = 0, false
	if !w.unbounded() || !atMost(w.run.cells, maxListed) {
		return r, false, nil
	}
	if period, ok := w.populations.growthPeriod(max(24, w.age/8)); ok {
		if w.age < w.retryGrowth && !lastChance {
			return r, false, nil
		}
		w.retryGrowth, w.patience = w.age+w.age/2, max(w.patience, w.age/32)
		return w.proveGrowth(ctx, period)
	}
	period, ok := w.populations.period(1, 24)
	if (!ok || w.age < w.retrySettled) && !lastChance {
		return r, false, nil
	}
	// Taking a large world apart is too slow to try without hope. A replicator may be small just now.
	if !ok && w.age >= leastSpan && slices.Max(w.populations[w.age-minTracked:]) > maxGunWorld && (w.populations.swings() || w.growsQuadratically()) {
		return r, false, nil
	}
	w.patience = max(w.patience, period)
	cycles, ok, err := w.proveSettled(ctx)
	if !ok {
		const cellsPerEffort = 8
		tracked := min(w.populations[w.age]*w.horizon(), trackingBudget)
		w.retrySettled = w.age + tracked/cellsPerEffort/w.effortEach
		w.patience = min(2*w.patience, max(16, w.age/16))
		return r, false, err
	}
	r, err = w.conclude(ctx, cycles)
	return r, true, err
}

// horizon is how long the tracker waits for a part to repeat.
func (w *watch) horizon() int64 { return min(4*w.patience, w.limit) }

// leastSpan is the fewest generations over which growth counts as observed.
const leastSpan = 1000

// growsQuadratically reports whether the population has risen with the square of the time, into new ground.
func (w *watch) growsQuadratically() bool {
	if w.age < leastSpan || !w.unbounded() || w.first.Bounds().Covers(w.run.cells.Bounds()) {
		return false
	}
	_, ok := w.populations.quadratic()
	return ok
}

// unproved returns what can be said when the watch has ended without a proof.
func (w *watch) unproved() Report {
	const leastTurns = 10
	if w.growsQuadratically() {
		from, _ := w.populations.quadratic()
		return Report{Kind: Grows, Quadratic: true, From: from}
	}
	period, rising := w.populations.growthPeriod(max(leastSpan, w.age/2))
	if !rising || w.age < 2*leastTurns*period {
		return Report{Kind: Unknown, NextMeeting: w.nextMeeting}
	}
	// Growth that stays within the same bounds must end, and so may growth that
	// is heading for something.
	bounds := w.run.cells.Bounds()
	if w.threatened || !w.unbounded() || w.older.cells.Bounds().Covers(bounds) {
		return Report{Kind: Unknown, Threatened: w.threatened}
	}
	r := Report{Kind: Grows, Period: period, From: w.populations.steadySince(period, 2)}
	r.LeastGain, r.MostGain = w.populations.gains(period)
	return r
}
