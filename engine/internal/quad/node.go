// Package quad holds sets of cells as immutable quadtrees.
//
// A node of level L is a square of side 2^L. At level 6 it is a leaf of 64×64
// bits; above, it has four quadrants. An empty square of any level is nil.
// Nodes never change, so trees share them freely: an edit copies one path, and
// a regular pattern is a small graph that stands for a vast tree. Nothing here
// may therefore walk a tree as a tree unless its caller asked for every cell.
// Each node knows its population and bounds, and operations remember their
// result for each node they meet.
//
// Equal squares need not be the same node. Making them so would take a global
// table with a lock and its own garbage collection; HashLife keeps such a table
// for itself, and everything else is left to Go's collector.
package quad

import (
	"math"
	"math/big"
	"math/bits"

	"life/internal/words"
)

// The levels of the smallest and the largest node.
const (
	LeafLevel = 6
	MaxLevel  = 64
)

// Side is the width and height of a leaf.
const Side = 1 << LeafLevel

// The memory that a node takes, with its share of the tables that build it.
const (
	LeafBytes   = 720
	BranchBytes = 112
)

// ErrMemory is returned by everything in the engine that has a memory budget.
var ErrMemory = error(new(words.Of("space.memory")))

// Bits is a square of 64×64 cells: bit x of word y is the cell at x,y.
type Bits = [Side]uint64

// A Node is a square with at least one live cell.
type Node struct {
	quadrants  [4]*Node
	bits       *Bits
	population count
	// The outermost live cells, counted from the top left of the square.
	left, top, right, bottom uint64
	level                    int
}

// NewLeaf returns the leaf with a copy of the given cells.
func NewLeaf(cells *Bits) *Node {
	if *cells == (Bits{}) {
		return nil
	}
	return newLeaf(cells).sealLeaf()
}

// newLeaf returns a leaf whose bits may change until it is sealed.
func newLeaf(cells *Bits) *Node {
	both := &struct { // in one allocation
		node Node
		bits Bits
	}{bits: *cells}
	both.node.bits, both.node.level = &both.bits, LeafLevel
	return &both.node
}

// sealLeaf works out n's population and bounds. It returns n, or nil if it is empty.
func (n *Node) sealLeaf() *Node {
	var columns uint64
	population := 0
	for _, row := range n.bits {
		columns |= row
		population += bits.OnesCount64(row)
	}
	if population == 0 {
		return nil
	}
	top, bottom := uint64(0), uint64(Side-1)
	for n.bits[top] == 0 {
		top++
	}
	for n.bits[bottom] == 0 {
		bottom--
	}
	n.population.low, n.top, n.bottom = uint64(population), top, bottom
	n.left, n.right = uint64(bits.TrailingZeros64(columns)), uint64(bits.Len64(columns)-1)
	return n
}

// Join returns the node with the given quadrants, which are of one level and
// in reading order: north-west, north-east, south-west, south-east.
func Join(quadrants [4]*Node) *Node {
	if quadrants == [4]*Node{} {
		return nil
	}
	n := &Node{quadrants: quadrants}
	n.sealBranch()
	return n
}

// sealBranch works out the rest of n from its quadrants.
func (n *Node) sealBranch() {
	n.left, n.top = math.MaxUint64, math.MaxUint64
	for i, q := range &n.quadrants {
		if q == nil {
			continue
		}
		x, y := uint64(i&1)<<q.level, uint64(i>>1)<<q.level
		n.level = q.level + 1
		n.population = n.population.plus(q.population)
		n.left, n.right = min(n.left, x+q.left), max(n.right, x+q.right)
		n.top, n.bottom = min(n.top, y+q.top), max(n.bottom, y+q.bottom)
	}
}

// Level returns the base-2 logarithm of n's side.
func (n *Node) Level() int { return n.level }

// Bits returns the cells of a leaf, which must not be changed.
func (n *Node) Bits() *Bits { return n.bits }

// Quadrant returns the i-th quadrant, in reading order, of a node that is not a leaf.
func (n *Node) Quadrant(i int) *Node {
	if n == nil {
		return nil
	}
	return n.quadrants[i]
}

// A placed is a node with the position of its top left. Sums of positions and
// sides wrap around at level 64, where a side does not fit an int64, and still
// come out right.
type placed struct {
	*Node
	x, y int64
}

func (p placed) quadrant(i int) placed {
	return placed{p.quadrants[i], p.x + int64(i&1)<<(p.level-1), p.y + int64(i>>1)<<(p.level-1)}
}

func (p placed) bounds() Box {
	return Box{p.x + int64(p.left), p.y + int64(p.top), p.x + int64(p.right), p.y + int64(p.bottom)}
}

// touches reports whether p is not empty and its bounds overlap b.
func (p placed) touches(b Box) bool { return p.Node != nil && !p.bounds().Intersect(b).Empty() }

// A count is a 128-bit population.
type count struct{ high, low uint64 }

func (c count) plus(d count) count {
	low, carry := bits.Add64(c.low, d.low, 0)
	return count{c.high + d.high + carry, low}
}

func (c count) big() *big.Int {
	low := new(big.Int).SetUint64(c.low)
	if c.high == 0 {
		return low
	}
	high := new(big.Int).SetUint64(c.high)
	return high.Add(high.Lsh(high, 64), low)
}

// A memo remembers the results of one operation. It ignores the first few, so
// that work on small trees does not pay for a map.
type memo[K comparable, V any] struct {
	results map[K]V
	ignored int
}

func (m *memo[K, V]) get(key K) (result V, ok bool) {
	if m.results != nil {
		result, ok = m.results[key]
	}
	return result, ok
}

func (m *memo[K, V]) put(key K, result V) V {
	if m.ignored < 2*MaxLevel {
		m.ignored++
		return result
	}
	if m.results == nil {
		m.results = map[K]V{}
	}
	m.results[key] = result
	return result
}
