package tiles

import (
	"context"

	"life/engine/internal/quad"
)

// Load replaces the cells of w. After an error, w must be loaded again.
func (w *World) Load(ctx context.Context, t quad.Tree) error {
	if w.isSaved && t == w.saved {
		return nil
	}
	// Refuse a vast tree before filling memory with a part of it.
	if leaves, _ := t.CountLeaves(); leaves > float64(w.limit) {
		return quad.ErrMemory
	}
	w.spare = append(w.spare, w.tiles...)
	w.tiles, w.awake, w.stride = w.tiles[:0], w.awake[:0], 0
	w.cycleFinder = cycleFinder{snapshot: w.cycleFinder.snapshot[:0]}
	clear(w.byPlace)
	var err error
	w.repeat(t).Leaves(func(x, y int64, leaf *quad.Node) bool {
		w.addLeaf(x, y, leaf)
		err = ctx.Err()
		if len(w.tiles) > w.limit {
			err = quad.ErrMemory
		}
		return err == nil
	})
	w.sweepAt = 2*len(w.tiles) + 4
	w.saved, w.isSaved = t, err == nil
	return err
}

func (w *World) addLeaf(x, y int64, leaf *quad.Node) {
	b := leaf.Bounds(x, y)
	for row, last := w.down.tileAt(b.Top), w.down.tileAt(b.Bottom); row <= last; row++ {
		start := w.down.start(row)
		top, bottom := max(b.Top, start), min(b.Bottom, w.down.start(row+1)-1)
		rows := leaf.Bits()[top-y : bottom-y+1]
		for column, last := w.across.tileAt(b.Left), w.across.tileAt(b.Right); column <= last; column++ {
			left := w.across.start(column)
			toWest, toEast := uint(max(left-x, 0))%quad.Side, uint(max(x-left, 0))%quad.Side
			columns := uint64(1)<<w.across.size(column) - 1
			cells := w.current(w.tileAt(place{column, row}))[top-start:][:len(rows)]
			for i, bits := range rows {
				cells[i] |= bits >> toWest << toEast & columns
			}
		}
	}
}

// Tree returns the cells of w.
func (w *World) Tree() quad.Tree {
	if w.isSaved {
		return w.saved
	}
	var canvas quad.Canvas
	for _, t := range w.tiles {
		if !w.empty(t) {
			canvas.AddRows(w.across.start(t.column), w.down.start(t.row), w.current(t)[:])
		}
	}
	w.saved, w.isSaved = canvas.Tree(), true
	if w.space.Wrap {
		w.saved = w.saved.Clip(w.habitat)
	}
	return w.saved
}
