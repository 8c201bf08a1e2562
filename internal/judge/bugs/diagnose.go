// Package bugs names a program's bug from its answers alone. It gives a name
// only if a model of that bug accounts for every answer.
package bugs

import (
	"fmt"
	"slices"
	"strings"

	"life/engine"
	"life/internal/judge/cases"
)

// Unknown is the name of every bug that no model accounts for.
const Unknown = "unknown"

// A Diagnosis explains a program's wrong answers.
type Diagnosis struct {
	Bug    string
	Advice string       // for the student; an unknown bug may have none
	Edges  engine.Edges // that the program seems to aim for
	// Model predicts the program's answer to any case. It is nil for a bug that has no exact model.
	Model func(cases.Case) cases.Cells
}

// enough is the number of answers below which too many models would fit.
const enough = 29

// Diagnose explains trials of which at least one is wrong with each of the allowed edges.
func Diagnose(trials []cases.Trial, allowed []engine.Edges) Diagnosis {
	if len(trials) >= enough {
		if d, ok := explain(trials); ok {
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

// explain finds the one bug that accounts for all trials. Its name is empty if
// they are all right, with the edges that it returns.
func explain(trials []cases.Trial) (Diagnosis, bool) {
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
	empty := "Your answer never has a live cell. Remember to return or print the result."
	if onBoard {
		empty = "Your new board never has a live cell. A step function must set new_grid[x][y] = 1 for each live cell " +
			"(new_grid = ... only makes a new list that nobody sees), and a filter must print the board."
	}
	const unchanged = "Your cells never change. Count each cell's 8 neighbours: " +
		"a dead cell with exactly 3 live ones is born, and a live cell survives with 2 or 3."
	idle := func(m *model) { m.birth, m.survival = 0, 1<<9-1 }
	return []variant{
		{"no-cells", empty, func(m *model) { m.birth, m.survival, m.rounds = 0, 0, func(int) int { return 1 } }},
		{"unchanged", unchanged, idle},
		{"unchanged", unchanged + " In the end, normalize.", func(m *model) { idle(m); m.unmoved = true }},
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
func DescribeEdges(edges engine.Edges) string {
	return map[engine.Edges]string{
		engine.Border: "the outermost ring is always dead",
		engine.Dead:   "everything beyond the board is dead",
		engine.Wrap:   "the board wraps round",
	}[edges]
}

func wrongEdges(have, want engine.Edges) string {
	return fmt.Sprintf("Your program is right for %s edges (%s), but the task asks for %s edges (%s).",
		have, DescribeEdges(have), want, DescribeEdges(want))
}

// clues returns what can be said of an unknown bug.
func clues(c chart) string {
	if several := twoBugs(c); several != "" {
		return several
	}
	if i := slices.IndexFunc(c.trials, crashed); i >= 0 {
		return Hint(c.trials[i])
	}
	switch {
	case c.edges != engine.Open && c.wrongOnlyOn(func(t cases.Trial) bool {
		wrong := t.Answer.Cells.Xor(t.Case.Want(c.edges))
		return t.Answer.Fault == cases.Answered && len(wrong.Within(t.Case.Board.Grow(-1))) == 0
	}):
		return "All your wrong cells are on the edge of the board, so look at how you treat neighbours beyond it."
	case c.wrongOnlyOn(func(t cases.Trial) bool { return t.Case.Stage >= cases.Long && t.Answer.Fault == cases.Answered }):
		return "You are right for a few rounds but not for many. Every round must really be played."
	}
	return ""
}

// Hint returns a guess at why a program gave no answer to one case, or "".
func Hint(t cases.Trial) string {
	said := t.Answer.Problem + t.Answer.Output
	switch onBoard := !t.Case.Board.Empty(); {
	case strings.Contains(said, "ModuleNotFoundError"):
		return "A module that you import is not installed for this Python. Your own other files are not there either: hand in one file."
	case strings.Contains(said, "MemoryError"), strings.Contains(said, "MB of memory"):
		return "Look for a list that grows without end, or one that is as large as a coordinate."
	case t.Answer.Broken:
		return ""
	case onBoard && (pastTheEnd().MatchString(said) || strings.Contains(said, "segmentation fault")):
		return "It looks as if you reach past the edge of the board. x goes from 0 to width - 1 and y from 0 to height - 1, for the neighbours too."
	case t.Answer.Stopped && !onBoard && (t.Case.Stage != cases.Quick || !nearby().Covers(t.Case.Cells.Bounds())):
		return "Your program was right up to this case. Look only at the live cells and their neighbours, not at all the empty space, and keep each cell just once."
	case t.Answer.Stopped && !onBoard:
		return "Look for a loop that never ends, or one that goes over a huge area. Only the live cells and their neighbours matter."
	case t.Answer.Stopped:
		return "Look for a loop that never ends, such as a while whose counter does not change."
	case strings.Contains(said, "exit status") && !strings.Contains(t.Answer.Output, "\n"):
		return "A program must end with exit status 0. In C, write int main, not void main."
	}
	return ""
}

// twoBugs returns the advice for two bugs that together account for all trials, or "".
func twoBugs(c chart) string {
	answered := slices.DeleteFunc(slices.Clone(c.trials), crashed)
	if len(answered) < enough/2 {
		return ""
	}
	both := func(first, second string) string {
		return "There seem to be two mistakes. First: " + first + " Second: " + second
	}
	if len(answered) < len(c.trials) {
		// Mend the answers, and see whether the crashes alone make sense.
		d, ok := explain(answered)
		mended := slices.Clone(c.trials)
		for i, t := range mended {
			if !crashed(t) {
				mended[i].Answer = cases.Answer{Cells: t.Case.Want(d.Edges)}
			}
		}
		if crash, known := explain(mended); ok && d.Bug != "" && known && crash.Bug != d.Bug {
			return both(crash.Advice, d.Advice)
		}
		return ""
	}
	variants := catalogue(c.edges != engine.Open)
	variants = slices.DeleteFunc(variants, func(v variant) bool { return v.bug == "fixed-world" }) // too slow to try in pairs
	for i, second := range variants {
		for _, first := range variants[:i] {
			for _, edges := range possibleEdges(c.trials) {
				if first.bug != second.bug && reproduces(modelOf(edges, first, second), c.trials) {
					return both(first.advice, second.advice)
				}
			}
		}
	}
	return ""
}
