package quad

// A Canvas collects cells in any order to make a tree. The zero Canvas is empty.
type Canvas struct {
	leaves []draft
	index  map[[2]int64]int // into leaves, once there are too many to search
	recent int
}

// A draft is a leaf that is still being drawn on, and its top left.
type draft struct {
	*leaf
	x, y int64
}

const searchedLeaves = 16

// Leaves returns the number of leaves that have been drawn on.
func (c *Canvas) Leaves() int { return len(c.leaves) }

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

// leafAt returns the bits of the leaf that holds x,y.
func (c *Canvas) leafAt(x, y int64) *Bits {
	x, y = x&^(Side-1), y&^(Side-1)
	// Files go along rows, so the leaf is mostly the last one or its successor.
	for i := c.recent; i < min(c.recent+2, len(c.leaves)); i++ {
		if d := &c.leaves[i]; d.x == x && d.y == y {
			c.recent = i
			return &d.bits
		}
	}
	i, found := c.find(x, y)
	if !found {
		i = len(c.leaves)
		c.leaves = append(c.leaves, draft{new(leaf), x, y})
	}
	c.recent = i
	return &c.leaves[i].bits
}

func (c *Canvas) find(x, y int64) (i int, found bool) {
	if len(c.leaves) <= searchedLeaves {
		for i, d := range c.leaves {
			if d.x == x && d.y == y {
				return i, true
			}
		}
		return 0, false
	}
	if c.index == nil {
		c.index = map[[2]int64]int{}
	}
	for i := len(c.index); i < len(c.leaves); i++ {
		c.index[[2]int64{c.leaves[i].x, c.leaves[i].y}] = i
	}
	i, found = c.index[[2]int64{x, y}]
	return i, found
}

// Tree returns the cells that were added, and empties c.
func (c *Canvas) Tree() Tree {
	var reach Box
	for _, d := range c.leaves {
		reach = Box{min(reach.Left, d.x), min(reach.Top, d.y), max(reach.Right, d.x), max(reach.Bottom, d.y)}
	}
	level := levelFor(reach)
	for i := range c.leaves {
		c.leaves[i].x += 1 << (level - 1)
		c.leaves[i].y += 1 << (level - 1)
	}
	root := assemble(c.leaves, level)
	clear(c.leaves)
	*c = Canvas{leaves: c.leaves[:0]}
	return Tree{root}
}

// assemble returns the node that holds the given leaves. Their places count
// from the top left of the root, so that each bit chooses a half.
func assemble(leaves []draft, level int) *Node {
	if len(leaves) == 0 {
		return nil
	}
	if level == LeafLevel {
		return leaves[0].seal()
	}
	level--
	var quadrants [4]*Node
	if d := leaves[0]; len(leaves) == 1 {
		quadrants[d.x>>level&1+d.y>>level&1*2] = assemble(leaves, level)
		return Join(quadrants)
	}
	for row, half := range split(leaves, 0, 1<<level) {
		for column, quarter := range split(half, 1<<level, 0) {
			quadrants[2*row+column] = assemble(quarter, level)
		}
	}
	return Join(quadrants)
}

// split reorders leaves into those without and those with the given bit of x or y.
func split(leaves []draft, xBit, yBit int64) [2][]draft {
	without := 0
	for i, d := range leaves {
		if d.x&xBit|d.y&yBit == 0 {
			leaves[i], leaves[without] = leaves[without], d
			without++
		}
	}
	return [2][]draft{leaves[:without], leaves[without:]}
}
