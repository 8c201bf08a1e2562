package hashlife

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"life/engine/internal/busy"
	"life/engine/internal/kernel"
	"life/engine/internal/panics"
)

const (
	// pollEvery is how many results, or looks while waiting, lie between two calls of poll.
	pollEvery = 512
	// mostWorkers is about as many as the width of a batch can keep busy.
	mostWorkers = 4
	// leastShared is the shortest queue that is worth sharing.
	leastShared = 4
)

var (
	errFull     = errors.New("the memory is used up")
	errCrowded  = errors.New("a table must grow")
	errStalled  = errors.New("the helpers hold the work up")
	errFinished = errors.New("the work is done")
)

// An interruption unwinds the recursion as a panic, which costs its inner loops
// nothing. Results are stored only when they are whole, so the tables stay valid.
type interruption struct{ err error }

// A pool is the workers of one store.
//
// The first works on the caller's goroutine. Whenever another is idle, a worker
// offers half of the nodes that it is about to compute. A worker that needs a
// result which another has in hand waits for it, and meanwhile takes offers of
// lower levels. Everyone thus waits only for work further down, so no two can
// wait for each other. An interruption of one stops them all.
//
// While the machine is busy, the first worker goes on alone.
type pool struct {
	store
	workers []*worker
	poll    func() error

	mayHelp bool // the work in hand can be shared
	helped  bool // the helpers have been started
	meter   busy.Meter
	panic   panics.First // of a helper
	helpers sync.WaitGroup
	stop    atomic.Pointer[interruption]
	_       [64]byte
	idle    atomic.Int32
	offer   atomic.Pointer[offer]
	_       [64]byte
}

// An offer is nodes that wait for their full result.
type offer struct {
	nodes []id
	level int
	done  atomic.Bool
}

// A worker is what one goroutine needs to compute results.
type worker struct {
	*pool
	stepper              *kernel.Stepper
	nodeChunk, leafChunk chunk
	results              int64
	ticks                int

	// Scratch space for one batch.
	scratches [topLevel + 1]*scratch
	block     *kernel.Block
	cells     *[batchSize]kernel.Leaf
	hashes    [5 * batchSize]uint64
	places    [5 * batchSize]uint32
}

func (p *pool) addWorker(stepper *kernel.Stepper) *worker {
	w := &worker{pool: p, stepper: stepper, block: new(kernel.Block), cells: new([batchSize]kernel.Leaf)}
	p.workers = append(p.workers, w)
	return w
}

// empty empties the store and gives it a budget in bytes.
func (p *pool) empty(budget int64) {
	p.reset(budget)
	p.forgetPlaces()
}

// forgetPlaces clears all that the workers know of places in the tables.
func (p *pool) forgetPlaces() {
	for _, w := range p.workers {
		w.nodeChunk, w.leafChunk = chunk{}, chunk{}
		for _, b := range w.scratches {
			if b != nil {
				*b = scratch{queue: b.queue[:0]}
			}
		}
	}
}

// try runs work until it ends or poll returns an error. To grow a table or to
// dismiss the helpers, work is stopped and begun again; it soon catches up.
func (p *pool) try(poll func() error, work func()) error {
	p.poll = poll
	defer func() { p.poll = nil }()
	for {
		err := p.attempt(work)
		if !errors.Is(err, errCrowded) && !errors.Is(err, errStalled) {
			return err
		}
		if err := p.attempt(p.grow); err != nil {
			return err
		}
	}
}

func (p *pool) grow() {
	p.nodes.growIfFull(p.tickStride)
	p.leaves.growIfFull(p.tickStride)
}

// tickStride counts the work of one stride through a table.
func (p *pool) tickStride() { p.workers[0].tick(stride / 16) }

func (p *pool) attempt(work func()) error {
	defer p.helpers.Wait() // after a panic
	finished := false
	p.catch(func() {
		work()
		finished = true
		p.stop.Store(&interruption{errFinished})
	})
	p.helpers.Wait()
	p.panic.Resume()
	p.mayHelp, p.helped = false, false
	p.idle.Store(0)
	p.offer.Store(nil)
	stop := p.stop.Swap(nil)
	if finished {
		return nil
	}
	for _, w := range p.workers {
		w.releaseClaims()
	}
	return stop.err
}

// catch runs work, and stops the pool if it is interrupted or panics.
func (p *pool) catch(work func()) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case interruption:
			p.stop.CompareAndSwap(nil, &r)
		default:
			p.stop.Store(&interruption{errFinished})
			panic(r)
		}
	}()
	work()
}

// tick counts work, in results. Now and then it asks whether to go on, and
// calls for help with work that has proved long enough.
func (w *worker) tick(results int) {
	w.ticks += results
	if w.ticks < pollEvery {
		return
	}
	w.ticks = 0
	w.checkStop()
	if w != w.workers[0] {
		return
	}
	switch alone := w.meter.Busy(); {
	case alone && w.helped:
		panic(interruption{errStalled})
	case !alone && !w.helped && w.mayHelp:
		w.startHelpers()
	}
}

// checkStop interrupts w if anyone has asked to stop.
func (w *worker) checkStop() {
	if stop := w.stop.Load(); stop != nil {
		panic(*stop)
	}
	if w == w.workers[0] {
		if err := w.poll(); err != nil {
			panic(interruption{err})
		}
	}
}

func (p *pool) startHelpers() {
	p.helped = true
	for len(p.workers) < min(runtime.GOMAXPROCS(0), mostWorkers) {
		p.addWorker(p.workers[0].stepper.Clone())
	}
	for _, w := range p.workers[1:] {
		p.helpers.Go(func() {
			defer p.panic.Catch()
			p.catch(func() { w.waitFor(topLevel+1, func() bool { return false }) })
		})
	}
}

// shareOut computes the full results of nodes, half of them on an idle worker.
func (w *worker) shareOut(nodes []id, level int) {
	if len(nodes) >= leastShared && w.idle.Load() > 0 {
		o := &offer{nodes: nodes[len(nodes)/2:], level: level}
		if w.offer.CompareAndSwap(nil, o) {
			w.computeAll(nodes[:len(nodes)/2], level, 1<<(level-2))
			if !w.offer.CompareAndSwap(o, nil) {
				w.waitFor(level, o.done.Load)
				return
			}
			nodes = o.nodes
		}
	}
	w.computeAll(nodes, level, 1<<(level-2))
}

// waitFor takes offers below a level until ready is true.
func (w *worker) waitFor(level int, ready func() bool) {
	for spins := 0; !ready(); {
		var o *offer
		w.idle.Add(1)
		w.meter.Wait(func() bool {
			o = w.offer.Load()
			if o != nil && o.level >= level {
				o = nil
			}
			spins++
			if spins%pollEvery == 0 {
				w.checkStop()
			}
			return o != nil || ready()
		})
		w.idle.Add(-1)
		if o != nil && w.offer.CompareAndSwap(o, nil) {
			w.computeAll(o.nodes, o.level, 1<<(o.level-2))
			o.done.Store(true)
		}
	}
}
