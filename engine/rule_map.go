package engine

import (
	"encoding/base64"
	"strconv"
	"strings"

	"life/internal/words"
)

// A MAP rule spells out its table in base64, a bit for each arrangement of the
// cell and its counted neighbours. Those make a number in reading order, with
// the first as the highest bit; except that for six neighbours, Golly 3.3 takes
// the rows from the bottom up.
const mapPrefix = "MAP"

// mapIndex returns the place of n in a MAP rule on the counted neighbours.
func mapIndex(n, counted Neighbourhood) (index int) {
	order := [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	if counted == hexagonal {
		order = [...]int{6, 7, 8, 3, 4, 5, 0, 1, 2}
	}
	for _, bit := range order {
		if (counted|Centre)>>bit&1 != 0 {
			index = index<<1 | int(n>>bit&1)
		}
	}
	return index
}

func mapBytes(counted Neighbourhood) int { return 2 << counted.count() / 8 }

// parseMap reads what follows the prefix.
func (p ruleParser) parseMap(digits string) (ruleTable, error) {
	digits = strings.TrimSuffix(digits, "==")
	if strings.Contains(digits, ":") {
		return ruleTable{}, p.whyNoRule(digits)
	}
	for _, counted := range []Neighbourhood{moore, hexagonal, vonNeumann} {
		if len(digits) != base64.RawStdEncoding.EncodedLen(mapBytes(counted)) {
			continue
		}
		packed, err := base64.RawStdEncoding.DecodeString(digits)
		if err != nil {
			return ruleTable{}, words.Of("rule_text.map_characters", "rule", p.quoted)
		}
		return tabulate(func(n Neighbourhood) bool {
			i := mapIndex(n, counted)
			return packed[i/8]<<(i%8)&0x80 != 0
		}), nil
	}
	return ruleTable{}, words.Of("rule_text.map_length", "rule", p.quoted, "length", len(digits))
}

// spellMap returns the shortest MAP rule for r, and the neighbours that it counts.
func (r Rule) spellMap() (spelling string, counted Neighbourhood) {
	counted = moore
	for _, fewer := range []Neighbourhood{hexagonal, vonNeumann} {
		if r.table == tabulate(func(n Neighbourhood) bool { return r.Next(n & (fewer | Centre)) }) {
			counted = fewer
		}
	}
	packed := make([]byte, mapBytes(counted))
	for n := range Neighbourhood(512) {
		if i := mapIndex(n, counted); r.Next(n) {
			packed[i/8] |= 0x80 >> (i % 8)
		}
	}
	return mapPrefix + base64.RawStdEncoding.EncodeToString(packed), counted
}

// wolframTable returns a one-dimensional rule as Golly runs it: each row is the
// next generation of the one above, and no cell dies.
func wolframTable(number int) ruleTable {
	return tabulate(func(n Neighbourhood) bool {
		return n&Centre != 0 || number>>(mapIndex(n, moore)>>6)&1 != 0
	})
}

func (p ruleParser) parseWolfram(digits string) (ruleTable, error) {
	number, err := strconv.Atoi(digits)
	if err != nil || number > 254 || number%2 != 0 {
		return ruleTable{}, words.Of("rule_text.wolfram", "rule", p.quoted)
	}
	return wolframTable(number), nil
}

// spellWolfram returns r as a one-dimensional rule, if it is one.
func (r Rule) spellWolfram() (spelling string, ok bool) {
	number := 0
	for above := range Neighbourhood(8) {
		if r.Next(above) {
			number |= 1 << (mapIndex(above, moore) >> 6)
		}
	}
	return "W" + strconv.Itoa(number), number%2 == 0 && r.table == wolframTable(number)
}

// isotropic reports whether turns and reflections make no difference to r.
func (r Rule) isotropic() bool {
	for n := range Neighbourhood(512) {
		if r.Next(n) != r.Next(n.mirrored()) || r.Next(n) != r.Next(n.transposed()) {
			return false
		}
	}
	return true
}

// ByArrangement reports whether r can only be spelled as a MAP or a W rule, since
// neither the number of neighbours nor their shape decides, but just where they lie.
func (r Rule) ByArrangement() bool { return !strings.HasPrefix(r.String(), "B") }
