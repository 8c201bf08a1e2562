package quad

import "math/bits"

// widestBand is the most nodes that Cells lines up side by side.
const widestBand = 1 << 16

// Cells calls yield with each cell in b, by y and then x, until it returns false.
func (t Tree) Cells(b Box, yield func(x, y int64) bool) {
	if root := t.placed(); root.touches(b) {
		r := reader{t, b, yield}
		r.band(append(make([]placed, 0, 16), root))
	}
}

type reader struct {
	tree   Tree
	within Box
	yield  func(x, y int64) bool
}

// band reads nodes that lie side by side: first their northern halves, then
// their southern ones. The spare capacity of nodes is its stack.
func (r *reader) band(nodes []placed) bool {
	switch {
	case len(nodes) == 0:
		return true
	case nodes[0].level == LeafLevel:
		return r.leafBand(nodes)
	case len(nodes) > widestBand:
		return r.wideBand(nodes[0].y, nodes[0].y+1<<nodes[0].level-1)
	}
	halves := nodes[len(nodes):]
	for west := 0; west < 4; west += 2 {
		halves = halves[:0]
		for _, p := range nodes {
			for i := west; i < west+2; i++ {
				if q := p.quadrant(i); q.touches(r.within) {
					halves = append(halves, q)
				}
			}
		}
		if !r.band(halves) {
			return false
		}
	}
	return true
}

func (r *reader) leafBand(leaves []placed) bool {
	top, bottom := uint64(Side), uint64(0)
	for _, p := range leaves {
		top, bottom = min(top, p.top), max(bottom, p.bottom)
	}
	first, last := max(leaves[0].y+int64(top), r.within.Top), min(leaves[0].y+int64(bottom), r.within.Bottom)
	for y := first; y <= last; y++ {
		for _, p := range leaves {
			if !r.leafRow(p, y) {
				return false
			}
		}
	}
	return true
}

func (r *reader) leafRow(p placed, y int64) bool {
	for row := p.bits[y-p.y]; row != 0; row &= row - 1 {
		x := p.x + int64(bits.TrailingZeros64(row))
		if r.within.Left <= x && x <= r.within.Right && !r.yield(x, y) {
			return false
		}
	}
	return true
}

// wideBand reads rows that may hold more nodes than memory does, by cutting
// the top row off again and again.
func (r *reader) wideBand(top, bottom int64) bool {
	rest := r.within.Intersect(Box{r.within.Left, top, r.within.Right, bottom})
	for t := r.tree.Clip(rest); !t.Empty(); t = t.Clip(rest) {
		y := t.Bounds().Top
		row := t.Clip(Box{rest.Left, y, rest.Right, y})
		if !row.Leaves(func(left, top int64, n *Node) bool { return r.leafRow(placed{n, left, top}, y) }) {
			return false
		}
		rest.Top = y + 1
	}
	return true
}
