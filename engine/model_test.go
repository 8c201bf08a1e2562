package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"life/engine"
	"life/internal/reference"
)

// An oracle computes generations that the engine under test is held to.
type oracle func(t *testing.T, g engine.Grid, s engine.Space, n int64) engine.Grid

func byReference(_ *testing.T, g engine.Grid, s engine.Space, n int64) engine.Grid {
	cells := cellSet{}
	for p := range g.Cells(engine.Plane()) {
		cells[p] = true
	}
	for range n {
		cells = reference.Step(cells, s)
	}
	return gridOf(cells)
}

// byFreshTiles has no past, no interruption and no lack of memory, and is fast
// enough for runs that fill HashLife's tables.
func byFreshTiles(t *testing.T, g engine.Grid, s engine.Space, n int64) engine.Grid {
	return advance(t, &engine.Engine{Algorithm: engine.Tiles}, g, s, n)
}

// mistreat takes one engine through steps that are cut short by interruptions and
// lack of memory, and between them changes its settings, the cells and the edges.
func mistreat(t *testing.T, random *rand.Rand, want oracle, side, longest int64) {
	rules := []string{"B3/S23", "B3/S23", "B36/S23", "B3678/S34678", "B2-a/S12", "B2/S34H", "B3/S2-i34q"}
	board := engine.Box(-4*side, -4*side, 8*side+random.Int64N(50), 8*side+random.Int64N(50))
	board = board.Translate([]engine.Point{{}, {}, pt(limit-1<<20, 1<<20-limit)}[random.IntN(3)])
	patch := func() engine.Grid {
		corner := board.Min.Add(pt(random.Int64N(7*side), random.Int64N(7*side)))
		return gridOf(soup(random, engine.Box(corner.X, corner.Y, side, side), int(side*side/2)))
	}
	var e engine.Engine
	g, s := patch(), engine.Space{Rule: engine.Conway(), Board: board}
	for call := range 24 {
		switch random.IntN(12) {
		case 0, 1:
			e.Algorithm = algorithms[random.IntN(len(algorithms))]
		case 2, 3:
			e.Memory = side * side * 16 << random.IntN(10)
		case 4:
			g = g.Xor(patch())
		case 5:
			s.Rule = parseRule(t, rules[random.IntN(len(rules))])
		case 6:
			s.Edges, g = max(engine.Open, engine.Edges(random.IntN(6)-2)), g.Clip(board)
		case 7:
			if edges := otherEdges[random.IntN(len(otherEdges))]; edges != engine.Sphere {
				s.Edges, g = edges, g.Clip(board)
			}
		}
		n, ctx := 1+random.Int64N(longest)>>random.IntN(8), &countdown{t.Context(), 1 << random.IntN(12)}
		got, done, err := e.Advance(ctx, g, s, n)
		what := fmt.Sprintf("call %d: %v in %d bytes did %d of %d under %v with %v edges", call, e.Algorithm, e.Memory, done, n, s.Rule, s.Edges)
		if err == nil && done != n || err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, engine.ErrMemory) {
			t.Fatalf("%s, and returned %v", what, err)
		}
		g = want(t, g, s, done)
		if !got.Equal(g) {
			t.Fatalf("%s (%v): %v cells, want %v", what, err, got.Population(), g.Population())
		}
		g = got
	}
}

func TestMistreatedEngine(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6 * effort) {
		t.Run(fmt.Sprint("small/", seed), func(t *testing.T) { mistreat(t, rand.New(rand.NewPCG(seed, 3)), byReference, 16, 100) })
		t.Run(fmt.Sprint("large/", seed), func(t *testing.T) { mistreat(t, rand.New(rand.NewPCG(seed, 4)), byFreshTiles, 100, 8000) })
	}
}
