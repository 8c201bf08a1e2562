package engine_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"life/engine"
)

func TestGliderTravelsForTheLongestStep(t *testing.T) {
	for _, n := range []int64{1e12, limit - 4, limit} {
		if got := advance(t, &engine.Engine{}, glider, plane, n); !got.Equal(moved(t, glider, n/4, n/4)) {
			t.Errorf("after %d generations the glider is at %v", n, got.Bounds())
		}
	}
}

func TestBoundedWorldsSkipTheirCycles(t *testing.T) {
	const n = 4 * (1e12 + 7)
	for _, algorithm := range algorithms {
		for _, board := range []engine.Rect{engine.Box(0, 0, 9, 10), engine.Box(0, 0, 100, 75), engine.Box(0, 0, 1000, 1000)} {
			s := engine.Space{Rule: engine.Conway(), Edges: engine.Wrap, Board: board}
			want := cellSet{}
			for p := range glider.Cells(board) {
				want[pt((p.X+n/4)%board.Max.X, (p.Y+n/4)%board.Max.Y)] = true
			}
			wantCells(t, algorithm.String(), advance(t, &engine.Engine{Algorithm: algorithm}, glider, s, n), want)
		}
	}
}

func TestGliderOnTheLargestTorusNeedsLittleMemory(t *testing.T) {
	const side = engine.MaxBoardSide
	s := engine.Space{Rule: engine.Conway(), Edges: engine.Wrap, Board: engine.Box(0, 0, side, side)}
	got := advance(t, &engine.Engine{Memory: 1 << 20}, moved(t, glider, side-10, side-10), s, 400)
	if !got.Equal(moved(t, glider, 90, 90)) {
		t.Errorf("the glider is at %v", got.Bounds())
	}
}

func TestStopsAtTheEndOfThePlane(t *testing.T) {
	// After 4·97 generations the glider touches the last row; a generation later it would leave it.
	start := moved(t, glider, 0, limit-99)
	for _, algorithm := range algorithms {
		for _, n := range []int64{389, 5000, limit} {
			if algorithm == engine.Tiles && n == limit {
				continue
			}
			got, done, err := (&engine.Engine{Algorithm: algorithm}).Advance(t.Context(), start, plane, n)
			if !errors.Is(err, engine.ErrRange) || done != 388 || !got.Equal(moved(t, start, 97, 97)) {
				t.Errorf("%v, %d: stopped after %d at %v with %v", algorithm, n, done, got.Bounds(), err)
			}
		}
	}
}

func TestLightSpeedDoesNotOverflow(t *testing.T) {
	s := engine.Space{Rule: parseRule(t, "B1357/S1357")}
	_, done, err := (&engine.Engine{}).Advance(t.Context(), engine.NewGrid(pt(limit-5, 0)), s, limit)
	if !errors.Is(err, engine.ErrRange) || done != 5 {
		t.Errorf("stopped after %d with %v", done, err)
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		space engine.Space
		n     int64
	}{
		"negative count":      {plane, -1},
		"count beyond 2^62":   {plane, limit + 1},
		"B0 on the plane":     {engine.Space{Rule: parseRule(t, "B0/S")}, 1},
		"cells off the board": {engine.Space{Rule: engine.Conway(), Edges: engine.Dead, Board: engine.Box(0, 0, 2, 2)}, 1},
		"B0 on a vast board":  {engine.Space{Rule: parseRule(t, "B0/S"), Edges: engine.Dead, Board: engine.Box(0, 0, 1<<20, 1<<20)}, 1},
	} {
		if got, done, err := (&engine.Engine{}).Advance(t.Context(), glider, c.space, c.n); err == nil || done != 0 || !got.Equal(glider) {
			t.Errorf("%s: did %d generations with error %v", name, done, err)
		}
	}
}

// A countdown context is cancelled once it has been asked often enough, which
// interrupts a run at the same point on every machine.
type countdown struct {
	context.Context
	questions int
}

