package search

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"life/engine"
	"life/internal/reference"
	"life/internal/testneed"
)

type cellSet = map[engine.Point]bool

var conway = engine.Space{Rule: engine.Conway(), Board: engine.Box(0, 0, 36, 20)}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func setOf(cells []engine.Point) cellSet {
	set := cellSet{}
	for _, p := range cells {
		set[p] = true
	}
	return set
}

// meets is the meaning of a problem, written out with the reference's step.
func meets(p Problem, cells cellSet) bool {
	if p.isParent() {
		return maps.Equal(reference.Step(cells, p.Space), setOf(p.Cells))
	}
	if len(cells) == 0 || slices.ContainsFunc(p.Cells, func(kept engine.Point) bool { return !cells[kept] }) {
		return false
	}
	now := cells
	for t := int64(1); ; t++ {
		for cell := range now {
			if !p.Box.Contains(cell) {
				return false
			}
		}
		now = reference.Step(now, p.Space)
		if p.Period%t != 0 || p.Shift.X*t%p.Period != 0 || p.Shift.Y*t%p.Period != 0 {
			continue
		}
		moved := cellSet{}
		for cell := range cells {
			to, _ := p.Space.Locate(cell.Add(engine.Point{X: p.Shift.X * t / p.Period, Y: p.Shift.Y * t / p.Period}))
			moved[to] = true
		}
		if back := maps.Equal(now, moved); back || t == p.Period {
			return back && t == p.Period && (p.Shift == engine.Point{} || !maps.Equal(now, cells))
		}
	}
}

// fewest tries every pattern in the box, and returns the least population of an answer, or -1.
func fewest(p Problem) int {
	box, least := cellsIn(p.Space, p.Box), -1
	for bits := range 1 << len(box) {
		cells := cellSet{}
		for i, cell := range box {
			if bits>>i&1 != 0 {
				cells[cell] = true
			}
		}
		if (least < 0 || len(cells) < least) && meets(p, cells) {
			least = len(cells)
		}
	}
	return least
}

// randomSpace has any kind of edges that the engine knows.
func randomSpace(dice *rand.Rand, side int64) engine.Space {
	rules := []string{"B3/S23", "B3/S23", "B36/S125", "B2/S", "B2-a/S12", "B2/S34H", "B13/S012V", "B03/S23"}
	for {
		space := engine.Space{
			Rule: must(engine.ParseRule(rules[dice.IntN(len(rules))])), Edges: engine.Edges(dice.IntN(16)),
			Board: engine.Box(-1, 2, 1+dice.Int64N(side), 1+dice.Int64N(side)),
		}
		if space.Check() == nil {
			return space
		}
	}
}

// randomProblem has a box with sides of at most the given length.
func randomProblem(dice *rand.Rand, side int64) Problem {
	space := randomSpace(dice, side)
	some := func(box engine.Rect) engine.Grid {
		return engine.NewGrid(slices.DeleteFunc(cellsIn(space, box), func(engine.Point) bool { return dice.IntN(3) > 0 })...)
	}
	if dice.IntN(2) == 0 {
		margin, inside := dice.Int64N(2), space.Board
		if space.Edges == engine.Open {
			inside = engine.Box(0, 0, side, side).Grow(-margin)
		}
		return must(Parent(space, some(inside), margin))
	}
	size, kept := space.Board.Max.Sub(space.Board.Min), engine.Grid{}
	if space.Edges != engine.Open {
		space.Board.Max.X += dice.Int64N(3)
		if space.Check() != nil {
			space.Board.Max.X = space.Board.Min.X + size.X
		}
	}
	period, shift := 1+dice.Int64N(4), engine.Point{}
	if dice.IntN(3) == 0 {
		shift = engine.Point{X: dice.Int64N(3) - 1, Y: dice.Int64N(3)}
	} else if period == 1 {
		kept = some(engine.Rect{Min: space.Board.Min, Max: space.Board.Min.Add(size)})
	}
	return must(Cycle(space, size, period, shift, kept))
}

