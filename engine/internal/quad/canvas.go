package quad

// A Canvas collects cells in any order to make a tree. The zero Canvas is empty.
//
// It is that tree in the making: its nodes have their levels, quadrants and bits,
// and learn their populations and bounds only when the drawing is done.
type Canvas struct {
	root  *Node
	bytes int64
	spare []Node // branches, which come a few at a time: a small pattern far out is mostly a path of them

	recent           *Bits // the leaf that was last drawn on
	recentX, recentY int64 // its top left
}

// Bytes returns the memory that the tree takes so far.
func (c *Canvas) Bytes() int64 { return c.bytes }

// AddRow adds the cell at x+i,y for each bit i of row.
func (c *Canvas) AddRow(x, y int64, row uint64) {
	shift := x & (Side - 1)
	if west := row << shift; west != 0 {
		c.leafAt(x, y)[y&(Side-1)] |= west
	}
	if east := row >> (Side - shift); east != 0 {
		c.leafAt(x+Side, y)[y&(Side-1)] |= east
	}
}

// AddRows is AddRow for each of rows, going down from y.
func (c *Canvas) AddRows(x, y int64, rows []uint64) {
	shift := uint(x & (Side - 1))
	for len(rows) > 0 {
		top := int(y & (Side - 1))
		part := rows[:min(len(rows), Side-top)]
		var columns uint64
		for _, row := range part {
			columns |= row
		}
		if columns<<shift != 0 {
			west := c.leafAt(x, y)[top:][:len(part)]
			for i, row := range part {
				west[i] |= row << shift
			}
		}
		if columns>>(Side-shift) != 0 {
			east := c.leafAt(x+Side, y)[top:][:len(part)]
			for i, row := range part {
				east[i] |= row >> ((Side - shift) % Side)
			}
		}
		rows, y = rows[len(part):], y+int64(len(part))
	}
}

// leafAt returns the bits of the leaf that holds x,y, which it makes if need be.
func (c *Canvas) leafAt(x, y int64) *Bits {
	x, y = x&^(Side-1), y&^(Side-1)
	if c.recent != nil && x == c.recentX && y == c.recentY {
		return c.recent
	}
	c.recentX, c.recentY = x, y
	c.cover(levelFor(Box{x, y, x, y}))
	n := c.root
	// Counted from the root's top left, each bit of x and y chooses a half.
	x, y = x+1<<(n.level-1), y+1<<(n.level-1)
	for level := uint(n.level - 1); level >= LeafLevel; level-- {
		quadrant := &n.quadrants[x>>(level%64)&1+y>>(level%64)&1*2]
		if *quadrant == nil {
			*quadrant = c.newNode(int(level))
		}
		n = *quadrant
	}
	c.recent = n.bits
	return n.bits
}

// cover makes the root at least as high as the given level.
func (c *Canvas) cover(level int) {
	if c.root == nil {
		c.root = c.newNode(level)
	}
	for root := c.root; root.level < level; root.level++ {
		for i, q := range root.quadrants {
			if q != nil {
				root.quadrants[i] = c.newNode(root.level)
				root.quadrants[i].quadrants[3-i] = q
			}
		}
	}
}

func (c *Canvas) newNode(level int) *Node {
	if level == LeafLevel {
		c.bytes += LeafBytes
		return newLeaf(&Bits{})
	}
	c.bytes += BranchBytes
	if len(c.spare) == 0 {
		c.spare = make([]Node, 5) // the most that fit Go's quick path of 512 bytes
	}
	n := &c.spare[0]
	n.level, c.spare = level, c.spare[1:]
	return n
}

// Tree returns the cells that were added, and empties c.
func (c *Canvas) Tree() Tree {
	root := c.root
	*c = Canvas{}
	sealAll(root)
	return Tree{root}
}

func sealAll(n *Node) {
	switch {
	case n == nil:
	case n.level == LeafLevel:
		n.sealLeaf()
	default:
		for _, q := range &n.quadrants {
			sealAll(q)
		}
		n.sealBranch()
	}
}
