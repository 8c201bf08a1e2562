package render

import (
	"slices"

	"life/engine"
)

// Draw draws the part of a scene that is in view and within the given rectangle.
func (c *Canvas) Draw(scene Scene, v View, within engine.Rect) {
	if v.Columns <= 0 || v.Rows <= 0 {
		return
	}
	scene.Lane = scene.Lane.Union(scene.Hand.Lane)
	if !scene.Hand.Selection.Empty() {
		scene.Highlights = append(slices.Clip(scene.Highlights), Highlight{Area: scene.Hand.Selection})
	}
	if v.Scale >= Half {
		c.drawDots(scene, v, within)
	} else {
		c.drawCells(scene, v, within)
	}
	c.drawLabels(scene, v, within)
	if p := scene.Hand.Cursor; p != nil {
		c.DrawCursor(v, *p, scene.Cells.Alive(*p))
	}
}

func (c *Canvas) drawCells(scene Scene, v View, within engine.Rect) {
	x, y := v.Scale.axes()
	width, height := v.Columns/x.chars, v.Rows/y.chars
	for i, mark := range scene.cellMarks(v.Origin, width, height) {
		if p := v.Origin.Add(engine.Point{X: int64(i % width), Y: int64(i / width)}); within.Contains(p) {
			c.drawMark(mark, chequer(p), v.Left+i%width*x.chars, v.Top+i/width*y.chars, x.chars, y.chars)
		}
	}
}

// cellMarks returns those of a rectangle of cells, in reading order.
func (s Scene) cellMarks(origin engine.Point, width, height int) []Mark {
	sample := func(g engine.Grid) []bool { return g.Sample(origin, 0, width, height) }
	alive, wrong, trail := sample(s.Cells), sample(s.wrong()), sample(s.trail())
	lane, ghost := sample(s.Lane), sample(s.Hand.Ghost)
	before := alive
	if s.Previous != nil && !s.Alike {
		before = sample(*s.Previous)
	}
	highlight := highlightOverlay(s)
	marks := make([]Mark, len(alive))
	for i := range alive {
		p := origin.Add(engine.Point{X: int64(i % width), Y: int64(i / width)})
		mark := usualMark(alive[i], before[i], wrong[i], trail[i], s.isBorder(p))
		if lane[i] && !alive[i] && !wrong[i] {
			mark = laneMark
		}
		if s.Overlay != nil {
			mark = s.Overlay(p, alive[i], mark)
		}
		if highlight != nil && !wrong[i] {
			mark = highlight(p, alive[i], mark)
		}
		if ghost[i] {
			mark = ghostMark
		}
		marks[i] = mark
	}
	return marks
}

// chequer returns what is added to the ink of the cell at p.
func chequer(p engine.Point) Ink { return Ink((p.X^p.Y)&1) * odd }

func (c *Canvas) drawMark(mark Mark, shade Ink, left, top, columns, rows int) {
	c.used[mark.Ink] = true
	ink := mark.Ink
	if rows == 1 && ink == Dead {
		ink = smallDead
	}
	if ink.fills() {
		ink |= shade
	}
	for row := range rows {
		for column := range columns {
			g := glyph{char: rune(mark.Shape[1]), ink: ink}
			switch {
			case columns == 1:
			case column == 0:
				g.char = rune(mark.Shape[0])
			case column == columns-1:
				g.char = rune(mark.Shape[2])
			case row == rows-1 && g.char != ' ':
				g.char, g.inColour = '_', ' ' // so that cells above each other can be counted
			default:
				g.inColour = ' '
			}
			c.set(left+column, top+row, g)
		}
	}
	if mark.Label == 0 {
		return
	}
	if ink.fills() && !mark.isPlain() {
		ink |= legible
	}
	c.set(left+columns/2, top+(rows-1)/2, glyph{char: mark.Label, ink: ink})
}

// DrawCursor marks one cell, if it is in view.
func (c *Canvas) DrawCursor(v View, p engine.Point, alive bool) {
	x, y := v.Scale.axes()
	column, row := v.Locate(p)
	if v.Holds(column, row) && v.Holds(column+x.chars-1, row+y.chars-1) {
		c.drawMark(cursorMark(alive), legible, column, row, x.chars, y.chars)
	}
}

func cursorMark(alive bool) Mark {
	if alive {
		return Mark{Shape: "{@}", Ink: CursorAlive}
	}
	return Mark{Shape: "<_>", Ink: Cursor}
}
