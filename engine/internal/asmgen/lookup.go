package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// lookUpWide needs AVX-512 VBMI. See kernel.wideTables.
func lookUpWide() {
	m := avx512{}
	begin(m, "lookUp", "(b *[64]uint64, generations int, tables *[5][64]byte)")
	first, generations, tables := parameter("b"), parameter("generations"), pointer("tables")
	table := func(i int) vector { return load(m, tables.Offset(i*side)) }
	results, oneHot, toLow, toHigh, lowBits := table(0), table(1), table(2), table(3), table(4)
	last, row := build.GP64(), build.GP64()
	build.LEAQ(operand.Mem{Base: first, Disp: (side - 1) * rowBytes}, last)
	everywhere := func(y int) vector { return apply(m, build.VPBROADCASTQ, operand.Mem{Base: row, Disp: y * rowBytes}) }
	triples := func(cells, to vector) vector { return apply(m, build.VPMULTISHIFTQB, cells, to) }

	build.Label("generation")
	build.ADDQ(operand.U8(rowBytes), first)
	build.MOVQ(first, row)
	above, level := triples(everywhere(-1), toLow), triples(everywhere(0), toLow)

	build.Label("row")
	below, next := everywhere(1), build.K()
	outer := m.choose(lowBits, above, triples(below, toHigh))
	build.VPTESTMB(apply(m, build.VPERMB, results, outer), apply(m, build.VPERMB, oneHot, level), next)
	build.KMOVQ(next, operand.Mem{Base: row})
	m.move(level, above)
	build.VPMULTISHIFTQB(below, toLow, level)
	build.ADDQ(operand.U8(rowBytes), row)
	build.CMPQ(row, last)
	build.JB(operand.LabelRef("row"))

	build.SUBQ(operand.U8(rowBytes), last)
	build.DECQ(generations)
	build.JG(operand.LabelRef("generation"))
	end()
}

// The rows of kernel.nibbleTables after its four of results.
const (
	oneHotRow = 4 + iota
	lowNibblesRow
	triplesRow
	fourthsRow
	restlessRow
)

// lookUpNibbles needs AVX2. It writes the next generation of at least count rows,
// four at a time, and reads one more row on either side. See kernel.nibbleTables.
func lookUpNibbles() {
	m := avx2{}
	begin(m, "lookUp", "(next, rows *uint64, count int, tables *[9][32]byte)")
	next, rows, count, tables := pointer("next"), pointer("rows"), parameter("count"), pointer("tables")
	table := func(row int) operand.Mem { return tables.Offset(row * m.lanes() * rowBytes) }
	results := []vector{load(m, table(0)), load(m, table(1)), load(m, table(2)), load(m, table(3))}
	above, level, below := rows.Offset(-rowBytes), rows, rows.Offset(rowBytes)

	only := func(row int, v vector) vector { return m.binary(build.VPAND, table(row), v) }
	// moved returns rows with each byte's cell at place from moved to bit to.
	moved := func(rows operand.Mem, from, to int) vector {
		v := load(m, rows)
		switch {
		case from > to:
			build.VPSRLQ(operand.U8(from-to), v, v)
		case from < to:
			build.VPSLLQ(operand.U8(to-from), v, v)
		}
		return v
	}
	nibble := func(v vector, half int) vector {
		if half == 1 {
			v = apply(m, build.VPSRLQ, operand.U8(4), v)
		}
		return only(lowNibblesRow, v)
	}
	blend := func(topBit, high, low vector) vector {
		build.VPBLENDVB(topBit, high, low, low)
		return low
	}

	build.Label("rows")
	answer := m.binary(build.VPOR, above, m.binary(build.VPOR, below, m.binary(build.VPOR, level, load(m, table(restlessRow)))))
	build.VPTEST(answer, answer)
	build.JZ(operand.LabelRef("store"))

	// Each turn decides one cell of every nibble of the rows. Averaging shifts it in from the top.
	var decided, west [2]vector
	for half := range 2 {
		decided[half], west[half] = m.vector(), moved(level, 4*half-1, 7)
		build.VPXOR(decided[half], decided[half], decided[half])
	}
	for x := range 4 {
		indices := m.or(only(triplesRow, moved(above, x-1, 0)), only(fourthsRow, moved(level, x+1, 3)))
		for half := range 2 {
			index := nibble(indices, half)
			byWest := func(first int) vector {
				return blend(west[half], apply(m, build.VPSHUFB, index, results[first+1]), apply(m, build.VPSHUFB, index, results[first]))
			}
			ifDead, ifAlive := byWest(0), byWest(2)
			cell := moved(level, 4*half+x, 7)
			result := blend(cell, ifAlive, ifDead)
			bit := apply(m, build.VPSHUFB, nibble(moved(below, 4*half+x-1, 0), 0), load(m, table(oneHotRow)))
			build.VPAVGB(apply(m, build.VPCMPEQB, bit, m.and(bit, result)), decided[half], decided[half])
			west[half] = cell
		}
	}
	build.VPOR(apply(m, build.VPSRLQ, operand.U8(4), decided[0]), decided[1], answer)

	build.Label("store")
	m.move(answer, next)
	build.ADDQ(operand.U8(m.lanes()*rowBytes), rows.Base)
	build.ADDQ(operand.U8(m.lanes()*rowBytes), next.Base)
	build.SUBQ(operand.U8(m.lanes()), count)
	build.JG(operand.LabelRef("rows"))
	end()
}
