// Package cases holds the questions that the judge asks of a program, their
// right answers, and the ways of making a question smaller.
package cases

import (
	"context"
	"fmt"
	"slices"

	"life/engine"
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

// A Case is one question: what becomes of these cells?
type Case struct {
	Cells  Cells
	Board  engine.Rect // with its top left at 0,0; empty on the unbounded plane
	Rounds int         // always 1 on a board
	Stage  Stage
	Busy   bool   // a board so full that a fault in any part of it is likely to show
	About  string // what it tests, as a phrase

	want [engine.Wrap + 1]Cells // by edges
}

// OnBoard returns the case of one generation on a board.
func OnBoard(width, height int64, cells []engine.Point) Case {
	c := Case{Cells: Sorted(cells), Board: engine.Box(0, 0, width, height), Rounds: 1}
	for _, edges := range BoardEdges() {
		c.want[edges] = c.evolve(edges)
	}
	return c
}

// OnPlane returns the case of some rounds on the unbounded plane.
func OnPlane(cells []engine.Point, rounds int) Case {
	c := Case{Cells: Sorted(cells), Rounds: rounds}
	c.want[engine.Open] = c.evolve(engine.Open).Normalized()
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

func (c Case) about(phrase string, stage Stage) Case {
	c.About, c.Stage = phrase, stage
	return c
}

// Cells are live cells in reading order, each once.
type Cells []engine.Point

// Sorted returns the given cells as Cells.
func Sorted(cells []engine.Point) Cells {
	return slices.Compact(slices.SortedFunc(slices.Values(cells), engine.Point.Compare))
}

// Has reports whether p is one of the cells.
func (c Cells) Has(p engine.Point) bool {
	_, found := slices.BinarySearchFunc(c, p, engine.Point.Compare)
	return found
}

// Bounds returns the smallest rectangle that holds the cells.
func (c Cells) Bounds() engine.Rect {
	var bounds engine.Rect
	for _, p := range c {
		bounds = bounds.Union(engine.Box(p.X, p.Y, 1, 1))
	}
	return bounds
}

// Map returns the places that f gives for the cells.
func (c Cells) Map(f func(engine.Point) engine.Point) Cells {
	moved := make([]engine.Point, len(c))
	for i, p := range c {
		moved[i] = f(p)
	}
	return Sorted(moved)
}

// Moved returns the cells moved by dx,dy.
func (c Cells) Moved(dx, dy int64) Cells { return c.Map(engine.Point{X: dx, Y: dy}.Add) }

// Normalized returns the cells with the top left of their bounds at 0,0.
func (c Cells) Normalized() Cells {
	corner := c.Bounds().Min
	return c.Moved(-corner.X, -corner.Y)
}

// Transposed returns the cells with x and y exchanged.
func (c Cells) Transposed() Cells { return c.Map(transpose) }

func transpose(p engine.Point) engine.Point { return engine.Point{X: p.Y, Y: p.X} }

// Within returns the cells that lie in r.
func (c Cells) Within(r engine.Rect) Cells {
	return slices.DeleteFunc(slices.Clone(c), func(p engine.Point) bool { return !r.Contains(p) })
}

// Xor returns the cells that are in just one of c and d.
func (c Cells) Xor(d Cells) Cells {
	return Sorted(slices.DeleteFunc(slices.Concat(c, d), func(p engine.Point) bool { return c.Has(p) && d.Has(p) }))
}
