package render

import (
	"slices"

	"life/engine"
	"life/internal/words"
	"life/internal/world"
)

// A Viewer makes the still pictures of the show command. It remembers the last
// one, so that the next, a step later, keeps its scale and place if it can.
type Viewer struct {
	// Pictures asks for a terminal's pictures, and not for Plaintext.
	Pictures bool
	Palette  Palette
	Cell     Scale
	Language words.Language
	// Elsewhere, if set, is given the scenes of Show and Marked, which then have no lines.
	Elsewhere func(Scene, engine.Rect)
	// NoBraille is for a terminal that may lack it. Braille is then drawn only if Cell asks for it.
	NoBraille bool

	last shot
}

// A shot is how a picture was framed.
type shot struct {
	state         *world.State
	frame         engine.Rect
	columns, rows int
	cell          Scale

	level  int // a Scale, or for Plaintext a zoom
	window engine.Rect
	view   View
}

// continues reports whether next shows the same run, no earlier, on the same screen.
func (s shot) continues(next shot) bool {
	return s.state != nil && s.state.Space == next.state.Space &&
		s.columns == next.columns && s.rows == next.rows && s.cell == next.cell &&
		(s.state == next.state && s.frame == next.frame || s.state.Generation < next.state.Generation)
}

// Show returns the lines of a picture of frame that fits the given screen area.
// Plaintext does not depend on the screen.
func (v *Viewer) Show(scene Scene, frame engine.Rect, columns, rows int) []string {
	if v.Elsewhere != nil {
		v.Elsewhere(scene, frame)
		return nil
	}
	next := shot{state: scene.State, frame: frame, columns: columns, rows: rows, cell: v.Cell}
	if !v.last.continues(next) {
		v.last = shot{}
	}
	defer func() { v.last = next }()
	if !v.Pictures {
		scene.Highlights, scene.Misses = nil, engine.Grid{} // Plaintext has only cells
	}
	needed := scene.extent()
	if !frame.Covers(needed) {
		needed = engine.Rect{}
		for _, board := range scene.Boards() {
			needed = needed.Union(board.Cells.Clip(frame).Bounds())
		}
	}
	if !v.Pictures {
		return v.plaintext(scene, &next, needed)
	}
	if frame != scene.Frame() {
		needed = frame // a rectangle that was asked for is drawn whole
	}
	return v.picture(scene, &next, needed.Union(nearestPart(scene.Lane, needed, frame)))
}

// nearestPart returns the bounds of a few cells of a lane within frame, if near has none, so that not all are cropped away.
func nearestPart(lane engine.Grid, near, frame engine.Rect) engine.Rect {
	lane = lane.Clip(frame)
	if near.Empty() {
		return lane.Bounds()
	}
	for reach := int64(0); !lane.Empty() && reach < engine.Limit/2; reach = 2*reach + 1 {
		if part := lane.Clip(near.Grow(reach)); !part.Empty() {
			return part.Bounds()
		}
	}
	return engine.Rect{}
}

// steady returns the first level at which the picture fits. After a denser one
// it asks for room to spare, so that a pulsing pattern keeps one scale.
func (v *Viewer) steady(first, last int, denser func(level int) int, fits func(level int, spare bool) bool) int {
	level := first
	for level < last && !fits(level, level < v.last.level) {
		level = denser(level)
	}
	return level
}

// withSpare returns r with half as much again in each direction.
func withSpare(r engine.Rect, spare bool) engine.Rect {
	if spare {
		r.Max = r.Max.Add(engine.Point{X: int64(min(r.Width()/2, engine.Limit/4)), Y: int64(min(r.Height()/2, engine.Limit/4))})
	}
	return r
}

func (v *Viewer) picture(scene Scene, next *shot, needed engine.Rect) []string {
	frame := next.frame
	var view View
	outlined := slices.ContainsFunc(scene.Boards(), func(board Scene) bool { return needsOutline(board.Space.Edges) })
	fits := func(level int, spare bool) bool {
		// Room is kept for the whole key, so that the board stays as it is when a colour comes into use.
		below := v.captionRows(scene, Scale(level), next.columns, next.rows)
		view = scene.Area(Scale(level), RulerWidth(frame), next.columns, next.rows-below)
		if outlined {
			view = view.withRing()
		}
		view.Columns, view.Rows, view.Blocks = max(view.Columns, 1), max(view.Rows, 1), v.Blocks()
		if v.Cell == Auto && view.Scale < Size1 {
			return view.Fits(withSpare(frame, spare))
		}
		return view.Fits(withSpare(needed, spare))
	}
	next.level = v.steady(int(max(v.Cell, Largest)), int(Farthest), func(level int) int { return int(v.Denser(Scale(level))) }, fits)
	fits(next.level, false)
	if !outlined && slices.ContainsFunc(scene.Boards(), Scene.wraps) && view.withRing().Fits(frame) {
		view, outlined = view.withRing(), true
	}

	x, y := view.Scale.axes()
	zoom := view.Scale.Zoom()
	whole, needed, last := alignOut(frame, zoom), alignOut(needed, zoom), v.last.window
	window := &next.window
	window.Min.X, window.Max.X = crop(xSpan(whole), xSpan(needed), xSpan(last), x.capacity(view.Columns), zoom)
	window.Min.Y, window.Max.Y = crop(ySpan(whole), ySpan(needed), ySpan(last), y.capacity(view.Rows), zoom)

	view = view.showing(*window)
	next.view = view
	width := view.Left + view.Columns + view.ring
	canvasWidth := width
	if scene.compares() {
		width, canvasWidth = 2*width+boardGap, next.columns // a title may be wider than its board
	}
	canvas := NewCanvas(min(canvasWidth, next.columns), view.Top+view.Rows+view.ring)
	canvas.DrawTitles(v.Language, scene, view)
	for _, board := range scene.Boards() {
		within := frame
		if scene.compares() {
			within = frame.Intersect(board.Space.Area()) // the other world may reach further
		}
		canvas.Draw(board, view, within)
		if outlined {
			canvas.DrawOutline(view, board.Space)
		}
		canvas.DrawRulers(view, window.Intersect(within))
		view = view.Next()
	}
	caption := v.caption(v.captionFacts(scene, view.Scale), canvas.inUse(scene.key(view.Scale)), min(width, next.columns), next.columns)
	return append(canvas.Lines(&v.Palette), caption[:min(len(caption), mostCaptionRows(next.rows))]...)
}

func (v *Viewer) captionRows(scene Scene, scale Scale, columns, rows int) int {
	return min(len(v.caption(v.captionFacts(scene, scale), scene.key(scale), 0, columns)), mostCaptionRows(rows))
}

// mostCaptionRows leaves most of a low screen to the board.
func mostCaptionRows(rows int) int { return max(rows/3, 1) }

// LastBoard returns the scale of the last picture that Show made, and its rows without the caption.
func (v *Viewer) LastBoard() (scale Scale, rows int) {
	view := v.last.view
	return view.Scale, view.Top + view.Rows + view.ring
}

// CellAt returns the cell under a character of the last picture that Show made,
// counted from that picture's top left. Where a character holds several cells, it is the first.
func (v *Viewer) CellAt(column, row int) (engine.Point, bool) {
	view := v.last.view
	if !view.Holds(column, row) {
		return engine.Point{}, false
	}
	p := view.CellAt(column, row)
	return p, v.last.frame.Contains(p)
}
