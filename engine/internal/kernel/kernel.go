// Package kernel computes generations of small squares of cells, many cells at
// a time, with one bit for each. Both engines spend their time here.
//
// The unit of work is a block of 64×64 cells, which fits eight AVX-512
// registers. Nothing is known beyond its sides, so each generation spoils one
// more ring of it; callers surround what they want with a halo as wide as the
// number of generations, and keep the middle.
//
// B3/S23 has its own circuit, other rules that only count neighbours share a
// second, and the rest are looked up in tables. All of it exists in portable
// Go, and for amd64 in AVX2 and AVX-512.
package kernel

import "math/bits"

// Side is the width and height of a Block.
const Side = 64

// A Block is a square of cells: bit x of word y is the cell at x,y.
type Block = [Side]uint64

// A tile with its halo fills a block, and so can go Halo generations at a time.
const (
	Halo     = 8
	TileSide = Side - 2*Halo
)

// A Tile is laid out like a Block. It may be narrower or lower than TileSide,
// though not than Halo; the bits beyond its size are zero.
type Tile = [TileSide]uint64

// A Leaf is a quarter of a Block: 32×32 cells, two rows to a word, the upper
// one in the low bits.
type Leaf = [Side / 4]uint64

// A Rule has a bit for each of the 512 neighbourhoods, set if the cell in the
// middle is alive next. Neighbourhoods have their nine cells in reading order.
type Rule [8]uint64

const centre = 1 << 4

func (r *Rule) next(neighbourhood int) bool { return r[neighbourhood/64]>>(neighbourhood%64)&1 != 0 }

// A countTable is a rule that only counts. It gives a cell's fate for each
// number of live cells among all nine.
type countTable = [10]uint8

// The fates are dying, and either or both of these.
const (
	born = 1 << iota
	survives
)

var conway = countTable{3: born | survives, 4: survives}

// fateVectors holds what each of the four fates makes of a vector of cells.
type fateVectors = [4][8]uint64

func newFateVectors() *fateVectors {
	var v fateVectors
	for i := range v[born|survives] {
		v[born|survives][i] = ^uint64(0)
	}
	return &v
}

// counts returns r as a countTable, if it is one.
func (r *Rule) counts() (table countTable, ok bool) {
	var dies countTable
	for n := range 512 {
		count, fate := bits.OnesCount(uint(n)), uint8(born)<<(n/centre&1)
		if r.next(n) {
			table[count] |= fate
		} else {
			dies[count] |= fate
		}
		if table[count]&dies[count] != 0 {
			return countTable{}, false
		}
	}
	return table, true
}

type stepFunc = func(b *Block, generations int)

// A Set is the routines for one kind of processor.
type Set struct {
	Name string

	life     stepFunc
	counting func(b *Block, generations int, table *countTable, scratch *fateVectors)
	lookUp   func(rule *Rule) stepFunc // builds the tables, which goroutines may share

	// Gather fills b with the middle one of nine tiles, in reading order, and its halo.
	Gather func(b *Block, tiles *[9]*Tile, westWidth, width, northHeight, height int)
	// Scatter copies the given columns of the tile in b to next. It returns the
	// columns that differ from previous in the top Halo rows, in all rows, and
	// in the bottom Halo rows.
	Scatter func(b *Block, next, previous *Tile, columns uint64) (top, all, bottom uint64)

	// JoinLeaves fills b with four leaves.
	JoinLeaves func(b *Block, nw, ne, sw, se *Leaf)
	// MiddleLeaf copies the middle of b to leaf.
	MiddleLeaf func(b *Block, leaf *Leaf)

	// Population counts the live cells in the given columns.
	Population func(rows *Tile, columns uint64) int
}

// Sets returns the sets that this processor can run, the fastest first.
func Sets() []*Set { return append(vectorSets(), portable()) }

// A Stepper runs one rule. It is not for concurrent use; see Clone.
type Stepper struct {
	*Set
	step    stepFunc // nil if the rule runs on counts
	counts  *countTable
	scratch *fateVectors
}

// NewStepper returns a stepper that runs rule with the routines of s.
func (s *Set) NewStepper(rule Rule) *Stepper {
	switch counts, ok := rule.counts(); {
	case !ok:
		return &Stepper{Set: s, step: s.lookUp(&rule)}
	case counts == conway:
		return &Stepper{Set: s, step: s.life}
	default:
		return &Stepper{Set: s, counts: &counts, scratch: newFateVectors()}
	}
}

// Clone returns a stepper for another goroutine.
func (s *Stepper) Clone() *Stepper {
	clone := *s
	if s.scratch != nil {
		clone.scratch = newFateVectors()
	}
	return &clone
}

// Step advances b by one generation or more. Cells fewer than that many from
// its sides come out as anything.
func (s *Stepper) Step(b *Block, generations int) {
	if s.step != nil {
		s.step(b, generations)
	} else {
		s.counting(b, generations, s.counts, s.scratch)
	}
}
