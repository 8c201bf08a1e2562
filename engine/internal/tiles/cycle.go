package tiles

import "life/engine/internal/kernel"

// firstSnapshot is how many rounds pass before cycles are looked for.
const firstSnapshot = 64

// A lookout notices when the world repeats, as every bounded one does in the
// end. By Brent's method it compares each round with a snapshot, which it
// renews after twice as long each time. A comparison begins with the tile that
// differed last, and so nearly always ends there.
type lookout struct {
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
func (l *lookout) observe(w *World) {
	l.age += int64(w.stride)
	l.rounds++
	switch {
	case w.asleep():
		l.period = int64(w.stride)
	case l.period != 0:
	case len(l.snapshot) > 0 && l.matches(w):
		l.period = l.age
	case l.rounds >= firstSnapshot && l.rounds&(l.rounds-1) == 0:
		l.snapshot, l.witness, l.age = l.snapshot[:0], 0, 0
		for _, t := range w.tiles {
			if !w.empty(t) {
				l.snapshot = append(l.snapshot, savedTile{t.place, *w.current(t)})
			}
		}
	}
}

func (l *lookout) matches(w *World) bool {
	for range l.snapshot {
		saved := &l.snapshot[l.witness]
		if t := w.byPlace[saved.place]; t == nil || *w.current(t) != saved.cells {
			return false
		}
		l.witness = (l.witness + 1) % len(l.snapshot)
	}
	occupied := 0
	for _, t := range w.tiles {
		if !w.empty(t) {
			occupied++
		}
	}
	return occupied == len(l.snapshot)
}
