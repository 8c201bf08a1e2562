package render

import (
	"strings"

	"life/engine"
)

// plainSide is the most columns and rows in a picture that is not for a terminal.
const plainSide = 200

// Rows returns a rectangle of cells as the rows of a Plaintext file.
func Rows(cells engine.Grid, r engine.Rect) []string { return dotRows(cells, r, 0, '.', 'O') }

// zoomedRows uses characters that no reader of patterns takes for cells.
func zoomedRows(cells engine.Grid, r engine.Rect, zoom int) []string {
	return dotRows(cells, r, zoom, '-', '@')
}

func dotRows(cells engine.Grid, r engine.Rect, zoom int, empty, full byte) []string {
	width, height := int(r.Width()>>zoom), int(r.Height()>>zoom)
	chars := make([]byte, width*height)
	for i, alive := range cells.Sample(r.Min, zoom, width, height) {
		chars[i] = empty
		if alive {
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
	zoom := v.steady(0, Farthest.Zoom(), func(zoom int) int { return zoom + 1 }, func(zoom int, spare bool) bool {
		r := alignOut(withSpare(needed, spare), zoom)
		return max(r.Width(), r.Height())>>zoom <= plainSide
	})
	next.level = zoom
	whole, needed := alignOut(next.frame, zoom), alignOut(needed, zoom)
	var window engine.Rect
	window.Min.X, window.Max.X = cropPlain(xSpan(whole), xSpan(needed), zoom)
	window.Min.Y, window.Max.Y = cropPlain(ySpan(whole), ySpan(needed), zoom)

	if scene.compares() {
		return plainComparison(scene, window, zoom)
	}
	if zoom == 0 {
		return append([]string{plainHeading(scene, window)}, Rows(scene.Cells, window)...)
	}
	return append([]string{plainHeading(scene, window) + ", " + plainLegend(zoom)}, zoomedRows(scene.Cells.Clip(next.frame), window, zoom)...)
}

func plainHeading(scene Scene, window engine.Rect) string {
	facts := scene.plainFacts()
	if window.Min != (engine.Point{}) {
		facts = append(facts, "top left "+window.Min.String())
	}
	return "! " + strings.Join(facts, ", ")
}
