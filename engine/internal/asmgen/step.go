package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A sum is a number from 0 to 3 for each cell, in a code that its circuit chooses.
type sum struct{ low, high vector }

// A circuit is a rule that counts.
type circuit struct {
	// across adds each cell to those on its left and right.
	across func(row vector) sum
	// next returns the next generation of each row in turn. It may spend cell and above.
	next func(row int, cell vector, above, level, below sum) vector
}

func life(m machine) {
	begin(m, "life", "(b *[64]uint64, generations int)")
	run(m, m.life())
}

func counting(m machine) {
	begin(m, "counting", "(b *[64]uint64, generations int, table *[10]uint8, scratch *[4][8]uint64)")
	run(m, m.counting(pointer("table"), pointer("scratch")))
}

// fateBytes is the room for each of the four fates in kernel.fateVectors.
const fateBytes = 64

// pointAtFates returns the place in scratch of a fate for each count, given how
// to load the fate's number.
func pointAtFates(scratch operand.Mem, loadFate func(count int, fate reg.GPVirtual)) (fates [10]operand.Mem) {
	for count := range fates {
		fate := build.GP64()
		loadFate(count, fate)
		build.IMUL3Q(operand.U8(fateBytes), fate, fate)
		build.ADDQ(scratch.Base, fate)
		fates[count] = operand.Mem{Base: fate}
	}
	return fates
}

// storeFates fills in the two fates that depend on the present cells.
func storeFates(m machine, scratch operand.Mem, dead, alive vector) {
	m.move(dead, scratch.Offset(fateBytes))
	m.move(alive, scratch.Offset(2*fateBytes))
}

// run writes the loop over generations.
//
// Each lane takes a band of the block, so that vector i holds row i of every
// band. The rows above and below are then simply the vectors before and after,
// and only the first and last vector need their lanes moved.
func run(m machine, c circuit) {
	block, generations := pointer("b"), parameter("generations")
	homes := make([]operand.Op, side/m.lanes())
	inMemory := func(row, band int) operand.Op { return block.Offset((band*len(homes) + row) * rowBytes) }
	for i := range homes {
		// Each square is transposed in place, where memory is aligned as the stack is not.
		homes[i] = m.home(func() operand.Op { return inMemory(i-i%m.lanes(), i%m.lanes()) })
	}
	atHome := func(row, i int) operand.Op { return homes[row+i] }

	transposeAll(m, inMemory, atHome)
	build.Label("generation")
	generation(m, homes, c)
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

func generation(m machine, homes []operand.Op, c circuit) {
	last := len(homes) - 1
	across := func(i int) sum { return c.across(inRegister(m, homes[i])) }
	rotate := func(s sum, by int) sum { return sum{m.rotate(s.low, by), m.rotate(s.high, by)} }
	// The sums that are needed again at the far end wait in homes of their own.
	onStack := func() operand.Op { return build.AllocLocal(m.lanes() * rowBytes) }
	keep := func(s sum) func() sum {
		low, high := m.home(onStack), m.home(onStack)
		m.move(s.low, low)
		m.move(s.high, high)
		return func() sum { return sum{inRegister(m, low), inRegister(m, high)} }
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
		if next := c.next(i, inRegister(m, home), above, level, below); next != home {
			m.move(next, home)
		}
		above, level = level, below
	}
}
