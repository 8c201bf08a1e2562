package tiles

import (
	"life/engine/internal/kernel"
	"life/engine/internal/quad"
)

const (
	side = kernel.TileSide
	halo = kernel.Halo
)

// A Space says where cells can live.
type Space struct {
	Bounded bool     // if not, the other fields mean nothing
	Board   quad.Box // no cell lies outside it
	Births  bool     // the rule has B0, so that empty space changes too
	Wrap    bool     // the board is a torus
	Habitat quad.Box // unless Wrap: the part of the board where new generations live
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

func newAxis(first, last int64, s Space) axis {
	if !s.Bounded {
		return axis{}
	}
	length := last - first + 1
	a := axis{origin: first, tiles: (length + side - 1) / side}
	if s.Wrap {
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
	for width, x := board.Right-board.Left+1, int64(0); x+width < w.across.around; x += width {
		row = row.Combine(quad.Union, t.Translate(x+width, 0))
	}
	t = row
	for height, y := board.Bottom-board.Top+1, int64(0); y+height < w.down.around; y += height {
		t = t.Combine(quad.Union, row.Translate(0, y+height))
	}
	return t
}
