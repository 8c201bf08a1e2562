package bugs

import (
	"errors"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/system/sandbox"
	"life/internal/words"
)

// clues returns what can be said of an unknown bug.
func clues(c chart) words.Sentence {
	if several := twoBugs(c); several.ID != "" {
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
		return words.Of("clue.on_edge")
	case onlyInOuterRings(2):
		return words.Of("clue.near_edge")
	case c.wrongOnlyOn(func(t cases.Trial) bool { return t.Case.Stage >= cases.Long && t.Answer.Fault == cases.Answered }):
		return words.Of("clue.many_rounds")
	}
	return words.Sentence{}
}

// Hint returns a guess at why a program gave no answer to one case, if there is any.
func Hint(t cases.Trial) words.Sentence {
	said := t.Answer.Output // by the interpreter or the compiler
	ended := func(id string) bool { return errors.Is(t.Answer.Problem, words.Sentence{ID: id}) }
	switch onBoard := !t.Case.Board.Empty(); {
	case strings.Contains(said, "ModuleNotFoundError"):
		return words.Of("judge.hint.module")
	case strings.Contains(said, "MemoryError"), ended("ending.memory"):
		return words.Of("clue.memory")
	case ended("ending.printed"), ended("problem.flooded"):
		return words.Of("clue.printing")
	case t.Answer.Broken:
		return words.Sentence{}
	case onBoard && (pastTheEnd().MatchString(said) || errors.Is(t.Answer.Problem, sandbox.ErrBadAddress)):
		return words.Of("clue.past_edge")
	case t.Answer.Stopped && !onBoard && (t.Case.Stage != cases.Quick || !nearby().Covers(t.Case.Cells.Bounds())):
		return words.Of("clue.empty_space")
	case t.Answer.Stopped && !onBoard:
		return words.Of("clue.huge_area")
	case t.Answer.Stopped:
		return words.Of("clue.endless_loop")
	case ended("ending.status") && said == "":
		return words.Of("clue.exit_status")
	}
	return words.Sentence{}
}

// twoBugs returns the advice for two bugs that together account for all trials, if there is any.
func twoBugs(c chart) words.Sentence {
	answered := slices.DeleteFunc(slices.Clone(c.trials), crashed)
	if len(answered) < cases.Enough/2 {
		return words.Sentence{}
	}
	both := func(first, second words.Sentence) words.Sentence {
		return words.Of("clue.two_mistakes", "first", first, "second", second)
	}
	if len(answered) < len(c.trials) {
		// Mend the answers, and see whether the crashes alone make sense.
		d, ok := accountFor(answered)
		mended := slices.Clone(c.trials)
		for i, t := range mended {
			if !crashed(t) {
				mended[i].Answer = cases.Answer{Cells: t.Case.Want(d.Edges)}
			}
		}
		if crash, known := accountFor(mended); ok && d.Bug != "" && known && crash.Bug != d.Bug {
			return both(crash.Advice, d.Advice)
		}
		return words.Sentence{}
	}
	if c.edges == engine.Open {
		// One who does not let the board grow seldom crops it. The wrong cells matter more.
		for i := range answered {
			answered[i].Answer.Excess = false
		}
		if d, ok := accountFor(answered); ok && d.Bug != "" {
			return d.Advice
		}
		for i := range answered {
			answered[i].Answer.Cells = answered[i].Answer.Cells.Normalized()
		}
		if d, ok := accountFor(answered); ok && d.Bug != "" {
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
	return words.Sentence{}
}
