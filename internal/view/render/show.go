package render

import (
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/world"
)

// A Viewer makes the still pictures of the show command. It remembers the last
// one, so that the next, a step later, keeps its scale and place if it can.
type Viewer struct {
	// Pictures asks for a terminal's pictures, and not for Plaintext.
	Pictures bool
	Palette  Palette
	Cell     Scale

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
	next := shot{state: scene.State, frame: frame, columns: columns, rows: rows, cell: v.Cell}
	if !v.last.continues(next) {
		v.last = shot{}
	}
	defer func() { v.last = next }()
	needed := scene.extent()
	if !frame.Covers(needed) {
		needed = scene.Cells.Clip(frame).Bounds()
	}
	if !v.Pictures {
		return v.plaintext(scene, &next, needed)
	}
	if frame != scene.Frame() {
		needed = frame // a rectangle that was asked for is drawn whole
	}
	return v.picture(scene, &next, needed)
}

// steady returns the first level at which the picture fits. After a denser one
// it asks for room to spare, so that a pulsing pattern keeps one scale.
func (v *Viewer) steady(first, last int, fits func(level int, spare bool) bool) int {
	level := first
	for level < last && !fits(level, level < v.last.level) {
		level++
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
	var caption []string
	fits := func(level int, spare bool) bool {
		view = View{Scale: Scale(level), Left: RulerWidth(frame), Top: 1}
		caption = v.caption(scene, view.Scale, next.columns)
		view.Columns, view.Rows = max(next.columns-view.Left, 1), max(next.rows-view.Top-len(caption), 1)
		if v.Cell == Auto && view.Scale < Size1 {
			return view.Fits(withSpare(frame, spare))
		}
		return view.Fits(withSpare(needed, spare))
	}
	next.level = v.steady(int(max(v.Cell, Size4)), int(Farthest), fits)
	fits(next.level, false)

	x, y := view.Scale.axes()
	zoom := view.Scale.Zoom()
	whole, needed, last := alignOut(frame, zoom), alignOut(needed, zoom), v.last.window
	window := &next.window
	window.Min.X, window.Max.X = crop(xSpan(whole), xSpan(needed), xSpan(last), x.capacity(view.Columns), zoom)
	window.Min.Y, window.Max.Y = crop(ySpan(whole), ySpan(needed), ySpan(last), y.capacity(view.Rows), zoom)

	view.Origin = window.Min
	column, row := view.Locate(window.Max.Sub(engine.Point{X: 1, Y: 1}))
	view.Columns, view.Rows = column+x.chars-view.Left, row+y.chars-view.Top
	canvas := NewCanvas(min(view.Left+view.Columns, next.columns), view.Top+view.Rows)
	canvas.Draw(scene, view, frame, innerFrame(scene.State))
	canvas.DrawRulers(view, window.Intersect(frame))
	return append(canvas.Lines(&v.Palette), caption...)
}

// innerFrame returns the frame less the border, where the edges have one.
func innerFrame(s *world.State) engine.Rect {
	if s.Space.Edges == engine.Dead || s.Space.Edges == engine.Wrap {
		return s.Frame()
	}
	return s.Frame().Grow(-engine.Margin)
}

func (v *Viewer) caption(scene Scene, scale Scale, columns int) []string {
	facts := scene.Facts()
	if legend := scale.Legend(); legend != "" {
		facts = append(facts, legend)
	} else if v.Cell != Auto && scale > v.Cell {
		facts = append(facts, "too large for cell "+v.Cell.String())
	}
	lines := text.Wrap(strings.Join(facts, ", "), columns)
	key := scene.Key
	if key == "" && scene.Truth != nil && !scene.Truth.Equal(scene.Cells) {
		key = "?? should be alive, XX should be dead"
	}
	if key != "" && scale < Half {
		lines = append(lines, text.Wrap(key, columns)...)
	}
	for i, line := range lines {
		lines[i] = v.Palette.Paint(Strong, line[:min(len(line), columns)])
	}
	return lines
}
