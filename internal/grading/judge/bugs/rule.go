package bugs

import (
	"math/bits"
	"slices"
	"strconv"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/view/explain"
	"life/internal/words"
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

func describeRule(birth, survival uint16, life model) words.Sentence {
	var faults []words.Sentence
	const justOne = 1 << 1
	if counts := birth &^ life.birth; counts != 0 {
		faults = append(faults, words.Of("wrong_rule.born", "numbers", spelled(counts), "single", counts == justOne))
	}
	if counts := life.birth &^ birth; counts != 0 {
		faults = append(faults, words.Of("wrong_rule.not_born", "numbers", spelled(counts), "single", counts == justOne))
	}
	if counts := survival &^ life.survival; counts != 0 {
		faults = append(faults, words.Of("wrong_rule.survives", "numbers", spelled(counts), "single", counts == justOne))
	}
	if counts := life.survival &^ survival; counts != 0 {
		faults = append(faults, words.Of("wrong_rule.dies", "numbers", spelled(counts), "single", counts == justOne))
	}
	return words.Of("wrong_rule.advice", "rule", "B"+digits(birth)+"/S"+digits(survival), "faults", explain.List(faults, explain.And))
}

// digits lists a set of neighbour counts as a rule does.
func digits(counts uint16) (listed string) {
	for n := range 9 {
		if counts>>n&1 != 0 {
			listed += strconv.Itoa(n)
		}
	}
	return listed
}

func spelled(counts uint16) words.Sentence {
	var numbers []words.Sentence
	for _, digit := range digits(counts) {
		numbers = append(numbers, words.Of("wrong_rule.number", "number", int(digit-'0')))
	}
	return explain.List(numbers, explain.Or)
}
