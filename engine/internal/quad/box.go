package quad

// A Box is a rectangle that includes all four of its sides, so that it can
// reach the greatest int64.
type Box struct{ Left, Top, Right, Bottom int64 }

// Empty reports whether b holds no cell.
func (b Box) Empty() bool { return b.Left > b.Right || b.Top > b.Bottom }

// Intersect returns the cells that lie in both b and c.
func (b Box) Intersect(c Box) Box {
	return Box{max(b.Left, c.Left), max(b.Top, c.Top), min(b.Right, c.Right), min(b.Bottom, c.Bottom)}
}

// Covers reports whether every cell of c lies in b.
func (b Box) Covers(c Box) bool { return c.Empty() || b.Intersect(c) == c }

// Grow returns b with n more cells on each side.
func (b Box) Grow(n int64) Box { return Box{b.Left - n, b.Top - n, b.Right + n, b.Bottom + n} }

// Move returns b moved right by dx and down by dy.
func (b Box) Move(dx, dy int64) Box { return Box{b.Left + dx, b.Top + dy, b.Right + dx, b.Bottom + dy} }

// Keep clears the cells outside b in a square whose top left is at 0,0.
func (b Box) Keep(cells *Bits) {
	b = b.Intersect(Box{0, 0, Side - 1, Side - 1})
	if b.Empty() {
		*cells = Bits{}
		return
	}
	clear(cells[:b.Top])
	clear(cells[b.Bottom+1:])
	if columns := b.columns(); columns != ^uint64(0) {
		for y := b.Top; y <= b.Bottom; y++ {
			cells[y] &= columns
		}
	}
}

// columns returns a bit for each column of b, which lies within a leaf.
func (b Box) columns() uint64 { return ^uint64(0) << b.Left & (^uint64(0) >> (Side - 1 - b.Right)) }
