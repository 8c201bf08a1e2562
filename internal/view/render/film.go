package render

import (
	"life/engine"
	"life/internal/system/text"
)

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
		for _, fact := range scene.plainFacts()[:2] {
			panels[i] = append(panels[i], v.Palette.Paint(Strong, fact))
		}
		panels[i] = append(panels[i], v.panel(scene, frame, scale)...)
	}
	lines := text.Beside(columns, panels...)
	switch {
	case scale.Zoom() == 0:
		return lines
	case v.Pictures:
		return append(lines, scale.Legend(v.Language))
	}
	return append(lines, plainLegend(scale.Zoom()))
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
		return zoomedRows(scene.Cells, window, scale.Zoom())
	}
	x, y := scale.axes()
	view := View{Scale: scale, Origin: window.Min}
	column, row := view.Locate(window.Max.Sub(engine.Point{X: 1, Y: 1}))
	view.Columns, view.Rows = column+x.chars, row+y.chars
	canvas := NewCanvas(view.Columns, view.Rows)
	canvas.Draw(scene, view, r)
	lines := canvas.Lines(&v.Palette)
	// Dense scales leave dead cells blank, and the pictures must still be equally wide.
	lines[0] = text.Pad(lines[0], view.Columns)
	return lines
}
