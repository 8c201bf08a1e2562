package render

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// boardGap is the columns between two boards.
const boardGap = 2

// compares reports whether the picture is of two worlds.
func (s Scene) compares() bool { return s.Compared && s.Second != nil }

// Boards returns a scene for each board of the picture: s itself, or each of the two worlds that it compares.
func (s Scene) Boards() []Scene {
	if !s.compares() {
		return []Scene{s}
	}
	first, second := s, s
	first.State, first.against = s.Beside(nil), &s.Second.Cells
	second.State, second.against = s.Second.State, &s.Cells
	first.Alike, second.Alike = true, true
	second.Hand = Hand{} // edits are made on the first
	return []Scene{first, second}
}

// Frame returns the rectangle that holds all boards.
func (s Scene) Frame() engine.Rect {
	if s.compares() {
		return s.State.Frame().Union(s.Second.Frame())
	}
	if s.Tight && s.Space.Edges == engine.Open {
		return s.Space.Board.Union(s.Cells.Bounds())
	}
	return s.State.Frame()
}

// Bounds returns those of the live cells on all boards.
func (s Scene) Bounds() engine.Rect {
	if s.compares() {
		return s.Cells.Bounds().Union(s.Second.Cells.Bounds())
	}
	return s.Cells.Bounds()
}

// Area returns the view of a scene's first board on a screen, with left columns for its ruler.
func (s Scene) Area(scale Scale, left, columns, rows int) View {
	view := View{Scale: scale, Left: left, Top: 1}
	if s.compares() {
		view.Top, columns = 2, (columns-boardGap)/2
	}
	view.Columns, view.Rows = max(columns-left, 0), max(rows-view.Top, 0)
	return view
}

// Next returns the view of the board to the right of v's.
func (v View) Next() View {
	v.Left += v.Left + v.Columns + v.ring + boardGap
	return v
}

// DrawTitles names the two worlds of a comparison, the first of which is in view.
func (c *Canvas) DrawTitles(l words.Language, scene Scene, v View) {
	if scene.compares() {
		c.Write(v.Left, v.Top-2-v.ring, Strong, ansi.Truncate(l.Text("compare.first"), v.Columns+boardGap+v.Left-1, ""))
		left := v.Next().Left
		c.Write(left, v.Top-2-v.ring, Strong, ansi.Truncate(l.Text("compare.second", "change", text.Printable(scene.Second.Change)), c.Columns-left, "..."))
	}
}

// compared returns a status with the facts of both worlds.
func (status Status) compared(l words.Language, s Scene, brief bool) Status {
	first, second, differing := s.Cells.Population(), s.Second.Cells.Population(), s.Differences().Population()
	if s.Generation != s.Second.Generation {
		status.Generation = l.Text("compare.generations", "first", s.Generation, "second", s.Second.Generation)
	}
	if brief {
		status.Population, status.Wrong = l.Text("compare.pops", "first", first, "second", second), l.Text("compare.differ_brief", "count", differing)
	} else {
		status.Population, status.Wrong = l.Text("compare.populations", "first", first, "second", second), l.Text("compare.differ", "count", differing)
	}
	return status
}

// plainComparison sets the rows of two worlds side by side, with an X for what lives in only one.
func plainComparison(scene Scene, window engine.Rect, zoom int) []string {
	facts := scene.facts(words.English)
	if window.Min != (engine.Point{}) {
		facts = append(facts, "top left "+window.Min.String())
	}
	empty, full := byte('.'), byte('O')
	if zoom > 0 {
		facts, empty, full = append(facts, plainLegend(zoom)), '-', '@'
	}
	var sides [][]string
	for _, board := range scene.Boards() {
		rows := dotRows(board.Cells, window, zoom, empty, full)
		for y, marks := range dotRows(board.wrong(), window, zoom, ' ', 'X') {
			row := []byte(rows[y])
			for x := range row {
				if marks[x] != ' ' {
					row[x] = marks[x]
				}
			}
			rows[y] = string(row)
		}
		sides = append(sides, rows)
	}
	key := fmt.Sprintf("! X is alive in one world only; on the right: %s", text.Printable(scene.Second.Change))
	return append([]string{"! " + strings.Join(facts, ", "), key}, text.Beside(3*plainSide, sides...)...)
}
