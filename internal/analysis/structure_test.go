package analysis

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"life/engine"
	"life/internal/reference"
)

func isStill(cells map[engine.Point]bool) bool {
	return maps.Equal(cells, reference.Step(cells, life.Space))
}

// splits tries every set of islands that holds the first, and then splits the others.
func splits(islands []engine.Grid, whole bool) bool {
	for chosen := 1; chosen < 1<<len(islands); chosen += 2 {
		var in, out []engine.Grid
		for i, island := range islands {
			if chosen>>i&1 == 1 {
				in = append(in, island)
			} else {
				out = append(out, island)
			}
		}
		if isStill(setOf(union(in...))) && (out == nil && !whole || out != nil && splits(out, false)) {
			return true
		}
	}
	return false
}

func TestStrictAgainstEveryGrouping(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	parts := []string{block, "4o$o2bo!", "2o$o!", "2obo$ob2o!", "3o$o2bo$2b2o!", "b3o$o3bo$2ob2o!", eater}
	found := map[bool]int{}
	for found[true] < 2 || found[false] < 2 {
		// Islands are added where they lessen the cells that change.
		g, changing := engine.Grid{}, 99
		for range 60 {
			part := must(life.orientations(at(parts[random.IntN(len(parts))], 0, 0))[random.IntN(8)].Normalize())
			part = must(part.Translate(engine.Point{X: random.Int64N(7), Y: random.Int64N(7)}))
			if !g.Clip(part.Bounds().Grow(1)).Empty() {
				continue
			}
			next := g.Union(part)
			if n := len(list(next.Xor(gridOf(reference.Step(setOf(next), life.Space))))); n <= changing {
				g, changing = next, n
			}
		}
		var islands []engine.Grid
		for _, island := range life.islands(list(g)) {
			islands = append(islands, engine.NewGrid(island...))
		}
		if changing > 0 || len(islands) < 2 {
			continue
		}
		split := must(life.SplitStill(t.Context(), g))
		if found[split.Strict()]++; split.Strict() == splits(islands, true) || !isStill(setOf(split.Smallest)) {
			t.Fatalf("%v: %+v", list(g), split)
		}
	}
}

func TestSplitAcrossASeam(t *testing.T) {
	torus := lab("life", engine.Wrap, 12, 12)
	for rle, strict := range map[string]bool{"2o$o2bo$2b2o!": true, "2ob2o$2ob2o!": false} {
		if split := must(torus.SplitStill(t.Context(), onTorus(at(rle, 10, 11), torus))); split.Strict() != strict || split.Apart {
			t.Errorf("%s: %+v", rle, split)
		}
	}
}

// The figures are the LifeWiki's.
func TestRotorStatorAndHeat(t *testing.T) {
	for rle, want := range map[string][3]int{blinker: {4, 1, 40}, "2o$2o$2b2o$2b2o!": {2, 6, 20}, pulsar: {64, 24, 427}} {
		g := at(rle, 0, 0)
		r := must(life.Analyze(t.Context(), g, 0))
		if err := life.Detail(t.Context(), g, &r); err != nil {
			t.Fatal(err)
		}
		if got := [3]int{len(list(r.Rotor)), len(list(r.Stator)), int(10*r.Heat + 0.5)}; got != want {
			t.Errorf("%s: rotor, stator and ten times the heat are %v, want %v", rle, got, want)
		}
	}
}

func TestSynthesisAgainstALongFlight(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 2))
	const periods = 12 // by then all are far apart
	verdicts := map[bool]int{}
	for range 250 {
		var now, then engine.Grid
		gliders := 2 + random.IntN(3)
		for range gliders {
			g := must(life.orientations(must(life.After(t.Context(), at(glider, 0, 0), random.Int64N(2))))[random.IntN(8)].Normalize())
			g = must(g.Translate(engine.Point{X: random.Int64N(22), Y: random.Int64N(22)}))
			now, then = now.Union(g), then.Union(must(life.AtPhase(t.Context(), g, -gliderPeriod*periods)))
		}
		if len(list(now)) != gliders*gliderCells {
			continue
		}
		cells := setOf(then)
		for range gliderPeriod * periods {
			cells = reference.Step(cells, life.Space)
		}
		s := must(life.Salvo(t.Context(), now))
		arrives := gridOf(cells).Equal(now)
		if verdicts[arrives]++; s.Gliders != gliders || (s.Blocked == nil) != arrives {
			t.Fatalf("%v arrives: %v, but %d gliders, of which these are blocked: %v", list(now), arrives, s.Gliders, list(union(s.Blocked...)))
		}
	}
	if verdicts[true] < 20 || verdicts[false] < 20 {
		t.Errorf("too few of a kind: %v", verdicts)
	}
}

func TestGlidersThatMetLongAgo(t *testing.T) {
	const far = 1_000_000_000
	leaving := must(at(glider, 0, 0).Rotate().Rotate().Normalize())
	g := union(at(glider, far, far), must(leaving.Translate(engine.Point{X: -far, Y: -far})))
	if s := must(life.Salvo(t.Context(), g)); !union(s.Blocked...).Equal(g) || s.Ago/gliderPeriod < far-8 || s.Ago/gliderPeriod > far+8 {
		t.Errorf("%+v", s)
	}
}

func TestCensusOfGlidersAboutToCrash(t *testing.T) {
	g := union(at(glider, 0, 0), at(block, 3, 4))
	census := must(life.Census(t.Context(), g))
	if !slices.ContainsFunc(census, func(t Tally) bool { return t.Name == "glider" }) || len(census) != 2 {
		t.Error(ListTallies(census))
	}
}
