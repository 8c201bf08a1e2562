// Package tools edits a workspace by cursor and by mouse: it toggles cells, selects
// them, and carries parts. It knows no terminal. Keys and cells that were pointed
// at go in, and edits and what to draw come out, so every screen has the same tools.
package tools

import (
	"context"

	"life/engine"
	"life/internal/edit"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/workspace"
)

// A mode is what the tools are doing. A key names the modes that it works in.
type mode uint8

const (
	drawing   mode = 1 << iota
	selecting      // one corner is fixed, and the cursor is the other
	selected
	carrying
	picking

	withSelection = selecting | selected
	onBoard       = drawing | withSelection | carrying
)

// Tools is the state of one person's editing.
type Tools struct {
	// Cursor is the cell that keys act on, and CursorShown says whether keys, and not the mouse, put it there.
	Cursor      engine.Point
	CursorShown bool
	// Within is the cells that the cursor keeps to, on a screen that cannot scroll.
	Within engine.Rect
	// Stride is how many cells an arrow key moves the cursor.
	Stride int64
	// NeedsNoFile, if set, tells whether a library pattern's name is not also that of a file.
	NeedsNoFile func(name string) bool
	// Screen is what the screen does for its keys.
	Screen map[Request]func()

	w    *workspace.Workspace
	mode mode
	note words.Sentence // about the last key or click
	err  error

	stroke    stroke
	anchor    engine.Point
	selection engine.Rect
	pressed   bool // the button is down, and has begun a selection or a move
	carried   carried
	picker    picker
}

// New returns the tools for a workspace, ready to toggle cells.
func New(w *workspace.Workspace) *Tools {
	return &Tools{w: w, mode: drawing, Stride: 1, Within: engine.Plane()}
}

// Busy reports whether a selection, a part or the library is in hand, so that a click does not toggle a cell.
func (t *Tools) Busy() bool {
	t.dropStale()
	return t.mode != drawing
}

// Picking reports whether the library is open, which takes all keys and hides the board.
func (t *Tools) Picking() bool { return t.mode == picking }

// Drop lets go of whatever is in hand, and changes no cell.
func (t *Tools) Drop() {
	t.mode, t.pressed, t.stroke, t.carried = drawing, false, stroke{}, carried{}
}

// dropStale lets go of lifted cells if something else has changed the world that they came from.
func (t *Tools) dropStale() {
	if t.mode == carrying && t.carried.from != nil && t.carried.from != t.w.Now() {
		t.Drop()
	}
}

// Message returns, once, what there is to say about the keys and clicks so far.
func (t *Tools) Message() string {
	message := t.w.Language.Say(t.note)
	if t.err != nil {
		message = t.w.Language.Explain(t.err)
	}
	t.note, t.err = words.Sentence{}, nil
	return message
}

// failed keeps an error for Message.
func (t *Tools) failed(err error) bool {
	if err != nil {
		t.err = err
	}
	return err != nil
}

// Decorate returns a scene with what is in hand.
func (t *Tools) Decorate(scene render.Scene) render.Scene {
	t.dropStale()
	switch t.mode {
	case selecting, selected:
		scene.Hand.Selection = t.selection
	case carrying:
		scene = t.carried.decorate(scene)
	}
	if t.CursorShown && t.mode&(drawing|selecting) != 0 {
		scene.Hand.Cursor = new(t.Cursor)
	}
	return scene
}

// MoveTo puts the cursor on the cell nearest to p. A part in hand, or the corner of a selection, goes with it.
func (t *Tools) MoveTo(p engine.Point) {
	within := t.w.Now().Space.Area().Intersect(t.Within)
	p = engine.Point{X: min(max(p.X, within.Min.X), within.Max.X-1), Y: min(max(p.Y, within.Min.Y), within.Max.Y-1)}
	switch t.mode {
	case selecting:
		t.selection = cellBox(t.anchor).Union(cellBox(p))
	case carrying:
		if pose, err := t.carried.pose.Then(edit.Pose{TopLeft: p.Sub(t.Cursor)}); err == nil {
			t.carried.pose = pose
		}
	}
	t.Cursor = p
}

// InHand returns the bounds of the part that is being carried, which are empty if there is none.
func (t *Tools) InHand() engine.Rect {
	if t.dropStale(); t.mode != carrying {
		return engine.Rect{}
	}
	return t.carried.decorate(t.w.Scene()).Hand.Ghost.Bounds()
}

// MoveToMiddle puts the cursor in the middle of Within.
func (t *Tools) MoveToMiddle() { t.MoveTo(middle(t.Within)) }

func (t *Tools) moveCursor(ctx context.Context, by engine.Point) {
	if t.mode == selected {
		t.lift(ctx)
	}
	t.MoveTo(t.Cursor.Add(engine.Point{X: by.X * t.Stride, Y: by.Y * t.Stride}))
}

func cellBox(p engine.Point) engine.Rect { return engine.Box(p.X, p.Y, 1, 1) }

func middle(r engine.Rect) engine.Point {
	return r.Min.Add(engine.Point{X: int64(r.Width() / 2), Y: int64(r.Height() / 2)})
}
