package kernel

// lookUpTables run any rule on a processor that can look 64 bytes up at once.
//
// A row is spread out to a byte for each cell, holding the triple of that cell
// and its two neighbours. The triples above and below make six bits, which
// choose a byte of results; the cell's own triple chooses a bit of that.
type lookUpTables = [5][Side]byte

func newLookUpTables(rule *Rule) *lookUpTables {
	var t lookUpTables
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
