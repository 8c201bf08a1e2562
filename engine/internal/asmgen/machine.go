package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vector holds one row of a block in each lane.
type vector = reg.VecVirtual

// A machine is an instruction set. Methods leave their arguments alone unless
// they say that they spend them.
type machine interface {
	name() string
	lanes() int
	vector() vector
	move(from, to operand.Op)
	// home returns where to keep a vector of a block while generations are
	// computed: in a register if the whole block fits in them, or else in memory.
	home(memory func() operand.Op) operand.Op

	or(a, b vector) vector
	xor(a, b vector) vector
	and(a, b vector) vector

	// life and counting return the circuits of B3/S23 and of a kernel.countTable.
	life() circuit
	counting(table, scratch operand.Mem) circuit

	rotate(v vector, by int) vector // lane i gets lane i+by
	transpose(square []vector) []vector
	// narrow stores the low half of each lane.
	narrow(v vector, to operand.Mem)
	// fold returns the union of all lanes.
	fold(v vector) reg.Register
}

// interleave is the first stage of a transposition.
func interleave(m machine, square []vector) []vector {
	return exchange(square, 1, func(a, b vector) (vector, vector) {
		return apply(m, build.VPUNPCKLQDQ, b, a), apply(m, build.VPUNPCKHQDQ, b, a)
	})
}

// exchange mixes each vector with the one at the given distance.
func exchange(square []vector, distance int, mix func(a, b vector) (vector, vector)) []vector {
	mixed := make([]vector, len(square))
	for i := range square {
		if i&distance == 0 {
			mixed[i], mixed[i+distance] = mix(square[i], square[i+distance])
		}
	}
	return mixed
}
