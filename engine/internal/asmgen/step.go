package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A decision makes the next cells from the present ones and their count of
// nine, which is ones + 2·carry + 2·twos + 4·fours. It spends its arguments.
type decision func(cell, ones, carry, twos, fours vector) vector

func life(m machine) {
	begin(m, "life", "(b *[64]uint64, generations int)")
	run(m, m.conway)
}

func counting(m machine) {
	begin(m, "counting", "(b *[64]uint64, generations int, table *[10]uint8, scratch *[4][8]uint64)")
	table, scratch := pointer("table"), pointer("scratch")
	// The four fates are laid out in scratch, and a register points each count at its own.
	const fateBytes = 64
	var fates [10]operand.Mem
	for count := range fates {
		fate := build.GP64()
		build.MOVBQZX(table.Offset(count), fate)
		build.IMUL3Q(operand.U8(fateBytes), fate, fate)
		build.ADDQ(scratch.Base, fate)
		fates[count] = operand.Mem{Base: fate}
	}
	run(m, func(cell, ones, carry, twos, fours vector) vector {
		m.move(m.not(cell), scratch.Offset(fateBytes))
		m.move(cell, scratch.Offset(2*fateBytes))
		entry := func(count int) vector { return load(m, fates[count]) }
		pair := func(count int) vector { return m.choose(ones, entry(count+1), entry(count)) }
		// Where carry and twos differ, the count is 2, 3, 6 or 7.
		odd := m.xor(carry, twos)
		ifOdd := m.choose(fours, pair(6), pair(2))
		ifEven := m.choose(m.xor(twos, fours), pair(4), m.choose(fours, pair(8), pair(0)))
		return m.choose(odd, ifOdd, ifEven)
	})
}

// run writes the loop over generations.
//
// Each lane takes a band of the block, so that vector i holds row i of every
// band. The rows above and below are then simply the vectors before and after,
// and only the first and last vector need their lanes moved.
func run(m machine, decide decision) {
	block, generations := pointer("b"), parameter("generations")
	homes := make([]operand.Op, side/m.lanes())
	for i := range homes {
		homes[i] = m.home()
	}
	inMemory := func(row, band int) operand.Op { return block.Offset((band*len(homes) + row) * rowBytes) }
	atHome := func(row, i int) operand.Op { return homes[row+i] }

	transposeAll(m, inMemory, atHome)
	build.Label("generation")
	generation(m, homes, decide)
	build.DECQ(generations)
	build.JG(operand.LabelRef("generation"))
	transposeAll(m, atHome, inMemory)
	end()
}

// transposeAll moves a block one square of lanes×lanes words at a time.
func transposeAll(m machine, from, to func(row, i int) operand.Op) {
	for row := 0; row < side/m.lanes(); row += m.lanes() {
		square := make([]vector, m.lanes())
		for i := range square {
			square[i] = inRegister(m, from(row, i))
		}
		for i, v := range m.transpose(square) {
			m.move(v, to(row, i))
		}
	}
}

func inRegister(m machine, place operand.Op) vector {
	if v, ok := place.(reg.VecVirtual); ok {
		return v
	}
	return load(m, place)
}

func generation(m machine, homes []operand.Op, decide decision) {
	last := len(homes) - 1
	// across adds each cell to those on its left and right.
	across := func(i int) sum {
		row := inRegister(m, homes[i])
		return m.add(apply(m, build.VPADDQ, row, row), row, apply(m, build.VPSRLQ, operand.U8(1), row))
	}
	rotate := func(s sum, by int) sum { return sum{m.rotate(s.ones, by), m.rotate(s.twos, by)} }
	// The sums that are needed again at the far end wait in homes of their own.
	keep := func(s sum) func() sum {
		ones, twos := m.home(), m.home()
		m.move(s.ones, ones)
		m.move(s.twos, twos)
		return func() sum { return sum{inRegister(m, ones), inRegister(m, twos)} }
	}

	level, lowest := across(0), across(last)
	above := rotate(lowest, -1)
	kept := map[int]func() sum{last: keep(lowest), last + 1: keep(rotate(level, 1))}
	for i, home := range homes {
		var below sum
		if fetch, ok := kept[i+1]; ok {
			below = fetch()
		} else {
			below = across(i + 1)
		}
		low := m.add(above.ones, below.ones, m.spare(level.ones))
		high := m.add(above.twos, below.twos, m.spare(level.twos))
		if next := decide(inRegister(m, home), low.ones, low.twos, high.ones, high.twos); next != home {
			m.move(next, home)
		}
		above, level = level, below
	}
}

func gates(m machine) {
	begin(m, "gates", "(wires []uint64, gates [][4]uint32)")
	wires := build.Load(build.Param("wires").Base(), build.GP64())
	gate := build.Load(build.Param("gates").Base(), build.GP64())
	remaining := build.Load(build.Param("gates").Len(), build.GP64())

	build.Label("gate")
	var places [4]operand.Mem
	for i := range places {
		index := build.GP64()
		build.MOVL(operand.Mem{Base: gate, Disp: 4 * i}, index.As32())
		places[i] = operand.Mem{Base: wires, Index: index, Scale: rowBytes}
	}
	for at := 0; at < side*rowBytes; at += m.lanes() * rowBytes {
		out, test, high, low := places[0].Offset(at), places[1].Offset(at), places[2].Offset(at), places[3].Offset(at)
		m.move(m.choose(load(m, test), load(m, high), load(m, low)), out)
	}
	build.ADDQ(operand.U8(4*len(places)), gate)
	build.DECQ(remaining)
	build.JG(operand.LabelRef("gate"))
	end()
}

// lookUp needs AVX-512 VBMI. See kernel.lookUpTables.
func lookUp() {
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
