// Package bugs names a program's bug from its answers alone. It gives a name
// only if a model of that bug accounts for every answer.
package bugs

import (
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// Unknown is the name of every bug that no model accounts for.
const Unknown = "unknown"

// The names of the bugs that bear on the marks, or on what else is asked.
const (
	SquareOnly = "square-only"
	FixedSize  = "fixed-size"
)

// A Diagnosis explains a program's wrong answers.
type Diagnosis struct {
	Bug    string
	Advice words.Sentence // for the student; an unknown bug may have none
	Edges  engine.Edges   // that the program seems to aim for
	// Model predicts the program's answer to any case. It is nil for a bug that has no exact model.
	Model func(cases.Case) cases.Cells
}

// Diagnose explains trials of which at least one is wrong with each of the allowed edges.
func Diagnose(trials []cases.Trial, allowed []engine.Edges) Diagnosis {
	if len(trials) >= cases.Enough {
		if d, ok := accountFor(trials); ok {
			if !slices.Contains(allowed, d.Edges) {
				if d.Bug == "" {
					d.Bug, d.Advice = "wrong-edges", wrongEdges(d.Edges, allowed[0])
				}
				d.Edges = allowed[0]
			}
			return d
		}
	}
	edges := cases.Closest(trials, allowed)
	return Diagnosis{Bug: Unknown, Advice: clues(chart{trials, edges}), Edges: edges}
}

func possibleEdges(trials []cases.Trial) []engine.Edges {
	if trials[0].Case.Board.Empty() {
		return []engine.Edges{engine.Open}
	}
	return cases.BoardEdges()
}

// accountFor finds the one bug that accounts for all trials. Its name is empty if
// they are all right, with the edges that it returns.
func accountFor(trials []cases.Trial) (Diagnosis, bool) {
	choices, onBoard := possibleEdges(trials), !trials[0].Case.Board.Empty()
	if i := slices.IndexFunc(choices, func(e engine.Edges) bool { return cases.AllRight(trials, e) }); i >= 0 {
		return Diagnosis{Edges: choices[i]}, true
	}
	for _, v := range slices.Concat(unfinished(onBoard), catalogue(onBoard), slips()) {
		for _, edges := range choices {
			if m := modelOf(edges, v); reproduces(m, trials) {
				return Diagnosis{v.bug, v.advice, edges, m.play}, true
			}
		}
	}
	for _, edges := range choices {
		if v, ok := fittedRule(trials, edges); ok {
			return Diagnosis{v.bug, v.advice, edges, modelOf(edges, v).play}, true
		}
	}
	for _, shows := range symptoms(onBoard) {
		for _, edges := range choices {
			if bug, advice := shows(chart{trials, edges}); bug != "" {
				return Diagnosis{Bug: bug, Advice: advice, Edges: edges}, true
			}
		}
	}
	return Diagnosis{}, false
}

// unfinished are the programs that do not play at all.
func unfinished(onBoard bool) []variant {
	empty := words.Of("bug.no_cells")
	if onBoard {
		empty = words.Of("bug.no_cells_on_board")
	}
	idle := func(m *model) { m.birth, m.survival = 0, 1<<9-1 }
	return []variant{
		{"no-cells", empty, func(m *model) { m.birth, m.survival, m.rounds = 0, 0, func(int) int { return 1 } }},
		{"unchanged", words.Of("bug.unchanged", "unmoved", false), idle},
		{"unchanged", words.Of("bug.unchanged", "unmoved", true), func(m *model) { idle(m); m.unmoved = true }},
	}
}

func modelOf(edges engine.Edges, variants ...variant) model {
	m := correct(edges)
	for _, v := range variants {
		v.turn(&m)
	}
	return m
}

func reproduces(m model, trials []cases.Trial) bool {
	return !slices.ContainsFunc(trials, func(t cases.Trial) bool { return t.Answer.Fault != cases.Answered || t.Answer.Excess }) &&
		!slices.ContainsFunc(trials, func(t cases.Trial) bool { return !slices.Equal(m.play(t.Case), t.Answer.Cells) })
}

// DescribeEdges says what a kind of edges means.
func DescribeEdges(edges engine.Edges) words.Sentence {
	return map[engine.Edges]words.Sentence{
		engine.Border: words.Of("bug.edges.border"),
		engine.Dead:   words.Of("bug.edges.dead"),
		engine.Wrap:   words.Of("bug.edges.wrap"),
	}[edges]
}

func wrongEdges(have, want engine.Edges) words.Sentence {
	return words.Of("bug.wrong_edges", "have", have, "haveMeaning", DescribeEdges(have), "want", want, "wantMeaning", DescribeEdges(want))
}
