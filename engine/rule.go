package engine

import (
	"cmp"
	"math/bits"
	"strconv"

	"life/engine/internal/kernel"
)

// A Neighbourhood is a cell and the eight around it, one bit each, in reading
// order: bit 0 is north-west, bit 4 the cell itself and bit 8 south-east.
// Higher bits are ignored.
type Neighbourhood uint16

// Centre is the bit of a Neighbourhood that holds the cell itself.
const Centre Neighbourhood = 1 << 4

// The sets of neighbours that a rule may count.
const (
	moore      Neighbourhood = 0b111_101_111
	vonNeumann Neighbourhood = 0b010_101_010
	hexagonal  Neighbourhood = 0b110_101_011 // without north-east and south-west
)

// suffix returns the letter that ends the spelling of a rule that counts the neighbours n.
func (n Neighbourhood) suffix() string {
	switch n {
	case vonNeumann:
		return "V"
	case hexagonal:
		return "H"
	}
	return ""
}

func (n Neighbourhood) count() int { return bits.OnesCount16(uint16(n)) }

// A Rule says for each of the 512 neighbourhoods whether its cell is alive in
// the next generation. Rules that behave alike are equal under ==, however
// they were spelled. The zero Rule is B/S, under which everything dies.
type Rule struct {
	table ruleTable

	// The rest follows from the table, and is kept so that asking is free.
	ignored  Neighbourhood // the neighbours that are not counted
	spelling string
}

type ruleTable = kernel.Rule

func tabulate(next func(Neighbourhood) bool) ruleTable {
	var table ruleTable
	for n := range Neighbourhood(512) {
		if next(n) {
			table[n/64] |= 1 << (n % 64)
		}
	}
	return table
}

var conway = newRule(tabulate(func(n Neighbourhood) bool {
	return (n&moore).count() == 3 || n.count() == 3
}))

// Conway returns B3/S23, the rule of the Game of Life.
func Conway() Rule { return conway }

// newRule finds the simplest description of a table.
func newRule(table ruleTable) Rule {
	if table == (ruleTable{}) {
		return Rule{}
	}
	r := Rule{table: table}
	for _, counted := range []Neighbourhood{moore, vonNeumann, hexagonal} {
		birth, isBirth := r.countsFor(0, counted)
		survival, isSurvival := r.countsFor(Centre, counted)
		if isBirth && isSurvival {
			r.ignored = moore &^ counted
			r.spelling = "B" + spellCounts(birth) + "/S" + spellCounts(survival) + counted.suffix()
			return r
		}
	}
	if r.isotropic() {
		r.spelling = "B" + r.spellShapes(0) + "/S" + r.spellShapes(Centre)
	} else if spelling, ok := r.spellWolfram(); ok {
		r.spelling = spelling
	} else {
		spelling, counted := r.spellMap()
		r.spelling, r.ignored = spelling, moore&^counted
	}
	return r
}

// countsFor returns the numbers of counted neighbours that leave alive a cell
// in the given state, and whether that number alone decides.
func (r Rule) countsFor(state, counted Neighbourhood) (counts uint16, decides bool) {
	var fatal uint16
	for n := range Neighbourhood(512) {
		if r.Next(n&moore | state) {
			counts |= 1 << (n & counted).count()
		} else {
			fatal |= 1 << (n & counted).count()
		}
	}
	return counts, counts&fatal == 0
}

func spellCounts(counts uint16) (list string) {
	for ; counts != 0; counts &= counts - 1 {
		list += strconv.Itoa(bits.TrailingZeros16(counts))
	}
	return list
}

// Next reports whether the cell in the middle of n is alive a generation later.
func (r Rule) Next(n Neighbourhood) bool { return r.table[n/64%8]>>(n%64)&1 != 0 }

// Neighbours returns the 8, 6 or 4 neighbours that the rule looks at.
func (r Rule) Neighbours() Neighbourhood { return moore &^ r.ignored }

// String returns the rule's canonical spelling, such as "B3/S23", which
// ParseRule reads.
func (r Rule) String() string { return cmp.Or(r.spelling, "B/S") }