func (c *countdown) Err() error {
	c.questions--
	if c.questions < 0 {
		return context.Canceled
	}
	return nil
}

func TestInterruptedRunsCanGoOn(t *testing.T) {
	t.Parallel()
	const n = 6000
	start := denseSoup(t, 192)
	want := advance(t, &engine.Engine{Algorithm: engine.Tiles}, start, plane, n)
	for _, algorithm := range algorithms {
		e := &engine.Engine{Algorithm: algorithm}
		g, remaining, interruptions := start, int64(n), 0
		for ; remaining > 0; interruptions++ {
			next, done, err := e.Advance(&countdown{t.Context(), interruptions}, g, plane, remaining)
			if errors.Is(err, context.Canceled) != (done < remaining) {
				t.Fatalf("%v did %d of %d with %v", algorithm, done, remaining, err)
			}
			g, remaining = next, remaining-done
		}
		if !g.Equal(want) || interruptions < 5 {
			t.Errorf("%v: %v cells after %d interruptions, want %v", algorithm, g.Population(), interruptions, want.Population())
		}
	}
}

func TestProgressAndCancellationOfAVastWorld(t *testing.T) {
	t.Parallel()
	start := denseSoup(t, 4608)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []int64
	e := &engine.Engine{Progress: func(done int64) {
		reports = append(reports, done)
		if len(reports) == 2 {
			cancel()
		}
	}}
	got, done, err := e.Advance(ctx, start, plane, 1e9)
	if !errors.Is(err, context.Canceled) || len(reports) != 2 || !slices.IsSorted(reports) || done > reports[1] {
		t.Fatalf("did %d with %v after reports %v", done, err, reports)
	}
	e.Progress = nil
	if !advance(t, e, got, plane, 3).Equal(advance(t, &engine.Engine{}, start, plane, done+3)) {
		t.Errorf("going on from generation %d gives a wrong world", done)
	}
}

func TestHashLifeCollectsItsGarbage(t *testing.T) {
	t.Parallel()
	// The run makes about ten times as many nodes as fit.
	start := denseSoup(t, 192)
	got := advance(t, &engine.Engine{Algorithm: engine.HashLife, Memory: 300 << 10}, start, plane, 5000)
	if !got.Equal(advance(t, &engine.Engine{Algorithm: engine.Tiles}, start, plane, 5000)) {
		t.Error("the result depends on the memory")
	}
}

func TestOutOfMemoryLeavesAWholeGeneration(t *testing.T) {
	t.Parallel()
	start, explosive := denseSoup(t, 64), engine.Space{Rule: parseRule(t, "B2/S")}
	for _, algorithm := range algorithms {
		e := &engine.Engine{Algorithm: algorithm, Memory: 200 << 10}
		got, done, err := e.Advance(t.Context(), start, explosive, 1e6)
		if !errors.Is(err, engine.ErrMemory) || done == 0 {
			t.Fatalf("%v did %d with %v", algorithm, done, err)
		}
		e.Memory = 0
		if !advance(t, e, got, explosive, 10).Equal(advance(t, &engine.Engine{}, start, explosive, done+10)) {
			t.Errorf("%v left a wrong generation %d", algorithm, done)
		}
	}
}

func TestAutoChoosesByKindOfPattern(t *testing.T) {
	t.Parallel()
	gun := fromRLE(t, gunRLE)
	for _, c := range []struct {
		name  string
		start engine.Grid
		rule  string
		n     int64
		want  engine.Algorithm
	}{
		{"a short run", gun, "B3/S23", 100, engine.Tiles},
		{"a long regular run", gun, "B3/S23", 1e12, engine.HashLife},
		{"a soup that settles", denseSoup(t, 128), "B3/S23", 1e6, engine.HashLife},
		{"lasting chaos", denseSoup(t, 64), "B34/S34", 2400, engine.Tiles},
		{"a vast regular world", advance(t, &engine.Engine{}, gun, plane, 1e12), "B3/S23", 1, engine.HashLife},
	} {
		var e engine.Engine
		if advance(t, &e, c.start, engine.Space{Rule: parseRule(t, c.rule)}, c.n); e.LastAlgorithm() != c.want {
			t.Errorf("%s ended with %v", c.name, e.LastAlgorithm())
		}
	}
}

