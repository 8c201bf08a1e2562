package tiles

import (
	"sync/atomic"
	"time"

	"life/engine/internal/busy"
)

const (
	// tilesPerWorker is the least work in a round that pays for another core.
	tilesPerWorker = 32
	// batch is how many tiles a worker claims at a time.
	batch = 8
	// spinTime is how long a helper looks for another round before it ends.
	// Rounds take microseconds, far less than waking a sleeping thread.
	spinTime = 200 * time.Microsecond
)

// A job is one round's work, cut into a share for each worker. A worker
// begins with its own, which keeps tiles in the same core's cache from round to
// round, and then helps with the others. So nobody waits for a helper that is
// slow to start.
type job struct {
	shares    []share
	remaining atomic.Int64
}

type share struct {
	next atomic.Int64
	end  int64
	_    [112]byte // keeps shares out of each other's cache lines
}

// visitAll visits the awake tiles, on as many cores as they are worth.
func (w *World) visitAll() {
	tiles := len(w.awake)
	workers := min(tiles/tilesPerWorker, w.cores)
	if workers < 2 || w.meter.Busy() {
		w.workers[0].visit(w, 0, tiles)
		return
	}
	s := &job{shares: make([]share, workers)}
	s.remaining.Store(int64(tiles))
	for i := range s.shares {
		s.shares[i].next.Store(int64(tiles * i / workers))
		s.shares[i].end = int64(tiles * (i + 1) / workers)
	}
	for len(w.workers) < workers {
		w.workers = append(w.workers, newWorker(w.workers[0].stepper.Clone()))
	}
	w.job.Store(s)
	for i := 1; i < workers; i++ {
		if k := w.workers[i]; !k.helping.Load() {
			k.helping.Store(true)
			go k.help(w, i)
		}
	}
	w.workers[0].work(w, s, 0)
	w.panic.Resume()
}

// help works on every job that has a share for it, until none comes.
func (k *worker) help(w *World, number int) {
	defer k.helping.Store(false)
	var last, s *job
	for busy.Spin(func() bool { s = w.job.Load(); return s != last && number < len(s.shares) }, spinTime) {
		k.work(w, s, number)
		last = s
	}
}

// work returns when the whole job is done, or a worker has panicked.
func (k *worker) work(w *World, s *job, number int) {
	defer w.panic.Catch()
	var visited int64
	for i := range s.shares {
		share := &s.shares[(number+i)%len(s.shares)]
		for first := share.next.Add(batch) - batch; first < share.end; first = share.next.Add(batch) - batch {
			end := min(first+batch, share.end)
			k.visit(w, int(first), int(end))
			visited += end - first
		}
	}
	s.remaining.Add(-visited)
	w.meter.Wait(func() bool { return s.remaining.Load() == 0 || w.panic.Caught() })
}