func agreeWithBruteForce(t *testing.T, problems uint64) {
	t.Helper()
	outcomes := map[Outcome]int{}
	for seed := range problems {
		p := randomProblem(rand.New(rand.NewPCG(seed, 1)), 3)
		p.Seed = []string{"", "other"}[seed%2]
		least, got := fewest(p), p.improve(Result{})
		if p.mayImprove(got) {
			got = p.improve(got)
		}
		outcomes[got.Outcome]++
		switch {
		case (got.Outcome == Found) != (least >= 0):
			t.Fatalf("seed %d: %+v gives %v, but brute force %d", seed, p, got, least)
		case got.Outcome == Found && (!meets(p, setOf(got.Cells)) || !must(p.solvedBy(t.Context(), got.Cells))):
			t.Fatalf("seed %d: %v is no answer to %+v", seed, got.Cells, p)
		case got.Outcome == Found && p.thins() && len(got.Cells) != least:
			t.Fatalf("seed %d: %+v gives %d cells, but %d will do", seed, p, len(got.Cells), least)
		case got.Outcome == GardenOfEden:
			p.Box = p.Space.Board
			if p.Space.Edges != engine.Open && fewest(p) >= 0 {
				t.Fatalf("seed %d: %+v has a parent, but is called a Garden of Eden", seed, p)
			}
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("not every outcome was tried: %v", outcomes)
	}
}

func TestAgreesWithBruteForce(t *testing.T) { agreeWithBruteForce(t, 250) }

func agreeWithCadical(t *testing.T, problems uint64) {
	t.Helper()
	const satisfiable, unsatisfiable = 10, 20
	cadical, statuses := testneed.Program(t, "cadical"), map[int]int{}
	for seed := range problems {
		p := randomProblem(rand.New(rand.NewPCG(seed, 2)), 5)
		var cnf bytes.Buffer
		if err := p.WriteCNF(&cnf); err != nil {
			t.Fatal(err)
		}
		solver := exec.Command(cadical, "-q", "--strict")
		solver.Stdin = strings.NewReader(cnf.String())
		output, _ := solver.Output() // the status is the answer
		status, want := solver.ProcessState.ExitCode(), unsatisfiable
		if p.improve(Result{}).Outcome == Found {
			want = satisfiable
		}
		statuses[status]++
		if status != want {
			t.Fatalf("seed %d: for %+v cadical's status is %d, not %d", seed, p, status, want)
		}
		cells := cellSet{}
		for line := range strings.Lines(cnf.String()) {
			var variable string
			var cell engine.Point
			if _, err := fmt.Sscanf(line, "c cell %s %d %d", &variable, &cell.X, &cell.Y); err == nil && slices.Contains(strings.Fields(string(output)), variable) {
				cells[cell] = true
			}
		}
		if status == satisfiable && !meets(p, cells) {
			t.Fatalf("seed %d: cadical's %v is no answer to %+v", seed, cells, p)
		}
	}
	if len(statuses) != 2 {
		t.Errorf("not both answers were tried: %v", statuses)
	}
}

func TestAgreesWithCadical(t *testing.T) { agreeWithCadical(t, 30) }

func TestSteppingRefusesWrongAnswers(t *testing.T) {
	blinker := []engine.Point{{X: 0}, {X: 1}, {X: 2}}
	for period, want := range map[int64]bool{0: false, 1: false, 2: true, 3: false, 4: false} {
		if got := must(Problem{Space: conway, Period: period}.solvedBy(t.Context(), blinker)); got != want {
			t.Errorf("a blinker for period %d: %v", period, got)
		}
	}
}

// hard is far beyond any solver: the knightships that are known are much larger.
func hard() Problem {
	return must(Cycle(conway, engine.Point{X: 16, Y: 16}, 6, engine.Point{X: 2, Y: 1}, engine.Grid{}))
}

func TestGivesUpAndCanBeStopped(t *testing.T) {
	if got, err := hard().Solve(t.Context(), 50*time.Millisecond); got.Outcome != OutOfTime || err != nil {
		t.Errorf("at the limit: %v, %v", got, err)
	}
	ctx, stop := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, stop)
	if got, err := hard().Solve(ctx, time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("when stopped: %v, %v", got, err)
	}
}

func TestSeedChoosesTheAnswer(t *testing.T) {
	p, answers := must(Cycle(conway, engine.Point{X: 7, Y: 7}, 1, engine.Point{}, engine.Grid{})), map[string]bool{}
	for _, p.Seed = range []string{"", "a", "b", "c", "a"} {
		answers[fmt.Sprint(must(p.Solve(t.Context(), time.Minute)))] = true
	}
	if len(answers) != 4 {
		t.Errorf("four seeds give %v", answers)
	}
}
