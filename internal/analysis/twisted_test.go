package analysis_test

import (
	"testing"

	"life/engine"
	"life/internal/analysis"
)

// A spaceship that flies clear of the corners is itself in every generation, on
// whichever side of a seam its cells lie.
func TestShipsAreRecognisedAcrossEverySeam(t *testing.T) {
	at := func(x, y int64) engine.Point { return engine.Point{X: x, Y: y} }
	for name, ship := range map[string]engine.Grid{
		"xq4_153":  engine.NewGrid(at(13, 3), at(14, 4), at(12, 5), at(13, 5), at(14, 5)),
		"xq4_6frc": engine.NewGrid(at(9, 5), at(12, 5), at(13, 6), at(9, 7), at(13, 7), at(10, 8), at(11, 8), at(12, 8), at(13, 8)),
	} {
		for _, edges := range []engine.Edges{engine.Cylinder, engine.Wrap.Shifted(7), engine.Klein, engine.Klein.Shifted(1), engine.CrossSurface, engine.Sphere} {
			l := analysis.Lab{Space: engine.Space{Rule: engine.Conway(), Edges: edges, Board: engine.Box(0, 0, 18, 18)}}
			for age := int64(4); age <= 24; age++ {
				g, err := l.After(t.Context(), ship, age)
				if err != nil {
					t.Fatal(err)
				}
				if tallies, err := l.Census(t.Context(), g); err != nil || len(tallies) != 1 || tallies[0].Apgcode != name || tallies[0].Count != 1 {
					t.Errorf("%s, %v edges, generation %d: the census is %v, %v", name, edges, age, tallies, err)
				}
				if r, err := l.AnalyzeFlight(t.Context(), g); err != nil || r.Kind != analysis.Spaceship || r.Period != 4 {
					t.Errorf("%s, %v edges, generation %d: got %+v, %v", name, edges, age, r, err)
				}
				if turn, err := l.Orientation(g, ship); age%2 == 0 && (err != nil || turn < 0) {
					t.Errorf("%s, %v edges, generation %d: the shape is not found: %v", name, edges, age, err)
				}
			}
		}
	}
}
