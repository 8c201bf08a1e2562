package engine_test

import (
	"fmt"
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
	rule, err := engine.ParseRule(text)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func TestConformance(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		side := func() int64 { return []int64{1, 2, 3, 7, 8, 20, 47, 48, 49, 55, 56, 64, 97, 110}[random.IntN(14)] }
		s := engine.Space{Rule: randomRule(t, random), Edges: engine.Edges(random.IntN(4)), Board: engine.Box(random.Int64N(200)-150, random.Int64N(200)-150, side(), side())}
		if s.Check() != nil {
			continue
		}
		cells := soup(random, s.Board, int(s.Board.Width()*s.Board.Height())/(1+random.IntN(8)))
		g := gridOf(cells)
		e := engine.Engine{Algorithm: engine.Algorithm(seed % 3)}
		for range 3 {
			n := random.Int64N(20)
			for range n {
				cells = reference.Step(cells, s)
			}
			var err error
			if g, _, err = e.Advance(t.Context(), g, s, n); err != nil {
				t.Fatal(err)
			}
			wantCells(t, fmt.Sprint(seed, s, n), g, cells)
		}
	}
}
