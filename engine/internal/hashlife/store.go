package hashlife

import (
	"math/bits"

	"life/engine/internal/kernel"
)

// An id names a square: 0 if it is empty, whatever its size; else the place of
// a node or, with leafBit, of a leaf. Equal squares have equal ids.
type id uint32

const (
	leafBit id = 1 << 31
	unknown id = 1<<32 - 1

	mostEntries = 1 << 30
)

// A node is a square of level 6 or more, and what is known of its future. The
// results are its middle, half as wide.
type node struct {
	quadrants [4]id
	full      id     // after 2^(level-2) generations, the most that the node decides
	partial   id     // after partialAt generations
	partialAt uint64 // 0 if there is no partial result
}

// The memory of an entry, with its slots in an index that has just doubled.
const (
	nodeBytes = 32 + 16
	leafBytes = 128 + 16
)

// An index finds entries by their hash, with linear probing. The low bits of a
// slot are the entry's place, which is less than the number of slots. The high
// bits are those of its hash, and save a visit to nearly every wrong entry.
type index struct {
	slots *region[uint32]
	mask  uint32
}

func newIndex(size int) index {
	slots := reserve[uint32](size)
	slots.items = append(slots.items, make([]uint32, size)...)
	return index{slots, uint32(size - 1)}
}

// A store keeps every square once. Place 0 of both lists is the empty one.
type store struct {
	nodes     []node
	leaves    []kernel.Leaf
	nodeIndex index
	leafIndex index
	room      int64 // bytes left

	nodeRegion *region[node]
	leafRegion *region[kernel.Leaf]
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return high ^ low
}

const golden = 0x9e3779b97f4a7c15

func hashNode(nw, ne, sw, se id) uint64 {
	return mix(mix(uint64(nw)|uint64(ne)<<32, golden)^(uint64(sw)|uint64(se)<<32), 0xd6e8feb86659fd93)
}

func hashLeaf(l *kernel.Leaf) uint64 {
	sum, key := uint64(0), uint64(golden)
	for i := 0; i < len(l); i += 2 {
		sum += mix(l[i]^key, l[i+1]^bits.RotateLeft64(key, 29))
		key += golden
	}
	return mix(sum, golden)
}

// join returns the node with the given quadrants.
func (u *Universe) join(nw, ne, sw, se id) id {
	if nw|ne|sw|se == 0 {
		return 0
	}
	hash, slots, mask := hashNode(nw, ne, sw, se), u.nodeIndex.slots.items, u.nodeIndex.mask
	i, tag := uint32(hash)&mask, uint32(hash>>32)&^mask
	for ; slots[i] != 0; i = (i + 1) & mask {
		if at := slots[i] ^ tag; at <= mask {
			if q := &u.nodes[at].quadrants; (q[0]^nw)|(q[1]^ne)|(q[2]^sw)|(q[3]^se) == 0 {
				return id(at)
			}
		}
	}
	u.spend(nodeBytes)
	at := len(u.nodes)
	u.nodes = append(u.nodes, node{quadrants: [4]id{nw, ne, sw, se}, full: unknown})
	slots[i] = tag | uint32(at)
	if at > len(slots)/2 {
		u.grow(&u.nodeIndex, at, func(at int) uint64 {
			q := &u.nodes[at].quadrants
			return hashNode(q[0], q[1], q[2], q[3])
		})
	}
	return id(at)
}

// leaf returns the leaf with the given cells.
func (u *Universe) leaf(cells *kernel.Leaf) id {
	if *cells == u.leaves[0] {
		return 0
	}
	hash, slots, mask := hashLeaf(cells), u.leafIndex.slots.items, u.leafIndex.mask
	i, tag := uint32(hash)&mask, uint32(hash>>32)&^mask
	for ; slots[i] != 0; i = (i + 1) & mask {
		if at := slots[i] ^ tag; at <= mask && u.leaves[at] == *cells {
			return id(at) | leafBit
		}
	}
	u.spend(leafBytes)
	at := len(u.leaves)
	u.leaves = append(u.leaves, *cells)
	slots[i] = tag | uint32(at)
	if at > len(slots)/2 {
		u.grow(&u.leafIndex, at, func(at int) uint64 { return hashLeaf(&u.leaves[at]) })
	}
	return id(at) | leafBit
}

func (u *Universe) spend(bytes int64) {
	if u.room < bytes {
		panic(interruption{errFull})
	}
	u.room -= bytes
}

// grow replaces an index of the entries from 1 to last by one twice as large.
// An interruption leaves the old one, which is still far from full.
func (u *Universe) grow(old *index, last int, hashAt func(at int) uint64) {
	larger := newIndex(2 * len(old.slots.items))
	defer func() { larger.slots.release() }()
	slots, mask := larger.slots.items, larger.mask
	for at := 1; at <= last; at++ {
		if at%(1<<16) == 0 {
			u.check()
		}
		hash := hashAt(at)
		i := uint32(hash) & mask
		for slots[i] != 0 {
			i = (i + 1) & mask
		}
		slots[i] = uint32(hash>>32)&^mask | uint32(at)
	}
	*old, larger = larger, *old
}

func newStore(memory int64) store {
	const firstSlots = 1 << 12
	s := store{room: min(memory, mostEntries*nodeBytes), nodeIndex: newIndex(firstSlots), leafIndex: newIndex(firstSlots)}
	s.nodeRegion, s.leafRegion = reserve[node](int(s.room/nodeBytes)+1), reserve[kernel.Leaf](int(s.room/leafBytes)+1)
	s.nodes, s.leaves = append(s.nodeRegion.items, node{}), append(s.leafRegion.items, kernel.Leaf{})
	return s
}

func (s *store) release() {
	s.nodeRegion.release()
	s.leafRegion.release()
	s.nodeIndex.slots.release()
	s.leafIndex.slots.release()
	*s = store{}
}
