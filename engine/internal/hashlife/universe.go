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
// When the tables are full, the step is stopped, garbage is collected, and the
// step is taken up again. If that frees too little, new tables begin with the
// present generation alone, and the steps get shorter, down to one generation.
package hashlife

import (
	"errors"
	"math/bits"

	"life/engine/internal/kernel"
	"life/engine/internal/quad"
)

// ErrTooLarge says that the cells have left the range of an int64.
var ErrTooLarge = errors.New("the pattern has outgrown the coordinates")

// mostCollections is how often one step may fill the tables before it is taken
// to be getting nowhere.
const mostCollections = 256

// A Universe is a pattern on the open plane and what is known of its future,
// under one rule without B0. It is not for concurrent use.
type Universe struct {
	*worker // the first of its pool
	memory  int64

	root        id // centred on 0,0
	level       int
	longest     int64 // the longest step that is thought to fit in memory
	steps       int   // since room was last made or the steps got longer
	collections int   // since the last step
	fresh       bool  // the tables began with the present generation

	saved      quad.Tree // the last generation that was loaded or written out
	sinceSaved int64     // the generations from there to root
	loaded     bool      // root is valid

	written      written
	writtenSoFar int64 // squares

	census    Census
	recountAt int64 // in results
}

// New returns an empty universe that takes at most memory bytes.
func New(stepper *kernel.Stepper, memory int64) *Universe {
	u := &Universe{worker: new(pool).addWorker(stepper), memory: memory}
	u.discard()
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
	u.recountAt, u.written = 0, written{}
	u.fresh = u.nodes.size() == chunkSize
	err := u.readSaved(poll)
	if errors.Is(err, errFull) {
		return u.startAfresh(poll)
	}
	return err
}

// discard empties the tables, so that only the saved generation is left.
func (u *Universe) discard() {
	u.empty(u.tableMemory())
	u.written = written{}
	u.loaded, u.fresh, u.steps, u.collections = false, true, 0, 0
}

func (u *Universe) startAfresh(poll func() error) error {
	u.discard()
	err := u.readSaved(poll)
	if errors.Is(err, errFull) {
		return quad.ErrMemory
	}
	return err
}

// Step advances by n generations, or by fewer if memory is short. If it has to
// make room it advances by none, and should be asked for the same again. It calls
// poll as Load does. With an error it has advanced by none.
func (u *Universe) Step(n int64, poll func() error) (done int64, err error) {
	n = min(n, u.longest)
	err = u.try(poll, func() { u.step(uint64(n)) })
	if errors.Is(err, errFull) {
		return 0, u.makeRoom(n, poll)
	}
	if err != nil {
		return 0, err
	}
	u.sinceSaved += n
	u.steps++
	if u.collections > 0 {
		u.steps = 0
	}
	if u.steps > 4 && n == u.longest && n < 1<<62 {
		u.longest, u.steps = 2*n, 0
	}
	u.fresh, u.collections = false, 0
	return n, nil
}

// makeRoom is called when a step of n generations has filled the tables.
func (u *Universe) makeRoom(n int64, poll func() error) error {
	if err := u.save(poll); err != nil {
		return err
	}
	u.collections++
	u.written = written{} // a collection changes the ids
	if u.collections <= mostCollections {
		collected := false
		err := u.try(poll, func() { u.root, collected = u.collect(u.root) })
		if err != nil {
			u.discard()
		}
		if err != nil || collected {
			return err
		}
	}
	if u.fresh && n == 1 {
		return quad.ErrMemory
	}
	u.longest = max(n/2, 1)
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
	u.mayHelp = generations >= shortStep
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
		outer[3-i] = 0
		if outer != [4]id{} {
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
