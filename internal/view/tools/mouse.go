package tools

import (
	"context"

	"life/engine"
	"life/internal/edit"
	"life/internal/world"
)

// longestDrag is more cells than lie between two reports of a mouse on one screen.
const longestDrag = 1 << 12

// A stroke is all that one press of the button has toggled.
type stroke struct {
	cells    edit.Toggle
	painting bool         // whether it makes cells alive
	made     *world.State // which it revises, unless something else has happened since
}

// Press is the mouse's button going down on a cell.
func (t *Tools) Press(ctx context.Context, p engine.Point) {
	t.dropStale()
	t.CursorShown = false
	switch {
	case t.mode == drawing:
		t.Cursor = p
		t.startStroke()
	case t.mode == carrying:
		t.MoveTo(p)
		t.stampAndDrop(ctx)
	case t.mode == selected && t.selection.Contains(p):
		t.lift(ctx)
		t.Cursor, t.pressed = p, true
	case t.mode&withSelection != 0:
		t.Cursor = p
		t.startSelection()
		t.pressed = true
	}
}

// Point is the mouse moving to a cell, with its button up or down.
func (t *Tools) Point(p engine.Point) {
	switch {
	case t.Busy() && (t.pressed || t.mode == carrying):
		t.CursorShown = false
		t.MoveTo(p)
	case t.stroke.made == t.w.Now():
		// A fast mouse skips cells, so paint the line from where it last was.
		from, d := t.Cursor, p.Sub(t.Cursor)
		steps := max(d.X, -d.X, d.Y, -d.Y)
		for i := int64(1); i <= steps && steps <= longestDrag; i++ {
			t.paint(from.Add(engine.Point{X: d.X * i / steps, Y: d.Y * i / steps}))
		}
		t.Cursor = p
	}
}

// Release is the mouse's button going up. After a click on a selection its cells stay in hand.
func (t *Tools) Release(ctx context.Context) {
	pressed := t.Busy() && t.pressed
	t.stroke, t.pressed = stroke{}, false
	switch {
	case !pressed:
	case t.mode == selecting && t.Cursor == t.anchor:
		t.selectObject()
	case t.mode == selecting:
		t.mode = selected
	case t.mode == carrying && t.carried.pose != edit.Pose{TopLeft: t.carried.source.Min}:
		t.stampAndDrop(ctx)
	}
}

func (t *Tools) startStroke() {
	t.stroke = stroke{painting: !t.w.Now().Cells.Alive(t.Cursor)}
	t.paint(t.Cursor)
}

func (t *Tools) paint(p engine.Point) {
	if t.w.Now().Cells.Alive(p) == t.stroke.painting {
		return
	}
	apply, cells := t.w.Revise, append(t.stroke.cells, p)
	if len(cells) == 1 {
		apply = t.w.Apply
	}
	if !t.failed(apply(cells)) {
		t.stroke.cells, t.stroke.made = cells, t.w.Now()
	}
}

func (t *Tools) toggle() {
	t.MoveTo(t.Cursor)
	t.startStroke()
	t.stroke = stroke{}
}