func TestAutoTakesASeriesOfCallsForOneRun(t *testing.T) {
	t.Parallel()
	gun := fromRLE(t, gunRLE)
	for _, c := range []struct {
		name  string
		start engine.Grid
		rule  string
		calls int
		want  engine.Algorithm
	}{
		{"a gun", gun, "B3/S23", 150, engine.HashLife},
		{"lasting chaos", denseSoup(t, 64), "B34/S34", 24, engine.Tiles},
		{"a few cells", glider, "B3/S23", 150, engine.Tiles},
	} {
		var e engine.Engine
		g, space := c.start, engine.Space{Rule: parseRule(t, c.rule)}
		for range c.calls {
			g = advance(t, &e, advance(t, &e, g, space, 99), space, 1)
		}
		if e.LastAlgorithm() != c.want {
			t.Errorf("%s ended with %v", c.name, e.LastAlgorithm())
		}
		if !g.Equal(advance(t, &engine.Engine{Algorithm: engine.Tiles}, c.start, space, 100*int64(c.calls))) {
			t.Errorf("%s differs from one run on tiles", c.name)
		}
	}
}

// Tiles would cost more with every glider that the gun has fired.
func TestSingleStepsOfARegularPatternGoToHashLife(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name  string
		start engine.Grid
		calls int64
		want  engine.Algorithm
	}{
		{"a gun", fromRLE(t, gunRLE), 8000, engine.HashLife},
		{"chaos", denseSoup(t, 192), 2500, engine.Tiles},
	} {
		for _, memory := range []int64{0, 2 << 20} { // the less makes HashLife collect its garbage
			e, g := engine.Engine{Memory: memory}, c.start
			for range c.calls {
				g = advance(t, &e, g, plane, 1)
			}
			if memory == 0 && e.LastAlgorithm() != c.want {
				t.Errorf("%s ended with %v", c.name, e.LastAlgorithm())
			}
			if !g.Equal(advance(t, &engine.Engine{Algorithm: engine.Tiles}, c.start, plane, c.calls)) {
				t.Errorf("%s in %d bytes differs from one run on tiles", c.name, memory)
			}
		}
	}
}

func TestUnknownConstantsAreRefusedByName(t *testing.T) {
	_, _, err := (&engine.Engine{Algorithm: 3}).Advance(t.Context(), glider, plane, 1)
	if want := "engine.Algorithm(3) is no algorithm"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	err = engine.Space{Edges: -1, Board: engine.Box(0, 0, 9, 9)}.Check()
	if want := "engine.Edges(-1) is no kind of edges"; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestPanicsReachTheCallerAndLeaveTheEngineSound(t *testing.T) {
	t.Parallel()
	try := func(e *engine.Engine, start engine.Grid, n int64) {
		t.Helper()
		func() {
			defer func() {
				if report := fmt.Sprint(recover()); !strings.HasPrefix(report, "a fault") {
					t.Errorf("%v: recovered %s", e.Algorithm, report)
				}
			}()
			advance(t, e, start, plane, n)
		}()
		e.Progress = nil
		if !advance(t, e, start, plane, n).Equal(advance(t, &engine.Engine{}, start, plane, n)) {
			t.Errorf("%v is wrong after a panic", e.Algorithm)
		}
	}
	start := denseSoup(t, 512)
	for _, algorithm := range []engine.Algorithm{engine.Tiles, engine.HashLife} {
		try(&engine.Engine{Algorithm: algorithm, Progress: func(int64) { panic("a fault") }}, start, 512)
		for call := int64(500); call < 2000; call += 300 {
			try(engine.Faulty(algorithm, call), start, 128)
		}
	}
	try(engine.Faulty(engine.Tiles, 1), denseSoup(t, 4608), 1) // a vast world is stepped on another goroutine
}
