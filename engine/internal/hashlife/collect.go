package hashlife

import (
	"math/bits"

	"life/engine/internal/kernel"
)

// A collection is one pass of the garbage collector, which marks and compacts.
//
// It runs between two attempts at a step, so the recursion never has to protect
// its temporaries. What must survive is the present generation and whatever lay on
// scratch space when the tables filled, with all quadrants and results below them:
// the next attempt then finds its way straight back to where this one stopped.
// Keeping more, by age or by use, saves no work on balance. Survivors slide down
// in their tables, so a square's new place is the number of marks before its old one.
type collection struct {
	*worker
	nodeMarks, leafMarks marks
	kept                 int64 // in bytes
}

// collect frees at least a quarter of the tables, and returns the new id of root.
// If it cannot, it changes nothing and ok is false. If it is interrupted,
// the store must be emptied.
func (w *worker) collect(root id) (newRoot id, ok bool) {
	c := collection{worker: w, nodeMarks: newMarks(w.nodes.size()), leafMarks: newMarks(w.leaves.size())}
	c.mark(root)
	for _, each := range w.workers {
		each.visitBenches(c.mark)
	}
	if c.kept > w.budget-w.budget/4 {
		return root, false
	}
	c.compact()
	return c.renamed(root), true
}

func (c *collection) mark(n id) {
	switch {
	case n >= pending: // or unknown
	case n&leafBit != 0:
		if c.leafMarks.add(n.place()) {
			c.kept += leafBytes
		}
	case c.nodeMarks.add(n.place()):
		c.kept += nodeBytes
		c.tick(1)
		node := c.node(n)
		for _, below := range [...]id{node.nw(), node.ne(), node.sw(), node.se(), node.full, node.partial} {
			c.mark(below)
		}
	}
}

func (c *collection) renamed(n id) id {
	switch {
	case n == unknown:
		return n
	case n&leafBit != 0:
		return id(c.leafMarks.before(n.place())) | leafBit
	}
	return id(c.nodeMarks.before(n.place()))
}

func (c *collection) compact() {
	c.nodeMarks.count()
	c.leafMarks.count()
	c.forgetPlaces()
	c.nodes.keep(&c.nodeMarks, func(n *node) {
		n.key = keyOf(c.renamed(n.nw()), c.renamed(n.ne()), c.renamed(n.sw()), c.renamed(n.se()))
		n.full, n.partial = c.renamed(n.full), c.renamed(n.partial)
	}, c.tickStride)
	c.leaves.keep(&c.leafMarks, func(*kernel.Leaf) {}, c.tickStride)
}

// marks are a set of places, which always has place 0.
type marks struct {
	words  []uint64
	counts []uint32 // of the places in all earlier words
}

func newMarks(places int) marks {
	m := marks{words: make([]uint64, places/64+1)}
	m.add(0)
	return m
}

func (m *marks) has(place uint32) bool { return m.words[place/64]>>(place%64)&1 != 0 }

// add reports whether place is new.
func (m *marks) add(place uint32) bool {
	isNew := !m.has(place)
	m.words[place/64] |= 1 << (place % 64)
	return isNew
}

// count must be called between the last add and the first before.
func (m *marks) count() {
	m.counts = make([]uint32, len(m.words))
	for i, word := range m.words[:len(m.words)-1] {
		m.counts[i+1] = m.counts[i] + uint32(bits.OnesCount64(word))
	}
}

// before returns how many lower places the set has.
func (m *marks) before(place uint32) uint32 {
	return m.counts[place/64] + uint32(bits.OnesCount64(m.words[place/64]&(1<<(place%64)-1)))
}
