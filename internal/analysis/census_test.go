package analysis

import (
	"math/rand/v2"
	"strings"
	"testing"

	"life/engine"
	"life/internal/reference"
)

func TestCensus(t *testing.T) {
	later := func(g engine.Grid, n int64) engine.Grid { return must(life.After(t.Context(), g, n)) }
	for _, c := range []struct {
		world engine.Grid
		want  string
	}{
		{engine.Grid{}, "nothing"},
		{later(at(rPent, 0, 0), 1103), "8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf and 1 ship"},
		{at("2ob2o$2ob2o!", 0, 0), "2 blocks"},
		{later(at("3o$bo!", 0, 0), 9), "4 blinkers"},
		{union(at(glider, 0, 0), at(block, 5, 4)), "1 block and 1 glider"},
		{union(at(block, 0, 0), at("o!", 4, 0), at(rPent, 50, 50)), "1 block, 1 r-pentomino and 1 unsettled cluster"},
		{at(diehard, 0, 0), "1 diehard"},
		{later(at(gun, 0, 0), 317), "10 gliders and 1 gosper-glider-gun"},
		{union(at(block, -engine.Limit, 0), at(block, engine.Limit-1, engine.Limit-1)), "2 blocks"},
	} {
		if got := ListTallies(must(life.Census(t.Context(), c.world))); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAnObjectInPiecesIsOneInEveryPhaseAndAcrossSeams(t *testing.T) {
	torus := lab("B3/S23", engine.Wrap, 40, 30)
	for cells, code := range map[string]string{
		pulsar: "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", lwss: "xq4_6frc", pentadec: "xp15_4r4z4r4",
		"2bo$o3bo$5bo$o4bo$b5o!": "xq4_27dee6", "2o$o$3bo$2b2o!": "xp2_318c", "2o$2o2$4o$o2bo!": "xs10_32qr", shuttle: "xp30_",
	} {
		g := at(cells, -2, -2)
		for phase := range 16 {
			for _, census := range [][]Tally{must(life.Census(t.Context(), g)), must(torus.Census(t.Context(), onTorus(g, torus)))} {
				if len(census) != 1 || census[0].Count != 1 || !strings.HasPrefix(census[0].Apgcode, code) {
					t.Fatalf("%s in phase %d: %+v", code, phase, census)
				}
			}
			g = must(life.After(t.Context(), g, 1))
		}
	}
}

func TestCensusUnderOtherRules(t *testing.T) {
	for _, c := range []struct {
		lab         Lab
		cells, want string
	}{
		{lab("B36/S23", engine.Open, 0, 0), glider, "1 glider"},
		{lab("B3/S012345678", engine.Open, 0, 0), "o3bo!", "2 of xs1_1"},
		{lab("B/S012345678", engine.Open, 0, 0), glider, "1 xs5_153"},
		{lab("B3/S23", engine.Wrap, 9, 4), "9o2$9o!", "1 object held by the edges"},
	} {
		if got := ListTallies(must(c.lab.Census(t.Context(), at(c.cells, 0, 0)))); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
	if _, err := lab("B03/S23", engine.Wrap, 8, 8).Census(t.Context(), at(block, 0, 0)); err == nil {
		t.Error("a census under B0 was not refused")
	}
}

func TestTrackerComputesTheRightGenerations(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for i := range 120 {
		s := lab([]string{"B3/S23", "B2/S34H", "B1c3/S02-a"}[i%3], engine.Edges(i%4), 1+random.Int64N(9), 1+random.Int64N(9)).Space
		g := soup(random, s.Board)
		tracker, want := newTracker(s, list(g)), setOf(g)
		for range 4 {
			tracker.step()
			want = reference.Step(want, s)
		}
		got := map[engine.Point]bool{}
		for _, c := range tracker.cells {
			got[c.Point] = true
		}
		if !gridOf(got).Equal(gridOf(want)) {
			t.Fatalf("%v, %v edges, board %v, cells %v", s.Rule, s.Edges, s.Board, list(g))
		}
	}
}

func TestCount(t *testing.T) {
	trafficLight := must(life.After(t.Context(), at("3o$bo!", 0, 100), 10))
	world := union(must(life.After(t.Context(), union(at(gun, 0, 0), at(eater, 47, 33)), 307)), at(pulsar, -50, 0), trafficLight, at(acorn, -300, 0).Rotate())
	for _, c := range []struct {
		pattern engine.Grid
		want    int64
	}{{at(blinker, 0, 0), 4}, {at(pulsar, 0, 0), 1}, {trafficLight, 1}, {at(gun, 0, 0), 1}, {at(eater, 0, 0), 1}, {at(acorn, 0, 0), 1}, {at(lwss, 0, 0), 0}} {
		if got, census, err := life.Count(t.Context(), world, c.pattern); got != c.want || err != nil {
			t.Errorf("%v: got %d, %v, want %d in %s", list(c.pattern), got, err, c.want, ListTallies(census))
		}
	}
}

func TestEveryObjectOfTheLibraryIsKnownInAnotherPhase(t *testing.T) {
	for _, s := range knownPatterns() {
		if s.Kind != "still-life" && s.Kind != "oscillator" && s.Kind != "spaceship" {
			continue
		}
		l := Lab{Space: engine.Space{Rule: s.rule}}
		g := must(l.After(t.Context(), s.cells, 7)).Rotate()
		if r := must(l.Analyze(t.Context(), g, 0)); r.Name != s.Name || !strings.HasPrefix(r.Apgcode, "x") {
			t.Errorf("%s: %s", s.Name, Prose(r))
		}
		// Some, such as the honey farm, are several objects.
		for _, object := range must(l.Census(t.Context(), g)) {
			if object.Name == "" || object.Period == 0 {
				t.Errorf("%s holds %+v", s.Name, object)
			}
		}
	}
}

func TestShapesAreFoundAcrossSeams(t *testing.T) {
	torus := lab("B3/S23", engine.Wrap, 60, 40)
	g := onTorus(at(gun, -17, -4), torus)
	for generations, want := range map[int64]string{0: "1 gosper-glider-gun", 47: "1 glider and 1 gosper-glider-gun"} {
		g := must(torus.After(t.Context(), g, generations))
		if n, census, err := torus.Count(t.Context(), g, at(gun, 0, 0)); n != 1 || ListTallies(census) != want || err != nil {
			t.Errorf("after %d generations: %d guns in %s, %v; want %s", generations, n, ListTallies(census), err, want)
		}
	}
	if n, _, err := lab("B3/S23", engine.Wrap, 8, 8).Count(t.Context(), at(block, 1, 1), union(at(block, 0, 0), at(block, 8, 0))); n != 0 || err != nil {
		t.Errorf("one block was taken for %d pairs, %v", n, err)
	}
}
