package bugs

import (
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// clues returns what can be said of an unknown bug.
func clues(c chart) string {
	if several := twoBugs(c); several != "" {
		return several
	}
	if i := slices.IndexFunc(c.trials, crashed); i >= 0 {
		return Hint(c.trials[i])
	}
	onlyInOuterRings := func(rings int64) bool {
		return c.edges != engine.Open && c.wrongOnlyOn(func(t cases.Trial) bool {
			wrong := t.Answer.Cells.Xor(t.Case.Want(c.edges))
			return t.Answer.Fault == cases.Answered && len(wrong.Within(t.Case.Board.Grow(-rings))) == 0
		})
	}
	switch {
	case onlyInOuterRings(1):
		return "All your wrong cells are on the edge of the board, so look at how you treat neighbours beyond it."
	case onlyInOuterRings(2):
		return "All your wrong cells are near the edge of the board, so look at where your loops start and end. In Python, range(a, b) stops before b."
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
		return words.English.Text("judge.hint.module")
	case strings.Contains(said, "MemoryError"), strings.Contains(said, "MB of memory"):
		return "Look for a list that grows without end, or one that is as large as a coordinate."
	case strings.Contains(t.Answer.Problem, "printed more than"):
		return "Look for a print in a loop that never ends."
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
	case strings.Contains(said, "ended with exit status") && t.Answer.Output == "":
		return "A program must end with exit status 0. In C, write int main, not void main."
	}
	return ""
}

// twoBugs returns the advice for two bugs that together account for all trials, or "".
func twoBugs(c chart) string {
	answered := slices.DeleteFunc(slices.Clone(c.trials), crashed)
	if len(answered) < cases.Enough/2 {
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
	if c.edges == engine.Open {
		for i := range answered {
			answered[i].Answer.Cells = answered[i].Answer.Cells.Normalized()
		}
		if d, ok := explain(answered); ok && d.Bug != "" {
			return both(d.Advice, howToNormalize)
		}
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
