package live

import (
	"life/engine"
	"life/internal/view/render"
)

// A camera decides which part of the plane is on the screen.
type camera struct {
	view      render.View
	following bool
	moved     bool // by the user, so a resize keeps the scale
}

// narrowestRuler has room for -99, so that the grid seldom shifts when scrolling.
const narrowestRuler = 4

func (v *View) middle() (column, row int) {
	return v.view.Left + v.view.Columns/2, v.view.Top + v.view.Rows/2
}

// resize fits the view to the window, and has everything drawn anew.
func (v *View) resize() {
	centre := v.view.CellAt(v.middle())
	v.columns, v.rows = v.Terminal.Window()
	v.shown, v.dirty = nil, true
	if !v.moved {
		v.frameWorld()
		return
	}
	v.view = v.layOut(v.view.Scale, v.view.Window())
	v.pinToMiddle(centre)
}

func (v *View) pinToMiddle(p engine.Point) {
	column, row := v.middle()
	v.aim(v.view.Pin(p, column, row))
}

// layOut returns the first board's area: all but the rulers for window, the buttons and the status line.
func (v *View) layOut(scale render.Scale, window engine.Rect) render.View {
	left := max(render.RulerWidth(window), narrowestRuler)
	view := v.Scene().Area(scale, left, v.columns, v.rows-2)
	view.Origin, view.Blocks = window.Min, v.Blocks()
	return view
}

// aim takes a new view, with room for its ruler.
func (v *View) aim(view render.View) { v.view = v.layOut(view.Scale, view.Window()) }

// frameWorld shows the whole frame if cells then stay square, and otherwise the
// live cells.
func (v *View) frameWorld() {
	scene := v.Scene()
	frame, bounds := scene.Frame(), scene.Bounds()
	v.moved = false
	for scale := max(v.Cell, render.Largest); ; scale = v.Denser(scale) {
		view := v.layOut(scale, frame)
		switch {
		case view.Fits(frame):
			v.aim(view.CentredOn(frame))
		case scale < render.Size1 && v.Cell == render.Auto:
			continue
		case bounds.Empty():
			v.aim(view.CentredOn(frame))
		case view.Fits(bounds) || scale == render.Farthest:
			v.aim(view.CentredOn(bounds))
		default:
			continue
		}
		return
	}
}

// fit returns the closest view of bounds that leaves them room to grow.
func (v *View) fit(bounds engine.Rect) render.View {
	roomy := bounds.Grow(engine.Margin + int64(min(bounds.Width(), bounds.Height())/16))
	view := v.layOut(render.Largest, roomy)
	for view.Scale < render.Farthest && !view.Fits(roomy) {
		view.Scale = v.Denser(view.Scale)
	}
	return view.CentredOn(bounds)
}

func (v *View) toggleFollowing() {
	v.following, v.moved = !v.following, true
	if bounds := v.Scene().Bounds(); v.following && !bounds.Empty() {
		v.aim(v.fit(bounds))
	}
}

// follow moves the camera only when the pattern is about to leave the screen or
// has become much smaller: a camera that never rests hides all motion.
func (v *View) follow() {
	bounds := v.Scene().Bounds()
	if !v.following || bounds.Empty() {
		return
	}
	fitted := v.fit(bounds)
	switch {
	case fitted.Scale > v.view.Scale || fitted.Scale+2 < v.view.Scale:
		v.aim(fitted)
	case !v.view.Window().Covers(bounds.Grow(1)):
		v.aim(v.view.CentredOn(bounds))
	}
}

// zoom changes the scale and keeps the cell under the given character in place.
func (v *View) zoom(steps render.Scale, column, row int) {
	if !v.view.Holds(column, row) {
		column, row = v.middle()
	}
	v.zoomOn(steps, v.view.CellAt(column, row), column, row)
}

func (v *View) zoomAtCursor(steps render.Scale) {
	if column, row := v.view.Locate(v.tools.Cursor); v.tools.CursorShown && v.view.Holds(column, row) {
		v.zoomOn(steps, v.tools.Cursor, column, row)
	} else {
		v.zoom(steps, -1, -1)
	}
}

func (v *View) zoomOn(steps render.Scale, p engine.Point, column, row int) {
	view := v.view
	view.Scale += steps
	if view.Scale >= render.Largest && view.Scale <= render.Farthest {
		v.following, v.moved = false, true
		v.aim(view.Pin(onPlane(p), column, row))
	}
}

// scrollTo moves the camera just far enough to show p.
func (v *View) scrollTo(p engine.Point) {
	window := v.view.Window()
	if window.Contains(p) || window.Empty() {
		return
	}
	column, row := v.view.Locate(nearest(p, window))
	v.following, v.moved = false, true
	v.aim(v.view.Pin(p, column, row))
}

// scrollToAll is scrollTo for a rectangle, unless that is larger than the screen.
func (v *View) scrollToAll(r engine.Rect) {
	if !r.Empty() && v.view.Fits(r) {
		v.scrollTo(r.Min)
		v.scrollTo(r.Max.Sub(engine.Point{X: 1, Y: 1}))
	}
}

// offScreen reports whether there are live cells, and the view is nowhere near them.
func (v *View) offScreen() bool {
	bounds := v.Scene().Bounds()
	return !bounds.Empty() && bounds.Intersect(v.view.Window()).Empty()
}

func onPlane(p engine.Point) engine.Point { return nearest(p, engine.Plane()) }

func nearest(p engine.Point, r engine.Rect) engine.Point {
	return engine.Point{X: min(max(p.X, r.Min.X), r.Max.X-1), Y: min(max(p.Y, r.Min.Y), r.Max.Y-1)}
}
