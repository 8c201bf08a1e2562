package live

import (
	"life/engine"
	"life/internal/edit"
	"life/internal/system/term"
	"life/internal/view/render"
)

// An editor changes cells by mouse and by cursor.
type editor struct {
	cursor      engine.Point
	cursorShown bool
	pointer     *term.Key // where the mouse is, if it has moved since the cursor did

	// A stroke is all that one press of the button has toggled.
	stroke   edit.Toggle
	painting bool // whether it makes cells alive
	brush    engine.Point
}

func (v *View) moveCursor(move engine.Point) {
	if !v.view.Window().Contains(v.cursor) {
		v.cursor = v.view.CellAt(v.middle())
	}
	zoom := min(v.view.Scale.Zoom(), 56)
	v.cursor = onPlane(onPlane(v.cursor).Add(engine.Point{X: move.X << zoom, Y: move.Y << zoom}))
	v.cursor = nearest(v.cursor, v.World.Now().Space.Area())
	v.cursorShown, v.pointer = true, nil
	v.scrollTo(v.cursor)
}

func (v *View) toggleAtCursor() {
	v.moveCursor(engine.Point{})
	if v.mayEdit(render.Braille) {
		v.startStroke(v.cursor)
		v.stroke = nil
	}
}

// mayEdit says why not, if cells cannot be edited now at scales beyond smallest.
func (v *View) mayEdit(smallest render.Scale) bool {
	switch {
	case v.playing:
		v.message = "Cells can be changed only while paused: p pauses."
	case v.view.Scale > smallest:
		v.message = "Cells are too small to pick one: + zooms in."
	default:
		return true
	}
	return false
}

func (v *View) mouse(event term.Key) {
	v.pointer = &event
	inGrid := v.view.Holds(event.X, event.Y)
	p := onPlane(v.view.CellAt(event.X, event.Y))
	switch {
	case event.Code == term.MouseRelease:
		v.stroke = nil
	case event.Code == term.MousePress && inGrid:
		v.cursor, v.cursorShown = p, false
		if v.mayEdit(render.Narrow) {
			v.startStroke(p)
		}
	case event.Code == term.MouseDrag && inGrid && len(v.stroke) > 0 && !v.playing && v.view.Window().Contains(v.brush):
		// A fast mouse skips cells, so paint the line from where it last was.
		from, d := v.brush, p.Sub(v.brush)
		steps := max(d.X, -d.X, d.Y, -d.Y)
		for i := int64(1); i <= steps; i++ {
			v.paintCell(from.Add(engine.Point{X: d.X * i / steps, Y: d.Y * i / steps}))
		}
	}
}

func (v *View) startStroke(p engine.Point) {
	v.takeOver()
	v.abandonWork()
	v.closeChange()
	v.painting = !v.World.Now().Cells.Alive(p)
	v.paintCell(p)
}

func (v *View) paintCell(p engine.Point) {
	v.brush = p
	if v.Now().Cells.Alive(p) == v.painting {
		return
	}
	apply, stroke := v.Revise, append(v.stroke, p)
	if len(v.stroke) == 0 {
		apply = v.Apply
	}
	if err := apply(stroke); err != nil {
		v.message = err.Error()
		return
	}
	v.stroke = stroke
}

// pointedAt returns the cell under the mouse, or else under the cursor.
func (v *View) pointedAt() (p engine.Point, ok bool) {
	if v.pointer != nil && v.view.Holds(v.pointer.X, v.pointer.Y) {
		return onPlane(v.view.CellAt(v.pointer.X, v.pointer.Y)), true
	}
	return v.cursor, v.cursorShown
}
