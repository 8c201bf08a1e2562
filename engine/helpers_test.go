package engine_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"life/engine"
)

type cellSet = map[engine.Point]bool

func pt(x, y int64) engine.Point { return engine.Point{X: x, Y: y} }

func gridOf(cells cellSet) engine.Grid { return engine.NewGrid(slices.Collect(maps.Keys(cells))...) }

// soup returns up to count random cells in r.
func soup(random *rand.Rand, r engine.Rect, count int) cellSet {
	cells := cellSet{}
	for range count {
		cells[r.Min.Add(pt(random.Int64N(int64(r.Width())), random.Int64N(int64(r.Height()))))] = true
	}
	return cells
}

// wantCells checks everything that g says about itself against a set.
func wantCells(t *testing.T, what string, g engine.Grid, want cellSet) {
	t.Helper()
	sorted := slices.SortedFunc(maps.Keys(want), engine.Point.Compare)
	if got := slices.Collect(g.Cells(engine.Plane())); !slices.Equal(got, sorted) {
		t.Fatalf("%s: got %d cells %v…, want %d cells %v…", what, len(got), got[:min(len(got), 12)], len(sorted), sorted[:min(len(sorted), 12)])
	}
	var bounds engine.Rect
	for _, p := range sorted {
		bounds = bounds.Union(engine.Box(p.X, p.Y, 1, 1))
	}
	if g.Bounds() != bounds || g.Population().Int64() != int64(len(want)) || g.Empty() != (len(want) == 0) {
		t.Fatalf("%s: bounds %v and population %v, want %v and %d", what, g.Bounds(), g.Population(), bounds, len(want))
	}
	if !g.Equal(engine.NewGrid(sorted...)) {
		t.Fatalf("%s: not Equal to a new grid of the same cells", what)
	}
}

var (
	plane  = engine.Space{Rule: engine.Conway()}
	glider = engine.NewGrid(pt(1, 0), pt(2, 1), pt(0, 2), pt(1, 2), pt(2, 2))
)

func advance(t testing.TB, e *engine.Engine, g engine.Grid, s engine.Space, n int64) engine.Grid {
	result, done, err := e.Advance(context.Background(), g, s, n)
	if err != nil || done != n {
		t.Helper()
		t.Fatalf("%v did %d of %d generations: %v", e.Algorithm, done, n, err)
	}
	return result
}
