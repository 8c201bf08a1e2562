package render

import (
	"strconv"
	"strings"

	"life/engine"
	"life/internal/text"
)

// The marks of cells whose state is about to change.
var (
	BirthMark = newbornMark
	DeathMark = Mark{Shape: "xxx", Ink: Wrong}
)

// Marked is Show for a scene whose Overlay must be readable, so it never draws
// denser than square cells. With wide set, a mark's label must not hide its
// shape. If the live cells do not fit, it draws only the part that it returns.
func (v *Viewer) Marked(scene Scene, frame engine.Rect, wide bool, columns, rows int) (lines []string, part engine.Rect) {
	// Cells are born up to one place from the living.
	needed := scene.Cells.Clip(frame).Bounds().Grow(1).Intersect(frame)
	widest, highest := uint64(plainSide), uint64(plainSide)
	if v.Pictures {
		const otherRows = 4
		widest, highest = uint64(max((columns-RulerWidth(frame))/2, 1)), uint64(max(rows-otherRows, 1))
		if needed.Width() <= widest && needed.Height() <= 2*highest { // rather scroll a little than leave cells out
			highest = max(highest, needed.Height())
		}
	}
	focus := busiest(scene.Cells.Clip(frame), widest, highest)
	window := frame
	window.Min.X, window.Max.X = cropAround(xSpan(frame), xSpan(needed), xSpan(focus), widest)
	window.Min.Y, window.Max.Y = cropAround(ySpan(frame), ySpan(needed), ySpan(focus), highest)
	if !window.Covers(needed) {
		part = window
	}
	if !v.Pictures {
		return plainMarks(scene, window, wide), part
	}
	large := Viewer{Pictures: true, Palette: v.Palette, Cell: min(v.Cell, Size1)}
	return large.Show(scene, window, columns, max(rows, int(window.Height())+1+len(v.caption(scene, Size1, columns)))), part
}

// busiest returns the bounds of a crowded part of the cells that is within the
// given size. It drops a quarter at a time from the emptier side, so that the view
// is of the action and not of some glider that has flown far.
func busiest(cells engine.Grid, width, height uint64) engine.Rect {
	for {
		bounds := cells.Bounds()
		first, last := bounds, bounds
		switch {
		case bounds.Width() > width && (bounds.Height() <= height || bounds.Width() >= bounds.Height()):
			cut := int64(max(min(bounds.Width()/4, bounds.Width()-width), 1))
			first.Max.X, last.Min.X = bounds.Max.X-cut, bounds.Min.X+cut
		case bounds.Height() > height:
			cut := int64(max(min(bounds.Height()/4, bounds.Height()-height), 1))
			first.Max.Y, last.Min.Y = bounds.Max.Y-cut, bounds.Min.Y+cut
		default:
			return bounds
		}
		other := cells.Clip(last)
		if cells = cells.Clip(first); other.Population().Cmp(cells.Population()) > 0 {
			cells = other
		}
	}
}

// cropAround is crop, but makes do with the surroundings of focus where not all that is needed fits.
func cropAround(whole, needed, focus span, capacity uint64) (first, end int64) {
	if needed.length() > capacity {
		return crop(needed, focus, span{}, capacity, 0)
	}
	return crop(whole, needed, span{}, capacity, 0)
}

