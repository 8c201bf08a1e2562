// Package cases holds the questions that the judge asks of a program, their
// right answers, and the ways of making a question smaller.
package cases

import (
	"context"
	"fmt"
	"slices"

	"life/engine"
	"life/internal/words"
)

// A Stage says when a case is asked, and how much time it gets.
type Stage int

// The stages, in the order in which they are asked.
const (
	// Quick cases test the rule and the edges.
	Quick Stage = iota
	// Wide cases have cells that lie far apart.
	Wide
	// Long cases have many rounds. They are asked only if all before were right,
	// because under a wrong rule a pattern may grow without end.
	Long
	// A Spot case is too heavy for some correct programs. It catches those that skip
	// rounds, and only a wrong answer counts. One answered spot case is enough.
	Spot
)

// Enough is the number of answers below which too many models of bugs would fit.
const Enough = 29

// A Case is one question: what becomes of these cells?
type Case struct {
	Cells  Cells
	Board  engine.Rect // with its top left at 0,0; empty on the unbounded plane
	Rounds int
	Stage  Stage
	Busy   bool           // a board so full that a fault in any part of it is likely to show
	About  words.Sentence // what it tests, as a phrase

	InSeries bool         // it tests a step that follows on from another
	Corner   engine.Point // on the plane: the top left of the right answer before it is normalized

	want [engine.Wrap + 1]Cells // by edges
}

// OnBoard returns the case of one generation on a board.
func OnBoard(width, height int64, cells []engine.Point) Case {
	return onBoardFor(width, height, cells, 1)
}

func onBoardFor(width, height int64, cells []engine.Point, rounds int) Case {
	c := Case{Cells: Sorted(cells), Board: engine.Box(0, 0, width, height), Rounds: rounds}
	for _, edges := range BoardEdges() {
		c.want[edges] = c.evolve(edges)
	}
	return c
}

// onPlane returns the case of some rounds on the unbounded plane.
func onPlane(cells []engine.Point, rounds int) Case {
	c := Case{Cells: Sorted(cells), Rounds: rounds}
	want := c.evolve(engine.Open)
	c.want[engine.Open], c.Corner = want.Normalized(), want.Bounds().Min
	return c
}

// BoardEdges returns the edges that a program for boards may choose from.
func BoardEdges() []engine.Edges { return []engine.Edges{engine.Dead, engine.Border, engine.Wrap} }

// Want returns the right answer with the given edges: Open on the plane, and
// one of BoardEdges on a board.
func (c Case) Want(edges engine.Edges) Cells { return c.want[edges] }

// Listed returns the cells in the order in which a program is given them. It is
// not reading order, or the first cell would give the smallest y away.
func (c Case) Listed() []engine.Point {
	half := len(c.Cells) / 2
	return slices.Concat(c.Cells[half:], c.Cells[:half])
}

// Size returns the width and height of the board.
func (c Case) Size() (width, height int64) { return c.Board.Max.X, c.Board.Max.Y }

func (c Case) evolve(edges engine.Edges) Cells {
	space := engine.Space{Rule: engine.Conway(), Edges: edges, Board: c.Board}
	if edges == engine.Open {
		space.Board = engine.Box(0, 0, 1, 1)
	}
	result, _, err := new(engine.Engine).Advance(context.Background(), engine.NewGrid(c.Cells...), space, int64(c.Rounds))
	if err != nil {
		panic(fmt.Sprintf("a case is beyond the engine's limits: %v", err))
	}
	return slices.Collect(result.Cells(engine.Plane()))
}

func (c Case) about(phrase words.Sentence, stage Stage) Case {
	c.About, c.Stage = phrase, stage
	return c
}
