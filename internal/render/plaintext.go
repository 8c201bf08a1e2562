package render

import (
	"strings"

	"life/engine"
)

// plainSide is the most columns and rows in a picture that is not for a terminal.
const plainSide = 200

// Rows returns a rectangle of cells as the rows of a Plaintext file.
func Rows(cells engine.Grid, r engine.Rect) []string { return dotRows(cells, r, 0, '.', 'O') }

func dotRows(cells engine.Grid, r engine.Rect, zoom int, empty, full byte) []string {
	width, height := int(r.Width()>>zoom), int(r.Height()>>zoom)
	chars := make([]byte, width*height)
	for i, alive := range cells.Sample(r.Min, zoom, width, height) {
		if chars[i] = empty; alive {
			chars[i] = full
		}
	}
	rows := make([]string, height)
	for y := range rows {
		rows[y] = string(chars[y*width : (y+1)*width])
	}
	return rows
}

func (v *Viewer) plaintext(scene Scene, next *shot, needed engine.Rect) []string {
	zoom := v.steady(0, Farthest.Zoom(), func(zoom int, spare bool) bool {
		r := alignOut(withSpare(needed, spare), zoom)
		return max(r.Width(), r.Height())>>zoom <= plainSide
	})
	next.level = zoom
	whole, needed := alignOut(next.frame, zoom), alignOut(needed, zoom)
	var window engine.Rect
	window.Min.X, window.Max.X = cropPlain(xSpan(whole), xSpan(needed), zoom)
	window.Min.Y, window.Max.Y = cropPlain(ySpan(whole), ySpan(needed), zoom)

	facts := scene.Facts()
	if window.Min != (engine.Point{}) {
		facts = append(facts, "top left "+window.Min.String())
	}
	rows := func() []string { return Rows(scene.Cells, window) }
	if zoom > 0 {
		// No reader of patterns takes these characters for cells.
		rows = func() []string { return dotRows(scene.Cells.Clip(next.frame), window, zoom, '-', '@') }
		facts = append(facts, legend("character", zoom))
	}
	return append([]string{"! " + strings.Join(facts, ", ")}, rows()...)
}

// cropPlain cuts a frame that is too large down to the live cells and their
// margin: with no screen to fill, more empty rows are only noise.
func cropPlain(whole, needed span, zoom int) (first, end int64) {
	dots := whole.length() >> zoom
	if dots > plainSide && needed.length() > 0 {
		dots = needed.length()>>zoom + 2*engine.Margin
	}
	return crop(whole, needed, span{}, min(dots, plainSide)<<zoom, zoom)
}
