// Package hashlife computes generations with Gosper's algorithm.
//
// The plane is a quadtree in which equal squares are one node. A square of side
// 2^L decides its middle for 2^(L-2) generations, and that result is made from
// thirteen results of the level below, then remembered. Whatever repeats, in
// space or in time, is computed once.
//
// The time goes into cache misses, so nodes are 32 bytes in a flat table and
// name each other by 32-bit places, and the tree stops early: leaves are 32×32
// cells, and the kernel takes four of them sixteen generations on in less time
// than the look-ups of one more level would take. And the recursion does not
// follow one node at a time, which would wait for each miss in turn. It takes a
// batch of nodes of one level through each stage together, and prefetches what
// the stage needs for all of them.
//
// Garbage is collected by copying. When the tables are full, the step is
// abandoned, the present generation is written out as a quad.Tree, and new
// tables begin with that alone. The recursion so never has to protect its
// temporaries. If the tables fill again before a step is through, the steps get
// shorter, down to one generation.
package hashlife

import (
	"errors"
	"math/bits"

	"life/engine/internal/kernel"
	"life/engine/internal/quad"
)

// ErrTooLarge says that the cells have left the range of an int64.
var ErrTooLarge = errors.New("the pattern has outgrown the coordinates")

// A Universe is a pattern on the open plane and what is known of its future,
// under one rule without B0. It is not for concurrent use.
type Universe struct {
	*worker // the first of its crew
	memory  int64

	root    id // centred on 0,0
	level   int
	longest int64 // the longest step that is thought to fit in memory
	steps   int   // since the last collection
	fresh   bool  // the tables have held nothing but the present generation

	saved      quad.Tree // the last generation that was loaded or written out
	sinceSaved int64     // the generations from there to root
	loaded     bool      // root is valid

	census    Census
	recountAt int64 // in results
}

// New returns an empty universe that takes at most memory bytes.
func New(stepper *kernel.Stepper, memory int64) *Universe {
	u := &Universe{worker: new(crew).addWorker(stepper), memory: memory}
	u.empty(u.tableMemory())
	return u
}

// tableMemory leaves a part of the budget for the trees that are written out.
func (u *Universe) tableMemory() int64 { return u.memory - u.memory/4 }

// Load replaces the pattern, and keeps what is known. It calls poll often, and
// gives up with its error.
func (u *Universe) Load(t quad.Tree, poll func() error) error {
	if u.loaded && u.sinceSaved == 0 && t == u.saved {
		return nil
	}
	u.saved, u.sinceSaved, u.loaded, u.longest = t, 0, false, 1<<62
	u.recountAt = 0
	u.fresh = u.nodes.size() == lotSize
	err := u.readSaved(poll)
	if errors.Is(err, errFull) {
		return u.startAfresh(poll)
	}
	return err
}

func (u *Universe) startAfresh(poll func() error) error {
	u.empty(u.tableMemory())
	u.loaded, u.fresh, u.steps = false, true, 0
	err := u.readSaved(poll)
	if errors.Is(err, errFull) {
		return quad.ErrMemory
	}
	return err
}

// Step advances by n generations, or by fewer, even none, if memory is short.
// It calls poll as Load does. With an error it has advanced by none.
func (u *Universe) Step(n int64, poll func() error) (done int64, err error) {
	n = min(n, u.longest)
	lastResort := u.fresh && n == 1
	u.fresh = false
	err = u.try(poll, func() { u.step(uint64(n)) })
	if errors.Is(err, errFull) {
		if lastResort {
			return 0, quad.ErrMemory
		}
		return 0, u.collect(n, poll)
	}
	if err != nil {
		return 0, err
	}
	u.sinceSaved += n
	u.steps++
	if roomy := u.steps > 4 && u.Bytes() < u.budget/2; roomy && n == u.longest && n < 1<<62 {
		u.longest *= 2
	}
	return n, nil
}

// collect makes room after a step of n generations has filled the tables.
func (u *Universe) collect(n int64, poll func() error) error {
	// The work on an abandoned step is lost, so several should fit.
	if u.steps < 4 {
		u.longest = max(n/2, 1)
	} else {
		u.longest = max(u.longest/2, n)
	}
	if err := u.save(poll); err != nil {
		return err
	}
	return u.startAfresh(poll)
}

func (u *Universe) step(generations uint64) {
	root, level := u.root, u.level
	// The result is the root's middle. The pattern must lie in the middle of
	// that, and be unable to leave it at one cell a generation.
	for level < bits.Len64(generations-1)+2 || !u.centred(root) {
		root, level = u.surround(root), level+1
	}
	result := []id{u.surround(root)}
	u.mayHelp = true
	u.advance(result, level+1, generations)
	root = result[0]
	for level > baseLevel+1 && u.centred(root) {
		root, level = u.middle(root, level), level-1
	}
	u.root, u.level = root, level
}

// centred reports whether all cells of n, which is above baseLevel, lie in its middle.
func (u *Universe) centred(n id) bool {
	for i, q := range u.node(n).quadrants() {
		outer := u.node(q).quadrants()
		if outer[3-i] = 0; outer != [4]id{} {
			return false
		}
	}
	return true
}

// surround returns the node whose middle is n.
func (u *Universe) surround(n id) id {
	q := u.node(n).quadrants()
	return u.join(keyOf(u.join(keyOf(0, 0, 0, q[0])), u.join(keyOf(0, 0, q[1], 0)), u.join(keyOf(0, q[2], 0, 0)), u.join(keyOf(q[3], 0, 0, 0))))
}
