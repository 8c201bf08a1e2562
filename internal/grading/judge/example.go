package judge

import (
	"fmt"
	"slices"
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/internal/words"
)

const (
	mostListed = 40 // cells
	mostRuled  = 24 // columns of a grid with rulers and brackets; it then fills 80 columns
	mostDrawn  = 64 // rows or columns of any grid
)

func (r Result) introduceExample() string {
	c := r.Example.Case
	stopped := r.Example.Answer.Stopped
	switch r.Kind {
	case program.Golf:
		cells := "None"
		if len(c.Cells) > 0 {
			cells = r.list(c.Listed(), len(c.Cells))
		}
		return r.language.Text("report.input", "stopped", stopped, "about", c.About, "input", fmt.Sprintf("c(%s, %d)", cells, c.Rounds))
	case program.Coords:
		return r.language.Text("report.input", "stopped", stopped, "about", c.About, "input", strings.Join(program.Arguments(c), " "))
	}
	width, height := c.Size()
	switch {
	case c.Board.Empty() && r.limits.Near:
		return r.language.Text("judge.example.pattern", "count", c.Rounds)
	case c.Board.Empty():
		return r.language.Text("judge.example.cells", "count", c.Rounds, "cells", r.list(c.Cells, mostListed))
	case c.Rounds > 1:
		return r.language.Text("judge.example.rounds", "count", c.Rounds, "width", width, "height", height)
	}
	return r.language.Text("report.input_board", "stopped", stopped, "about", c.About, "width", width, "height", height)
}

// list writes cells as Python does, up to a limit.
func (r Result) list(cells cases.Cells, limit int) string {
	var pairs []string
	for _, p := range cells[:min(len(cells), limit)] {
		pairs = append(pairs, fmt.Sprintf("(%d,%d)", p.X, p.Y))
	}
	if len(cells) > limit {
		pairs = append(pairs, r.language.Text("report.more", "more", len(cells)-limit))
	}
	return "[" + strings.Join(pairs, ", ") + "]"
}

// drawExample sets the input, the right answer and the program's side by side.
func (r Result) drawExample(s Style) []string {
	c, answer := r.Example.Case, r.Example.Answer
	want := c.Want(r.Edges)
	before, after := c.Board, c.Board.Union(answer.Cells.Bounds())
	if c.Board.Empty() {
		before, after = c.Cells.Bounds(), want.Bounds()
		// A misplaced answer is drawn in the same frame, if it is near enough.
		if both := after.Union(answer.Cells.Bounds()); drawable(both) && both.Width() <= mostRuled {
			after = both
		}
	}
	boards := []board{{words.Of("judge.input"), c.Cells, c.Cells, before}, {words.Of("judge.expected"), want, want, after}}
	if answer.Fault == cases.Answered {
		if !after.Covers(answer.Cells.Bounds()) {
			after = answer.Cells.Bounds()
		}
		boards = append(boards, board{words.Of("judge.actual"), answer.Cells, want, after})
	}
	lines := paintBoards(s, boards)
	if lines == nil {
		var panels [][]string
		for _, b := range boards {
			panels = append(panels, panel(s, s.Viewer.Language.Say(b.title), b.cells, b.want, b.frame))
		}
		lines = text.Beside(s.Columns()-2, panels...)
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight("  "+line, " ")
	}
	return lines
}

func drawable(r engine.Rect) bool { return max(r.Width(), r.Height()) <= mostDrawn }

// panel draws cells with rulers, and puts brackets round those that differ from want.
func panel(s Style, title string, cells, want cases.Cells, frame engine.Rect) []string {
	lines := []string{Paint(s.Bold, title)}
	if frame.Empty() {
		return append(lines, s.Viewer.Language.Text("report.no_cells"))
	}
	if !drawable(frame) {
		return append(lines, strings.Split(s.Viewer.Language.Text("report.spread", "cells", words.Of("amount.cells", "count", len(cells)), "width", frame.Width(), "height", frame.Height()), "\n")...)
	}
	if frame.Width() > mostRuled {
		return append(lines, plainRows(s, cells, want, frame)...)
	}
	// Far from 0,0 the coordinates would not fit in the rulers.
	origin := engine.Point{}
	if !engine.Box(-9, -9, 109, 109).Covers(frame) {
		origin = frame.Min
		lines[0] = s.Viewer.Language.Text("report.from", "title", lines[0], "cell", origin)
	}
	ruler := "  "
	for x := frame.Min.X; x < frame.Max.X; x++ {
		ruler += fmt.Sprintf("%2d ", x-origin.X)
	}
	lines = append(lines, ruler)
	for y := frame.Min.Y; y < frame.Max.Y; y++ {
		row := fmt.Sprintf("%2d", y-origin.Y)
		for x := frame.Min.X; x < frame.Max.X; x++ {
			if p := (engine.Point{X: x, Y: y}); cells.Has(p) == want.Has(p) {
				row += " " + mark(cells, p) + " "
			} else {
				row += Paint(s.Bad, "["+mark(cells, p)+"]")
			}
		}
		lines = append(lines, row)
	}
	return lines
}

func plainRows(s Style, cells, want cases.Cells, frame engine.Rect) []string {
	rows := make([]string, frame.Height())
	for i := range rows {
		for p := frame.Min.Add(engine.Point{Y: int64(i)}); p.X < frame.Max.X; p.X++ {
			if cells.Has(p) == want.Has(p) {
				rows[i] += mark(cells, p)
			} else {
				rows[i] += Paint(s.Bad, mark(cells, p))
			}
		}
	}
	return rows
}

func mark(cells cases.Cells, p engine.Point) string {
	if cells.Has(p) {
		return "O"
	}
	return "."
}

// explainExample spells out the answers on the plane, and one wrong cell on a board.
func (r Result) explainExample(s Style) string {
	c, answer := r.Example.Case, r.Example.Answer
	want := c.Want(r.Edges)
	wrong := answer.Cells.Xor(want)
	switch {
	case answer.Fault != cases.Answered || len(wrong) == 0 || c.Rounds > 1 && !c.Board.Empty():
		return ""
	case c.Board.Empty():
		return r.language.Text("report.differ", "want", r.list(want, mostListed), "got", r.list(answer.Cells, mostListed))
	}
	// A cell inside the ring makes the point without any talk of edges.
	inner := c.Board.Grow(-1)
	p := wrong[max(0, slices.IndexFunc(wrong, inner.Contains))]
	cell := words.Of("report.bracketed_cell", "x", p.X, "y", p.Y)
	if c.Board.Width() > mostRuled || s.Viewer.Pictures {
		cell = words.Of("report.cell", "x", p.X, "y", p.Y)
	}
	edges := words.Of("report.edges", "edges", r.Edges, "meaning", bugs.DescribeEdges(r.Edges))
	switch {
	case !c.Board.Contains(p):
		return r.language.Text("report.off_board", "cell", cell)
	case r.Edges == engine.Border && !inner.Contains(p):
		return r.language.Text("report.on_border", "cell", cell, "edges", edges)
	}
	neighbours := analysis.Explain(engine.NewGrid(c.Cells...), engine.Space{Rule: engine.Conway(), Edges: r.Edges, Board: c.Board}, p).Neighbours
	return r.language.Text("report.fate", "cell", cell, "alive", c.Cells.Has(p), "count", neighbours, "lives", want.Has(p), "edges", edges)
}
