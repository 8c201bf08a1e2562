//go:build !purego

package kernel

// wideTables run any rule on a processor that can look 64 bytes up at once.
//
// A row is spread out to a byte for each cell, holding the triple of that cell
// and its two neighbours. The triples above and below make six bits, which
// choose a byte of results; the cell's own triple chooses a bit of that.
type wideTables = [5][Side]byte

func newWideTables(rule *Rule) *wideTables {
	var t wideTables
	results, oneHot, toLow, toHigh, lowBits := &t[0], &t[1], &t[2], &t[3], &t[4]
	for i := range Side {
		for level := range 8 {
			if rule.next(i&7 | level<<3 | i>>3<<6) {
				results[i] |= 1 << level
			}
		}
		oneHot[i] = 1 << (i & 7)
		// The bits of the row at which cell i's byte begins, to have its triple in
		// bits 0 to 2 or in bits 3 to 5.
		toLow[i], toHigh[i] = byte(i-1), byte(i-4)
		lowBits[i] = 7
	}
	return &t
}

func lookUpWide(rule *Rule) stepFunc {
	tables := newWideTables(rule)
	return func(b *Block, generations int) { lookUpAVX512(b, generations, tables) }
}

// nibbleTables run any rule on a processor whose tables hold only 16 bytes, once
// in each half of a vector.
//
// The triple above and the east neighbour choose a byte in each of four tables of
// results. The west neighbour and the cell choose among those, and the triple
// below chooses a bit.
type nibbleTables = [9][32]byte

func newNibbleTables(rule *Rule) *nibbleTables {
	var t nibbleTables
	results, oneHot, lowNibbles, triples, fourths, restless := t[:4], &t[4], &t[5], &t[6], &t[7], &t[8]
	for i := range oneHot {
		above, east := i&7, i>>3&1
		for westAndCell := range results {
			for below := range 8 {
				if rule.next(above | westAndCell<<3 | east<<5 | below<<6) {
					results[westAndCell][i] |= 1 << below
				}
			}
		}
		oneHot[i] = 1 << (i & 7)
		lowNibbles[i], triples[i], fourths[i] = 0x0f, 0x77, 0x88
	}
	if rule.next(0) {
		restless[0] = 1 // empty rows may not be skipped
	}
	return &t
}

func lookUpByNibbles(rule *Rule) stepFunc {
	tables := newNibbleTables(rule)
	return func(b *Block, generations int) {
		var padded [2][Side + 4]uint64 // the last four rows may overhang
		rows, next := &padded[0], &padded[1]
		copy(rows[:], b[:])
		for spoilt := 1; spoilt <= generations; spoilt++ {
			lookUpAVX2(&next[spoilt], &rows[spoilt], Side-2*spoilt, tables)
			rows, next = next, rows
		}
		copy(b[:], rows[:])
	}
}
