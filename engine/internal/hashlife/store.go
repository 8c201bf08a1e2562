package hashlife

import (
	"math/bits"

	"life/engine/internal/kernel"
)

const (
	// The memory of an entry, with its slots in an index that has just doubled.
	nodeBytes = 32 + 16
	leafBytes = 128 + 16

	mostEntries = 1 << 30 // keeps places clear of leafBit
	firstSlots  = 1 << 12
)

// A store keeps every square once. Place 0 of both tables is the empty one.
type store struct {
	nodes     []node
	leaves    []kernel.Leaf
	nodeIndex index
	leafIndex index
	room      int64 // bytes left

	nodeRegion *region[node]
	leafRegion *region[kernel.Leaf]

	// Scratch space for one batch.
	hashes [5 * batchSize]uint64
	places [5 * batchSize]uint32

	poll  func() error
	ticks int
}

// reset empties s and gives it a budget.
func (s *store) reset(memory int64) {
	s.release()
	s.room = max(0, min(memory, mostEntries*nodeBytes))
	s.nodeIndex, s.leafIndex = newIndex(firstSlots), newIndex(firstSlots)
	s.nodeRegion, s.leafRegion = reserve[node](int(s.room/nodeBytes)+1), reserve[kernel.Leaf](int(s.room/leafBytes)+1)
	s.nodes, s.leaves = s.nodeRegion.zeros(1), s.leafRegion.zeros(1)
}

func (s *store) release() {
	s.nodeRegion.release()
	s.leafRegion.release()
	s.nodeIndex.region.release()
	s.leafIndex.region.release()
	s.nodes, s.leaves, s.nodeIndex, s.leafIndex = nil, nil, index{}, index{}
}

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
func (s *store) joinAll(keys []key, ids []id) {
	hashes, places, ids := s.hashes[:len(keys)], s.places[:len(keys)], ids[:len(keys)]
	for i, k := range keys {
		hashes[i] = hashNode(k)
	}
	s.nodeIndex.guess(hashes, places)
	kernel.Prefetch(s.nodes, places)
	for i, k := range keys {
		if ids[i] = id(places[i]); !s.nodes[places[i]].is(k) {
			ids[i] = s.join(k)
		}
	}
}

// join returns the node with the given quadrants.
func (s *store) join(k key) id {
	if k == (key{}) {
		return 0
	}
	x, hash := &s.nodeIndex, hashNode(k)
	slot, at := x.probe(uint32(hash), hash)
	for ; at != 0; slot, at = x.probe(slot+1, hash) {
		if s.nodes[at].is(k) {
			return id(at)
		}
	}
	s.spend(nodeBytes)
	last := len(s.nodes)
	s.nodes = append(s.nodes, node{key: k, full: unknown})
	if x.put(slot, hash, last); x.crowded(last) {
		s.grow(x, last, func(at int) uint64 { return hashNode(s.nodes[at].key) })
	}
	return id(last)
}

// leafAll returns the leaves with the given cells, fetching them as joinAll does.
func (s *store) leafAll(cells []kernel.Leaf, ids []id) {
	hashes, places := s.hashes[:len(cells)], s.places[:len(cells)]
	for i := range cells {
		hashes[i] = hashLeaf(&cells[i])
	}
	s.leafIndex.guess(hashes, places)
	kernel.Prefetch(s.leaves, places)
	for i, hash := range hashes {
		ids[i] = s.leaf(&cells[i], hash)
	}
}

func (s *store) leaf(cells *kernel.Leaf, hash uint64) id {
	if *cells == s.leaves[0] {
		return 0
	}
	x := &s.leafIndex
	slot, at := x.probe(uint32(hash), hash)
	for ; at != 0; slot, at = x.probe(slot+1, hash) {
		if s.leaves[at] == *cells {
			return id(at) | leafBit
		}
	}
	s.spend(leafBytes)
	last := len(s.leaves)
	s.leaves = append(s.leaves, *cells)
	if x.put(slot, hash, last); x.crowded(last) {
		s.grow(x, last, func(at int) uint64 { return hashLeaf(&s.leaves[at]) })
	}
	return id(last) | leafBit
}

func (s *store) spend(bytes int64) {
	if s.room < bytes {
		panic(interruption{errFull})
	}
	s.room -= bytes
}

// grow replaces an index of the entries from 1 to last by one twice as large.
// An interruption leaves the old one, which is only half full.
func (s *store) grow(old *index, last int, hashAt func(at int) uint64) {
	spare := newIndex(2 * int(old.mask+1))
	defer func() { spare.region.release() }()
	var hashes [256]uint64
	var scratch [len(hashes)]uint32
	for first := 1; first <= last; first += len(hashes) {
		s.tick(len(hashes) / 16)
		batch := hashes[:min(len(hashes), last+1-first)]
		for i := range batch {
			batch[i] = hashAt(first + i)
		}
		spare.add(batch, first, scratch[:])
	}
	*old, spare = spare, *old
}

// pollEvery is how many results are computed between two calls of poll.
const pollEvery = 512

// tick counts work, in results, and now and then asks whether to go on.
func (s *store) tick(results int) {
	if s.ticks += results; s.ticks >= pollEvery {
		s.ticks = 0
		if err := s.poll(); err != nil {
			panic(interruption{err})
		}
	}
}
