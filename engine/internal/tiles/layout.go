package tiles

import (
	"math"

	"life/engine/internal/kernel"
	"life/engine/internal/quad"
)

const (
	side = kernel.TileSide
	halo = kernel.Halo
)

// A Space says where cells can live.
type Space struct {
	Board              quad.Box // no cell lies outside it, except where it is endless
	EndlessX, EndlessY bool
	Births             bool  // the rule has B0, so that empty space changes too
	Wrap               bool  // opposite sides are joined straight
	Ring               int64 // the width of the board's outermost part, where no new generation lives
	// Locate, if set, joins the sides in any other way. It returns the cell that
	// a place beyond the board stands for.
	Locate func(x, y int64) (int64, int64)
	Stride int // the most generations in a round; up to kernel.Halo
}

// habitat returns where the cells of a new generation can lie.
func (s Space) habitat() quad.Box {
	habitat := s.Board.Grow(-s.Ring)
	if s.EndlessX {
		habitat.Left, habitat.Right = math.MinInt64, math.MaxInt64
	}
	if s.EndlessY {
		habitat.Top, habitat.Bottom = math.MinInt64, math.MaxInt64
	}
	return habitat
}

// An axis cuts one direction of the space into tiles. They are all of full
// size, except that those of a torus end exactly at its seam: the last is cut
// short, and borrows from the one before if it would be thinner than a halo.
// The seam then needs no treatment beyond linking the tiles on its two sides.
type axis struct {
	origin int64
	tiles  int64 // 0 if there is no end
	around int64 // the circumference of a torus, else 0
}

func newAxis(first, last int64, endless, wrap bool) axis {
	if endless {
		return axis{}
	}
	length := last - first + 1
	a := axis{origin: first, tiles: (length + side - 1) / side}
	if wrap {
		// A torus thinner than a halo behaves like several copies side by side.
		a.around = (halo + length - 1) / length * length
	}
	return a
}

// start returns the first coordinate of tile i.
func (a axis) start(i int64) int64 {
	switch {
	case a.around == 0:
		return a.origin + i*side
	case i == a.tiles:
		return a.origin + a.around
	default:
		return a.origin + min(i*side, a.around-halo)
	}
}

func (a axis) size(i int64) int { return int(a.start(i+1) - a.start(i)) }

// tileAt returns the tile that holds a coordinate.
func (a axis) tileAt(at int64) int64 {
	at -= a.origin
	if a.around != 0 && at >= a.around-halo {
		return a.tiles - 1
	}
	if at < 0 {
		return (at+1)/side - 1
	}
	return at / side
}

// beside returns the tile that lies step (-1, 0 or 1) further on than tile i.
// Where the board ends, ok is false.
func (a axis) beside(i, step int64) (j int64, ok bool) {
	j = i + step
	switch {
	case a.tiles == 0 || 0 <= j && j < a.tiles:
		return j, true
	case j < 0:
		return a.tiles - 1, a.around != 0
	default:
		return 0, a.around != 0
	}
}

// repeat fills a torus that newAxis has widened with copies of its cells.
func (w *World) repeat(t quad.Tree) quad.Tree {
	board := w.space.Board
	row := t
	for width, x := board.Right-board.Left+1, int64(0); w.across.around != 0 && x+width < w.across.around; x += width {
		row = row.Combine(quad.Union, t.Translate(x+width, 0))
	}
	t = row
	for height, y := board.Bottom-board.Top+1, int64(0); w.down.around != 0 && y+height < w.down.around; y += height {
		t = t.Combine(quad.Union, row.Translate(0, y+height))
	}
	return t
}
