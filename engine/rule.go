package engine

import (
	"fmt"
	"math/bits"
	"regexp"
	"strings"
)

// A Neighbourhood is a cell and the eight around it, one bit each, in reading
// order: bit 0 is north-west, bit 4 the cell itself and bit 8 south-east.
type Neighbourhood uint16

// Centre is the bit of a Neighbourhood that holds the cell itself.
const Centre Neighbourhood = 1 << 4

// A Rule says for each of the 512 neighbourhoods whether its cell is alive in
// the next generation. Rules can be compared with ==.
type Rule struct{ table [8]uint64 }

var conway = totalistic(1<<3, 1<<2|1<<3)

// Conway returns B3/S23, the rule of the Game of Life.
func Conway() Rule { return conway }

// totalistic returns the rule with the given sets of neighbour counts.
func totalistic(birth, survival uint16) Rule {
	var r Rule
	for n := range Neighbourhood(512) {
		counts := birth
		if n&Centre != 0 {
			counts = survival
		}
		r.table[n/64] |= uint64(counts>>bits.OnesCount16(uint16(n&^Centre))&1) << (n % 64)
	}
	return r
}

// Next reports whether the cell in the middle of n is alive a generation later.
func (r Rule) Next(n Neighbourhood) bool { return r.table[n/64]>>(n%64)&1 != 0 }

// Counts returns the numbers of live neighbours, one bit each, with which a
// cell is born and survives. If more than the number of the eight neighbours
// matters to the rule, ok is false.
func (r Rule) Counts() (birth, survival uint16, ok bool) {
	for count := range 9 {
		low := Neighbourhood(1)<<count - 1
		n := low&0xf | low>>4<<5
		if r.Next(n) {
			birth |= 1 << count
		}
		if r.Next(n | Centre) {
			survival |= 1 << count
		}
	}
	return birth, survival, r == totalistic(birth, survival)
}

// ParseRule reads a rule such as "B3/S23".
func ParseRule(text string) (Rule, error) {
	lists := regexp.MustCompile(`(?i)^B([0-8]*)/?S([0-8]*)$`).FindStringSubmatch(text)
	if lists == nil {
		return Rule{}, fmt.Errorf("%q is not a rule; write it like B3/S23", text)
	}
	var sets [2]uint16
	for i, list := range lists[1:] {
		for _, digit := range list {
			sets[i] |= 1 << (digit - '0')
		}
	}
	return totalistic(sets[0], sets[1]), nil
}

// String returns the rule's canonical spelling.
func (r Rule) String() string {
	birth, survival, _ := r.Counts()
	digits := func(set uint16) string {
		var list strings.Builder
		for count := range byte(9) {
			if set>>count&1 != 0 {
				list.WriteByte('0' + count)
			}
		}
		return list.String()
	}
	return "B" + digits(birth) + "/S" + digits(survival)
}
