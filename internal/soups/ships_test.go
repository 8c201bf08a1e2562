package soups

import (
	"math/rand/v2"
	"testing"

	"life/engine"
	"life/internal/library"
	"life/internal/plane"
)

// Spaceships are scattered among things that grow, so that many meet something after a long flight.
func TestTakingShipsOutChangesNoGeneration(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	var parts []engine.Grid
	for _, name := range []string{"glider", "glider", "glider", "lwss", "hwss", "block", "r-pentomino"} {
		entry, found := library.Find(name)
		if !found {
			t.Fatal("no ", name)
		}
		parts = append(parts, must(entry.Load(t.Context())).Cells)
	}
	var stepper engine.Engine
	space, flights := engine.Space{Rule: engine.Conway()}, 0
	p := newShipPlane(space.Rule)
	present := func() engine.Grid {
		var cells []point
		for _, ship := range p.ships {
			cells = ship.appendCells(cells, p.generation())
		}
		p.rest.Toggle(cells)
		defer p.rest.Toggle(cells)
		return must(p.rest.Grid(0))
	}
	for world := range 40 {
		var cells []engine.Point
		for range 16 {
			part, place := parts[dice.IntN(len(parts))], engine.Point{X: dice.Int64N(300), Y: dice.Int64N(300)}
			for range dice.IntN(4) {
				part = part.Rotate()
			}
			for cell := range part.Cells(part.Bounds()) {
				cells = append(cells, cell.Add(place))
			}
		}
		const rounds = 100
		start := engine.NewGrid(cells...)
		p.load(start)
		for round := range rounds {
			if round%10 == 0 {
				p.save()
			}
			p.step(plane.Round)
			flights += len(p.ships)
		}
		for _, generation := range []int{rounds * plane.Round, dice.IntN(rounds) * plane.Round} {
			p.restore(generation)
			want, _, err := stepper.Advance(t.Context(), start, space, int64(generation))
			if err != nil || !present().Equal(want) || int64(p.population()) != want.Population().Int64() {
				t.Fatalf("world %d, generation %d differs from the engine's (%v)", world, generation, err)
			}
		}
	}
	if flights == 0 {
		t.Error("no ship was taken out")
	}
}
