package workspace

import (
	"fmt"

	"life/internal/edit"
	"life/internal/trait"
	"life/internal/world"
)

// An Action is a change that has just been made, with the command that makes it, or one on each line.
type Action struct {
	From    *world.State
	Command string
	Changes trait.Change
	Revises bool // it takes the place of the action before
	// Sets and Needs are as in the traits of the command, and NeedsFile says that it reads one.
	Sets, Needs trait.Kept
	NeedsFile   bool
}

// Apply makes an edit, as one change that undo takes back, and tells the Observer.
func (w *Workspace) Apply(e edit.Edit) error { return w.apply(e, w.Now(), false) }

// Revise makes an edit in place of the last one, as a drag of the mouse does with
// each further cell. That edit must be the last change to the world.
func (w *Workspace) Revise(e edit.Edit) error { return w.apply(e, w.beforeEdit, true) }

func (w *Workspace) apply(e edit.Edit, from *world.State, revises bool) error {
	next, err := w.edited(e, from)
	if err != nil {
		return err
	}
	if w.Now() == from {
		w.World.Commit(next)
	} else {
		w.World.Amend(next)
	}
	w.beforeEdit = from
	action := Action{From: from, Changes: trait.Cells, Revises: revises}
	if w.Observer != nil { // spelling it takes long enough to slow piped edits
		action.Command = e.Command()
	}
	w.tell(action)
	return nil
}

func (w *Workspace) edited(e edit.Edit, from *world.State) (*world.State, error) {
	cells, err := e.Apply(from, w.World.Engine.Memory)
	if err != nil {
		return nil, err
	}
	return from.Edited(cells)
}

func (w *Workspace) tell(a Action) {
	if w.Observer != nil {
		w.Observer(a)
	}
	if w.Edited != nil && a.Changes != trait.Generation {
		w.Edited()
	}
}

// Stepped tells the Observer that keys have taken the world from a state to the present generation.
func (w *Workspace) Stepped(from *world.State) {
	switch n := w.Now().Generation - from.Generation; {
	case w.Observer == nil:
	case n < 0:
		w.Observer(Action{From: from, Command: fmt.Sprint("back ", -n), Changes: trait.Past})
	default:
		w.Observer(Action{From: from, Command: fmt.Sprint("step ", n), Changes: trait.Generation})
	}
}
