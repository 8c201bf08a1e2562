package engine_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"life/engine"
	"life/internal/reference"
)

func randomRule(t *testing.T, random *rand.Rand) engine.Rule {
	switch random.IntN(4) {
	case 0:
		return engine.Conway()
	case 1:
		return engine.RandomTable(random, 2+random.IntN(6))
	}
	text := ""
	for _, letter := range []string{"B", "/S"} {
		text += letter
		for count := range 9 {
			if random.IntN(3) == 0 {
				text += fmt.Sprint(count)
			}
		}
	}
	return parseRule(t, text)
}

var otherEdges = []engine.Edges{
	engine.Cylinder, engine.Cylinder.Turned(), engine.Strip, engine.Strip.Turned(),
	engine.Wrap.Shifted(5), engine.Wrap.Shifted(-61).Turned(), engine.CrossSurface, engine.Sphere,
	engine.Klein, engine.Klein.Turned(), engine.Klein.Shifted(1), engine.Klein.Shifted(-3).Turned(),
}

func withEdges(s engine.Space, edges engine.Edges) engine.Space {
	s.Edges = edges
	if side := int64(max(s.Board.Width(), s.Board.Height())); edges == engine.Sphere {
		s.Board.Max = s.Board.Min.Add(pt(side, side))
	}
	return s
}

// randomSpace favours the sizes at which tiles and their halos begin and end.
func randomSpace(t *testing.T, random *rand.Rand) engine.Space {
	sides := []int64{1, 2, 3, 7, 8, 9, 20, 47, 48, 49, 55, 56, 64, 97, 110}
	for {
		board := engine.Box(random.Int64N(200)-150, random.Int64N(200)-150, sides[random.IntN(len(sides))], sides[random.IntN(len(sides))])
		if random.IntN(4) == 0 {
			board = board.Translate(pt(limit-400, 400-limit))
		}
		s := engine.Space{Rule: randomRule(t, random), Edges: max(engine.Open, engine.Edges(random.IntN(5)-1)), Board: board}
		if random.IntN(2) == 0 {
			s = withEdges(s, otherEdges[random.IntN(len(otherEdges))])
		}
		if s.Check() == nil {
			return s
		}
	}
}

// conform holds every variant to the reference through steps of the given
// lengths. The engines are reused, so stale caches would show too.
func conform(t *testing.T, variants map[string]*engine.Engine, cells cellSet, s engine.Space, steps ...int64) {
	t.Helper()
	grids := map[string]engine.Grid{}
	for name := range variants {
		grids[name] = gridOf(cells)
	}
	for i, n := range steps {
		for range n {
			cells = reference.Step(cells, s)
		}
		want := gridOf(cells)
		for name, e := range variants {
			grids[name] = advance(t, e, grids[name], s, n)
			if !grids[name].Equal(want) {
				wantCells(t, fmt.Sprintf("%s, %v edges on %v, steps %v", name, s.Edges, s.Board, steps[:i+1]), grids[name], cells)
			}
		}
	}
}

func TestConformance(t *testing.T) {
	t.Parallel()
	variants := engine.Variants()
	for seed := range uint64(100 * effort) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 1))
			s := randomSpace(t, random)
			cells := soup(random, s.Board, 1+int(s.Board.Width()*s.Board.Height())>>random.IntN(8))
			conform(t, variants, cells, s, random.Int64N(4), random.Int64N(24), random.Int64N(12))
		})
	}
}

// Sparse patterns that run for long make tiles sleep, wake, appear and go.
func TestConformanceOfLongRuns(t *testing.T) {
	t.Parallel()
	variants := engine.Variants()
	for seed := range uint64(4 * effort) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 2))
			board := engine.Box(-90, -70, 140+random.Int64N(60), 140+random.Int64N(60))
			cells := cellSet{}
			for range 4 {
				maps.Copy(cells, soup(random, engine.Box(random.Int64N(130)-90, random.Int64N(130)-70, 8, 8), 30))
			}
			s := engine.Space{Rule: engine.Conway(), Edges: engine.Edges(seed % 4), Board: board}
			conform(t, variants, cells, s, random.Int64N(500), 1, 1, 1, 3, 3, 8, random.Int64N(200))
		})
	}
}

// Gliders cross the seams into tiles that sleep or do not exist.
func TestConformanceOfGlidersAcrossSeams(t *testing.T) {
	t.Parallel()
	variants, cells := engine.Variants(), cellSet{}
	for p := range glider.Cells(engine.Plane()) {
		cells[p.Add(pt(130, 20))], cells[pt(30, 12).Sub(p)] = true, true
	}
	for _, edges := range otherEdges {
		for _, rule := range []engine.Rule{engine.Conway(), engine.ConwayExcept(0b111_111_110)} {
			conform(t, variants, cells, withEdges(engine.Space{Rule: rule, Board: engine.Box(0, 0, 147, 110)}, edges), 301, 1, 1, 400)
		}
	}
}

// A board this large is run as the open plane until the glider nears its edge.
func TestConformanceFarFromTheEdges(t *testing.T) {
	t.Parallel()
	cells := cellSet{}
	for p := range glider.Cells(engine.Plane()) {
		cells[p] = true
	}
	for _, edges := range []engine.Edges{engine.Border, engine.Dead, engine.Wrap, engine.Klein, engine.Cylinder, engine.Strip} {
		s := engine.Space{Rule: engine.Conway(), Edges: edges, Board: engine.Box(-3000, -3000, 3700, 3720)}
		conform(t, engine.Variants(), cells, s, 300, 2700)
	}
}

// Too large for the reference, but enough work for several cores: the variants
// must agree with each other, and HashLife shares no code with tiles but the kernel.
func TestVariantsAgreeOnALargeSoup(t *testing.T) {
	t.Parallel()
	start, n := denseSoup(t, 512), int64(100*effort)
	want := advance(t, &engine.Engine{Algorithm: engine.HashLife}, start, plane, n)
	for name, e := range engine.Variants() {
		if !advance(t, e, start, plane, n).Equal(want) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestConformanceInTheCornersOfThePlane(t *testing.T) {
	t.Parallel()
	random, variants, all := rand.New(rand.NewPCG(1, 5)), engine.Variants(), cellSet{}
	for _, x := range []int64{-limit, limit - 49} {
		for _, y := range []int64{-limit, limit - 49} {
			board := engine.Box(x, y, 50, 50)
			maps.Copy(all, soup(random, board.Grow(-20), 50))
			for _, edges := range []engine.Edges{engine.Border, engine.Dead, engine.Wrap, engine.Wrap.Shifted(7), engine.Sphere} {
				conform(t, variants, soup(random, board, 600), engine.Space{Rule: engine.Conway(), Edges: edges, Board: board}, 1, 10)
			}
		}
	}
	conform(t, variants, all, plane, 1, 19)
}
