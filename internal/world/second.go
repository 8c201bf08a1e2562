package world

import (
	"context"

	"life/engine"
)

// A Second is a world that is compared with the first, and moves through time with it.
type Second struct {
	*State // has no Second of its own
	// Change is the commands that set it apart.
	Change string
}

// Beside returns s with a second world, or with nil for none.
func (s *State) Beside(second *Second) *State {
	next := *s
	next.Second = second
	return &next
}

// Differences returns the cells that are alive in only one of the two worlds.
func (s *State) Differences() engine.Grid { return s.Cells.Xor(s.Second.Cells) }

// SecondIsCopy reports whether there is a second world that no change sets apart, as after going back past that change.
func (s *State) SecondIsCopy() bool {
	return s.Second != nil && s.Second.past == s.past && s.Second.Generation == s.Generation
}

// A move is Advance or Goto.
type move func(w *World, ctx context.Context, from *State, n int64, progress Progress) (*State, error)

// moveBoth takes the first world by n and the second by m. With an error neither moves, so they stay in step.
func (w *World) moveBoth(ctx context.Context, how move, from *State, n, m int64, progress Progress) (*State, error) {
	half := func(before int64) Progress {
		if progress == nil {
			return nil
		}
		return func(done, total int64) { progress(before*(total/2)+done/2, total) }
	}
	first, err := how(w, ctx, from.Beside(nil), n, half(0))
	if err != nil {
		return from, err
	}
	// An engine and the checkpoints remember one run, so the second world has its own.
	if w.second == nil {
		w.second = &World{}
	}
	other := w.second
	other.Stepper, other.TrackBirths, other.TrackTrails = w.Stepper, w.TrackBirths, w.TrackTrails
	other.Engine.Algorithm, other.Engine.Memory = w.Engine.Algorithm, w.Engine.Memory
	second, err := how(other, ctx, from.Second.State, m, half(1))
	if err != nil {
		return from, err
	}
	if first.Generation == from.Generation && second == from.Second.State && first.past == from.past {
		return from, nil
	}
	return first.Beside(&Second{second, from.Second.Change}), nil
}

// rewound returns the second world as it was edited in a generation, or nil if nothing set it apart from the first there.
func (s *Second) rewound(generation int64, first *keyframe) *Second {
	frame := s.past.at(generation)
	if frame == nil || frame.generation != generation || frame == first {
		return nil
	}
	then := *s.State
	then.Generation, then.Trail, then.past = generation, frame.trail, frame
	next, _ := then.withClipped(frame.cells)
	return &Second{next, s.Change}
}
