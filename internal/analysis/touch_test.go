package analysis

import (
	"testing"

	"life/engine"
)

func TestTouchHarmlessly(t *testing.T) {
	const period = 4
	block := func(x, y int64) body { return body{cells: at("2o$2o!", x, y)} }
	glider := body{cells: at("bo$2bo$3o!", -8, -8), step: engine.Point{X: 1, Y: 1}}
	// Only the copies matter here, which a source with this step lays at its own distance.
	trail := func(distance int64) []body {
		return []body{{step: engine.Point{X: distance}}, {cells: block(0, 0).cells, emitted: true}}
	}
	for name, c := range map[string]struct {
		bodies   []body
		harmless bool
	}{
		"bi-block":                       {[]body{block(0, 0), block(3, 0)}, true},
		"blocks with a birth between":    {[]body{block(0, 0), block(3, 1)}, false},
		"glider that hits the source":    {[]body{block(0, 0), glider}, false},
		"source that hits a block":       {[]body{glider, block(0, 0)}, false},
		"trail of blocks one cell apart": {trail(3), true},
		"trail of blocks without a gap":  {trail(2), false},
	} {
		f, ok, err := life.predictContact(t.Context(), c.bodies, period)
		if !ok || err != nil || !f.meets[1] {
			t.Fatalf("%s: no contact is predicted: %v, %v", name, f, err)
		}
		if got := must(life.touchHarmlessly(t.Context(), c.bodies, period, f.last/period)); got != c.harmless {
			t.Errorf("%s: harmless is %v", name, got)
		}
	}
}
