package tiles

import (
	"slices"

	"life/engine/internal/quad"
)

// Tiles cannot simply be linked across a seam that is shifted, mirrored or turned.
// There the halo beyond the board is filled cell by cell.

// A link is the cells that a tile's block takes from one tile across the seams.
// The seams keep distances, so that tile takes cells from this one too.
type link struct {
	source place
	cells  []linkedCell
}

// A linkedCell leads from a place in the source tile to one in the block.
type linkedCell struct{ fromX, fromY, toX, toY uint8 }

// linksOf returns the links of a tile that is on the edge.
func (w *World) linksOf(t *tile) (links []link) {
	board, box := w.space.Board, w.box(t)
	needed := box.Intersect(board).Grow(int64(w.space.Stride))
	for y := needed.Top; y <= needed.Bottom; y++ {
		for x := needed.Left; x <= needed.Right; x++ {
			if board.Covers(quad.Box{Left: x, Top: y, Right: x, Bottom: y}) {
				x = board.Right
				continue
			}
			fromX, fromY := w.space.Locate(x, y)
			source := place{w.across.tileAt(fromX), w.down.tileAt(fromY)}
			i := slices.IndexFunc(links, func(l link) bool { return l.source == source })
			if i < 0 {
				i, links = len(links), append(links, link{source: source})
			}
			links[i].cells = append(links[i].cells, linkedCell{
				uint8(fromX - w.across.start(source.column)), uint8(fromY - w.down.start(source.row)),
				uint8(x - box.Left + halo), uint8(y - box.Top + halo),
			})
		}
	}
	return links
}

// gatherLinked adds to the block the cells that t sees across the seams.
func (k *worker) gatherLinked(w *World, t *tile) {
	block := k.block
	for _, l := range t.links {
		source := w.byPlace[l.source]
		if source == nil {
			continue
		}
		rows := w.current(source)
		for _, c := range l.cells {
			block[c.toY%64] |= rows[c.fromY] >> (c.fromX % 64) & 1 << (c.toX % 64)
		}
	}
}
