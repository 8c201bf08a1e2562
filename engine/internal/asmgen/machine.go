package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A vector holds one row of a block in each lane.
type vector = reg.VecVirtual

// A sum is a number from 0 to 3 for each cell.
type sum struct{ ones, twos vector }

// A machine is an instruction set. Methods leave their arguments alone unless
// they say that they spend them.
type machine interface {
	name() string
	lanes() int
	vector() vector
	move(from, to operand.Op)
	// home returns a place for one vector of a block: a register if the whole
	// block fits in them, or else on the stack.
	home() operand.Op
	// spare returns the value of v in a form that may be spent.
	spare(v vector) vector

	or(a, b vector) vector
	xor(a, b vector) vector
	and(a, b vector) vector
	choose(test, high, low vector) vector // spends low
	not(v vector) vector
	add(a, b, c vector) sum // spends a and c
	// conway is the rule, given ones + 2·carry + 2·twos + 4·fours live cells
	// among the nine. It spends all its arguments.
	conway(cell, ones, carry, twos, fours vector) vector

	rotate(v vector, by int) vector // lane i gets lane i+by
	transpose(square []vector) []vector
	// narrow stores the low half of each lane.
	narrow(v vector, to operand.Mem)
	// fold returns the union of all lanes.
	fold(v vector) reg.Register
}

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

func (avx512) name() string             { return "AVX512" }
func (avx512) lanes() int               { return 8 }
func (avx512) vector() vector           { return build.ZMM() }
func (avx512) move(from, to operand.Op) { build.VMOVDQU64(from, to) }
func (avx512) home() operand.Op         { return build.ZMM() }

func (m avx512) spare(v vector) vector  { return load(m, v) }
func (m avx512) or(a, b vector) vector  { return apply(m, build.VPORQ, a, b) }
func (m avx512) xor(a, b vector) vector { return apply(m, build.VPXORQ, a, b) }
func (m avx512) and(a, b vector) vector { return apply(m, build.VPANDQ, a, b) }

func (avx512) choose(test, high, low vector) vector {
	return ternary(second&third|^second&first, low, test, high)
}

func (m avx512) not(v vector) vector { return ternary(^first, load(m, v), v, v) }

func (avx512) add(a, b, c vector) sum {
	ones := ternary(first^second^third, a, b, c)
	// Where b and c agree they are the majority; elsewhere a is, which is not ones.
	return sum{ones, ternary(first&second|(first^second)&^third, c, b, ones)}
}

// conway takes three instructions, which a search through all such circuits found.
func (avx512) conway(cell, ones, carry, twos, fours vector) vector {
	justOne := ternary((first^second^third)&^(first&second&third), carry, ones, fours)
	inRange := ternary(first&(second^third)|^(first|second|third), justOne, twos, fours)
	return ternary((first|second)&third, cell, ones, inRange)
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

type avx2 struct{}

func (avx2) name() string             { return "AVX2" }
func (avx2) lanes() int               { return 4 }
func (avx2) vector() vector           { return build.YMM() }
func (avx2) move(from, to operand.Op) { build.VMOVDQU(from, to) }
func (avx2) spare(v vector) vector    { return v }
func (m avx2) home() operand.Op       { return build.AllocLocal(m.lanes() * rowBytes) }

func (m avx2) binary(instruction func(a, b, result operand.Op), a, b vector) vector {
	v := m.vector()
	instruction(a, b, v)
	return v
}

func (m avx2) or(a, b vector) vector     { return m.binary(build.VPOR, a, b) }
func (m avx2) xor(a, b vector) vector    { return m.binary(build.VPXOR, a, b) }
func (m avx2) and(a, b vector) vector    { return m.binary(build.VPAND, a, b) }
func (m avx2) andNot(a, b vector) vector { return m.binary(build.VPANDN, a, b) }

func (m avx2) choose(test, high, low vector) vector { return m.xor(low, m.and(test, m.xor(high, low))) }

func (m avx2) not(v vector) vector { return m.xor(v, apply(m, build.VPCMPEQQ, v, v)) }

func (m avx2) add(a, b, c vector) sum {
	odd, both := m.xor(a, b), m.and(a, b)
	return sum{m.xor(odd, c), m.or(both, m.and(odd, c))}
}

func (m avx2) conway(cell, ones, carry, twos, fours vector) vector {
	odd := m.xor(twos, carry)
	three := m.and(odd, m.andNot(ones, fours))
	four := m.andNot(m.and(cell, m.xor(twos, fours)), m.or(odd, ones))
	return m.or(three, four)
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
