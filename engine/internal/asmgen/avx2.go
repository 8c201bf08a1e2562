package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx2 has only gates of two inputs, so its circuits share what they can between rows.
type avx2 struct{}

func (avx2) name() string                             { return "AVX2" }
func (avx2) lanes() int                               { return 4 }
func (avx2) vector() vector                           { return build.YMM() }
func (avx2) move(from, to operand.Op)                 { build.VMOVDQU(from, to) }
func (avx2) home(memory func() operand.Op) operand.Op { return memory() }

func (m avx2) binary(instruction func(a, b, result operand.Op), a operand.Op, b vector) vector {
	v := m.vector()
	instruction(a, b, v)
	return v
}

func (m avx2) or(a, b vector) vector     { return m.binary(build.VPOR, a, b) }
func (m avx2) xor(a, b vector) vector    { return m.binary(build.VPXOR, a, b) }
func (m avx2) and(a, b vector) vector    { return m.binary(build.VPAND, a, b) }
func (m avx2) andNot(a, b vector) vector { return m.binary(build.VPANDN, a, b) }

// grayAcross is kernel.grayAcross.
func (m avx2) grayAcross(row vector) sum {
	west := apply(m, build.VPADDQ, row, row)
	westDiffers := m.xor(west, row)
	eastDiffers := apply(m, build.VPSRLQ, operand.U8(1), westDiffers)
	return sum{m.xor(west, eastDiffers), m.or(westDiffers, eastDiffers)}
}

// inPairs makes a circuit's next from a function that does the work which two
// adjacent rows have in common, and returns how to finish either of them.
func inPairs(share func(upper, lower sum) finish) func(int, vector, sum, sum, sum) vector {
	var shared finish
	return func(row int, cell vector, above, level, below sum) vector {
		if row%2 == 0 {
			shared = share(level, below)
			return shared(cell, above)
		}
		return shared(cell, below)
	}
}

// A finish returns the next cells of one row of a pair, given the third row that it sees.
type finish func(cell vector, third sum) vector

// life is the circuit of kernel.lifePortable.
func (m avx2) life() circuit {
	return circuit{m.grayAcross, inPairs(func(upper, lower sum) finish {
		odd, upperTwos := m.xor(upper.low, lower.low), m.xor(upper.low, upper.high)
		parity, bothTwos := m.xor(upperTwos, lower.high), m.and(upperTwos, m.xor(lower.low, lower.high))
		some := m.or(odd, parity)
		return func(cell vector, third sum) vector {
			differ := m.xor(third.low, lower.low)
			oddTwos := m.xor(m.xor(third.high, parity), m.andNot(odd, differ))
			threeOrFour := m.andNot(m.xor(m.or(some, differ), bothTwos), oddTwos)
			return m.and(threeOrFour, m.or(m.xor(odd, third.low), cell))
		}
	})}
}

// counting writes the table as a polynomial, modulo 2, in the four bits of the
// count. That takes two gates a term where choosing between entries takes three.
func (m avx2) counting(table, scratch operand.Mem) circuit {
	terms := pointAtFates(scratch, func(term int, fate reg.GPVirtual) {
		build.MOVBQZX(table.Offset(0), fate)
		for count := 1; count <= term; count++ {
			if count&^term == 0 {
				build.XORB(table.Offset(count), fate.As8())
			}
		}
	})
	across := func(row vector) sum {
		s := m.grayAcross(row)
		return sum{s.low, m.xor(s.low, s.high)}
	}
	// addSum adds s to the two lowest bits of a number.
	addSum := func(ones, twos vector, s sum) (newOnes, newTwos, fours vector) {
		carry, odd := m.and(ones, s.low), m.xor(twos, s.high)
		return m.xor(ones, s.low), m.xor(odd, carry), m.or(m.and(twos, s.high), m.and(odd, carry))
	}
	return circuit{across, inPairs(func(upper, lower sum) finish {
		pairOnes, pairTwos, pairFours := addSum(upper.low, upper.high, lower)
		return func(cell vector, third sum) vector {
			storeFates(m, scratch, m.binary(build.VPXOR, scratch.Offset(3*fateBytes), cell), cell)
			ones, twos, carry := addSum(pairOnes, pairTwos, third)
			twoTerms := func(first int) vector {
				return m.binary(build.VPXOR, terms[first], m.binary(build.VPAND, terms[first+1], ones))
			}
			fourTerms := func(first int) vector { return m.xor(twoTerms(first), m.and(twos, twoTerms(first+2))) }
			belowEight := m.xor(fourTerms(0), m.and(m.xor(pairFours, carry), fourTerms(4)))
			return m.xor(belowEight, m.and(m.and(pairFours, carry), twoTerms(8)))
		}
	})}
}

func (m avx2) rotate(v vector, by int) vector {
	order := 0
	for lane := range 4 {
		order |= (lane + by) & 3 << (2 * lane)
	}
	return apply(m, build.VPERMQ, operand.U8(order), v)
}

func (m avx2) transpose(square []vector) []vector {
	return exchange(interleave(m, square), 2, func(a, b vector) (vector, vector) {
		low, high := m.vector(), m.vector()
		build.VPERM2I128(operand.U8(0x20), b, a, low)
		build.VPERM2I128(operand.U8(0x31), b, a, high)
		return low, high
	})
}

func (m avx2) narrow(v vector, to operand.Mem) {
	paired := apply(m, build.VPSHUFD, operand.U8(0x88), v)
	build.VMOVDQU(apply(m, build.VPERMQ, operand.U8(0x88), paired).AsX(), to)
}

func (avx2) fold(v vector) reg.Register {
	half, quarter, word := build.XMM(), build.XMM(), build.GP64()
	build.VEXTRACTI128(operand.U8(1), v, half)
	build.VPOR(v.AsX(), half, half)
	build.VPUNPCKHQDQ(half, half, quarter)
	build.VPOR(half, quarter, quarter)
	build.VMOVQ(quarter, word)
	return word
}
