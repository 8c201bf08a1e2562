package judge

import (
	"slices"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// MaxScore is the points of all groups together, for every kind of program.
const MaxScore = 10

// A Group is some cases that test one thing. It earns its points if all are right.
type Group struct {
	Name     string `json:"name"`
	Score    int    `json:"score"`
	MaxScore int    `json:"max_score"`
}

// The names of the groups.
const (
	ruleGroup        = "rule"
	edgesGroup       = "edges"
	shapesGroup      = "shapes"
	stepsGroup       = "steps"
	emptyGroup       = "empty"
	coordinatesGroup = "coordinates"
	longGroup        = "long"
)

const shapesPoints = 2

func (g Group) title() words.Sentence {
	return map[string]words.Sentence{
		ruleGroup: words.Of("judge.group.rule"), edgesGroup: words.Of("judge.group.edges"), shapesGroup: words.Of("judge.group.shapes"),
		stepsGroup: words.Of("judge.group.steps"), emptyGroup: words.Of("judge.group.empty"),
		coordinatesGroup: words.Of("judge.group.coordinates"), longGroup: words.Of("judge.group.long"),
	}[g.Name]
}

// Score returns the points that the program has earned.
func (r Result) Score() int {
	score := 0
	for _, g := range r.Groups {
		score += g.Score
	}
	return score
}

// A test says of a case whether it is in a group, and of its trial whether it is right for that.
type test struct {
	name   string
	points int
	has    func(cases.Case) bool
	right  func(cases.Trial) bool
}

// marks returns the groups of a suite, of which the trials are those cases that were asked.
func (r Result) marks(suite []cases.Case, trials []cases.Trial) []Group {
	tests := planeTests()
	if !suite[0].Board.Empty() {
		tests = r.boardTests(suite, trials)
	}
	// A spot case counts only if it was answered.
	asked := slices.Clone(trials)
	for _, c := range suite[min(len(trials), len(suite)):] {
		if c.Stage != cases.Spot {
			asked = append(asked, cases.Trial{Case: c, Answer: cases.Answer{Fault: cases.TimedOut}})
		}
	}
	var groups []Group
	for _, t := range tests {
		if !slices.ContainsFunc(suite, t.has) && len(groups) > 0 {
			groups[0].MaxScore += t.points // what the assignment rules out goes to the rule
			if groups[0].Score > 0 {
				groups[0].Score += t.points
			}
			continue
		}
		g := Group{Name: t.name, MaxScore: t.points}
		if !slices.ContainsFunc(asked, func(trial cases.Trial) bool { return t.has(trial.Case) && !t.right(trial) }) {
			g.Score = t.points
		}
		groups = append(groups, g)
	}
	return groups
}

// boardTests look at the cells near the edges in one group only, so that a slip there costs no other.
func (r Result) boardTests(suite []cases.Case, trials []cases.Trial) []test {
	margin := int64(1)
	if slices.ContainsFunc(suite, func(c cases.Case) bool { return !c.Board.Grow(-2).Empty() }) {
		margin = 2 // a slip at the edge may spoil the next ring too
	}
	inside := func(t cases.Trial) bool {
		inner := t.Case.Board.Grow(-margin)
		return t.Answer.Fault == cases.Answered && len(t.Answer.Cells.Xor(t.Case.Want(r.Edges)).Within(inner)) == 0
	}
	whole := func(t cases.Trial) bool { return t.Right(r.Edges) }
	square := func(c cases.Case) bool { return c.Board.Max.X == c.Board.Max.Y }
	otherShape := func(c cases.Case) bool { return !square(c) && slices.ContainsFunc(suite, square) }
	// What goes wrong on other shapes for want of a square costs only that group.
	squareOnly := r.Bug == bugs.SquareOnly || slices.ContainsFunc(trials, func(t cases.Trial) bool { return otherShape(t.Case) && t.Answer.Fault != cases.Answered })
	counts := func(c cases.Case) bool { return !squareOnly || square(c) }
	return []test{
		{ruleGroup, 4, func(c cases.Case) bool { return !c.InSeries && counts(c) }, inside},
		{edgesGroup, 2, counts, whole},
		{shapesGroup, shapesPoints, otherShape, func(t cases.Trial) bool { return whole(t) || inside(t) && counts(t.Case) }},
		{stepsGroup, 2, func(c cases.Case) bool { return c.InSeries }, inside},
	}
}

// planeTests look at where the cells are in one group only.
func planeTests() []test {
	whole := func(t cases.Trial) bool { return t.Right(engine.Open) }
	shape := func(t cases.Trial) bool {
		return t.Answer.Fault == cases.Answered && slices.Equal(t.Answer.Cells.Normalized(), t.Case.Want(engine.Open))
	}
	empty := func(c cases.Case) bool { return len(c.Want(engine.Open)) == 0 || c.Rounds == 0 }
	short := func(c cases.Case) bool { return c.Stage < cases.Long && !empty(c) }
	near := func(c cases.Case) bool { return short(c) && engine.Box(1, 1, 50, 50).Covers(c.Cells.Bounds()) }
	return []test{
		{ruleGroup, 4, func(c cases.Case) bool { return near(c) && c.Rounds == 1 }, shape},
		{stepsGroup, 2, func(c cases.Case) bool { return near(c) && c.Rounds > 1 }, shape},
		{coordinatesGroup, 2, short, whole},
		{emptyGroup, 1, empty, whole},
		{longGroup, 1, func(c cases.Case) bool { return c.Stage >= cases.Long }, whole},
	}
}
