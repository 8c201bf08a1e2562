package hashlife

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"life/engine/internal/busy"
	"life/engine/internal/kernel"
	"life/engine/internal/relay"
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

// A crew is the workers of one store.
//
// The first works on the caller's goroutine. Whenever another is idle, a worker
// offers half of the nodes that it is about to compute. A worker that needs a
// result which another has in hand waits for it, and meanwhile takes offers of
// lower levels. Everyone thus waits only for work further down, so no two can
// wait for each other. An interruption of one stops them all.
//
// While the machine is busy, the first worker goes on alone.
type crew struct {
	store
	workers []*worker
	poll    func() error

	mayHelp bool // the work in hand can be shared
	helped  bool // the helpers have been started
	meter   busy.Meter
	panic   relay.Panic // of a helper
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
	*crew
	stepper          *kernel.Stepper
	nodeLot, leafLot lot
	results          int64
	ticks            int

	// Scratch space for one batch.
	benches [topLevel + 1]*bench
	block   *kernel.Block
	cells   *[batchSize]kernel.Leaf
	hashes  [5 * batchSize]uint64
	places  [5 * batchSize]uint32
}

func (c *crew) addWorker(stepper *kernel.Stepper) *worker {
	w := &worker{crew: c, stepper: stepper, block: new(kernel.Block), cells: new([batchSize]kernel.Leaf)}
	c.workers = append(c.workers, w)
	return w
}

// empty empties the store and gives it a budget in bytes.
func (c *crew) empty(budget int64) {
	c.reset(budget)
	c.forgetPlaces()
}

// forgetPlaces clears all that the workers know of places in the tables.
func (c *crew) forgetPlaces() {
	for _, w := range c.workers {
		w.nodeLot, w.leafLot = lot{}, lot{}
		for _, b := range w.benches {
			if b != nil {
				*b = bench{queue: b.queue[:0]}
			}
		}
	}
}

// try runs work until it ends or poll returns an error. To grow a table or to
// dismiss the helpers, work is stopped and begun again; it soon catches up.
func (c *crew) try(poll func() error, work func()) error {
	c.poll = poll
	defer func() { c.poll = nil }()
	for {
		err := c.attempt(work)
		if !errors.Is(err, errCrowded) && !errors.Is(err, errStalled) {
			return err
		}
		if err := c.attempt(c.grow); err != nil {
			return err
		}
	}
}

func (c *crew) grow() {
	c.nodes.growIfFull(c.tickStride)
	c.leaves.growIfFull(c.tickStride)
}

// tickStride counts the work of one stride through a table.
func (c *crew) tickStride() { c.workers[0].tick(stride / 16) }

func (c *crew) attempt(work func()) error {
	defer c.helpers.Wait() // after a panic
	finished := false
	c.catch(func() {
		work()
		finished = true
		c.stop.Store(&interruption{errFinished})
	})
	c.helpers.Wait()
	c.panic.Resume()
	c.mayHelp, c.helped = false, false
	c.idle.Store(0)
	c.offer.Store(nil)
	stop := c.stop.Swap(nil)
	if finished {
		return nil
	}
	for _, w := range c.workers {
		w.releaseClaims()
	}
	return stop.err
}

// catch runs work, and stops the crew if it is interrupted or panics.
func (c *crew) catch(work func()) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case interruption:
			c.stop.CompareAndSwap(nil, &r)
		default:
			c.stop.Store(&interruption{errFinished})
			panic(r)
		}
	}()
	work()
}

// tick counts work, in results. Now and then it asks whether to go on, and
// calls for help with work that has proved long enough.
func (w *worker) tick(results int) {
	if w.ticks += results; w.ticks < pollEvery {
		return
	}
	w.ticks = 0
	w.obey()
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

// obey interrupts w if anyone has asked to stop.
func (w *worker) obey() {
	if stop := w.stop.Load(); stop != nil {
		panic(*stop)
	}
	if w == w.workers[0] {
		if err := w.poll(); err != nil {
			panic(interruption{err})
		}
	}
}

func (c *crew) startHelpers() {
	c.helped = true
	for len(c.workers) < min(runtime.GOMAXPROCS(0), mostWorkers) {
		c.addWorker(c.workers[0].stepper.Clone())
	}
	for _, w := range c.workers[1:] {
		c.helpers.Go(func() {
			defer c.panic.Catch()
			c.catch(func() { w.waitFor(topLevel+1, func() bool { return false }) })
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
			if o = w.offer.Load(); o != nil && o.level >= level {
				o = nil
			}
			if spins++; spins%pollEvery == 0 {
				w.obey()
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
