package world

import (
	"maps"
	"slices"

	"life/engine"
	"life/internal/words"
)

// undoLevels is how many changes can be taken back.
const undoLevels = 128

// A World is the present State and the means to get to others.
//
// Advance and Goto may run on another goroutine, one at a time, while the other
// methods are in use. The fields must not change meanwhile.
type World struct {
	Engine engine.Engine
	// Stepper, if set, computes generations in place of the Engine.
	Stepper Stepper
	// TrackBirths asks for State.Previous, which makes a step cost a little more.
	TrackBirths bool
	// TrackTrails asks for State.Trail, which makes a step cost much more.
	TrackTrails bool

	now         *State
	undo, redo  []*State
	saves       map[*start]save
	checkpoints checkpoints
	second      *World // computes a State's Second
}

// New returns an empty world on the default board.
func New() *World { return &World{now: initialState(), saves: map[*start]save{}} }

// Fork returns a world that computes as w does, and goes on from a state with no undo history.
func (w *World) Fork(from *State) *World {
	fork := &World{Stepper: w.Stepper, TrackBirths: w.TrackBirths, TrackTrails: w.TrackTrails, now: from, saves: maps.Clone(w.saves)}
	fork.Engine.Algorithm, fork.Engine.Memory = w.Engine.Algorithm, w.Engine.Memory
	return fork
}

// Now returns the present state.
func (w *World) Now() *State { return w.now }

// Commit makes next the present, as one change that Undo takes back. If it is
// no different, nothing happens.
func (w *World) Commit(next *State) {
	if next.Equals(w.now) {
		return
	}
	if len(w.undo) == undoLevels {
		w.undo[0], w.undo = nil, w.undo[1:]
	}
	w.undo = append(w.undo, w.now)
	w.Amend(next)
}

// Amend makes next the present, as a further part of the last change.
func (w *World) Amend(next *State) { w.now, w.redo = next, nil }

// Note makes next the present where it Equals the present, and leaves undo and redo alone.
func (w *World) Note(next *State) { w.now = next }

// Undo takes back the last change.
func (w *World) Undo() error {
	if len(w.undo) == 0 {
		return words.Of("world.no_undo")
	}
	w.shift(&w.undo, &w.redo)
	return nil
}

// Redo makes again the change that Undo last took back.
func (w *World) Redo() error {
	if len(w.redo) == 0 {
		return words.Of("world.no_redo")
	}
	w.shift(&w.redo, &w.undo)
	return nil
}

func (w *World) shift(from, to *[]*State) {
	last := len(*from) - 1
	*to = append(*to, w.now)
	w.now, (*from)[last] = (*from)[last], nil
	*from = (*from)[:last]
}

// Tentatively returns a function that takes back all that is done from now on, as if it had never been.
func (w *World) Tentatively() (cancel func()) {
	now, undo, redo := w.now, slices.Clone(w.undo), slices.Clone(w.redo)
	return func() { w.now, w.undo, w.redo = now, undo, redo }
}
