package bugs

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/system/text"
)

// fittedRule returns the variant that plays the rule nearest to Life which gives
// the program's answers, if there is one.
//
// A normalized answer does not show where each cell was born, so the rule cannot
// be read off. But its population depends only on how many cells of the input
// have each state and count. That sum sifts all 2^18 rules in milliseconds.
func fittedRule(trials []cases.Trial, edges engine.Edges) (variant, bool) {
	const counts = 9
	type tally struct {
		cells      [2 * counts]int // dead ones by count, then live ones
		population int
	}
	life := correct(edges)
	var tallies []tally
	for _, t := range trials {
		if t.Case.Rounds != 1 {
			continue
		}
		live, sum := worldOf(t.Case.Cells), tally{population: len(t.Answer.Cells)}
		for _, p := range life.considered(live, t.Case) {
			if edges == engine.Border && !t.Case.Board.Grow(-1).Contains(p) {
				continue
			}
			if count := life.count(live, t.Case, p); live[p] {
				sum.cells[counts+count]++
			} else {
				sum.cells[count]++
			}
		}
		tallies = append(tallies, sum)
	}

	conway := uint32(life.survival)<<counts | uint32(life.birth)
	var rules []uint32
	for rule := range uint32(1) << (2 * counts) {
		misses := func(t tally) bool {
			for rest := rule; rest != 0; rest &= rest - 1 {
				t.population -= t.cells[bits.TrailingZeros32(rest)]
			}
			return t.population != 0
		}
		if rule != conway && !slices.ContainsFunc(tallies, misses) {
			rules = append(rules, rule)
		}
	}
	slices.SortStableFunc(rules, func(a, b uint32) int { return bits.OnesCount32(a^conway) - bits.OnesCount32(b^conway) })
	const mostTried = 32
	for _, rule := range rules[:min(len(rules), mostTried)] {
		birth, survival := uint16(rule%(1<<counts)), uint16(rule>>counts)
		v := variant{"wrong-rule", describeRule(birth, survival, life), func(m *model) { m.birth, m.survival = birth, survival }}
		if reproduces(modelOf(edges, v), trials) {
			return v, true
		}
	}
	return variant{}, false
}

func describeRule(birth, survival uint16, life model) string {
	var faults []string
	for _, fault := range []struct {
		counts uint16
		phrase string
	}{
		{birth &^ life.birth, "a cell with %s is born"},
		{life.birth &^ birth, "a dead cell with %s is not born"},
		{survival &^ life.survival, "a live cell with %s survives"},
		{life.survival &^ survival, "a live cell with %s dies"},
	} {
		if fault.counts == 0 {
			continue
		}
		noun := " neighbours"
		if fault.counts == 1<<1 {
			noun = " neighbour"
		}
		words := pick(fault.counts, strings.Fields("no one two three four five six seven eight"))
		faults = append(faults, fmt.Sprintf(fault.phrase, text.List(words, "or")+noun))
	}
	digits := strings.Split("012345678", "")
	return fmt.Sprintf("Your program plays B%s/S%s: %s. In Life a dead cell is born with exactly 3 neighbours, and a live one survives with 2 or 3.",
		strings.Join(pick(birth, digits), ""), strings.Join(pick(survival, digits), ""), text.List(faults, "and"))
}

func pick(set uint16, words []string) []string {
	var picked []string
	for i, word := range words {
		if set>>i&1 != 0 {
			picked = append(picked, word)
		}
	}
	return picked
}
