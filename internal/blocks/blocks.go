// Package blocks lends the engine's routines for small squares of cells to the
// rest of the program. The engine cannot export them itself, since whatever it
// exports is promised for good. They are explained in engine/internal/kernel.
package blocks

// A Tile with a Halo on each side fills a Block, and so can go Halo generations at a time.
const (
	Side     = 64
	Halo     = 8
	TileSide = Side - 2*Halo
)

// A Block is a square of cells: bit x of word y is the cell at x,y.
type Block = [Side]uint64

// A Tile is laid out like a Block.
type Tile = [TileSide]uint64

// A Stepper runs one rule. It is not for concurrent use.
type Stepper struct {
	// Step advances b. Cells fewer than that many generations from its sides come out as anything.
	Step func(b *Block, generations int)
	// Gather fills b with the middle one of nine tiles, in reading order, and its halo.
	Gather func(b *Block, tiles *[9]*Tile, westWidth, width, northHeight, height int)
	// Scatter copies the given columns of the tile in b to next. It returns the columns
	// that differ from previous in the top Halo rows, in all rows, and in the bottom Halo rows.
	Scatter func(b *Block, next, previous *Tile, columns uint64) (top, all, bottom uint64)
	// Population counts the live cells in the given columns.
	Population func(rows *Tile, columns uint64) int
}

// NewStepper takes an engine.Rule. Package engine sets it.
var NewStepper func(rule any) Stepper
