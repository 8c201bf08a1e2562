package kernel

import "encoding/binary"

// A squareTable runs any rule without vectors. For each square of 4×4 cells it
// has the next generation of the four in the middle, all in reading order.
type squareTable [1 << 16]uint8

func newSquareTable(rule *Rule) *squareTable {
	var pairs [1 << 12]uint8 // the same for three rows
	for rows := range pairs {
		for x := range 2 {
			if rule.next(rows>>x&7 | rows>>(x+4)&7<<3 | rows>>(x+8)&7<<6) {
				pairs[rows] |= 1 << x
			}
		}
	}
	var t squareTable
	// Eight at a time, since analysis starts many engines. They differ only in the top row.
	const everyByte = 0x0101_0101_0101_0101
	for square := 0; square < len(t); square += 8 {
		upper, lower := binary.LittleEndian.Uint64(pairs[square%len(pairs):]), uint64(pairs[square>>4])*everyByte
		binary.LittleEndian.PutUint64(t[square:], upper|lower<<2)
	}
	return &t
}

// across looks up the 16 squares that lie side by side in four rows, and returns
// a nibble for each.
func (t *squareTable) across(first, second, third, fourth uint64) uint64 {
	const nibbles, bytes = 0x0f0f_0f0f_0f0f_0f0f, 0x00ff_00ff_00ff_00ff
	// everyFourth has a quarter of the squares, each in 16 bits.
	everyFourth := func(squares uint64) uint64 {
		return uint64(t[uint16(squares)]) | uint64(t[uint16(squares>>16)])<<16 |
			uint64(t[uint16(squares>>32)])<<32 | uint64(t[squares>>48])<<48
	}
	upper, lower := first&nibbles|second&nibbles<<4, third&nibbles|fourth&nibbles<<4
	even := everyFourth(upper&bytes|lower&bytes<<8) | everyFourth(upper>>8&bytes|lower&^bytes)<<8
	upper, lower = first>>4&nibbles|second&^nibbles, third>>4&nibbles|fourth&^nibbles
	odd := everyFourth(upper&bytes|lower&bytes<<8) | everyFourth(upper>>8&bytes|lower&^bytes)<<8
	return even | odd<<4
}

func lookUpBySquares(rule *Rule) stepFunc {
	const upperPairs = 0x3333_3333_3333_3333
	t := newSquareTable(rule)
	return func(b *Block, generations int) {
		for spoilt := 1; spoilt <= generations; spoilt++ {
			above := b[spoilt-1]
			for y := spoilt; y < Side-1-spoilt; y += 2 {
				upper, lower, below := b[y], b[y+1], b[y+2]
				if above|upper|lower|below != 0 || t[0] != 0 {
					west, east := t.across(above, upper, lower, below), t.across(above>>2, upper>>2, lower>>2, below>>2)
					b[y], b[y+1] = west&upperPairs<<1|east&upperPairs<<3, west&^upperPairs>>1|east&^upperPairs<<1
				}
				above = lower
			}
		}
	}
}
