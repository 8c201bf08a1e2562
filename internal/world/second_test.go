package world

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"life/engine"
	"life/internal/reference"
)

func asGrid(cells cellSet) engine.Grid { return engine.NewGrid(slices.Collect(maps.Keys(cells))...) }

// history returns a state's cells and those of the next generations, by the reference.
func history(s *State, generations int) []engine.Grid {
	cells := cellSet{}
	for p := range s.Cells.Cells(engine.Plane()) {
		cells[p] = true
	}
	all := []engine.Grid{s.Cells}
	for range generations {
		cells = reference.Step(cells, s.Space)
		all = append(all, asGrid(cells))
	}
	return all
}

func twoWorlds(t *testing.T) (*World, *State) {
	w := New()
	w.TrackBirths, w.TrackTrails = true, true
	space := engine.Space{Rule: engine.Conway(), Edges: engine.Wrap, Board: engine.Box(0, 0, 14, 12)}
	soup, _ := Soup(t.Context(), space, 0.4, "two", 0)
	first, err := w.Now().Loaded(soup, 0, space, About{})
	if err != nil {
		t.Fatal(err)
	}
	highLife, _ := engine.ParseRule("B36/S23")
	second, _, err := first.Choose(func(s *engine.Space) { s.Rule = highLife })
	if err != nil {
		t.Fatal(err)
	}
	return w, first.Beside(&Second{State: second})
}

func TestTwoWorldsAndTheirTrailsFollowTheReference(t *testing.T) {
	const last = 40
	w, now := twoWorlds(t)
	want := [][]engine.Grid{history(now, last), history(now.Second.State, last)}
	if want[0][last].Equal(want[1][last]) {
		t.Fatal("the worlds never differ, so nothing is shown")
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		generation := random.Int64N(last + 1)
		var err error
		if now, err = w.Goto(t.Context(), now, generation, nil); err != nil {
			t.Fatal(err)
		}
		for i, s := range []*State{now, now.Second.State} {
			var trail engine.Grid
			for _, cells := range want[i][:generation] {
				trail = trail.Union(cells)
			}
			if s.Generation != generation || !s.Cells.Equal(want[i][generation]) || !s.Trail.Equal(trail) {
				t.Fatalf("world %d is wrong at generation %d", i+1, generation)
			}
		}
	}
	start, _ := w.Reset(now)
	if start.Second == nil || start.Second.Space.Rule == start.Space.Rule || start.Second.Generation != 0 || !start.Second.Trail.Empty() {
		t.Errorf("after a reset the second world is %+v", start.Second)
	}
}

func TestAnInterruptedStepLeavesTwoWorldsInStep(t *testing.T) {
	w, from := twoWorlds(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	next, err := w.Advance(ctx, from, 500, func(done, total int64) {
		if done > total*3/4 { // the first world has arrived
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || next != from {
		t.Errorf("generations %d and %d, with error %v", next.Generation, next.Second.Generation, err)
	}
}

func TestALongStepLeavesTheEndOfItsTrail(t *testing.T) {
	w := New()
	w.TrackBirths, w.TrackTrails = true, true
	glider, _ := w.Now().Edited(engine.NewGrid(engine.Point{X: 1}, engine.Point{X: 2, Y: 1}, engine.Point{Y: 2}, engine.Point{X: 1, Y: 2}, engine.Point{X: 2, Y: 2}))
	far, err := w.Advance(t.Context(), glider, 4e12, nil)
	// A glider moves one cell in four generations.
	if want := (engine.Point{X: 1e12 - longestTrail/4, Y: 1e12 - longestTrail/4}); err != nil || far.Trail.Bounds().Min != want {
		t.Errorf("the trail is in %v, want it from %v; error %v", far.Trail.Bounds(), want, err)
	}
}
