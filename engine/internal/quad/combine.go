package quad

// An Operator says which cells of two trees are kept.
type Operator int

// The operators.
const (
	Union Operator = iota // cells of either tree
	Xor                   // cells of exactly one
	Minus                 // cells of the first alone
)

// Combine returns the cells of t and u that op keeps.
func (t Tree) Combine(op Operator, u Tree) Tree {
	c := combiner{op: op}
	if t.Empty() || u.Empty() {
		return Tree{c.combine(t.root, u.root)}
	}
	level := max(t.root.level, u.root.level)
	return NewTree(c.combine(t.rootAt(level), u.rootAt(level)))
}

type combiner struct {
	op   Operator
	seen memo[[2]*Node, *Node]
}

func (c *combiner) combine(a, b *Node) *Node {
	switch {
	case b == nil, a == b && c.op == Union:
		return a
	case a == b, a == nil && c.op == Minus:
		return nil
	case a == nil:
		return b
	}
	if n, ok := c.seen.get([2]*Node{a, b}); ok {
		return n
	}
	if a.level == LeafLevel {
		return c.seen.put([2]*Node{a, b}, c.combineLeaves(a, b))
	}
	var quadrants [4]*Node
	for i := range quadrants {
		quadrants[i] = c.combine(a.quadrants[i], b.quadrants[i])
	}
	return c.seen.put([2]*Node{a, b}, Join(quadrants))
}

func (c *combiner) combineLeaves(a, b *Node) *Node {
	l := newLeaf(a.bits)
	for y := b.top; y <= b.bottom; y++ {
		switch c.op {
		case Union:
			l.bits[y] |= b.bits[y]
		case Xor:
			l.bits[y] ^= b.bits[y]
		case Minus:
			l.bits[y] &^= b.bits[y]
		}
	}
	return l.sealLeaf()
}

// Toggle returns t with the cell at x,y flipped. It copies one path and builds
// nothing else, so it takes half the time of an Xor with that cell.
func (t Tree) Toggle(x, y int64) Tree {
	level := levelFor(Box{x, y, x, y})
	if t.root != nil {
		level = max(level, t.root.level)
		t.root = t.rootAt(level)
	}
	return NewTree(toggle(t.root, level, x+1<<(level-1), y+1<<(level-1)))
}

// toggle counts x and y from the root's top left, so each of their bits chooses a half.
func toggle(n *Node, level int, x, y int64) *Node {
	if level == LeafLevel {
		old := &Bits{}
		if n != nil {
			old = n.bits
		}
		leaf := newLeaf(old)
		leaf.bits[y&(Side-1)] ^= 1 << (x & (Side - 1))
		column, row := uint64(x&(Side-1)), uint64(y&(Side-1))
		switch born := leaf.bits[row]>>column&1 != 0; {
		case n == nil:
			return leaf.sealLeaf()
		case born:
			leaf.population.low = n.population.low + 1
		case column == n.left || column == n.right || row == n.top || row == n.bottom:
			return leaf.sealLeaf() // the bounds may shrink
		default:
			leaf.population.low = n.population.low - 1
		}
		leaf.left, leaf.right, leaf.top, leaf.bottom = min(n.left, column), max(n.right, column), min(n.top, row), max(n.bottom, row)
		return leaf
	}
	var quadrants [4]*Node
	if n != nil {
		quadrants = n.quadrants
	}
	i := x>>(level-1)&1 + y>>(level-1)&1*2
	old := quadrants[i]
	quadrants[i] = toggle(old, level-1, x, y)
	if old == nil || quadrants[i] == nil || quadrants[i].population != old.population.plus(count{low: 1}) {
		return Join(quadrants)
	}
	// A birth only widens the bounds, so the other quadrants need not be fetched from memory.
	column, row := uint64(x)&(1<<level-1), uint64(y)&(1<<level-1)
	return &Node{
		quadrants: quadrants, level: level, population: n.population.plus(count{low: 1}),
		left: min(n.left, column), right: max(n.right, column), top: min(n.top, row), bottom: max(n.bottom, row),
	}
}

// Clip returns the cells of t that lie in b.
func (t Tree) Clip(b Box) Tree { return NewTree(clip(t.placed(), b, &memo[clipping, *Node]{})) }

// A clipping is a node and the part of it that is kept, seen from its top left.
type clipping struct {
	node *Node
	kept Box
}

func clip(p placed, b Box, seen *memo[clipping, *Node]) *Node {
	if !p.touches(b) {
		return nil
	}
	if b.Covers(p.bounds()) {
		return p.Node
	}
	key := clipping{p.Node, b.Intersect(p.bounds()).Move(-p.x, -p.y)}
	if n, ok := seen.get(key); ok {
		return n
	}
	if p.level == LeafLevel {
		l := newLeaf(p.bits)
		key.kept.Keep(l.bits)
		return seen.put(key, l.sealLeaf())
	}
	var quadrants [4]*Node
	for i := range quadrants {
		quadrants[i] = clip(p.quadrant(i), b, seen)
	}
	return seen.put(key, Join(quadrants))
}
