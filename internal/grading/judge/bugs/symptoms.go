package bugs

import (
	"regexp"
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// Some bugs have no one right way of being wrong: a program that reads past its
// lists may crash or print anything. Their model is a line through the cases. The
// program must be exactly right on one side of it, and wrong on the other.

// A chart is the trials, with the edges by which they are right or wrong.
type chart struct {
	trials []cases.Trial
	edges  engine.Edges
}

type filter func(cases.Trial) bool

func (c chart) wrong(t cases.Trial) bool { return !t.Right(c.edges) }

// count returns how many trials pass the filter, and how many of those are wrong.
func (c chart) count(among filter) (all, wrong int) {
	for _, t := range c.trials {
		if among(t) {
			all++
			if c.wrong(t) {
				wrong++
			}
		}
	}
	return all, wrong
}

func (c chart) rightOn(among filter) bool {
	all, wrong := c.count(among)
	return all > 0 && wrong == 0
}

func (c chart) wrongOn(among filter) bool {
	all, wrong := c.count(among)
	return all > 0 && wrong == all
}

func (c chart) wrongOnSome(among filter) bool {
	_, wrong := c.count(among)
	return wrong > 0
}

func (c chart) wrongOnlyOn(among filter) bool {
	return c.wrongOnSome(among) && !c.wrongOnSome(func(t cases.Trial) bool { return !among(t) })
}

// A symptom returns the bug that a chart shows and the advice on it, or "".
type symptom func(chart) (bug string, advice words.Sentence)

func symptoms(onBoard bool) []symptom {
	if onBoard {
		return []symptom{wrongSize, emptyInput, swappedOnBoard, squareOnly, fixedSize}
	}
	return []symptom{duplicates, notNormalized, emptyInput, recursion, negativeInput, fixedWorld}
}

func (c chart) onlyExcess() bool {
	return c.wrongOnlyOn(func(t cases.Trial) bool {
		t.Answer.Excess = false
		return t.Right(c.edges)
	})
}

func when(shown bool, bug string, advice words.Sentence) (string, words.Sentence) {
	if !shown {
		return "", words.Sentence{}
	}
	return bug, advice
}

func wrongSize(c chart) (bug string, advice words.Sentence) {
	return when(c.onlyExcess(), "wrong-size",
		words.Of("bug.wrong_size"))
}

func duplicates(c chart) (bug string, advice words.Sentence) {
	return when(c.onlyExcess(), "duplicate-cells", words.Of("bug.duplicates"))
}

var howToNormalize = words.Of("bug.how_to_normalize")

func notNormalized(c chart) (bug string, advice words.Sentence) {
	advice = words.Of("bug.misplaced", "advice", howToNormalize)
	if c.wrongOnlyOn(func(t cases.Trial) bool { return t.Case.Rounds == 0 }) {
		advice = words.Of("bug.misplaced_at_first")
	}
	return when(c.wrongOnlyOn(func(t cases.Trial) bool {
		t.Answer.Cells = t.Answer.Cells.Normalized()
		return t.Right(c.edges)
	}), "not-normalized", advice)
}

func emptyInput(c chart) (bug string, advice words.Sentence) {
	empty := func(t cases.Trial) bool { return len(t.Case.Cells) == 0 }
	endsEmpty := func(t cases.Trial) bool { return len(t.Case.Want(c.edges)) == 0 }
	dies := func(t cases.Trial) bool { return endsEmpty(t) && !empty(t) }
	advice = words.Of("bug.empty_input", "atStart", c.edges == engine.Open && c.wrongOnSome(empty), "atEnd", c.edges == engine.Open && c.wrongOnSome(dies))
	return when(c.wrongOnlyOn(endsEmpty) && (c.wrongOnSome(empty) || c.wrongOn(dies)), "empty-input", advice)
}

func square(t cases.Trial) bool { return t.Case.Board.Max.X == t.Case.Board.Max.Y }

func swappedOnBoard(c chart) (bug string, advice words.Sentence) {
	mirrored := chart{slices.Clone(c.trials), c.edges}
	for i := range mirrored.trials {
		answer := &mirrored.trials[i].Answer
		answer.Cells = answer.Cells.Transposed()
	}
	return when(mirrored.rightOn(square), "swapped-axes",
		words.Of("bug.swapped_axes"))
}

func squareOnly(c chart) (bug string, advice words.Sentence) {
	wide := func(t cases.Trial) bool { return t.Case.Busy && t.Case.Board.Max.X > t.Case.Board.Max.Y }
	tall := func(t cases.Trial) bool { return t.Case.Busy && t.Case.Board.Max.X < t.Case.Board.Max.Y }
	return when(c.rightOn(square) && (c.wrongOn(wide) || c.wrongOn(tall)), SquareOnly,
		words.Of("bug.square_only"))
}

func fixedSize(c chart) (bug string, advice words.Sentence) {
	camp := func(t cases.Trial) bool { return t.Case.Board == engine.Box(0, 0, cases.CampWidth, cases.CampHeight) }
	otherRight := slices.ContainsFunc(c.trials, func(t cases.Trial) bool { return t.Case.Busy && !camp(t) && t.Right(cases.BoardEdges()...) })
	return when(c.rightOn(camp) && !otherRight, FixedSize,
		words.Of("bug.fixed_size"))
}

func crashed(t cases.Trial) bool { return t.Answer.Fault == cases.Crashed }

func recursion(c chart) (bug string, advice words.Sentence) {
	tooDeep := regexp.MustCompile(`RecursionError|StackOverflowError|call stack size`)
	return when(c.wrongOnlyOn(func(t cases.Trial) bool {
		return t.Case.Stage >= cases.Long && crashed(t) && tooDeep.MatchString(t.Answer.Output)
	}), "recursion-limit",
		words.Of("bug.recursion"))
}

func negativeInput(c chart) (bug string, advice words.Sentence) {
	negative := func(t cases.Trial) bool { return t.Case.Cells.Bounds().Min.X < 0 }
	return when(c.wrongOnlyOn(negative) && c.wrongOn(negative), "negative-input",
		words.Of("bug.negative_input"))
}

// fixedWorld knows a world of any size from 20×20 up, and whatever happens at its end.
func fixedWorld(c chart) (bug string, advice words.Sentence) {
	within := func(r engine.Rect) filter {
		return func(t cases.Trial) bool { return t.Case.Stage == cases.Quick && r.Covers(t.Case.Cells.Bounds()) }
	}
	home, near := within(engine.Box(1, 1, 14, 14)), within(nearby())
	// The 512 neighbourhoods lie in strips of one size: either all fit or none does.
	strip := func(t cases.Trial) bool { return within(engine.Box(1, 1, 40, 40))(t) && !home(t) }
	lostFarAway := func(t cases.Trial) bool {
		return t.Case.Stage < cases.Long && !near(t) && len(t.Answer.Cells) <= 2*len(t.Case.Cells)
	}
	endsSomewhere := c.rightOn(home) && (c.rightOn(strip) || c.wrongOn(strip)) && c.wrongOnSome(lostFarAway)

	// A world cut to fit the first cells holds an oscillator for ever, but not a glider.
	flies := func(t cases.Trial) bool { return t.Case.Stage >= cases.Long && len(t.Case.Cells) > len("OOO") }
	outgrown := c.wrongOnlyOn(func(t cases.Trial) bool { return flies(t) && crashed(t) && pastTheEnd().MatchString(t.Answer.Output) })

	return when(endsSomewhere || outgrown, "fixed-world",
		words.Of("bug.fixed_world"))
}

func pastTheEnd() *regexp.Regexp {
	return regexp.MustCompile(`IndexError|IndexOutOfBounds|index out of range|properties of undefined|out_of_range`)
}

// nearby holds all quick cases but those with far coordinates.
func nearby() engine.Rect { return engine.Box(-1000, -1000, 2000, 2000) }
