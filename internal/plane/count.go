package plane

import (
	"runtime"
	"sync"
	"sync/atomic"

	"life/internal/blocks"
)

// Goroutines take the tiles a batch at a time. Starting one pays only if it gets several.
const (
	batchTiles     = 16
	tilesPerHelper = 4 * batchTiles
)

// Count takes the plane on by a round, on all cores, and returns the population
// after each of its generations. There must have been no Step since the Load.
func (p *Plane) Count() [Round]int {
	p.begin(Round)
	var taken atomic.Int64
	count := func(w *worker) {
		w.gains = [Round]int{}
		for {
			first := int(taken.Add(batchTiles)) - batchTiles
			if first >= len(p.awake) {
				return
			}
			for _, t := range p.awake[first:min(first+batchTiles, len(p.awake))] {
				w.count(t)
			}
		}
	}
	helpers := min(runtime.GOMAXPROCS(0)-1, len(p.awake)/tilesPerHelper)
	for len(p.helpers) < helpers {
		p.helpers = append(p.helpers, &worker{Stepper: blocks.NewStepper(p.rule)})
	}
	var done sync.WaitGroup
	for _, w := range p.helpers[:helpers] {
		done.Go(func() { count(w) })
	}
	count(&p.worker)
	done.Wait()

	// A tile that sleeps goes through the same generations as in its last round.
	for i := range p.counts {
		p.counts[i] += p.gains[i]
		for _, w := range p.helpers[:helpers] {
			p.counts[i] += w.gains[i]
		}
	}
	p.finish(Round)
	return p.counts
}

func (w *worker) count(t *tile) {
	w.gather(t)
	for i := range t.counts {
		w.Stepper.Step(&w.block, 1)
		count := w.Stepper.Population((*blocks.Tile)(w.block[Round:]), allColumns<<Round)
		w.gains[i] += count - int(t.counts[i])
		t.counts[i] = int16(count)
	}
	w.scatter(t)
}
