package plane

import (
	"math/rand/v2"
	"testing"

	"life/engine"
)

func TestManyTilesAreCountedAsTheEngineWould(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	var cells []engine.Point
	for range 200_000 {
		cells = append(cells, engine.Point{X: dice.Int64N(20 * side), Y: dice.Int64N(20 * side)})
	}
	g, p := engine.NewGrid(cells...), New(engine.Conway())
	p.Load(g)
	var stepper engine.Engine
	for round := range 4 {
		for i, got := range p.Count() {
			var err error
			if g, _, err = stepper.Advance(t.Context(), g, engine.Space{Rule: engine.Conway()}, 1); err != nil || g.Population().Int64() != int64(got) {
				t.Fatalf("generation %d: %d, want %v (%v)", round*Round+i+1, got, g.Population(), err)
			}
		}
	}
	if least, longer := p.LeastSide(), int64(max(g.Bounds().Width(), g.Bounds().Height())); least > longer || least < longer-2*side {
		t.Errorf("the longer side is %d, and is said to be at least %d", longer, least)
	}
	if got, err := p.Grid(0); err != nil || !got.Equal(g) {
		t.Errorf("the cells differ from the engine's (%v)", err)
	}
}

func TestPopulationsAreThoseOfTheEngine(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, spelling := range []string{"B3/S23", "B36/S23", "B2-a/S12", "B2/S34H"} {
		rule, err := engine.ParseRule(spelling)
		if err != nil {
			t.Fatal(err)
		}
		var cells []engine.Point
		for range 2000 {
			cells = append(cells, engine.Point{X: 1<<40 + dice.Int64N(110), Y: -dice.Int64N(60)})
		}
		g, counting, stepping := engine.NewGrid(cells...), New(rule), New(rule)
		counting.Load(g)
		stepping.Load(g)
		var stepper engine.Engine
		for round := range 100 {
			for i, got := range counting.Count() {
				if g, _, err = stepper.Advance(t.Context(), g, engine.Space{Rule: rule}, 1); err != nil || g.Population().Int64() != int64(got) {
					t.Fatalf("%s, generation %d: %d, want %v (%v)", spelling, round*Round+i+1, got, g.Population(), err)
				}
			}
			first := 1 + dice.IntN(Round-1)
			stepping.Step(first)
			stepping.Step(Round - first)
			if stepping.Population != counting.Population || g.Population().Int64() != int64(stepping.Population) {
				t.Fatalf("%s, round %d: %d and %d, want %v", spelling, round, stepping.Population, counting.Population, g.Population())
			}
		}
	}
}
