package hashlife

import "sync/atomic"

// An id names a square: 0 if it is empty, whatever its size; else the place of
// a node or, with leafBit, of a leaf. Equal squares have equal ids.
type id uint32

const (
	leafBit id = 1 << 31
	unknown id = 1<<32 - 1 // a result that nobody has asked for
	pending id = 1<<32 - 2 // a result that is being computed
)

func (n id) place() uint32 { return uint32(n &^ leafBit) }

// Results are read and written by all workers.

func (n *id) load() id        { return id(atomic.LoadUint32((*uint32)(n))) }
func (n *id) store(result id) { atomic.StoreUint32((*uint32)(n), uint32(result)) }

// claim makes an unknown result pending, unless another worker is first.
func (n *id) claim() bool {
	return atomic.CompareAndSwapUint32((*uint32)(n), uint32(unknown), uint32(pending))
}

// A key is the four quadrants of a node, in two words with the west in the low half.
type key struct{ north, south uint64 }

func keyOf(nw, ne, sw, se id) key {
	return key{uint64(nw) | uint64(ne)<<32, uint64(sw) | uint64(se)<<32}
}

func (k key) nw() id { return id(k.north) }
func (k key) ne() id { return id(k.north >> 32) }
func (k key) sw() id { return id(k.south) }
func (k key) se() id { return id(k.south >> 32) }

func (k key) quadrants() [4]id { return [4]id{k.nw(), k.ne(), k.sw(), k.se()} }

// is compares with one branch, where == takes two.
func (k key) is(l key) bool { return (k.north^l.north)|(k.south^l.south) == 0 }

// between returns the square that lies across the seam of two side by side.
func between(west, east key) key {
	return key{west.north>>32 | east.north<<32, west.south>>32 | east.south<<32}
}

// below returns the square that lies across the seam of one above another.
func below(north, south key) key { return key{north.south, south.north} }

// A node is a square of baseLevel or more, and what is known of its future.
// The results are its middle, half as wide.
type node struct {
	key
	full      id     // after 2^(level-2) generations, the most that the node decides
	partial   id     // after partialAt generations
	partialAt uint64 // 0 if there is no partial result
}

func (n *node) result(full bool) *id {
	if full {
		return &n.full
	}
	return &n.partial
}
