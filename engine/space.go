package engine

import (
	"fmt"

	"life/internal/words"
)

// Margin is the width of the empty border that is kept around a pattern when it
// is drawn or saved. It has no effect on generations.
const Margin = 2

// MaxBoardSide is the greatest width or height of a board that has edges.
const MaxBoardSide = 1 << 20

// A Space is everything besides the cells that decides the next generation.
// No cell lies outside its Area.
//
// Space{Rule: Conway()} is the Game of Life. The Rule must be given: under the
// zero Rule every cell dies.
type Space struct {
	Rule  Rule
	Edges Edges
	Board Rect
}

// Check returns an error if generations cannot be computed in s: its rule has
// B0 and there is no end in some direction, or it has edges and a board that is
// empty, longer than MaxBoardSide, not within Plane, or a sphere but not square.
func (s Space) Check() error {
	switch endlessX, endlessY := s.Edges.Endless(); {
	case !s.Edges.valid():
		return fmt.Errorf("%v is no kind of edges", s.Edges)
	case s.Edges == Open && s.Rule.Next(0):
		return words.Of("space.fills_plane", "rule", s.Rule)
	case s.Edges == Open:
		return nil
	case (endlessX || endlessY) && s.Rule.Next(0):
		return words.Of("space.fills_strip", "rule", s.Rule, "edges", s.Edges)
	case s.Board.Empty():
		return words.Of("space.empty")
	case !endlessX && s.Board.Width() > MaxBoardSide, !endlessY && s.Board.Height() > MaxBoardSide:
		return words.Of("space.too_large", "most", MaxBoardSide, "width", s.Board.Width(), "height", s.Board.Height())
	case !Plane().Covers(s.Area()):
		return words.Of("space.too_far")
	case s.Edges == Sphere && s.Board.Width() != s.Board.Height():
		return words.Of("space.sphere", "width", s.Board.Width(), "height", s.Board.Height())
	}
	return nil
}

// Area returns the places where a cell may be: the board, stretched to the ends
// of the plane in the directions in which the edges are Endless.
func (s Space) Area() Rect {
	area, plane := s.Board, Plane()
	endlessX, endlessY := s.Edges.Endless()
	if endlessX {
		area.Min.X, area.Max.X = plane.Min.X, plane.Max.X
	}
	if endlessY {
		area.Min.Y, area.Max.Y = plane.Min.Y, plane.Max.Y
	}
	return area
}

// Locate returns the cell that the place p stands for. That is p itself in the
// Area or with Open edges, and the cell at the other side beyond an edge that is
// joined to another. Beyond any other edge there is no cell: it returns p and false.
// The space must pass Check.
func (s Space) Locate(p Point) (cell Point, ok bool) {
	if s.Edges == Open || s.Board.Contains(p) {
		return p, true
	}
	kind, turned, shift := s.Edges.Parts()
	if !turned {
		return locate(p, s.Board, kind, shift)
	}
	cell, ok = locate(p.transposed(), Rect{s.Board.Min.transposed(), s.Board.Max.transposed()}, kind, shift)
	return cell.transposed(), ok
}

func (p Point) transposed() Point { return Point{p.Y, p.X} }

// locate is Locate for a place off the board, and edges that are not turned.
func locate(p Point, board Rect, kind Edges, shift int64) (cell Point, ok bool) {
	width, height := int64(board.Width()), int64(board.Height())
	switch kind {
	case Border, Dead:
		return p, false
	case Strip:
		return p, board.Min.Y <= p.Y && p.Y < board.Max.Y
	case Cylinder:
		return Point{board.Min.X + offset(p.X, board.Min.X, width), p.Y}, true
	}
	// Copies of the board cover the plane, and repeat within these distances.
	x, y := offset(p.X, board.Min.X, 2*width*height), offset(p.Y, board.Min.Y, 2*height)
	across, down := x/width, y/height
	x, y = x%width, y%height
	oddAcross, oddDown := across%2 != 0, down%2 != 0
	switch {
	case kind == Wrap:
		y = offset(y+across*shift, 0, height)
	case kind == Klein && oddAcross:
		// As Golly computes it, any shift is one row up, and none if the height is odd.
		if shift != 0 && height%2 == 0 {
			y++
		}
		y = offset(height-1-y, 0, height)
	case kind == Klein, !oddAcross && !oddDown:
	case oddAcross && oddDown:
		x, y = width-1-x, height-1-y
	case kind == CrossSurface && oddAcross:
		y = height - 1 - y
	case kind == CrossSurface:
		x = width - 1 - x
	case oddAcross: // on a sphere
		x, y = y, width-1-x
	default:
		x, y = height-1-y, x
	}
	return board.Min.Add(Point{x, y}), true
}

// offset returns n - from, modulo size. It takes remainders first, since the
// difference may not fit an int64.
func offset(n, from, size int64) int64 { return (n%size - from%size + 2*size) % size }

// Frame returns the rectangle that is drawn and saved for live cells with the
// given bounds: the board, grown where it is Endless to hold them and their margin.
func (s Space) Frame(bounds Rect) Rect {
	frame := s.Board.Union(bounds.Grow(Margin))
	endlessX, endlessY := s.Edges.Endless()
	if !endlessX {
		frame.Min.X, frame.Max.X = s.Board.Min.X, s.Board.Max.X
	}
	if !endlessY {
		frame.Min.Y, frame.Max.Y = s.Board.Min.Y, s.Board.Max.Y
	}
	return frame
}
