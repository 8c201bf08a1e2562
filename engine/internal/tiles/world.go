// Package tiles computes generations by brute force, where the cells are.
//
// The space is cut into tiles of 48×48 cells, and only those near a live cell
// exist. A round takes the world up to eight generations on: each tile that is
// awake is copied into a block with eight cells of its neighbours all around,
// run through the kernel, and written to its second buffer. Tiles do not
// disturb each other during a round, so the cores share them out.
//
// A tile whose block is the same as a round ago would come out the same again.
// So only a change wakes a tile, and those neighbours whose halo it touches.
// In rounds of eight, that lets still lifes and periods 2, 4 and 8 sleep. A tile
// falls asleep only after a round without change, when its buffers are equal,
// so the whole world can swap buffers at once.
package tiles

import (
	"math/bits"
	"runtime"
	"slices"
	"sync/atomic"

	"life/engine/internal/busy"
	"life/engine/internal/kernel"
	"life/engine/internal/panics"
	"life/engine/internal/quad"
)

// tileBytes is the memory of one tile, with its share of snapshots and trees.
const tileBytes = 2048

// self is a tile's own place among the nine of its surroundings.
const self = 4

type place struct{ column, row int64 }

type tile struct {
	around [9]*tile // in reading order; World.void where there is none
	cells  *[2]kernel.Tile
	woken  *uint64 // the last round for which it was woken
	place
	width, height, westWidth, northHeight int
	onEdge                                bool // its block reaches outside the habitat
	links                                 []link
}

// A World is the cells of one space. It is not for concurrent use.
type World struct {
	space        Space
	habitat      quad.Box
	across, down axis
	limit        int // the most tiles that memory allows

	tiles   []*tile
	byPlace map[place]*tile
	void    *tile
	spare   []*tile
	sweepAt int // the number of tiles at which empty ones are next dropped

	round   uint64   // its lowest bit chooses the current buffer
	stride  int      // generations in the last round; 0 if there was none
	awake   []*tile  // visited in the last round
	changes []uint16 // for each of those, a bit for each of around that must wake
	waking  []*tile

	cores       int
	workers     []*worker
	job         atomic.Pointer[job]
	meter       busy.Meter
	panic       panics.First // of any worker
	cycleFinder cycleFinder

	saved   quad.Tree // what was last loaded or written out
	isSaved bool      // saved is the present generation
}

// New returns an empty world that computes with the given stepper.
func New(s Space, stepper *kernel.Stepper) *World {
	return &World{
		space:   s,
		habitat: s.habitat(),
		across:  newAxis(s.Board.Left, s.Board.Right, s.EndlessX, s.Wrap),
		down:    newAxis(s.Board.Top, s.Board.Bottom, s.EndlessY, s.Wrap),
		byPlace: map[place]*tile{},
		void:    &tile{cells: new([2]kernel.Tile)},
		cores:   runtime.GOMAXPROCS(0),
		workers: []*worker{newWorker(stepper)},
	}
}

// SetMemory sets the budget in bytes.
func (w *World) SetMemory(bytes int64) { w.limit = int(min(bytes/tileBytes, 1<<31-1)) }

func (w *World) current(t *tile) *kernel.Tile { return &t.cells[w.round&1] }

func (w *World) empty(t *tile) bool { return *w.current(t) == kernel.Tile{} }

// tileAt returns the tile at p, which it makes and links if need be.
func (w *World) tileAt(p place) *tile {
	if t := w.byPlace[p]; t != nil {
		return t
	}
	t := w.blankTile()
	west, _ := w.across.beside(p.column, -1)
	north, _ := w.down.beside(p.row, -1)
	t.place = p
	t.width, t.westWidth = w.across.size(p.column), w.across.size(west)
	t.height, t.northHeight = w.down.size(p.row), w.down.size(north)
	t.onEdge = !w.space.Wrap && !w.habitat.Covers(w.box(t).Grow(halo))
	t.links = nil
	if t.onEdge && w.space.Locate != nil {
		t.links = w.linksOf(t)
	}
	w.tiles, w.byPlace[p] = append(w.tiles, t), t
	for i := range t.around {
		t.around[i] = w.void
		if q, ok := w.beside(p, i); ok {
			if neighbour := w.byPlace[q]; neighbour != nil {
				t.around[i], neighbour.around[8-i] = neighbour, t
			}
		}
	}
	return t
}

func (w *World) blankTile() *tile {
	if len(w.spare) == 0 {
		// Tiles come in batches that grow with the world. What changes in every
		// round is kept apart, so that all cores can keep the rest in their caches.
		batch := min(len(w.tiles)/4+2, 256)
		tiles, cells, woken := make([]tile, batch), make([][2]kernel.Tile, batch), make([]uint64, batch)
		for i := batch - 1; i >= 0; i-- {
			tiles[i].cells, tiles[i].woken = &cells[i], &woken[i]
			w.spare = append(w.spare, &tiles[i])
		}
	}
	t := w.spare[len(w.spare)-1]
	w.spare = w.spare[:len(w.spare)-1]
	*t.cells, *t.woken = [2]kernel.Tile{}, 0
	return t
}

// beside returns the i-th of the nine places around p, if the board has it.
func (w *World) beside(p place, i int) (place, bool) {
	column, okAcross := w.across.beside(p.column, int64(i%3-1))
	row, okDown := w.down.beside(p.row, int64(i/3-1))
	return place{column, row}, okAcross && okDown
}

func (w *World) box(t *tile) quad.Box {
	x, y := w.across.start(t.column), w.down.start(t.row)
	return quad.Box{Left: x, Top: y, Right: x + int64(t.width) - 1, Bottom: y + int64(t.height) - 1}
}

// sweep drops the tiles that are empty and were not woken for the coming round.
func (w *World) sweep() {
	w.tiles = slices.DeleteFunc(w.tiles, func(t *tile) bool {
		if *t.woken > w.round || !w.empty(t) {
			return false
		}
		for i, neighbour := range t.around {
			neighbour.around[8-i] = w.void
		}
		delete(w.byPlace, t.place)
		w.spare = append(w.spare, t)
		return true
	})
	w.sweepAt = len(w.tiles) + len(w.tiles)/2 + 4
}

// Awake returns how many tiles the last round visited.
func (w *World) Awake() int { return len(w.awake) }

// Size returns how many tiles the next round may have to deal with.
func (w *World) Size() int64 {
	if w.space.Births {
		return w.across.tiles * w.down.tiles
	}
	return int64(len(w.tiles))
}

// Population returns the number of live cells in the tiles.
func (w *World) Population() int64 {
	total := 0
	for _, t := range w.tiles {
		for _, row := range w.current(t) {
			total += bits.OnesCount64(row)
		}
	}
	return int64(total)
}
