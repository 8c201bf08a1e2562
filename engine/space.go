package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Edges says what happens at the sides of the board.
type Edges int

// The kinds of edges.
const (
	Open   Edges = iota // the unbounded plane; the board limits nothing
	Border              // the board's outermost ring is dead in every new generation
	Dead                // everything outside the board is dead
	Wrap                // the board is a torus
)

var edgeNames = []string{"open", "border", "dead", "wrap"}

// String returns the name that ParseEdges reads.
func (e Edges) String() string { return nameOf(e, edgeNames) }

// ParseEdges returns the kind of edges with the given name, in any letter case.
func ParseEdges(name string) (Edges, error) {
	i := slices.Index(edgeNames, strings.ToLower(name))
	if i < 0 {
		return Open, fmt.Errorf("edges are open, border, dead or wrap, not %q", name)
	}
	return Edges(i), nil
}

// Margin is the width of the empty border that is kept around a pattern when it
// is drawn or saved. It has no effect on generations.
const Margin = 2

// MaxBoardSide is the greatest width or height of a board that has edges.
const MaxBoardSide = 1 << 20

// A Space is everything besides the cells that decides the next generation.
// Unless its edges are Open, no cell lies outside the board.
//
// Space{Rule: Conway()} is the Game of Life. The Rule must be given: under the
// zero Rule every cell dies.
type Space struct {
	Rule  Rule
	Edges Edges
	Board Rect
}

// Check returns an error if generations cannot be computed in s: its rule has
// B0 and no edges, or it has edges and a board that is empty, longer than
// MaxBoardSide or not within Plane.
func (s Space) Check() error {
	switch {
	case s.Edges < Open || s.Edges > Wrap:
		return fmt.Errorf("%v is no kind of edges", s.Edges)
	case s.Edges == Open && s.Rule.Next(0):
		return fmt.Errorf("rule %v would fill the unbounded plane, because under B0 a cell with no neighbours is born; it needs edges: border, dead or wrap", s.Rule)
	case s.Edges == Open:
		return nil
	case s.Board.Empty():
		return errors.New("a board with edges needs at least one cell")
	case max(s.Board.Width(), s.Board.Height()) > MaxBoardSide:
		return fmt.Errorf("a board with edges has sides of at most %d cells, not %dx%d", MaxBoardSide, s.Board.Width(), s.Board.Height())
	case !Plane().Covers(s.Board):
		return errors.New("the board reaches beyond 2^62")
	}
	return nil
}

// Locate returns the cell that the place p stands for. That is p itself on the
// board or with Open edges, and the cell at the other side beyond an edge that is
// joined to another. Beyond any other edge there is no cell: it returns p and false.
// The space must pass Check.
func (s Space) Locate(p Point) (cell Point, ok bool) {
	switch {
	case s.Edges == Open || s.Board.Contains(p):
		return p, true
	case s.Edges == Wrap:
		return Point{wrap(p.X, s.Board.Min.X, s.Board.Max.X), wrap(p.Y, s.Board.Min.Y, s.Board.Max.Y)}, true
	}
	return p, false
}

// wrap takes remainders before it subtracts, since n - from may not fit an int64.
func wrap(n, from, to int64) int64 {
	size := to - from
	return from + (n%size-from%size+2*size)%size
}

// Frame returns the rectangle that is drawn and saved for live cells with the
// given bounds: the board, grown with Open edges to hold them and their margin.
func (s Space) Frame(bounds Rect) Rect {
	if s.Edges != Open {
		return s.Board
	}
	return s.Board.Union(bounds.Grow(Margin))
}
