package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 computes any function of three vectors with one instruction.
type avx512 struct{}

// The truth tables of the three operands of VPTERNLOGQ, from which Go's
// operators make that of any expression.
const (
	first  uint8 = 0xf0
	second uint8 = 0xcc
	third  uint8 = 0xaa
)

// ternary overwrites a with the function of a, b and c that has the given table.
func ternary(table uint8, a, b, c vector) vector {
	build.VPTERNLOGQ(operand.U8(table), c, b, a)
	return a
}

func (avx512) name() string                      { return "AVX512" }
func (avx512) lanes() int                        { return 8 }
func (avx512) vector() vector                    { return build.ZMM() }
func (avx512) move(from, to operand.Op)          { build.VMOVDQU64(from, to) }
func (avx512) home(func() operand.Op) operand.Op { return build.ZMM() }

func (m avx512) or(a, b vector) vector  { return apply(m, build.VPORQ, a, b) }
func (m avx512) xor(a, b vector) vector { return apply(m, build.VPXORQ, a, b) }
func (m avx512) and(a, b vector) vector { return apply(m, build.VPANDQ, a, b) }

// choose returns high where test is set and low elsewhere. It spends low.
func (avx512) choose(test, high, low vector) vector {
	return ternary(second&third|^second&first, low, test, high)
}

// add returns the two bits of a+b+c. It spends a and c.
func (avx512) add(a, b, c vector) sum {
	low := ternary(first^second^third, a, b, c)
	// Where b and c agree they are the majority; elsewhere a is, which is not low.
	return sum{low, ternary(first&second|(first^second)&^third, c, b, low)}
}

// adder returns the circuit that counts the nine cells as ones + 2·carry +
// 2·twos + 4·fours, and leaves the rest to decide, which may spend them all.
func (m avx512) adder(decide func(cell, ones, carry, twos, fours vector) vector) circuit {
	return circuit{
		across: func(row vector) sum {
			return m.add(apply(m, build.VPADDQ, row, row), row, apply(m, build.VPSRLQ, operand.U8(1), row))
		},
		next: func(_ int, cell vector, above, level, below sum) vector {
			low := m.add(above.low, below.low, load(m, level.low))
			high := m.add(above.high, below.high, load(m, level.high))
			return decide(cell, low.low, low.high, high.low, high.high)
		},
	}
}

// life decides in three instructions, which a search through all such circuits found.
func (m avx512) life() circuit {
	return m.adder(func(cell, ones, carry, twos, fours vector) vector {
		justOne := ternary((first^second^third)&^(first&second&third), carry, ones, fours)
		inRange := ternary(first&(second^third)|^(first|second|third), justOne, twos, fours)
		return ternary((first|second)&third, cell, ones, inRange)
	})
}

func (m avx512) counting(table, scratch operand.Mem) circuit {
	fates := pointAtFates(scratch, func(count int, fate reg.GPVirtual) { build.MOVBQZX(table.Offset(count), fate) })
	return m.adder(func(cell, ones, carry, twos, fours vector) vector {
		storeFates(m, scratch, ternary(^first, load(m, cell), cell, cell), cell)
		entry := func(count int) vector { return load(m, fates[count]) }
		pair := func(count int) vector { return m.choose(ones, entry(count+1), entry(count)) }
		// Where carry and twos differ, the count is 2, 3, 6 or 7.
		odd := m.xor(carry, twos)
		ifOdd := m.choose(fours, pair(6), pair(2))
		ifEven := m.choose(m.xor(twos, fours), pair(4), m.choose(fours, pair(8), pair(0)))
		return m.choose(odd, ifOdd, ifEven)
	})
}

func (m avx512) rotate(v vector, by int) vector {
	return apply(m, build.VALIGNQ, operand.U8(by&7), v, v)
}

func (m avx512) transpose(square []vector) []vector {
	square = interleave(m, square)
	for _, distance := range []int{2, 4} {
		square = exchange(square, distance, func(a, b vector) (vector, vector) {
			return apply(m, build.VSHUFI64X2, operand.U8(0x88), b, a), apply(m, build.VSHUFI64X2, operand.U8(0xdd), b, a)
		})
	}
	return square
}

func (avx512) narrow(v vector, to operand.Mem) {
	half := build.YMM()
	build.VPMOVQD(v, half)
	build.VMOVDQU(half, to)
}

func (m avx512) fold(v vector) reg.Register {
	half := build.YMM()
	build.VEXTRACTI64X4(operand.U8(1), v, half)
	build.VPOR(v.AsY(), half, half)
	return avx2{}.fold(half)
}
