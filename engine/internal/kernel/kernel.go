// Package kernel computes generations of small squares of cells, many cells at
// a time, with one bit for each. Both engines spend their time here.
//
// The unit of work is a block of 64×64 cells, which fits eight AVX-512
// registers. Nothing is known beyond its sides, so each generation spoils one
// more ring of it; callers surround what they want with a halo as wide as the
// number of generations, and keep the middle.
//
// Every routine exists in portable Go, and for amd64 in AVX2 and AVX-512.
package kernel

import "math/bits"

// Side is the width and height of a Block.
const Side = 64

// A Block is a square of cells: bit x of word y is the cell at x,y.
type Block = [Side]uint64

// A Rule has a bit for each of the 512 neighbourhoods, set if the cell in the
// middle is alive next. Neighbourhoods have their nine cells in reading order.
type Rule [8]uint64

const centre = 1 << 4

// Next reports whether the middle cell of a neighbourhood is alive next.
func (r *Rule) Next(neighbourhood int) bool { return r[neighbourhood/64]>>(neighbourhood%64)&1 != 0 }

// A countTable is a rule that only counts. It is indexed by the number of live
// cells among all nine and by the middle one, and holds all ones for "alive".
type countTable [10][2]uint64

var conway = countTable{3: {^uint64(0), ^uint64(0)}, 4: {0, ^uint64(0)}}

// counts returns r as a countTable, if it is one.
func (r *Rule) counts() (table countTable, ok bool) {
	entry := func(n int) *uint64 { return &table[bits.OnesCount(uint(n))][n/centre&1] }
	for n := range 512 {
		if r.Next(n) {
			*entry(n) = ^uint64(0)
		}
	}
	for n := range 512 {
		if r.Next(n) != (*entry(n) != 0) {
			return countTable{}, false
		}
	}
	return table, true
}

// A Set is the routines for one kind of processor.
type Set struct {
	Name string

	life     func(b *Block, generations int)
	counting func(b *Block, generations int, table *countTable)
	gates    func(wires []uint64, gates []gate)

	// Gather fills a block with a tile and its halo.
	Gather func(b *Block, from *Surroundings)
	// Scatter copies the tile in the middle of a block to next, and says how
	// it differs from previous.
	Scatter func(b *Block, next, previous *Tile, width, height int) (top, all, bottom uint64)
}

// Sets returns the sets that this processor can run, the fastest first.
func Sets() []*Set { return append(vectorSets(), &portable) }

// A Stepper runs one rule. It is not for concurrent use; see Clone.
type Stepper struct {
	*Set
	counts  countTable
	isLife  bool
	circuit *circuit // nil if the rule only counts
}

// NewStepper returns a stepper that runs rule with the routines of s.
func (s *Set) NewStepper(rule Rule) *Stepper {
	counts, ok := rule.counts()
	if !ok {
		return &Stepper{Set: s, circuit: newCircuit(&rule)}
	}
	return &Stepper{Set: s, counts: counts, isLife: counts == conway}
}

// Clone returns a stepper for another goroutine.
func (s *Stepper) Clone() *Stepper {
	clone := *s
	if s.circuit != nil {
		clone.circuit = s.circuit.clone()
	}
	return &clone
}

// Step advances b by one generation or more. Cells fewer than that many from
// its sides come out as anything.
func (s *Stepper) Step(b *Block, generations int) {
	switch {
	case s.isLife:
		s.life(b, generations)
	case s.circuit == nil:
		s.counting(b, generations, &s.counts)
	default:
		for range generations {
			s.circuit.step(b, s.Set)
		}
	}
}
