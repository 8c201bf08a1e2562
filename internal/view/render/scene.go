package render

import (
	"fmt"
	"math/big"
	"slices"

	"life/engine"
	"life/internal/world"
)

// A Scene is what a picture shows.
type Scene struct {
	*world.State
	Overlay Overlay
	// Key explains the Overlay, below the picture.
	Key string
}

// An Overlay may change the mark of each cell. It is not used at scales with
// several cells in a character.
type Overlay func(p engine.Point, alive bool, usual Mark) Mark

// A Mark is how one cell is drawn.
type Mark struct {
	// Shape is three ASCII characters: the left side, the filling and the right.
	Shape string
	// Label, if not 0, is shown once in the cell.
	Label rune
	Ink   Ink
}

var (
	survivorMark = Mark{Shape: "[#]", Ink: Survivor}
	newbornMark  = Mark{Shape: "(+)", Ink: Newborn}
	surplusMark  = Mark{Shape: "XXX", Ink: Wrong}
	missingMark  = Mark{Shape: "???", Ink: WrongDots}
	deadMark     = Mark{Shape: "   ", Label: '.', Ink: Dead}
	borderMark   = Mark{Shape: "   ", Label: ',', Ink: Border}
)

// A Status is the items of a status line. Those that are as a beginner would assume are "".
type Status struct{ Generation, Population, Rule, Edges, Wrong string }

// Status returns the items in full, or in brief for a narrow screen.
func (s Scene) Status(brief bool) (status Status) {
	generation, population, differ := "generation %v", "population %v", "%v cells differ from true Life"
	if brief {
		generation, population, differ = "gen %v", "pop %v", "%v differ from true Life"
	}
	status.Generation, status.Population = fmt.Sprintf(generation, s.Generation), fmt.Sprintf(population, s.Cells.Population())
	if s.Space.Rule != engine.Conway() {
		status.Rule = "rule " + s.Space.Rule.String()
	}
	if s.Space.Edges != engine.Open {
		status.Edges = "edges " + s.Space.Edges.String()
	}
	if s.Truth != nil {
		wrong := s.Cells.Xor(*s.Truth).Population()
		status.Wrong = fmt.Sprintf(differ, wrong)
		if wrong.Cmp(big.NewInt(1)) == 0 {
			status.Wrong = "1 cell differs from true Life"
		}
	}
	return status
}

// Facts returns the items of the full Status that are set, generation and population first.
func (s Scene) Facts() []string {
	status := s.Status(false)
	return NonEmpty(status.Generation, status.Population, status.Rule, status.Edges, status.Wrong)
}

// NonEmpty returns the items that are not "".
func NonEmpty(items ...string) []string {
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// extent returns the bounds of all that is marked.
func (s Scene) extent() engine.Rect {
	if s.Truth != nil {
		return s.Cells.Bounds().Union(s.Truth.Bounds())
	}
	return s.Cells.Bounds()
}

// Draw draws the part of a scene that is in view and within the given rectangle.
// Dead cells outside inner are tinted as border.
func (c *Canvas) Draw(scene Scene, v View, within, inner engine.Rect) {
	if v.Columns <= 0 || v.Rows <= 0 {
		return
	}
	if v.Scale >= Half {
		c.drawDots(scene, v, within)
		return
	}
	x, y := v.Scale.axes()
	width, height := v.Columns/x.chars, v.Rows/y.chars
	sample := func(g *engine.Grid) []bool {
		if g == nil {
			g = &scene.Cells
		}
		return g.Sample(v.Origin, 0, width, height)
	}
	alive, before, truth := sample(nil), sample(scene.Previous), sample(scene.Truth)
	for i := range alive {
		p := v.Origin.Add(engine.Point{X: int64(i % width), Y: int64(i / width)})
		if !within.Contains(p) {
			continue
		}
		mark := usualMark(alive[i], before[i], truth[i], inner.Contains(p))
		if scene.Overlay != nil {
			mark = scene.Overlay(p, alive[i], mark)
		}
		c.drawMark(mark, v.Left+i%width*x.chars, v.Top+i/width*y.chars, x.chars, y.chars)
	}
}

func usualMark(alive, before, truth, inner bool) Mark {
	switch {
	case alive && !truth:
		return surplusMark
	case truth && !alive:
		return missingMark
	case alive && before:
		return survivorMark
	case alive:
		return newbornMark
	case inner:
		return deadMark
	}
	return borderMark
}

func (c *Canvas) drawMark(mark Mark, left, top, columns, rows int) {
	for row := range rows {
		for column := range columns {
			char := mark.Shape[1]
			switch {
			case columns == 1:
			case column == 0:
				char = mark.Shape[0]
			case column == columns-1:
				char = mark.Shape[2]
			case row == rows-1 && char != ' ':
				char = '_' // so that cells above each other can be counted
			}
			c.set(left+column, top+row, glyph{rune(char), mark.Ink})
		}
	}
	if mark.Label != 0 {
		c.set(left+columns/2, top+(rows-1)/2, glyph{mark.Label, mark.Ink})
	}
}

// The bit of each dot of a character, by row and column.
var (
	halfBits    = [][]rune{{1}, {2}}
	brailleBits = [][]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	halfBlocks  = []rune(" ▀▄█")
)

func (c *Canvas) drawDots(scene Scene, v View, within engine.Rect) {
	bits := brailleBits
	if v.Scale == Half {
		bits = halfBits
	}
	width := v.Columns * len(bits[0])
	pack := func(g engine.Grid) []rune {
		if !within.Covers(g.Bounds()) {
			g = g.Clip(within)
		}
		packed := make([]rune, v.Columns*v.Rows)
		for i, alive := range g.Sample(v.Origin, v.Scale.Zoom(), width, v.Rows*len(bits)) {
			if alive {
				x, y := i%width, i/width
				packed[y/len(bits)*v.Columns+x/len(bits[0])] |= bits[y%len(bits)][x%len(bits[0])]
			}
		}
		return packed
	}
	put := func(packed []rune, char func(dots rune) glyph) {
		for i, dots := range packed {
			if dots != 0 {
				c.set(v.Left+i%v.Columns, v.Top+i/v.Columns, char(dots))
			}
		}
	}
	put(pack(scene.Cells), func(dots rune) glyph {
		if v.Scale == Half {
			return glyph{halfBlocks[dots], Dots}
		}
		return glyph{'⠀' + dots, Dots}
	})
	if scene.Truth != nil {
		put(pack(scene.Cells.Xor(*scene.Truth)), func(rune) glyph { return glyph{'X', WrongDots} })
	}
}

// DrawCursor marks one cell, if it is in view.
func (c *Canvas) DrawCursor(v View, p engine.Point, alive bool) {
	x, y := v.Scale.axes()
	column, row := v.Locate(p)
	mark := Mark{Shape: "<_>", Ink: Cursor}
	if alive {
		mark.Shape = "{@}"
	}
	if v.Holds(column, row) && v.Holds(column+x.chars-1, row+y.chars-1) {
		c.drawMark(mark, column, row, x.chars, y.chars)
	}
}
