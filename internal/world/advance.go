package world

import (
	"context"

	"life/engine"
	"life/internal/words"
)

// A Stepper computes generations as engine.Engine does, but may be wrong.
type Stepper interface {
	Advance(ctx context.Context, g engine.Grid, s engine.Space, n int64) (engine.Grid, int64, error)
}

// Progress is told how many of a number of generations are done. It may be nil.
type Progress func(done, total int64)

// ErrLastGeneration refuses a step past generation engine.Limit.
var ErrLastGeneration = error(new(words.Of("world.last_generation")))

// longestTrackedStep bounds the steps after which births are known. They need
// the generation before the last, and HashLife takes far longer over 2^40-1
// generations than over 2^40.
const longestTrackedStep = 100_000

// Advance returns the state n generations after from, and commits nothing.
// With an error it returns the last whole generation that it reached.
func (w *World) Advance(ctx context.Context, from *State, n int64, progress Progress) (*State, error) {
	if n > engine.Limit-from.Generation {
		return from, ErrLastGeneration
	}
	switch {
	case from.Second != nil:
		return w.moveBoth(ctx, (*World).Advance, from, n, n, progress)
	case w.Stepper != nil:
		return w.advanceByStepper(ctx, from, n, progress)
	case w.TrackTrails:
		return w.evolveWithTrail(ctx, from, from.Generation+n, progress)
	}
	return w.evolve(ctx, from, from.Generation+n, progress, 1)
}

// Preview visits the present and the states after it, count in all and every so
// many generations apart, until visit returns false. It commits nothing.
func (w *World) Preview(ctx context.Context, count, every int64, progress Progress, visit func(*State) bool) error {
	state := w.Now()
	if count > 1 && every > (engine.Limit-state.Generation)/(count-1) {
		return ErrLastGeneration
	}
	for i := int64(1); visit(state) && i < count; i++ {
		soFar := func(done, _ int64) { progress((i-1)*every+done, (count-1)*every) }
		next, err := w.Advance(ctx, state, every, soFar)
		if err != nil {
			return err
		}
		state = next
		soFar(every, every)
	}
	return nil
}

// evolve computes up to a generation with the engine. It stops on the way at
// the given distances from that goal, to leave checkpoints.
func (w *World) evolve(ctx context.Context, from *State, goal int64, progress Progress, stops ...int64) (*State, error) {
	total := goal - from.Generation
	if total == 0 {
		return from, nil
	}
	if !w.TrackBirths || total > longestTrackedStep {
		stops = nil
	}
	next := *from
	next.Truth, next.Trail, next.beforeReset = nil, engine.Grid{}, nil
	w.Engine.Progress = nil
	if progress != nil {
		w.Engine.Progress = func(done int64) { progress(next.Generation-from.Generation+done, total) }
	}
	for i := 0; next.Generation < goal; i++ {
		n := goal - next.Generation
		if i < len(stops) {
			n -= stops[i]
		}
		if n <= 0 {
			continue
		}
		before := next.Cells
		cells, done, err := w.Engine.Advance(ctx, before, next.Space, n)
		next.Cells, next.Generation, next.Previous = cells, next.Generation+done, nil
		if done == 1 {
			next.Previous = &before
		}
		if err != nil {
			return &next, err
		}
		w.checkpoints.add(next.past, checkpoint{next.Generation, cells})
	}
	return &next, nil
}

// advanceByStepper makes a keyframe of every generation, since the Stepper may
// be gone, or corrected, by the time that anyone goes back.
func (w *World) advanceByStepper(ctx context.Context, now *State, n int64, progress Progress) (*State, error) {
	w.Engine.Progress = nil
	for done := range n {
		before, truth := now.Cells, now.Cells
		if now.Truth != nil {
			truth = *now.Truth
		}
		cells, _, err := w.Stepper.Advance(ctx, before, now.Space, 1)
		if err == nil {
			truth, _, err = w.Engine.Advance(ctx, truth, now.Space, 1)
		}
		if err != nil {
			return now, err
		}
		next := *now
		next.Generation++
		next.Cells, next.Previous, next.Truth, next.beforeReset = cells, &before, &truth, nil
		if w.TrackTrails {
			next.Trail = now.Trail.Union(before)
		}
		next.past = now.past.then(&next)
		now = &next
		if progress != nil {
			progress(done+1, n)
		}
	}
	return now, nil
}

// Earliest returns the first generation that Goto can reach.
func (s *State) Earliest() int64 { return s.past.oldest().generation }

// Goto returns the state at a generation, and commits nothing. An earlier one is
// as it was then, and has lost the edits made since. With an error, going
// forwards returns how far it came, and going back returns from.
func (w *World) Goto(ctx context.Context, from *State, generation int64, progress Progress) (*State, error) {
	if second := from.Second; second != nil {
		alike := generation - from.Generation + second.Generation // it may be ahead or behind
		if alike < second.Earliest() && generation >= from.Earliest() {
			return from, words.Of("compare.too_young", "generation", from.Generation-second.Generation+second.Earliest())
		}
		return w.moveBoth(ctx, (*World).Goto, from, generation, alike, progress)
	}
	frame := from.past.at(generation)
	switch {
	case generation == from.Generation && from.beforeReset != nil:
		frame = from.beforeReset
	case generation >= from.Generation:
		return w.Advance(ctx, from, generation-from.Generation, progress)
	case frame == nil && from.past.oldest().trimmed:
		return from, words.Of("world.forgotten", "generation", generation, "earliest", from.Earliest())
	case frame == nil:
		return from, words.Of("world.before_start", "generation", generation, "earliest", from.Earliest())
	}
	known := w.checkpoints.before(frame, generation-1)
	if w.TrackTrails {
		known = w.checkpoints.before(frame, generation-longestTrail)
	}
	then := *from
	then.Cells, then.Generation, then.Space, then.past = known.cells, known.generation, frame.space, frame
	then.Previous, then.Truth, then.beforeReset = nil, frame.truth, nil
	then.Trail = frame.trail
	var next *State
	var err error
	if w.TrackTrails {
		next, err = w.evolveWithTrail(ctx, &then, generation, progress)
	} else {
		next, err = w.evolve(ctx, &then, generation, progress, 4096, 256, 16, 1)
	}
	if err != nil {
		return from, err
	}
	return next, nil
}

// SpaceRestored is what to tell a user whom Goto has taken back to another space.
func SpaceRestored(s engine.Space) words.Sentence {
	return words.Of("world.space_restored", "rule", s.Rule, "edges", s.Edges, "width", s.Board.Width(), "height", s.Board.Height())
}
