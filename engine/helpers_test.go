package engine_test

import (
	"context"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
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

var algorithms = []engine.Algorithm{engine.Auto, engine.Tiles, engine.HashLife}

func parseRule(t *testing.T, text string) engine.Rule {
	t.Helper()
	rule, err := engine.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

// denseSoup returns a square at 0,0, half alive, whose side is a multiple of 64.
func denseSoup(t testing.TB, side int64) engine.Grid {
	t.Helper()
	random := rand.New(rand.NewPCG(7, 7))
	var b engine.Builder
	for i := int64(0); i < side*side; i += 64 {
		if err := b.AddBits(pt(i%side, i/side), random.Uint64()); err != nil {
			t.Fatal(err)
		}
	}
	return b.Grid()
}

func moved(t *testing.T, g engine.Grid, x, y int64) engine.Grid {
	t.Helper()
	g, err := g.Translate(pt(x, y))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func readPattern(t testing.TB, r io.Reader) engine.Grid {
	t.Helper()
	p, err := formats.Read(t.Context(), r, formats.Source{Name: "pattern"})
	if err != nil {
		t.Fatal(err)
	}
	return p.Cells
}

func fromRLE(t testing.TB, body string) engine.Grid {
	t.Helper()
	return readPattern(t, strings.NewReader("x = 0, y = 0\n"+body))
}

const gunRLE = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
