package engine

import (
	"fmt"

	"life/engine/internal/quad"
)

// bitsLevel is the level of a Node that has Bits.
const bitsLevel = 3

// A Node is one entry of a list that describes a Grid without expanding it, as
// macrocell files do. It is a square of side 2^Level. The last node of a list
// is the root, whose south-east quadrant begins at 0,0.
type Node struct {
	Level int
	// Bits holds the 8×8 cells of level 3: bit 8y+x is the cell at x,y.
	Bits uint64
	// Quadrants holds, above level 3, the north-west, north-east, south-west and
	// south-east quadrants: earlier nodes, numbered from 1, or 0 for an empty one.
	Quadrants [4]int
}

// FromNodes returns the grid that nodes describe. It fails if they do not fit
// together, with ErrRange, or with ErrMemory if the grid would take more than
// memory bytes (0 means DefaultMemory).
func FromNodes(nodes []Node, memory int64) (Grid, error) {
	r := nodeReader{nodes: nodes, built: make([]*quad.Node, len(nodes)+1), alive: make([]bool, len(nodes)+1)}
	if err := r.check(budget(memory)); err != nil || !r.alive[len(nodes)] {
		return Grid{}, err
	}
	root := nodes[len(nodes)-1]
	if root.Level <= quad.LeafLevel {
		var cells quad.Bits
		r.draw(&cells, len(nodes), 0, 0)
		var canvas quad.Canvas
		corner := int64(-1) << (root.Level - 1)
		canvas.AddRows(corner, corner, cells[:])
		return Grid{tree: canvas.Tree()}, nil
	}
	var quadrants [4]*quad.Node
	for i, number := range root.Quadrants {
		var err error
		if quadrants[i], err = r.inner(number, 3-i); err != nil {
			return Grid{}, err
		}
	}
	tree := quad.NewTree(quad.Join(quadrants))
	if !inPlane(tree) {
		return Grid{}, ErrRange
	}
	return Grid{tree: tree}, nil
}

// A nodeReader turns nodes into a tree. Its other slices go by node number.
type nodeReader struct {
	nodes []Node
	built []*quad.Node
	alive []bool // the node has a live cell
}

func (r *nodeReader) check(memory int64) error {
	for i, n := range r.nodes {
		switch {
		case n.Level < bitsLevel:
			return fmt.Errorf("node %d has level %d; the lowest is %d", i+1, n.Level, bitsLevel)
		case n.Level == bitsLevel:
			r.alive[i+1] = n.Bits != 0
			continue
		case n.Level == quad.LeafLevel:
			memory -= quad.LeafBytes
		case n.Level > quad.LeafLevel:
			memory -= quad.BranchBytes
		}
		for _, q := range n.Quadrants {
			if q < 0 || q > i {
				return fmt.Errorf("node %d refers to node %d, which does not come before it", i+1, q)
			}
			if q > 0 && r.nodes[q-1].Level != n.Level-1 {
				return fmt.Errorf("node %d of level %d refers to node %d of level %d", i+1, n.Level, q, r.nodes[q-1].Level)
			}
			r.alive[i+1] = r.alive[i+1] || r.alive[q]
		}
	}
	if memory < 0 {
		return ErrMemory
	}
	return nil
}

// inner builds a quadrant of the root. If that is too large for a tree, it
// builds the corner of it that lies at 0,0, provided that the rest is empty.
func (r *nodeReader) inner(number, corner int) (*quad.Node, error) {
	for r.alive[number] && r.nodes[number-1].Level >= quad.MaxLevel {
		quadrants := r.nodes[number-1].Quadrants
		for i, q := range quadrants {
			if i != corner && r.alive[q] {
				return nil, ErrRange
			}
		}
		number = quadrants[corner]
	}
	return r.build(number), nil
}

func (r *nodeReader) build(number int) *quad.Node {
	if !r.alive[number] || r.built[number] != nil {
		return r.built[number]
	}
	if n := &r.nodes[number-1]; n.Level == quad.LeafLevel {
		var cells quad.Bits
		r.draw(&cells, number, 0, 0)
		r.built[number] = quad.NewLeaf(&cells)
	} else {
		var quadrants [4]*quad.Node
		for i, q := range n.Quadrants {
			quadrants[i] = r.build(q)
		}
		r.built[number] = quad.Join(quadrants)
	}
	return r.built[number]
}

// draw adds a node no larger than a leaf to cells, with its top left at x,y.
func (r *nodeReader) draw(cells *quad.Bits, number, x, y int) {
	if !r.alive[number] {
		return
	}
	n := &r.nodes[number-1]
	if n.Level == bitsLevel {
		for row := range 8 {
			cells[y+row] |= n.Bits >> (8 * row) & 0xff << x
		}
		return
	}
	for i, q := range n.Quadrants {
		r.draw(cells, q, x+i&1<<(n.Level-1), y+i>>1<<(n.Level-1))
	}
}

// Nodes lists g, each different square once. An empty grid has no nodes.
func (g Grid) Nodes() []Node {
	w := nodeWriter{numbers: map[Node]int{}, seen: map[*quad.Node]int{}}
	w.list(g.tree.Root())
	return w.nodes
}

type nodeWriter struct {
	nodes   []Node
	numbers map[Node]int
	seen    map[*quad.Node]int
}

// number returns the number of n, listing it if it is new.
func (w *nodeWriter) number(n Node) int {
	if n == (Node{Level: n.Level}) {
		return 0
	}
	number, ok := w.numbers[n]
	if !ok {
		w.nodes = append(w.nodes, n)
		number = len(w.nodes)
		w.numbers[n] = number
	}
	return number
}

func (w *nodeWriter) list(n *quad.Node) int {
	number, ok := w.seen[n]
	if ok || n == nil {
		return number
	}
	if n.Level() == quad.LeafLevel {
		number = w.listSquare(n.Bits(), quad.LeafLevel, 0, 0)
	} else {
		branch := Node{Level: n.Level()}
		for i := range branch.Quadrants {
			branch.Quadrants[i] = w.list(n.Quadrant(i))
		}
		number = w.number(branch)
	}
	w.seen[n] = number
	return number
}

// listSquare lists the part of a leaf that has its top left at x,y.
func (w *nodeWriter) listSquare(cells *quad.Bits, level, x, y int) int {
	n := Node{Level: level}
	if level == bitsLevel {
		for row := range 8 {
			n.Bits |= cells[y+row] >> x & 0xff << (8 * row)
		}
		return w.number(n)
	}
	for i := range n.Quadrants {
		n.Quadrants[i] = w.listSquare(cells, level-1, x+i&1<<(level-1), y+i>>1<<(level-1))
	}
	return w.number(n)
}
