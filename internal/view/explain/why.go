package explain

import (
	"math/bits"
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/words"
)

type byOutcome = map[analysis.Outcome]words.Sentence

// Why explains a fate in full: the count, the outcome, the part of the rule that
// decides, and what the edges have to do with it. With cite, that part is given in B/S notation too.
func Why(l words.Language, f analysis.Fate, cite bool) string {
	p, n, law := f.Cell, f.Neighbours, law(f, cite)
	switch {
	case f.Outcome() == analysis.OffBoard:
		return l.Text("why.off_board", "cell", p)
	case f.OnBorder() && f.Alive:
		return l.Text("why.alive_on_border", "cell", p)
	case f.OnBorder():
		return l.Text("why.dead_on_border", "cell", p)
	}
	return strings.Join(sayAll(l, byOutcome{
		analysis.Survives:    words.Of("why.survives", "cell", p, "count", n, "law", law),
		analysis.Born:        words.Of("why.born", "cell", p, "count", n, "law", law),
		analysis.StaysDead:   words.Of("why.stays_dead", "cell", p, "count", n, "law", law),
		analysis.DiesAlways:  words.Of("why.always", "cell", p, "count", n, "law", law),
		analysis.DiesLonely:  words.Of("why.lonely", "cell", p, "count", n, "law", law),
		analysis.DiesCrowded: words.Of("why.crowded", "cell", p, "count", n, "law", law),
		analysis.DiesOfShape: words.Of("why.shape", "cell", p, "count", n, "law", law),
		analysis.DiesOfCount: words.Of("why.count", "cell", p, "count", n, "law", law),
	}[f.Outcome()], neighbourhoodNote(f.Space.Rule), edgeNote(f), repeatNote(f)), " ")
}

// Outcome says in a clause what happens to a cell: "2,1 dies of overcrowding".
func Outcome(f analysis.Fate) words.Sentence { return OutcomeAt(f.Cell, f, 0) }

// OutcomeAt is Outcome with another name for the cell and, unless that is 0, the generation.
func OutcomeAt(cell any, f analysis.Fate, generation int64) words.Sentence {
	return byOutcome{
		analysis.Survives:     words.Of("outcome.survives", "cell", cell, "generation", generation),
		analysis.StaysDead:    words.Of("outcome.stays_dead", "cell", cell, "generation", generation),
		analysis.Born:         words.Of("outcome.born", "cell", cell, "generation", generation),
		analysis.DiesOnBorder: words.Of("outcome.border", "cell", cell, "generation", generation),
		analysis.DiesAlways:   words.Of("outcome.always", "cell", cell, "generation", generation),
		analysis.DiesLonely:   words.Of("outcome.lonely", "cell", cell, "generation", generation),
		analysis.DiesCrowded:  words.Of("outcome.crowded", "cell", cell, "generation", generation),
		analysis.DiesOfShape:  words.Of("outcome.shape", "cell", cell, "generation", generation),
		analysis.DiesOfCount:  words.Of("outcome.count", "cell", cell, "generation", generation, "count", f.Neighbours),
	}[f.Outcome()]
}

// law states the half of the rule that applies to the cell.
func law(f analysis.Fate, cite bool) words.Sentence {
	rule := f.Space.Rule.String()
	birth, survival, _ := strings.Cut(strings.TrimRight(rule, "VH"), "/")
	living, byShape := analysis.Counts(f.Space.Rule, f.Alive)
	shapeDecides := byShape>>f.Neighbours&1 != 0
	switch {
	case f.Space.Rule.ByArrangement() && f.Alive:
		return words.Of("arrangement.survival", "lives", f.Next)
	case f.Space.Rule.ByArrangement():
		return words.Of("arrangement.birth", "lives", f.Next)
	case living == 0 && f.Alive:
		return words.Of("law.no_survival", "rule", rule)
	case living == 0:
		return words.Of("law.no_birth", "rule", rule)
	case shapeDecides && f.Alive:
		return words.Of("law.survival_shape", "shape", f.Shape(), "lives", f.Next, "part", survival, "rule", rule)
	case shapeDecides:
		return words.Of("law.birth_shape", "shape", f.Shape(), "lives", f.Next, "part", birth, "rule", rule)
	case f.Alive:
		return words.Of("law.survival", "numbers", numbers(living, byShape), "lives", f.Next, "cite", cite, "part", survival, "rule", rule)
	}
	return words.Of("law.birth", "numbers", numbers(living, byShape), "lives", f.Next, "cite", cite, "part", birth, "rule", rule)
}

// numbers names the result of analysis.Counts: "exactly 3", "2 or 3".
func numbers(living, byShape uint16) words.Sentence {
	if bits.OnesCount16(living) == 1 && byShape == 0 {
		return words.Of("neighbours.exactly", "number", bits.TrailingZeros16(living))
	}
	var items []words.Sentence
	for n := range 9 {
		if living>>n&1 != 0 {
			items = append(items, words.Of("neighbours.number", "number", n, "shapes", byShape>>n&1 != 0))
		}
	}
	return List(items, Or)
}

// Space states a rule and its edges for someone who is to apply them by hand.
func Space(l words.Language, s engine.Space) string {
	survival, birth, rule := words.Of("space.no_survival"), words.Of("space.no_birth"), words.Sentence{}
	const justOne = 1 << 1
	if living, byShape := analysis.Counts(s.Rule, true); living != 0 {
		survival = words.Of("space.survival", "numbers", numbers(living, byShape), "single", living == justOne && byShape == 0)
	}
	if living, byShape := analysis.Counts(s.Rule, false); living != 0 {
		birth = words.Of("space.birth", "numbers", numbers(living, byShape), "single", living == justOne && byShape == 0)
	}
	if s.Rule != engine.Conway() {
		rule = words.Of("space.rule", "rule", s.Rule)
	}
	return strings.Join(sayAll(l, survival, birth, rule, neighbourhoodNote(s.Rule), edgesSentence(s)), " ")
}

func neighbourhoodNote(rule engine.Rule) words.Sentence {
	return map[int]words.Sentence{4: words.Of("space.four"), 6: words.Of("space.six")}[bits.OnesCount16(uint16(rule.Neighbours()))]
}

func edgeNote(f analysis.Fate) words.Sentence {
	switch cutOff, acrossSeam := f.Edges(); {
	case cutOff:
		return words.Of("why.cut_off")
	case acrossSeam && f.Space.Edges != engine.Wrap:
		return edgesSentence(f.Space)
	case acrossSeam && min(f.Space.Board.Width(), f.Space.Board.Height()) < 3:
		return words.Of("why.tiny_board")
	case acrossSeam:
		return words.Of("why.across_seam")
	}
	return words.Sentence{}
}
