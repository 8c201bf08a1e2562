package hashlife

import (
	"math/bits"

	"life/engine/internal/kernel"
)

// The memory of an entry, with its slots in an index that has just doubled.
const (
	nodeBytes = 32 + 16
	leafBytes = 128 + 16
)

// A store keeps every square once.
type store struct {
	nodes  table[node]
	leaves table[kernel.Leaf]
	budget int64
}

// reset empties s and gives it a budget in bytes.
func (s *store) reset(budget int64) {
	const mostEntries = 1 << 29 // keeps places clear of leafBit
	s.budget = max(0, min(budget, mostEntries*nodeBytes))
	s.nodes.reset(s.budget/nodeBytes, func(n *node) (uint64, bool) { return hashNode(n.key), n.key != key{} })
	s.leaves.reset(s.budget/leafBytes, func(l *kernel.Leaf) (uint64, bool) { return hashLeaf(l), *l != kernel.Leaf{} })
}

// Bytes returns the memory that the tables take.
func (s *store) Bytes() int64 {
	return int64(s.nodes.size())*nodeBytes + int64(s.leaves.size())*leafBytes
}

// Release frees the tables, which must not be used again.
func (s *store) Release() {
	s.nodes.release()
	s.leaves.release()
}

func (s *store) node(n id) *node { return &s.nodes.entries[n] }

func (s *store) cellsOf(leaf id) *kernel.Leaf { return &s.leaves.entries[leaf.place()] }

// mix scrambles a and b into one word.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

// golden is 2^64 divided by the golden ratio, an odd number with no pattern.
const golden = 0x9e3779b97f4a7c15

func hashNode(k key) uint64 { return mix(mix(k.north, golden)^k.south, golden) }

func hashLeaf(l *kernel.Leaf) uint64 {
	sum, salt := uint64(0), uint64(golden)
	for i := 0; i < len(l); i += 2 {
		sum += mix(l[i]^salt, l[i+1]^bits.RotateLeft64(salt, 29))
		salt += golden
	}
	return mix(sum, golden)
}

// joinAll is join for many keys. A look-up waits twice for main memory, for its
// slot and for its node; here all slots are fetched at once, and then all nodes.
func (w *worker) joinAll(keys []key, ids []id) {
	nodes, hashes, places, ids := w.nodes.entries, w.hashes[:len(keys)], w.places[:len(keys)], ids[:len(keys)]
	for i, k := range keys {
		hash := hashNode(k)
		hashes[i], places[i] = hash, w.nodes.home(hash)
	}
	w.nodes.guess(hashes, places)
	kernel.Prefetch(nodes, places)
	for i, k := range keys {
		ids[i] = id(places[i])
		if !nodes[places[i]].is(k) {
			ids[i] = w.join(k)
		}
	}
}

// join returns the node with the given quadrants.
func (w *worker) join(k key) id {
	if k == (key{}) {
		return 0
	}
	t, hash := &w.nodes, hashNode(k)
	for slot, tag, at := t.home(hash), t.tag(hash), uint32(0); ; {
		slot, at = t.probe(slot, tag)
		if at != 0 {
			if t.entries[at].is(k) {
				return id(at)
			}
			slot++
			continue
		}
		at = add(w, t, &w.nodeChunk, slot, tag, &node{key: k, full: unknown})
		if at != 0 {
			return id(at)
		}
	}
}

// leafAll is leaf for many leaves, and fetches them as joinAll does.
func (w *worker) leafAll(cells []kernel.Leaf, ids []id) {
	hashes, places := w.hashes[:len(cells)], w.places[:len(cells)]
	for i := range cells {
		hashes[i] = hashLeaf(&cells[i])
		places[i] = w.leaves.home(hashes[i])
	}
	w.leaves.guess(hashes, places)
	kernel.Prefetch(w.leaves.entries, places)
	for i, hash := range hashes {
		ids[i] = w.leaf(&cells[i], hash)
	}
}

// leaf returns the leaf with the given cells and their hash.
func (w *worker) leaf(cells *kernel.Leaf, hash uint64) id {
	t := &w.leaves
	if *cells == t.entries[0] {
		return 0
	}
	for slot, tag, at := t.home(hash), t.tag(hash), uint32(0); ; {
		slot, at = t.probe(slot, tag)
		if at != 0 {
			if t.entries[at] == *cells {
				return id(at) | leafBit
			}
			slot++
			continue
		}
		at = add(w, t, &w.leafChunk, slot, tag, cells)
		if at != 0 {
			return id(at) | leafBit
		}
	}
}

// add puts an entry in a slot that was free, and returns its place; or 0 if
// another worker has taken the slot, perhaps for the same entry.
func add[T any](w *worker, t *table[T], l *chunk, slot, tag uint32, entry *T) uint32 {
	if l.next == l.end {
		if w.Bytes() >= w.budget {
			panic(interruption{errFull})
		}
		fresh, ok := t.takeChunk()
		if !ok {
			panic(interruption{errCrowded})
		}
		*l = fresh
	}
	t.entries[l.next] = *entry
	if !t.claim(slot, tag, l.next) {
		clear(t.entries[l.next:][:1])
		return 0
	}
	l.next++
	return l.next - 1
}
