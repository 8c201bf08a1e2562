package tiles

import "life/engine/internal/kernel"

// firstSnapshot is how many rounds pass before cycles are looked for.
const firstSnapshot = 64

// A cycleFinder notices when the world repeats, as every bounded one does in the
// end. By Brent's method it compares each round with a snapshot, which it
// renews after twice as long each time. A comparison begins with the tile that
// differed last, and so nearly always ends there.
type cycleFinder struct {
	period   int64 // in generations; 0 until it is known
	snapshot []savedTile
	witness  int
	age      int64 // generations since the snapshot
	rounds   int64 // since the world was loaded
}

type savedTile struct {
	place
	cells kernel.Tile
}

// observe is called after each round.
func (f *cycleFinder) observe(w *World) {
	f.age += int64(w.stride)
	f.rounds++
	switch {
	case w.asleep():
		f.period = int64(w.stride)
	case f.period != 0:
	case len(f.snapshot) > 0 && f.matches(w):
		f.period = f.age
	case f.rounds >= firstSnapshot && f.rounds&(f.rounds-1) == 0:
		f.snapshot, f.witness, f.age = f.snapshot[:0], 0, 0
		for _, t := range w.tiles {
			if !w.empty(t) {
				f.snapshot = append(f.snapshot, savedTile{t.place, *w.current(t)})
			}
		}
	}
}

func (f *cycleFinder) matches(w *World) bool {
	for range f.snapshot {
		saved := &f.snapshot[f.witness]
		if t := w.byPlace[saved.place]; t == nil || *w.current(t) != saved.cells {
			return false
		}
		f.witness = (f.witness + 1) % len(f.snapshot)
	}
	occupied := 0
	for _, t := range w.tiles {
		if !w.empty(t) {
			occupied++
		}
	}
	return occupied == len(f.snapshot)
}
