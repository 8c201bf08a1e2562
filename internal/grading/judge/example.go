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
	lead := "The smallest failing input found"
	if r.Example.Answer.Stopped {
		lead = "The input (" + c.About + ")"
	}
	switch r.Kind {
	case program.Golf:
		cells := "None"
		if len(c.Cells) > 0 {
			cells = list(c.Listed(), len(c.Cells))
		}
		return fmt.Sprintf("%s: c(%s, %d)", lead, cells, c.Rounds)
	case program.Coords:
		return lead + ": " + strings.Join(program.Arguments(c), " ")
	}
	width, height := c.Size()
	switch {
	case c.Board.Empty() && r.limits.Near:
		return r.language.Text("judge.example.pattern", "count", c.Rounds)
	case c.Board.Empty():
		return r.language.Text("judge.example.cells", "count", c.Rounds, "cells", list(c.Cells, mostListed))
	case c.Rounds > 1:
		return r.language.Text("judge.example.rounds", "count", c.Rounds, "width", width, "height", height)
	}
	return fmt.Sprintf("%s is this board, %d wide and %d high:", lead, width, height)
}

// list writes cells as Python does, up to a limit.
func list(cells cases.Cells, limit int) string {
	var pairs []string
	for _, p := range cells[:min(len(cells), limit)] {
		pairs = append(pairs, fmt.Sprintf("(%d,%d)", p.X, p.Y))
	}
	if len(cells) > limit {
		pairs = append(pairs, fmt.Sprintf("and %d more", len(cells)-limit))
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
		return append(lines, "no cells")
	}
	if !drawable(frame) {
		return append(lines, text.Count(len(cells), "cell")+" spread", fmt.Sprintf("over %d x %d", frame.Width(), frame.Height()))
	}
	if frame.Width() > mostRuled {
		return append(lines, plainRows(s, cells, want, frame)...)
	}
	// Far from 0,0 the coordinates would not fit in the rulers.
	origin := engine.Point{}
	if !engine.Box(-9, -9, 109, 109).Covers(frame) {
		origin = frame.Min
		lines[0] += " from " + origin.String()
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
		return fmt.Sprintf("Expected %s but got %s.", list(want, mostListed), list(answer.Cells, mostListed))
	}
	// A cell inside the ring makes the point without any talk of edges.
	inner := c.Board.Grow(-1)
	p := wrong[max(0, slices.IndexFunc(wrong, inner.Contains))]
	cell := fmt.Sprintf("Brackets mark your wrong cells. The one at x=%d, y=%d", p.X, p.Y)
	if c.Board.Width() > mostRuled || s.Viewer.Pictures {
		cell = fmt.Sprintf("The cell at x=%d, y=%d", p.X, p.Y)
	}
	edges := fmt.Sprintf(" (Expected is for %s edges: %s.)", r.Edges, bugs.DescribeEdges(r.Edges))
	switch {
	case !c.Board.Contains(p):
		return cell + " is not on the board."
	case r.Edges == engine.Border && !inner.Contains(p):
		return cell + " is on the edge, so it must be dead." + edges
	}
	neighbours := analysis.Explain(engine.NewGrid(c.Cells...), engine.Space{Rule: engine.Conway(), Edges: r.Edges, Board: c.Board}, p).Neighbours
	state := map[bool]string{false: "dead", true: "alive"}
	fate := map[[2]bool]string{{false, false}: "stay dead", {false, true}: "be born", {true, false}: "die", {true, true}: "survive"}
	return fmt.Sprintf("%s was %s with %s, so it must %s.%s", cell, state[c.Cells.Has(p)],
		text.Count(neighbours, "live neighbour"), fate[[2]bool{c.Cells.Has(p), want.Has(p)}], edges)
}
