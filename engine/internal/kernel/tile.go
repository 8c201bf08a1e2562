package kernel

// A tile with its halo fills a block, and so can go Halo generations at a time.
const (
	Halo     = 8
	TileSide = Side - 2*Halo
)

// A Tile is laid out like a Block. It may be narrower or lower than TileSide,
// though not than Halo; the bits beyond its size are zero.
type Tile = [TileSide]uint64

// Surroundings are a tile and the eight around it.
type Surroundings struct {
	Tiles [9]*Tile // in reading order
	Sizes
}

// Sizes are what Gather needs to know of the sizes of nine tiles.
type Sizes struct{ WestWidth, Width, NorthHeight, Height int }