func plainMarks(scene Scene, window engine.Rect, wide bool) []string {
	facts := scene.Facts()
	if window.Min != (engine.Point{}) {
		facts = append(facts, "top left "+window.Min.String())
	}
	lines := []string{"! " + strings.Join(facts, ", "), "! " + scene.Key}
	for y, row := range Rows(scene.Cells, window) {
		var line []rune
		for x, cell := range row {
			alive := cell == 'O'
			mark := scene.Overlay(window.Min.Add(engine.Point{X: int64(x), Y: int64(y)}), alive, usualMark(alive, alive, alive, true))
			chars := []rune(strings.Replace(mark.Shape, "#", "O", 1))
			if mark.Label != 0 {
				chars[1] = mark.Label
			}
			if !wide {
				chars = chars[1:2]
			}
			line = append(line, chars...)
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return lines
}

// A Closeup is one cell among its neighbours, and what becomes of it.
type Closeup struct {
	// Places are the nine cells in reading order.
	Places [9]engine.Point
	// Alive says which of them live. Those that are not Counted are left blank.
	Alive, Counted engine.Neighbourhood
	Next           bool
}

// Closeup draws a neighbourhood large, with an arrow to the middle cell's next state.
func (v *Viewer) Closeup(n Closeup) []string {
	width, height := 3, 1
	alive, dead := Mark{Shape: "   ", Label: 'O'}, deadMark
	chosen := [2]Mark{{Shape: "[ ]", Label: '.'}, {Shape: "[ ]", Label: 'O'}}
	if v.Pictures {
		width, height = 6, 3
		alive, dead = survivorMark, deadMark
		chosen = [2]Mark{{Shape: "| |", Label: '.', Ink: Cursor}, {Shape: "{@}", Ink: Cursor}}
	}
	rows := engine.Rect{Min: engine.Point{Y: min(n.Places[0].Y, n.Places[4].Y, n.Places[8].Y)}}
	rows.Max.Y = max(n.Places[0].Y, n.Places[4].Y, n.Places[8].Y) + 1
	left, pitch := RulerWidth(rows), width+1
	c := NewCanvas(left+3*pitch+width+24, 1+3*height)
	for i, p := range n.Places {
		column, row, bit := left+i%3*pitch, 1+i/3*height, engine.Neighbourhood(1)<<i
		switch {
		case bit == engine.Centre:
			c.drawMark(chosen[n.Alive>>i&1], column, row, width, height)
		case n.Counted&bit == 0:
		case n.Alive&bit != 0:
			c.drawMark(alive, column, row, width, height)
		default:
			c.drawMark(dead, column, row, width, height)
		}
		if label := strconv.FormatInt(p.Y, 10); i%3 == 0 {
			c.Write(left-1-len(label), row+height/2, Ruler, label)
		}
		// Three long numbers would run together.
		if label := strconv.FormatInt(p.X, 10); i == 1 || i < 3 && labelWidth(n.Places[0].X, n.Places[2].X+1) <= width {
			c.Write(max(column+(width-len(label)+1)/2, 0), 0, Ruler, label)
		}
	}
	column := c.Write(left+3*pitch+1, 1+height+height/2, Strong, "-->") + 2
	next := dead
	if n.Next {
		next = alive
	}
	c.drawMark(next, column, 1+height, width, height)
	c.Write(column+(width-3)/2, height-height/3, Strong, "next")
	return c.Lines(&v.Palette)
}

// Film draws scenes side by side in one common frame, in rows no wider than columns.
func (v *Viewer) Film(scenes []Scene, columns, rows int) []string {
	var whole, live engine.Rect
	for _, scene := range scenes {
		whole, live = whole.Union(scene.Frame()), live.Union(scene.extent())
	}
	// Edges are worth some room, as they take part in what happens.
	wanted := len(scenes)
	if scenes[0].Space.Edges != engine.Open {
		wanted = min(wanted, 2)
	}
	frame := whole
	if !v.filmFits(whole, Size1, wanted, columns, rows) && !live.Empty() {
		frame = live.Grow(1).Intersect(whole)
	}
	scale := v.filmScale(frame, len(scenes), columns, rows)
	panels := make([][]string, len(scenes))
	for i, scene := range scenes {
		for _, fact := range scene.Facts()[:2] {
			panels[i] = append(panels[i], v.Palette.Paint(Strong, fact))
		}
		panels[i] = append(panels[i], v.panel(scene, frame, scale)...)
	}
	lines := text.Beside(columns, panels...)
	switch {
	case scale.Zoom() == 0:
		return lines
	case v.Pictures:
		return append(lines, scale.Legend())
	}
	return append(lines, legend("character", scale.Zoom()))
}

// filmFits reports whether so many pictures of frame fit side by side.
func (v *Viewer) filmFits(frame engine.Rect, scale Scale, count, columns, rows int) bool {
	const gap, titleRows = 3, 2
	room := View{Scale: scale, Columns: max((columns+gap)/count-gap, 1), Rows: max(rows-titleRows, 1)}
	if v.Pictures {
		return room.Fits(frame)
	}
	if count == 1 && scale.Zoom() == 0 {
		room.Columns = plainSide
	}
	frame = alignOut(frame, scale.Zoom())
	return frame.Width()>>scale.Zoom() <= uint64(room.Columns) && frame.Height()>>scale.Zoom() <= plainSide
}

// filmScale prefers large cells if all pictures then fit in one row, and
// otherwise cells that can be told apart if two pictures fit.
func (v *Viewer) filmScale(frame engine.Rect, count, columns, rows int) Scale {
	scale := max(v.Cell, Size2)
	if v.Cell != Auto {
		scale = v.Cell
	}
	for ; scale < Farthest; scale++ {
		wanted := min(count, 2)
		switch {
		case !v.Pictures && scale > Braille:
		case v.Cell != Auto || scale >= Braille:
			wanted = 1
		case scale < Size1:
			wanted = count
		}
		if v.filmFits(frame, scale, wanted, columns, rows) {
			break
		}
	}
	return scale
}

// panel draws one rectangle without rulers.
func (v *Viewer) panel(scene Scene, r engine.Rect, scale Scale) []string {
	window := alignOut(r, scale.Zoom())
	switch {
	case !v.Pictures && scale.Zoom() == 0:
		return Rows(scene.Cells, r)
	case !v.Pictures:
		return dotRows(scene.Cells, window, scale.Zoom(), '-', '@')
	}
	x, y := scale.axes()
	view := View{Scale: scale, Origin: window.Min}
	column, row := view.Locate(window.Max.Sub(engine.Point{X: 1, Y: 1}))
	view.Columns, view.Rows = column+x.chars, row+y.chars
	canvas := NewCanvas(view.Columns, view.Rows)
	canvas.Draw(scene, view, r, r)
	lines := canvas.Lines(&v.Palette)
	// Dense scales leave dead cells blank, and the pictures must still be equally wide.
	lines[0] = text.Pad(lines[0], view.Columns)
	return lines
}
