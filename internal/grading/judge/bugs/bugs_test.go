package bugs

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/reference"
)

var (
	boards = sync.OnceValue(func() []cases.Case { return cases.ForBoards("") })
	plane  = sync.OnceValue(func() []cases.Case {
		return slices.DeleteFunc(cases.ForPlane(""), func(c cases.Case) bool { return c.Stage != cases.Quick })
	})
)

func answered(suite []cases.Case, play func(cases.Case) cases.Cells) []cases.Trial {
	var trials []cases.Trial
	for _, c := range suite {
		trials = append(trials, cases.Trial{Case: c, Answer: cases.Answer{Cells: play(c)}})
	}
	return trials
}

func suiteFor(edges engine.Edges) ([]cases.Case, []engine.Edges) {
	if edges == engine.Open {
		return plane(), []engine.Edges{engine.Open}
	}
	return boards(), cases.BoardEdges()
}

func byReference(t *testing.T, spelling string, edges engine.Edges) func(cases.Case) cases.Cells {
	rule, err := engine.ParseRule(spelling)
	if err != nil {
		t.Fatal(err)
	}
	return func(c cases.Case) cases.Cells {
		live := map[engine.Point]bool(worldOf(c.Cells))
		for range c.Rounds {
			live = reference.Step(live, engine.Space{Rule: rule, Edges: edges, Board: c.Board})
		}
		cells := cases.Sorted(slices.Collect(maps.Keys(live)))
		if edges == engine.Open {
			return cells.Normalized()
		}
		return cells
	}
}

func TestTheModelWithoutABugIsLife(t *testing.T) {
	for _, edges := range append(cases.BoardEdges(), engine.Open) {
		if suite, _ := suiteFor(edges); !cases.AllRight(answered(suite, correct(edges).play), edges) {
			t.Errorf("not with %s edges", edges)
		}
	}
}

func TestWrongRulesAreSpeltOut(t *testing.T) {
	for _, test := range []struct {
		rule, want string
		edges      engine.Edges
	}{
		{"B23/S23", "plays B23/S23: a cell with two neighbours is born.", engine.Open},
		{"B3/S3", "plays B3/S3: a live cell with two neighbours dies.", engine.Border},
		{"B38/S123", "plays B38/S123: a cell with eight neighbours is born and a live cell with one neighbour survives.", engine.Wrap},
		{"B4/S023", "a dead cell with three neighbours is not born and a live cell with no neighbours survives.", engine.Dead},
	} {
		suite, allowed := suiteFor(test.edges)
		d := Diagnose(answered(suite, byReference(t, test.rule, test.edges)), allowed)
		if d.Bug != "wrong-rule" || d.Edges != test.edges || !strings.Contains(d.Advice.Error(), test.want) {
			t.Errorf("%s: got %s with %s edges: %s", test.rule, d.Bug, d.Edges, d.Advice)
		}
	}
}

func TestOneAnswerThatDoesNotFitMakesABugUnknown(t *testing.T) {
	for _, edges := range []engine.Edges{engine.Dead, engine.Open} {
		suite, allowed := suiteFor(edges)
		trials := answered(suite, byReference(t, "B3/S12", edges))
		if d := Diagnose(trials, allowed); d.Bug != "counts-itself" {
			t.Errorf("%s edges: got %s", edges, d.Bug)
		}
		if d := Diagnose(trials[:5], allowed); d.Bug != Unknown {
			t.Errorf("%s edges: got %s from five answers", edges, d.Bug)
		}
		spoilt := &trials[len(trials)-1].Answer
		spoilt.Cells = spoilt.Cells[1:]
		if d := Diagnose(trials, allowed); d.Bug != Unknown {
			t.Errorf("%s edges: got %s despite a missing cell", edges, d.Bug)
		}
	}
}

func TestDemandedEdges(t *testing.T) {
	d := Diagnose(answered(boards(), byReference(t, "B3/S23", engine.Wrap)), []engine.Edges{engine.Border})
	if d.Bug != "wrong-edges" || d.Edges != engine.Border || !strings.Contains(d.Advice.Error(), "right for wrap edges") {
		t.Errorf("got %+v", d)
	}
}
