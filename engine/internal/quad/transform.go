package quad

import (
	"math/bits"
	"slices"
)

// Translate returns t moved by dx,dy. Every cell must stay within int64.
func (t Tree) Translate(dx, dy int64) Tree {
	if t.Empty() || dx == 0 && dy == 0 {
		return t
	}
	// Think of the root as a torus large enough that no cell crosses its seam:
	// moving the cells is looking at four copies of it through a shifted window.
	root := t.rootAt(levelFor(t.Bounds().Move(dx, dy)))
	w := window{x: uint64(-dx), y: uint64(-dy)}
	return NewTree(w.view([4]*Node{root, root, root, root}, root.level))
}

// A window cuts a node out of a block of 2×2 nodes of its size. Its offset is
// x,y modulo that size, so one window serves every level.
type window struct {
	x, y uint64
	seen memo[[4]*Node, *Node]
}

func (w *window) view(block [4]*Node, level int) *Node {
	mask := uint64(1)<<level - 1
	x, y := w.x&mask, w.y&mask
	if x == 0 && y == 0 {
		return block[0]
	}
	for i, n := range block {
		if n != nil && (misses(i&1, n.left, n.right, x) || misses(i>>1, n.top, n.bottom, y)) {
			block[i] = nil
		}
	}
	if block == [4]*Node{} {
		return nil
	}
	if n, ok := w.seen.get(block); ok {
		return n
	}
	if level == LeafLevel {
		return w.seen.put(block, viewLeaves(block, x, y))
	}
	var quadrants [4]*Node
	for i := range quadrants {
		var inner [4]*Node
		for j := range inner {
			column := int(x>>(level-1)) + i&1 + j&1
			row := int(y>>(level-1)) + i>>1 + j>>1
			inner[j] = block[row&2+column>>1].Quadrant(row&1*2 + column&1)
		}
		quadrants[i] = w.view(inner, level-1)
	}
	return w.seen.put(block, Join(quadrants))
}

// misses reports whether a window at offset sees none of the cells from first
// to last of the node in the given half of the block.
func misses(half int, first, last, offset uint64) bool {
	if half == 0 {
		return last < offset
	}
	return first >= offset
}

func viewLeaves(block [4]*Node, x, y uint64) *Node {
	l := newLeaf(&Bits{})
	for i, n := range block {
		if n == nil {
			continue
		}
		for from := n.top; from <= n.bottom; from++ {
			switch to := uint64(i>>1)*Side + from - y; {
			case to >= Side:
			case i&1 == 0:
				l.bits[to] |= n.bits[from] >> x
			default:
				l.bits[to] |= n.bits[from] << (Side - x)
			}
		}
	}
	return l.sealLeaf()
}

// FlipX takes each cell from x,y to -x,y.
func (t Tree) FlipX() Tree {
	return t.reflect([4]int{1, 0, 3, 2}, func(cells *Bits) {
		for y, row := range cells {
			cells[y] = bits.Reverse64(row)
		}
	}).Translate(1, 0)
}

// FlipY takes each cell from x,y to x,-y.
func (t Tree) FlipY() Tree {
	return t.reflect([4]int{2, 3, 0, 1}, func(cells *Bits) { slices.Reverse(cells[:]) }).Translate(0, 1)
}

// Transpose takes each cell from x,y to y,x.
func (t Tree) Transpose() Tree { return t.reflect([4]int{0, 2, 1, 3}, transpose) }

// transpose swaps the north-east and south-west quadrants of the square, then
// those of each quadrant, and so on down to single cells.
func transpose(cells *Bits) {
	west := uint64(1)<<(Side/2) - 1
	for half := Side / 2; half > 0; half /= 2 {
		for y := 0; y < Side; y = (y + half + 1) &^ half {
			differ := (cells[y]>>half ^ cells[y+half]) & west
			cells[y] ^= differ << half
			cells[y+half] ^= differ
		}
		west ^= west << (half / 2)
	}
}

// reflect mirrors the root's square, given where each quadrant comes from and
// how to mirror a leaf.
func (t Tree) reflect(from [4]int, mirror func(*Bits)) Tree {
	var seen memo[*Node, *Node]
	var reflect func(n *Node) *Node
	reflect = func(n *Node) *Node {
		if n == nil {
			return nil
		}
		if image, ok := seen.get(n); ok {
			return image
		}
		if n.level == LeafLevel {
			l := newLeaf(n.bits)
			mirror(l.bits)
			return seen.put(n, l.sealLeaf())
		}
		var quadrants [4]*Node
		for i := range quadrants {
			quadrants[i] = reflect(n.quadrants[from[i]])
		}
		return seen.put(n, Join(quadrants))
	}
	return Tree{reflect(t.root)}
}
