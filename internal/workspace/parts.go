package workspace

import (
	"context"

	"life/engine"
	"life/internal/edit"
	"life/internal/trait"
	"life/internal/words"
	"life/internal/world"
)

// Clipboard returns what was last copied or cut.
func (w *Workspace) Clipboard() (edit.Part, error) {
	if w.clipboard == nil {
		return edit.Part{}, words.Of("parts.no_clipboard")
	}
	return *w.clipboard, nil
}

// Copy puts a rectangle on the clipboard.
func (w *Workspace) Copy(r engine.Rect) error {
	part, err := edit.Copied(w.Now().Cells, r)
	if err == nil {
		w.clipboard = &part
		w.tell(Action{From: w.Now(), Command: "copy " + edit.Spell(r), Changes: trait.Nothing, Sets: trait.Clipboard})
	}
	return err
}

// Cut puts a rectangle on the clipboard, and erases it.
func (w *Workspace) Cut(r engine.Rect) error {
	from := w.Now()
	part, rest, err := w.lift(r)
	if err == nil {
		w.clipboard = &part
		w.World.Commit(rest)
		w.tell(Action{From: from, Command: "cut " + edit.Spell(r), Changes: trait.Cells, Sets: trait.Clipboard})
	}
	return err
}

// lift returns the part in a rectangle, and the world without it.
func (w *Workspace) lift(r engine.Rect) (part edit.Part, rest *world.State, err error) {
	if part, err = edit.Copied(w.Now().Cells, r); err == nil {
		rest, err = w.edited(edit.Erase(r), w.Now())
	}
	return part, rest, err
}

// Place puts a part down, as the one that Nudge changes.
func (w *Workspace) Place(ctx context.Context, part edit.Part, pose edit.Pose) error {
	action := Action{From: w.Now(), Changes: trait.Cells, Sets: trait.LastPart, NeedsFile: part.FromFile}
	if part.Name == "" {
		action.Needs = trait.Clipboard
	}
	place, err := w.place(ctx, w.Now(), part, pose)
	if err == nil {
		action.Command = place.Command()
		w.tell(action)
	}
	return err
}

// Shift cuts a rectangle and pastes it in a pose, as one change that undo takes back.
func (w *Workspace) Shift(ctx context.Context, r engine.Rect, pose edit.Pose) error {
	from := w.Now()
	part, rest, err := w.lift(r)
	if err != nil {
		return err
	}
	place, err := w.place(ctx, rest, part, pose)
	if err == nil {
		w.clipboard = &part
		commands := "cut " + edit.Spell(r) + "\n" + place.Command()
		w.tell(Action{From: from, Command: commands, Changes: trait.Cells, Sets: trait.Clipboard | trait.LastPart})
	}
	return err
}

// Nudge takes back the last part, and the generations since, and places it in a changed pose.
func (w *Workspace) Nudge(ctx context.Context, change edit.Pose) (err error) {
	then := w.Now()
	last := edit.LastPart(then)
	if last == nil {
		return words.Of("parts.nothing_placed")
	}
	if then.Generation > last.Generation {
		if then, err = w.World.Goto(ctx, then, last.Generation, nil); err != nil {
			return err
		}
	}
	if !last.IsIn(then) {
		return words.Of("parts.gone")
	}
	pose, err := last.Pose.Then(change)
	if err != nil {
		return err
	}
	beneath, err := then.Edited(then.Cells.Minus(last.Added))
	if err == nil {
		_, err = w.place(ctx, beneath, last.Part, pose)
	}
	return err
}

// place makes the world beneath, with a part on it, the present.
func (w *Workspace) place(ctx context.Context, beneath *world.State, part edit.Part, pose edit.Pose) (edit.Place, error) {
	place, err := part.In(ctx, beneath, pose, w.World.Engine.Memory)
	if err != nil {
		return place, err
	}
	next, err := w.edited(place, beneath)
	if err != nil {
		return place, err
	}
	next.LastPart = &edit.Placed{Place: place, Generation: next.Generation, Added: place.Cells.Minus(beneath.Cells)}
	if next.Equals(w.Now()) { // as when a copy is pasted on its original, to be nudged off it
		same := *w.Now()
		same.LastPart = next.LastPart
		w.World.Note(&same)
	} else {
		w.World.Commit(next)
	}
	return place, nil
}
