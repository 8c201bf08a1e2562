package live

import (
	"cmp"

	"life/engine"
	"life/internal/system/term"
	"life/internal/view/render"
)

// barRow is the row of the tools' buttons.
func (v *View) barRow() int { return v.rows - 2 }

// toolKey gives the tools a key, with their cursor in sight before and after.
func (v *View) toolKey(code rune) {
	if !v.view.Window().Contains(v.tools.Cursor) {
		v.tools.MoveTo(v.view.CellAt(v.middle()))
	} else if p, ok := v.pointedAt(); ok && !v.tools.Busy() && code > ' ' {
		v.tools.MoveTo(p) // a letter acts where the mouse points
	}
	v.tools.Stride = 1 << min(v.view.Scale.Zoom(), 56)
	if code == term.Enter && !v.tools.Busy() && !v.mayToggle() {
		return
	}
	if code > 0 { // not an arrow, which only looks around
		v.stopToEdit()
	}
	v.tools.Key(v.ctx, code)
	v.pointer = nil
	v.scrollToAll(v.tools.InHand())
	v.scrollTo(v.tools.Cursor)
}

// stopToEdit leaves the world free for the tools.
func (v *View) stopToEdit() {
	v.takeOver()
	v.Pause()
	v.closeChange()
}

// mayToggle says why not, if cells cannot be toggled now.
func (v *View) mayToggle() bool {
	switch {
	case v.playing:
		v.message = v.Language.Text("tools.not_while_playing")
	case v.view.Scale > render.Braille:
		v.message = v.Language.Text("tools.too_small")
	default:
		return true
	}
	return false
}

func (v *View) mouse(event term.Key) {
	v.pointer = &event
	pressed, p := event.Code == term.MousePress, onPlane(v.view.CellAt(event.X, event.Y))
	switch {
	case event.Code == term.MouseRelease:
		v.tools.Release(v.ctx)
	case pressed && event.Y == v.barRow():
		if code, ok := v.tools.ButtonAt(event.X, v.columns); ok {
			v.stopToEdit()
			v.tools.PressButton(v.ctx, code)
		}
	case v.tools.Picking():
		v.tools.PointInList(v.ctx, event.X, event.Y, pressed)
	case !v.view.Holds(event.X, event.Y):
	case !pressed:
		v.tools.Point(p)
	case !v.tools.Busy() && !v.playing && v.view.Scale > render.Narrow: // a character has several cells
		v.zoom(render.Size1-v.view.Scale, event.X, event.Y)
		v.message = v.Language.Text("tools.zoomed_in")
	case v.tools.Busy() || v.mayToggle():
		v.stopToEdit()
		v.tools.Press(v.ctx, p)
	}
}

// pointedAt returns the cell under the mouse, or else under the cursor.
func (v *View) pointedAt() (p engine.Point, ok bool) {
	if v.pointer != nil && v.view.Holds(v.pointer.X, v.pointer.Y) {
		return onPlane(v.view.CellAt(v.pointer.X, v.pointer.Y)), true
	}
	return v.tools.Cursor, v.tools.CursorShown || v.tools.Busy()
}

func (v *View) drawTools(canvas *render.Canvas) {
	if v.tools.Picking() {
		v.tools.DrawPicker(canvas, 0, v.barRow())
	}
	if v.panel == nil && v.input == nil {
		v.tools.DrawBar(canvas, v.barRow())
	}
}

// tellOfTools shows what the tools have to say.
func (v *View) tellOfTools() { v.message = cmp.Or(v.tools.Message(), v.message) }
