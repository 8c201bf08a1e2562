package analysis

import (
	"math/rand/v2"
	"strings"
	"testing"

	"life/engine"
	"life/internal/reference"
)

func TestFateAgreesWithTheReferenceUnderEveryRuleAndEdge(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rule := range []string{"B3/S23", "B2/S", "B0123/S1358", "B2/S34H", "B13/S012V", "B2-a3k/S12i4w"} {
		for edges := engine.Open; edges <= engine.Wrap; edges++ {
			for size := range int64(16) {
				s := lab(rule, edges, 1+size%4, 1+size/4).Space
				if s.Check() != nil {
					continue
				}
				s.Board = s.Board.Translate(engine.Point{X: -2, Y: -1})
				g := soup(random, s.Board)
				next := reference.Step(setOf(g), s)
				for i := range int64(36) {
					p := engine.Point{X: i%6 - 3, Y: i/6 - 2}
					f := Explain(g, s, p)
					saysAlive := f.Outcome() == Survives || f.Outcome() == Born
					if f.Alive != g.Alive(p) || f.Next != next[p] || saysAlive != next[p] {
						t.Fatalf("%v, %v edges, board %v, cells %v: %s", rule, edges, s.Board, list(g), Why(f))
					}
				}
			}
		}
	}
}

func TestFateNamesTheCause(t *testing.T) {
	plane := func(rule string) Lab { return lab(rule, engine.Open, 0, 0) }
	for _, c := range []struct {
		lab   Lab
		cells string
		x, y  int64
		want  string
	}{
		{life, blinker, 0, 0, "0,0 is alive and has 1 live neighbour, so it dies of loneliness: a live cell survives only with 2 or 3 (the S23 of B3/S23)."},
		{life, blinker, 1, 0, "1,0 is alive and has 2 live neighbours, so it survives: a live cell survives with 2 or 3 (the S23 of B3/S23)."},
		{life, blinker, 1, -1, "1,-1 is dead and has 3 live neighbours, so it is born: a dead cell is born with exactly 3 (the B3 of B3/S23)."},
		{life, blinker, 9, 9, "has no live neighbours, so it stays dead: a dead cell is born only with exactly 3"},
		{life, "3o$3o!", 1, 0, "has 5 live neighbours, so it dies of overcrowding"},
		{plane("B3/S24"), block, 0, 0, "so it dies of having 3 neighbours: a live cell survives only with 2 or 4"},
		{plane("B2/S"), block, 0, 0, "no live cell survives under B2/S."},
		{plane("B2/S3V"), block, 0, 0, "has 2 live neighbours, so it dies of loneliness"},
		{plane("B2/S2H"), block, 1, 0, "has 2 live neighbours, so it survives: a live cell survives with exactly 2 (the S2 of B2/S2H). This rule counts six"},
		{plane("B3/S2-i3"), blinker, 1, 0, "dies of the way its neighbours lie: they lie in the shape 2i, which is not one"},
		{plane("B3/S2-i3"), blinker, 0, 0, "dies of loneliness: a live cell survives only with certain shapes of 2 or 3"},
		{lab("B3/S23", engine.Border, 5, 5), block, 0, 1, "0,1 is alive and dies on the border"},
		{lab("B3/S23", engine.Dead, 5, 5), blinker, 1, -1, "1,-1 lies outside the board"},
		{lab("B3/S23", engine.Dead, 5, 5), blinker, 1, 0, "beyond the edge of the board count as dead"},
		{lab("B3/S23", engine.Wrap, 5, 5), blinker, 1, 4, "has 3 live neighbours, so it is born"},
		{lab("B3/S23", engine.Wrap, 1, 1), "o!", 0, 0, "has 8 live neighbours, so it dies of overcrowding"},
		{lab("B3/S23", engine.Wrap, 2, 2), "2o!", 0, 0, "it counts each time"},
	} {
		if got := Why(Explain(at(c.cells, 0, 0), c.lab.Space, engine.Point{X: c.x, Y: c.y})); !strings.Contains(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
