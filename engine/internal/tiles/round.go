package tiles

import (
	"math/bits"
	"slices"
	"sync/atomic"

	"life/engine/internal/kernel"
	"life/engine/internal/quad"
)

// Advance takes w up to n generations on. It returns early once it has visited
// the given number of tiles, or with quad.ErrMemory.
func (w *World) Advance(n int64, visits int) (done int64, err error) {
	for done < n && visits > 0 {
		if period := w.cycleFinder.period; period != 0 && n-done >= period {
			done = n - (n-done)%period
			continue
		}
		stride := min(n-done, int64(w.space.Stride))
		if err := w.runRound(int(stride)); err != nil {
			return done, err
		}
		w.cycleFinder.observe(w)
		done += stride
		visits -= len(w.awake)
	}
	return done, nil
}

// runRound advances w by at most halo generations. After an error the cells
// are as they were.
func (w *World) runRound(generations int) error {
	if err := w.wake(generations); err != nil {
		w.stride = 0
		w.round += 2 // forgets who was woken
		return err
	}
	w.stride = generations
	w.changes = slices.Grow(w.changes[:0], len(w.awake))[:len(w.awake)]
	w.visitAll()
	w.round++
	w.isSaved = false
	return nil
}

// asleep reports whether the last round changed nothing.
func (w *World) asleep() bool {
	return !slices.ContainsFunc(w.changes, func(c uint16) bool { return c != 0 })
}

// wake lists the tiles that the coming round must visit.
func (w *World) wake(generations int) error {
	w.waking = w.waking[:0]
	if generations == w.stride {
		for i, t := range w.awake {
			if w.wakeAround(t, w.changes[i]); w.overfull() {
				return quad.ErrMemory
			}
		}
	} else if err := w.wakeAll(generations); err != nil {
		return err
	}
	w.awake, w.waking = w.waking, w.awake
	if len(w.tiles) > min(w.sweepAt, w.limit) {
		w.sweep()
	}
	if len(w.tiles) > w.limit {
		return quad.ErrMemory
	}
	return nil
}

// overfull reports whether there are more tiles than a sweep could make room for.
func (w *World) overfull() bool { return len(w.tiles)-w.limit > w.limit/2 }

// wakeAll wakes every tile in which a cell may live after the given number of
// generations, for when the last round says nothing about the next.
func (w *World) wakeAll(generations int) error {
	if w.space.Births {
		if w.Size() > int64(w.limit) {
			return quad.ErrMemory
		}
		for i := range w.Size() {
			w.wakeAround(w.tileAt(place{i % w.across.tiles, i / w.across.tiles}), 1<<self)
		}
		return nil
	}
	for _, t := range w.tiles {
		cells := w.current(t)
		top, all, bottom := merge(cells[:halo]), merge(cells[:]), merge(cells[side-halo:])
		if all == 0 {
			*t.cells = [2]kernel.Tile{} // it may sleep only with equal buffers
		}
		if w.wakeAround(t, t.reach(top, all, bottom, generations)); w.overfull() {
			return quad.ErrMemory
		}
	}
	return nil
}

func merge(rows []uint64) (columns uint64) {
	for _, row := range rows {
		columns |= row
	}
	return columns
}

func (w *World) wakeAround(t *tile, which uint16) {
	if which != 0 {
		for _, l := range t.links {
			w.wakeTile(w.tileAt(l.source))
		}
	}
	for ; which != 0; which &= which - 1 {
		i := bits.TrailingZeros16(which)
		neighbour := t.around[i]
		if neighbour == w.void {
			p, ok := w.beside(t.place, i)
			if !ok {
				continue
			}
			neighbour = w.tileAt(p)
		}
		w.wakeTile(neighbour)
	}
}

func (w *World) wakeTile(t *tile) {
	if *t.woken <= w.round {
		*t.woken = w.round + 1
		w.waking = append(w.waking, t)
	}
}

// reach returns a bit for each of t.around that can be affected, within so many
// generations, by the given columns of the top, all and the bottom rows of t.
func (t *tile) reach(top, all, bottom uint64, generations int) uint16 {
	if t.height < side {
		bottom = all
	}
	west := uint64(1)<<(uint(generations)%64) - 1
	east := west << (uint(t.width-generations) % 64)
	band := func(columns uint64) uint16 {
		return bit(columns&west != 0) | bit(columns != 0)<<1 | bit(columns&east != 0)<<2
	}
	return band(top) | band(all)<<3 | band(bottom)<<6
}

func bit(b bool) uint16 {
	if b {
		return 1
	}
	return 0
}

// A worker is what one goroutine needs to visit tiles.
type worker struct {
	block   *kernel.Block
	from    [9]*kernel.Tile
	stepper *kernel.Stepper
	helping atomic.Bool // its goroutine is running
	_       [64]byte    // keeps workers out of each other's cache lines
}

func newWorker(stepper *kernel.Stepper) *worker {
	return &worker{block: new(kernel.Block), stepper: stepper}
}

// visit computes the next buffer of the awake tiles from first up to end.
func (k *worker) visit(w *World, first, end int) {
	now := w.round & 1
	for i := first; i < end; i++ {
		t := w.awake[i]
		for j, neighbour := range &t.around {
			k.from[j] = &neighbour.cells[now]
		}
		k.stepper.Gather(k.block, &k.from, t.westWidth, t.width, t.northHeight, t.height)
		if t.onEdge {
			k.stepOnEdge(w, t)
		} else {
			k.stepper.Step(k.block, w.stride)
		}
		if t.height < side {
			clear(k.block[halo+t.height:])
		}
		top, all, bottom := k.stepper.Scatter(k.block, &t.cells[now^1], &t.cells[now], 1<<(uint(t.width)%64)-1)
		w.changes[i] = t.reach(top, all, bottom, w.stride)
	}
}

func (k *worker) stepOnEdge(w *World, t *tile) {
	block := w.box(t).Grow(halo)
	habitat := w.habitat.Intersect(block).Move(-block.Left, -block.Top)
	if w.space.Locate != nil {
		k.gatherLinked(w, t)
		k.stepper.Step(k.block, w.stride)
		habitat.Keep(k.block)
		return
	}
	for range w.stride {
		k.stepper.Step(k.block, 1)
		habitat.Keep(k.block)
	}
}
