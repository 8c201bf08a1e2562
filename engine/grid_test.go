package engine_test

import (
	"errors"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"life/engine"
)

const limit = engine.Limit

// scattered returns clumps of cells around 0,0, far out, and in the corners of the plane.
func scattered(random *rand.Rand) cellSet {
	cells := cellSet{}
	places := []int64{-70, -70, -70, 0, 1000, -1 << 33, -limit, limit - 139}
	places = places[:1+random.IntN(len(places))]
	for range random.IntN(4) {
		clump := engine.Box(places[random.IntN(len(places))], places[random.IntN(len(places))], 140, 140)
		maps.Copy(cells, soup(random, clump, 1<<random.IntN(9)))
		cells[clump.Min], cells[clump.Max.Sub(pt(1, 1))] = true, true
	}
	return cells
}

func mapped(cells cellSet, f func(engine.Point) engine.Point) cellSet {
	result := cellSet{}
	for p := range cells {
		result[f(p)] = true
	}
	return result
}

func filtered(cells cellSet, keep func(engine.Point) bool) cellSet {
	result := maps.Clone(cells)
	maps.DeleteFunc(result, func(p engine.Point, _ bool) bool { return !keep(p) })
	return result
}

func forRandomGrids(t *testing.T, check func(random *rand.Rand, g engine.Grid, cells cellSet)) {
	t.Parallel()
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		cells := scattered(random)
		check(random, gridOf(cells), cells)
	}
}

func TestSetOperations(t *testing.T) {
	forRandomGrids(t, func(random *rand.Rand, g engine.Grid, a cellSet) {
		b := scattered(random)
		h, both := gridOf(b), maps.Clone(a)
		maps.Copy(both, b)
		wantCells(t, "Union", g.Union(h), both)
		wantCells(t, "Xor", g.Xor(h), filtered(both, func(p engine.Point) bool { return a[p] != b[p] }))
		wantCells(t, "Minus", g.Minus(h), filtered(a, func(p engine.Point) bool { return !b[p] }))
		wantCells(t, "Xor twice", g.Xor(h).Xor(h), a)
		if g.Equal(h) != maps.Equal(a, b) {
			t.Fatalf("Equal is %v", g.Equal(h))
		}
		for p := range both {
			if g.Alive(p) != a[p] {
				t.Fatalf("Alive(%v) is %v", p, g.Alive(p))
			}
		}
		toggled, err := g.Toggle(pt(0, limit+1))
		if !errors.Is(err, engine.ErrRange) || !toggled.Empty() {
			t.Fatalf("Toggle beyond the plane: %v", err)
		}
		toggled = g
		for p := range h.Cells(engine.Plane()) {
			if toggled, err = toggled.Toggle(p); err != nil {
				t.Fatal(err)
			}
		}
		wantCells(t, "Toggle", toggled, filtered(both, func(p engine.Point) bool { return a[p] != b[p] }))
	})
}

func TestClipAndCellsWithin(t *testing.T) {
	forRandomGrids(t, func(random *rand.Rand, g engine.Grid, cells cellSet) {
		for _, r := range []engine.Rect{
			engine.Box(random.Int64N(140)-90, random.Int64N(140)-90, random.Int64N(140), random.Int64N(140)),
			{Min: pt(math.MinInt64, 3), Max: pt(limit-50, math.MaxInt64)},
			{},
		} {
			want := filtered(cells, r.Contains)
			wantCells(t, "Clip", g.Clip(r), want)
			if got := slices.Collect(g.Cells(r)); !slices.Equal(got, slices.SortedFunc(maps.Keys(want), engine.Point.Compare)) {
				t.Fatalf("Cells(%v) = %v", r, got)
			}
		}
	})
}

func TestTransforms(t *testing.T) {
	forRandomGrids(t, func(random *rand.Rand, g engine.Grid, cells cellSet) {
		wantCells(t, "FlipX", g.FlipX(), mapped(cells, func(p engine.Point) engine.Point { return pt(-p.X, p.Y) }))
		wantCells(t, "FlipY", g.FlipY(), mapped(cells, func(p engine.Point) engine.Point { return pt(p.X, -p.Y) }))
		wantCells(t, "Rotate", g.Rotate(), mapped(cells, func(p engine.Point) engine.Point { return pt(-p.Y, p.X) }))
		for _, d := range []engine.Point{
			pt(random.Int64N(300)-150, random.Int64N(300)-150), pt(64, -128), pt(0, 1), pt(limit, -limit),
			pt(math.MaxInt64, 0), pt(0, math.MinInt64), pt(0, 0).Sub(g.Bounds().Min),
		} {
			fits := func(a, b int64) bool {
				return new(big.Int).Add(big.NewInt(a), big.NewInt(b)).CmpAbs(big.NewInt(limit)) <= 0
			}
			inside := filtered(cells, func(p engine.Point) bool { return fits(p.X, d.X) && fits(p.Y, d.Y) })
			moved, err := g.Translate(d)
			if errors.Is(err, engine.ErrRange) != (len(inside) < len(cells)) {
				t.Fatalf("Translate(%v) of %v: %v", d, g.Bounds(), err)
			}
			if err == nil {
				wantCells(t, "Translate", moved, mapped(cells, d.Add))
			}
		}
	})
}

func TestSample(t *testing.T) {
	const width, height = 23, 17
	forRandomGrids(t, func(random *rand.Rand, g engine.Grid, cells cellSet) {
		for _, zoom := range []int{0, 1, 2, 5, 7, 30, 59, 63, 70} {
			origin := g.Bounds().Min.Add(pt(random.Int64N(60)-30, random.Int64N(60)-30))
			want := make([]bool, width*height)
			for p := range cells {
				x, y := uint64(p.X-origin.X)>>zoom, uint64(p.Y-origin.Y)>>zoom
				if p.X >= origin.X && p.Y >= origin.Y && x < width && y < height {
					want[y*width+x] = true
				}
			}
			if !slices.Equal(g.Sample(origin, zoom, width, height), want) {
				t.Fatalf("Sample(%v, %d) of %v is wrong", origin, zoom, g.Bounds())
			}
		}
	})
}

func TestNodesRoundTrip(t *testing.T) {
	forRandomGrids(t, func(_ *rand.Rand, g engine.Grid, cells cellSet) {
		back, err := engine.FromNodes(g.Nodes(), 0)
		if err != nil {
			t.Fatal(err)
		}
		wantCells(t, "FromNodes", back, cells)
	})
}
