package bugs

import (
	"regexp"
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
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
type symptom func(chart) (bug, advice string)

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

func when(shown bool, bug, advice string) (string, string) {
	if !shown {
		return "", ""
	}
	return bug, advice
}

func wrongSize(c chart) (bug, advice string) {
	return when(c.onlyExcess(), "wrong-size",
		"Your cells are right, but you print a larger board than you read. Do not take line ends or an empty last line for cells.")
}

func duplicates(c chart) (bug, advice string) {
	return when(c.onlyExcess(), "duplicate-cells", "Your cells are right, but you list some more than once. Collect them in a set.")
}

const howToNormalize = "After the last round, subtract the smallest x from every x and the smallest y from every y."

func notNormalized(c chart) (bug, advice string) {
	advice = "Your pattern has the right shape but is in the wrong place. " + howToNormalize
	if c.wrongOnlyOn(func(t cases.Trial) bool { return t.Case.Rounds == 0 }) {
		advice = "For 0 rounds you give the cells back where they were, but they must be normalized then too. " +
			"Normalize after your loop, not inside it."
	}
	return when(c.wrongOnlyOn(func(t cases.Trial) bool {
		t.Answer.Cells = t.Answer.Cells.Normalized()
		return t.Right(c.edges)
	}), "not-normalized", advice)
}

func emptyInput(c chart) (bug, advice string) {
	empty := func(t cases.Trial) bool { return len(t.Case.Cells) == 0 }
	endsEmpty := func(t cases.Trial) bool { return len(t.Case.Want(c.edges)) == 0 }
	dies := func(t cases.Trial) bool { return endsEmpty(t) && !empty(t) }
	const (
		atStart = " With no cells at the start, c gets None for p, and a coords program gets no --coords."
		atEnd   = " When all cells have died, there is no smallest x to normalize with."
	)
	advice = "Your program goes wrong when there are no live cells."
	if c.edges == engine.Open && c.wrongOnSome(empty) {
		advice += atStart
	}
	if c.edges == engine.Open && c.wrongOnSome(dies) {
		advice += atEnd
	}
	return when(c.wrongOnlyOn(endsEmpty) && (c.wrongOnSome(empty) || c.wrongOn(dies)), "empty-input",
		advice+" Check for that, and answer with no cells.")
}

func square(t cases.Trial) bool { return t.Case.Board.Max.X == t.Case.Board.Max.Y }

func swappedOnBoard(c chart) (bug, advice string) {
	mirrored := chart{slices.Clone(c.trials), c.edges}
	for i := range mirrored.trials {
		answer := &mirrored.trials[i].Answer
		answer.Cells = answer.Cells.Transposed()
	}
	return when(mirrored.rightOn(square), "swapped-axes",
		"Your board comes out mirrored, with rows as columns. You have x and y the wrong way round where you read a cell or where you write it.")
}

func squareOnly(c chart) (bug, advice string) {
	wide := func(t cases.Trial) bool { return t.Case.Busy && t.Case.Board.Max.X > t.Case.Board.Max.Y }
	tall := func(t cases.Trial) bool { return t.Case.Busy && t.Case.Board.Max.X < t.Case.Board.Max.Y }
	return when(c.rightOn(square) && (c.wrongOn(wide) || c.wrongOn(tall)), SquareOnly,
		"Your program works only on square boards, so width and height are mixed up somewhere. "+
			"x goes with width and y with height, in every loop, check and index. In a step function it is grid[x][y], not grid[y][x].")
}

func fixedSize(c chart) (bug, advice string) {
	camp := func(t cases.Trial) bool { return t.Case.Board == engine.Box(0, 0, cases.CampWidth, cases.CampHeight) }
	otherRight := slices.ContainsFunc(c.trials, func(t cases.Trial) bool { return t.Case.Busy && !camp(t) && t.Right(cases.BoardEdges()...) })
	return when(c.rightOn(camp) && !otherRight, FixedSize,
		"Your program works only on a board of 40 by 30. Use the board's real width and height in place of those numbers.")
}

func crashed(t cases.Trial) bool { return t.Answer.Fault == cases.Crashed }

func recursion(c chart) (bug, advice string) {
	tooDeep := regexp.MustCompile(`RecursionError|StackOverflowError|call stack size`)
	return when(c.wrongOnlyOn(func(t cases.Trial) bool {
		return t.Case.Stage >= cases.Long && crashed(t) && tooDeep.MatchString(t.Answer.Output)
	}), "recursion-limit",
		"Your function calls itself once for every round, and that cannot go 10,000 calls deep. Use a loop for the rounds.")
}

func negativeInput(c chart) (bug, advice string) {
	negative := func(t cases.Trial) bool { return t.Case.Cells.Bounds().Min.X < 0 }
	return when(c.wrongOnlyOn(negative) && c.wrongOn(negative), "negative-input",
		"Your program goes wrong when it is given a negative coordinate. Check how you read the minus sign. "+
			"(Python's argparse takes -3,4 for an option: read sys.argv yourself.)")
}

// fixedWorld knows a world of any size from 20×20 up, and whatever happens at its end.
func fixedWorld(c chart) (bug, advice string) {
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
		"Your program is right in a small area, but its world ends somewhere. Cells may be anywhere, even at -1000000, and gliders fly for ever. "+
			"Keep the live cells in a set, and look only at them and their neighbours.")
}

func pastTheEnd() *regexp.Regexp {
	return regexp.MustCompile(`IndexError|IndexOutOfBounds|index out of range|properties of undefined|out_of_range`)
}

// nearby holds all quick cases but those with far coordinates.
func nearby() engine.Rect { return engine.Box(-1000, -1000, 2000, 2000) }
