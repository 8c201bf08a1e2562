package analysis

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"life/engine"
	"life/internal/library"
	"life/internal/reference"
)

type verdict struct {
	kind                 Kind
	period, dx, dy, from int64
}

func verdictOf(r Report) verdict { return verdict{r.Kind, r.Period, r.Shift.X, r.Shift.Y, r.From} }

func TestWellKnownPatterns(t *testing.T) {
	for _, c := range []struct {
		cells string
		want  verdict
		words string
	}{
		{block, verdict{StillLife, 1, 0, 0, 0}, "Its name is block, and its apgcode xs4_33."},
		{"2ob2o$2ob2o!", verdict{StillLife, 1, 0, 0, 0}, "xs8_rr"},
		{blinker, verdict{Oscillator, 2, 0, 0, 0}, "xp2_7"},
		{pulsar, verdict{Oscillator, 3, 0, 0, 0}, "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
		{pentadec, verdict{Oscillator, 15, 0, 0, 0}, "xp15_4r4z4r4"},
		{glider, verdict{Spaceship, 4, 1, 1, 0}, "at c/4 diagonal. It moves 1 right and 1 down every 4 generations. Its name is glider, and its apgcode xq4_153."},
		{lwss, verdict{Spaceship, 4, 2, 0, 0}, "xq4_6frc"},
		{"6o!", verdict{Dies, 0, 0, 0, 12}, "dies at generation 12"},
		{diehard, verdict{Dies, 0, 0, 0, 130}, "Its present shape is called diehard."},
		{"2o$o!", verdict{Settles, 1, 0, 0, 1}, "1 block"},
		{"3o$bo!", verdict{Settles, 2, 0, 0, 9}, "4 blinkers"},
		{"3o$obo$obo!", verdict{Settles, 2, 0, 0, 173}, ""},
		{rPent, verdict{Settles, 2, 0, 0, 1103}, "8 blocks, 4 beehives, 4 blinkers, 1 boat, 1 loaf and 1 ship. What flies away, never to hit anything: 6 gliders."},
		{acorn, verdict{Settles, 2, 0, 0, 5206}, "13 gliders"},
		{gun, verdict{Grows, 30, 0, 0, 0}, "grows for ever, by 5 cells every 30 generations. It stays in place and makes 1 glider each time."},
	} {
		r := must(life.Analyze(t.Context(), at(c.cells, -3, 60), 0))
		if verdictOf(r) != c.want || !r.Proved || !strings.Contains(Prose(r), c.words) {
			t.Errorf("%s: got %v, want %v and %q in:\n%s", c.cells, verdictOf(r), c.want, c.words, Prose(r))
		}
	}
}

func TestJSON(t *testing.T) {
	for want, g := range map[string]engine.Grid{
		`{"kind":"spaceship","period":4,"dx":1,"dy":1,"from":0,"apgcode":"xq4_153",`: at(glider, 0, 0),
		`{"kind":"empty","period":0,"dx":0,"dy":0,"from":0,"apgcode":"",`:            {},
	} {
		if got := must(json.Marshal(must(life.Analyze(t.Context(), g, 0)))); !strings.HasPrefix(string(got), want) {
			t.Errorf("got %s, want %s…", got, want)
		}
	}
}

func TestASpaceshipOnCourseToCollideHasNotSettled(t *testing.T) {
	near := must(life.Analyze(t.Context(), union(at(glider, 0, 0), at(block, 10, 10)), 0))
	for _, distance := range []int64{500, 1 << 30, 1 << 60} {
		world := union(at(glider, -distance, -distance), at(block, 10, 10))
		r := must(life.Analyze(t.Context(), world, 2500))
		want := verdict{kind: Unknown}
		if distance == 500 {
			want = verdictOf(near)
			want.from += 4 * distance
		}
		if verdictOf(r) != want || distance == 1<<30 && r.NextMeeting/100 != 4*(distance+7)/100 {
			t.Errorf("distance %d: want %v, got %s", distance, want, Prose(r))
		}
	}
}

func TestSpaceshipsThatMiss(t *testing.T) {
	for name, c := range map[string]struct {
		world engine.Grid
		want  Kind
	}{
		"beside a distant block":     {union(at(glider, 0, 0), at(block, 1e9, 1e9+20)), Settles},
		"crossing at another time":   {union(at(glider, 0, 0), at(glider, -1e6, 500).FlipX()), Settles},
		"crossing at the same time":  {union(at(glider, 0, 0), at(glider, -1e6, 0).FlipX()), Unknown},
		"overtaking from the side":   {union(at(glider, 0, 0), at(lwss, -1e6, 1e6)), Unknown},
		"two that fly side by side":  {union(at(glider, 0, 0), at(glider, 1e12, 0)), Spaceship},
		"a gun beside a far block":   {union(at(gun, 0, 0), at(block, 1e6, 1e6+50)), Grows},
		"a gun aimed at a far block": {union(at(gun, 0, 0), at(block, 1e6+14, 1e6)), Unknown},
		"a glider aimed at a gun":    {union(at(gun, 0, 0), at(glider, -1e6, -1e6)), Unknown},
		"a ship aimed at the stream": {union(at(gun, 0, 0), at(lwss, -2e6, 1e6)), Unknown},
		"a ship ahead of the stream": {union(at(gun, 0, 0), at(lwss, 1e6, 1e6/2)), Grows},
		"streams that will cross":    {union(at(gun, 0, 0), at(gun, -1e6, 0).FlipX()), Unknown},
		"streams that part":          {union(at(gun, 0, 0), at(gun, 10, 0).FlipX()), Grows},
	} {
		r := must(life.Analyze(t.Context(), c.world, 2200))
		if r.Kind != c.want || r.Proved != (c.want != Unknown) {
			t.Errorf("%s: want %s, got %s", name, c.want, Prose(r))
		}
	}
}

func TestAGunWithAnEaterSettles(t *testing.T) {
	r := must(life.Analyze(t.Context(), union(at(gun, 0, 0), at(eater, 127, 113)), 0))
	if r.Kind != Settles || r.Period != 30 {
		t.Error(Prose(r))
	}
}

func TestPuffer(t *testing.T) {
	// Ten cells that become a block-laying switch engine, which moves at c/12.
	r := must(life.Analyze(t.Context(), at("6bo$4bob2o$4bobo$4bo$2bo$obo!", 0, 0), 0))
	if r.Kind != Grows || !r.Proved || SpeedInWords(r.Shift, r.Period) != "c/12 diagonal" || r.MostGain*288 != 32*r.Period {
		t.Error(Prose(r))
	}
}

func TestGrowthHasTheLeastPeriodOfAllItsSources(t *testing.T) {
	simkin := at("2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!", -500, 500)
	for want, world := range map[string]engine.Grid{
		"by 5 cells every 30 generations":   union(at(gun, 0, 0), at("3o$3o$3o$3b3o$3b3o$3b3o!", -50, 0)),
		"by 25 cells every 120 generations": union(at(gun, 0, 0), simkin),
	} {
		if r := must(life.Analyze(t.Context(), world, 0)); !strings.Contains(Prose(r), "for ever, "+want) {
			t.Errorf("want %s, got %s", want, Prose(r))
		}
	}
}

func TestAGunIsNotGivenThePeriodOfItsParts(t *testing.T) {
	entry, _ := library.FindBuiltIn("p60-gun")
	r := must(life.Analyze(t.Context(), must(entry.Load(t.Context())).Cells, 0))
	if !strings.Contains(Prose(r), "for ever, by 5 cells every 60 generations") {
		t.Error(Prose(r))
	}
}

func TestCloselyPackedTrail(t *testing.T) {
	// Its blinkers are one empty cell apart.
	r := must(life.Analyze(t.Context(), at("3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!", 0, 0), 0))
	if !strings.Contains(Prose(r), "grows for ever, by 3 cells every 8 generations. It moves 4 left (c/2 orthogonal) and makes 1 blinker") {
		t.Error(Prose(r))
	}
}

func TestGrowthWithoutProofSaysSo(t *testing.T) {
	// Two puffers that part are two sources, and the proof allows for one.
	engine1 := at("6bo$4bob2o$4bobo$4bo$2bo$obo!", -3000, -1000)
	r := must(life.Analyze(t.Context(), union(engine1, engine1.FlipX()), 6000))
	if r.Kind != Grows || r.Proved || !strings.Contains(Prose(r), "observed, not proved") || strings.Contains(Prose(r), "for ever") {
		t.Error(Prose(r))
	}
}

func TestLimit(t *testing.T) {
	for _, c := range []struct {
		cells string
		limit int64
		want  Kind
	}{{rPent, 1102, Unknown}, {rPent, 1110, Settles}, {pentadec, 14, Unknown}, {pentadec, 15, Oscillator}, {diehard, 129, Unknown}, {diehard, 130, Dies}, {gun, 20, Unknown}} {
		if r := must(life.Analyze(t.Context(), at(c.cells, 0, 0), c.limit)); r.Kind != c.want || r.Watched > c.limit {
			t.Errorf("%s, limit %d: %s", c.cells, c.limit, Prose(r))
		}
	}
}

func TestGliderOnATorus(t *testing.T) {
	r := must(lab("B3/S23", engine.Wrap, 8, 8).Analyze(t.Context(), at(glider, 0, 0), 0))
	if verdictOf(r) != (verdict{Oscillator, 32, 0, 0, 0}) || r.Name != "glider" {
		t.Error(Prose(r))
	}
}

// A bounded world has few enough states to remember them all.
func TestBoundedWorldsAgreeWithRememberingEveryGeneration(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 150 {
		rule := []string{"B3/S23", "B36/S23", "B2/S34H", "B013/S23", "B3-j/S23a"}[i%5]
		l := lab(rule, engine.Edges(1+i%3), 1+random.Int64N(6), 1+random.Int64N(6))
		g := soup(random, l.Space.Board)
		seen, cells := map[string]int64{}, setOf(g)
		var want verdict
		for age := int64(0); want.period == 0; age++ {
			key := string(must(json.Marshal(list(gridOf(cells)))))
			if first, again := seen[key]; again {
				want = verdict{period: age - first, from: first}
			}
			seen[key], cells = age, reference.Step(cells, l.Space)
		}
		r := must(l.Analyze(t.Context(), g, 0))
		if r.From != want.from || max(r.Period, 1) != want.period || !r.Stabilises() {
			t.Fatalf("%v %v %v: want %v, got %s", l.Space, rule, list(g), want, Prose(r))
		}
	}
}

// checkVerdict holds a proved verdict against the population in the far future.
func checkVerdict(t *testing.T, l Lab, g engine.Grid, r Report) {
	t.Helper()
	population := func(n int64) int64 { return must(l.After(t.Context(), g, n)).Population().Int64() }
	turn := max(r.Period, 1)
	for _, object := range r.Objects {
		turn = lcm(turn, max(object.Period, 1))
	}
	// Debris beside a source has periods that the report does not give.
	if r.Kind == Grows {
		turn = lcm(turn, 120)
	}
	span := (2 + (2*r.Watched+3000)/turn) * turn
	gain, periods := population(r.From+span)-population(r.From), span/max(r.Period, 1)
	if gain < periods*r.LeastGain || gain > periods*r.MostGain {
		t.Errorf("a gain of %d cells in %d generations contradicts: %s", gain, span, Prose(r))
	}
}

func TestSoupsStaySettled(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 12 {
		g := soup(random, engine.Box(0, 0, 10, 10))
		r := must(life.Analyze(t.Context(), g, 0))
		if !r.Proved {
			t.Fatal(list(g), Prose(r))
		}
		checkVerdict(t, life, g, r)
	}
}

func TestVastWorldsAreAnsweredOrRefusedAtOnce(t *testing.T) {
	vast := tiled(at(acorn, 20, 20), 30)
	if r := must(life.Analyze(t.Context(), vast, 0)); r.Kind != Unknown || r.Watched > minGenerations {
		t.Error(Prose(r))
	}
	if r := must(life.Analyze(t.Context(), tiled(at(blinker, 2, 2), 30), 0)); r.Kind != Oscillator || r.Period != 2 {
		t.Error(Prose(r))
	}
	if _, err := life.Census(t.Context(), vast); err == nil || !strings.Contains(err.Error(), "the limit is 1000000") {
		t.Error(err)
	}
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	l := life
	l.Progress = func(done, _ int64) {
		if done == 100 {
			cancel()
		}
	}
	if _, err := l.Analyze(ctx, at(acorn, 0, 0), 0); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	if _, err := life.Census(ctx, at(acorn, 0, 0)); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestSpeed(t *testing.T) {
	for want, c := range map[string][3]int64{
		"c/4 diagonal": {-1, 1, 4}, "c/2 orthogonal": {0, -2, 4}, "2c/5 orthogonal": {2, 0, 5}, "c orthogonal": {1, 0, 1}, "(2,1)c/6 oblique": {-1, -2, 6},
	} {
		if got := SpeedInWords(engine.Point{X: c[0], Y: c[1]}, c[2]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func BenchmarkAnalyzeAcorn(b *testing.B) {
	for b.Loop() {
		must(life.Analyze(b.Context(), at(acorn, 0, 0), 0))
	}
}
