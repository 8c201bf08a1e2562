package engine

import (
	"math/bits"

	"life/engine/internal/quad"
)

// DefaultMemory is the budget, in bytes, wherever a budget of 0 is given.
const DefaultMemory = 2 << 30

// ErrMemory says that a memory budget does not suffice.
var ErrMemory = quad.ErrMemory

func budget(bytes int64) int64 {
	if bytes == 0 {
		return DefaultMemory
	}
	return bytes
}

// A Builder makes a Grid in bulk, from cells in any order. The zero Builder is
// ready to use. It is not for concurrent use, and must not be copied once used.
type Builder struct {
	// Memory is the budget in bytes for the Grid; 0 means DefaultMemory.
	Memory int64

	canvas quad.Canvas
	built  Grid  // what Grid has taken from the canvas
	spent  int64 // the bytes of built
}

// AddRun adds length cells, from start to the right. It fails with ErrRange, and
// has then added none, or with ErrMemory, and may then have added some.
func (b *Builder) AddRun(start Point, length int64) error {
	if length <= 0 {
		return nil
	}
	if !Plane().Contains(start) || leavesPlane(start.X, start.X, length-1) {
		return ErrRange
	}
	if length > quad.Side && length/quad.Side > budget(b.Memory)/quad.LeafBytes {
		return ErrMemory
	}
	for ; length > 0; length, start.X = length-quad.Side, start.X+quad.Side {
		if err := b.add(start, ^uint64(0)>>(quad.Side-min(length, quad.Side))); err != nil {
			return err
		}
	}
	return nil
}

// AddBits adds the cell at start.X+i for each bit i of row. It fails as AddRun does.
func (b *Builder) AddBits(start Point, row uint64) error {
	if row == 0 {
		return nil
	}
	first, last := int64(bits.TrailingZeros64(row)), int64(bits.Len64(row)-1)
	if start.Y < -Limit || start.Y > Limit || start.X < -Limit-first || start.X > Limit-last {
		return ErrRange
	}
	return b.add(start, row)
}

func (b *Builder) add(start Point, row uint64) error {
	b.canvas.AddRow(start.X, start.Y, row)
	if b.spent+b.canvas.Bytes() > budget(b.Memory) {
		return ErrMemory
	}
	return nil
}

// Grid returns all cells that have been added. More may be added afterwards.
func (b *Builder) Grid() Grid {
	b.spent += b.canvas.Bytes()
	b.built = b.built.Union(Grid{tree: b.canvas.Tree()})
	return b.built
}
