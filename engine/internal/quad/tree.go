package quad

import (
	"math/big"
	"math/bits"
)

// A Tree is a set of cells. Its root is the smallest branch that is centred on
// 0,0 and holds them all. The zero Tree is empty. Trees that are == are equal,
// but not the other way round.
type Tree struct{ root *Node }

// NewTree returns the tree of a branch whose south-east quadrant begins at 0,0.
func NewTree(root *Node) Tree {
	if root == nil {
		return Tree{}
	}
	for level := levelFor(Tree{root}.Bounds()); root.level > level; {
		var inner [4]*Node
		for i, q := range root.quadrants {
			inner[i] = q.Quadrant(3 - i)
		}
		root = Join(inner)
	}
	return Tree{root}
}

// levelFor returns the level of the smallest root that covers b.
func levelFor(b Box) int {
	reach := max(^b.Left, ^b.Top, b.Right, b.Bottom)
	return max(LeafLevel, bits.Len64(uint64(reach))) + 1
}

// Root returns the root, which is nil if t is empty.
func (t Tree) Root() *Node { return t.root }

// rootAt returns the root with empty space around it up to the given level.
func (t Tree) rootAt(level int) *Node {
	root := t.root
	for root.level < level {
		var outer [4]*Node
		for i, q := range root.quadrants {
			var around [4]*Node
			around[3-i] = q
			outer[i] = Join(around)
		}
		root = Join(outer)
	}
	return root
}

func (t Tree) placed() placed {
	if t.root == nil {
		return placed{}
	}
	corner := int64(-1) << (t.root.level - 1)
	return placed{t.root, corner, corner}
}

// Empty reports whether t has no cell.
func (t Tree) Empty() bool { return t.root == nil }

// Bounds returns the smallest box that covers t.
func (t Tree) Bounds() Box {
	if t.root == nil {
		return Box{Right: -1, Bottom: -1}
	}
	return t.placed().bounds()
}

// Population returns the number of cells.
func (t Tree) Population() *big.Int {
	if t.root == nil {
		return new(big.Int)
	}
	return t.root.population.big()
}

// RoughPopulation returns the number of cells as closely as an estimate of work needs.
func (t Tree) RoughPopulation() float64 {
	if t.root == nil {
		return 0
	}
	return float64(t.root.population.high)*(1<<64) + float64(t.root.population.low)
}

// Alive reports whether t holds the cell at x,y.
func (t Tree) Alive(x, y int64) bool {
	if !t.placed().touches(Box{x, y, x, y}) {
		return false
	}
	p := t.placed()
	n, x, y := p.Node, x-p.x, y-p.y
	for n != nil && n.level > LeafLevel {
		n = n.quadrants[x>>(n.level-1)&1+y>>(n.level-1)&1*2]
	}
	return n != nil && n.bits[y&(Side-1)]>>(x&(Side-1))&1 != 0
}

// Equal reports whether t and u have the same cells.
func (t Tree) Equal(u Tree) bool { return equal(t.root, u.root, &memo[[2]*Node, bool]{}) }

func equal(a, b *Node, seen *memo[[2]*Node, bool]) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.level != b.level || a.population != b.population:
		return false
	case a.level == LeafLevel:
		return *a.bits == *b.bits
	}
	if same, ok := seen.get([2]*Node{a, b}); ok {
		return same
	}
	for i := range 4 {
		if !equal(a.quadrants[i], b.quadrants[i], seen) {
			return false
		}
	}
	return seen.put([2]*Node{a, b}, true)
}

// Leaves calls visit with each leaf and its top left, until visit returns false.
// It reports whether it saw them all.
func (t Tree) Leaves(visit func(x, y int64, leaf *Node) bool) bool { return t.placed().leaves(visit) }

func (p placed) leaves(visit func(x, y int64, leaf *Node) bool) bool {
	if p.Node == nil {
		return true
	}
	if p.level == LeafLevel {
		return visit(p.x, p.y, p.Node)
	}
	for i, q := range &p.quadrants {
		if q != nil && !p.quadrant(i).leaves(visit) {
			return false
		}
	}
	return true
}

// Bounds returns the smallest box around the cells of a node that lies at x,y.
func (n *Node) Bounds(x, y int64) Box { return placed{n, x, y}.bounds() }

// AtMost reports whether t has no more than the given number of cells.
func (t Tree) AtMost(cells uint64) bool {
	return t.root == nil || t.root.population.high == 0 && t.root.population.low <= cells
}

// CountLeaves returns how many leaves Leaves would visit, as closely as an
// estimate of work needs, and roughly how many different ones there are.
func (t Tree) CountLeaves() (leaves float64, different int) {
	var c leafCounter
	leaves = c.count(t.root)
	return leaves, c.different
}

type leafCounter struct {
	seen      memo[*Node, float64]
	different int
}

func (c *leafCounter) count(n *Node) float64 {
	if n == nil {
		return 0
	}
	if n.level == LeafLevel {
		c.different++
		return 1
	}
	total, ok := c.seen.get(n)
	if ok {
		return total
	}
	for _, q := range &n.quadrants {
		total += c.count(q)
	}
	return c.seen.put(n, total)
}
