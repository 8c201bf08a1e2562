package engine

import "math/rand/v2"

// RandomTable returns a rule with no symmetry at all, which no rule string can
// name. About one neighbourhood in oneIn gives a live cell.
func RandomTable(random *rand.Rand, oneIn int) Rule {
	var r Rule
	for n := range 512 {
		if random.IntN(oneIn) == 0 {
			r.table[n/64] |= 1 << (n % 64)
		}
	}
	return r
}
