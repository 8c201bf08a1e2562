package main

import (
	"math/bits"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// population needs AVX2. It looks up the number of cells in each nibble.
func population() {
	m := avx2{}
	begin(m, "population", "(rows *[48]uint64, columns uint64) int")
	rows, columns := pointer("rows"), spread(m, parameter("columns"))

	table := build.GLOBL("cellsInNibble", build.RODATA|build.NOPTR)
	for nibble := range 16 {
		build.DATA(nibble, operand.U8(bits.OnesCount(uint(nibble))))
	}
	inNibble, lowNibbles := m.vector(), build.GP64()
	build.VBROADCASTI128(table, inNibble)
	build.MOVQ(operand.U64(0x0f0f0f0f0f0f0f0f), lowNibbles)
	nibbles := spread(m, lowNibbles)
	low, high := m.and(columns, nibbles), m.and(apply(m, build.VPSRLQ, operand.U8(4), columns), nibbles)

	// A byte gains at most 8 from each of 12 vectors, and so cannot overflow.
	zero := m.xor(low, low)
	sums := zero
	for at := 0; at < tileSide*rowBytes; at += m.lanes() * rowBytes {
		cells := load(m, rows.Offset(at))
		for _, nibble := range []vector{m.and(cells, low), m.and(apply(m, build.VPSRLQ, operand.U8(4), cells), high)} {
			sums = apply(m, build.VPADDB, sums, apply(m, build.VPSHUFB, nibble, inNibble))
		}
	}
	total := m.binary(build.VPSADBW, zero, sums)
	for _, by := range []int{2, 1} {
		total = apply(m, build.VPADDQ, m.rotate(total, by), total)
	}
	count := build.GP64()
	build.VMOVQ(total.AsX(), count)
	build.Store(count, build.ReturnIndex(0))
	end()
}
