package soups

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"runtime"
	"testing"

	"life/engine"
	"life/internal/analysis"
	"life/internal/library"
	"life/internal/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func usual(rule string, count int) Run {
	return Run{Rule: must(engine.ParseRule(rule)), Count: count, Size: 16, Percent: 50, Seed: "test"}
}

// agreesWithAnalysis holds one soup of a result against "step --until stable; census".
func agreesWithAnalysis(t *testing.T, r *Result, number int, soup engine.Grid) {
	t.Helper()
	lab, got := analysis.Lab{Space: engine.Space{Rule: r.Rule}}, r.Soups[number-1]
	report := must(lab.Analyze(t.Context(), soup, 0))
	if report.Stabilises() != got.Settled {
		t.Errorf("%v, soup %d: %+v, but analyze says %v", r.Rule, number, got, report.Kind)
	}
	if !got.Settled {
		return
	}
	ash := must(lab.After(t.Context(), soup, report.From))
	have, want := map[string]int64{}, map[string]int64{}
	for _, c := range got.counts {
		have[r.kinds[c.kind].Label()] += int64(c.n)
	}
	for _, tally := range must(lab.Census(t.Context(), ash)) {
		want[tally.Label()] += tally.Count
	}
	if int64(got.Lifespan) != report.From || int64(got.Population) != ash.Population().Int64() || !maps.Equal(have, want) {
		t.Errorf("%v, soup %d: %v at %d with %d cells; want %v at %d with %v",
			r.Rule, number, have, got.Lifespan, got.Population, want, report.From, ash.Population())
	}
}

func allAgree(t *testing.T, run Run) {
	t.Helper()
	result := must(run.Do(t.Context()))
	for number := 1; number <= run.Count; number++ {
		soup := must(world.Soup(t.Context(), engine.Space{Board: run.Board()}, run.Percent/100, run.SeedOf(number), 0))
		agreesWithAnalysis(t, result, number, soup)
	}
}

func TestAgreesWithCensusSoupBySoup(t *testing.T) {
	allAgree(t, usual("B3/S23", 15))
	for _, rule := range []string{"B36/S23", "B3678/S34678", "B2/S34H", "B2-a/S12"} {
		allAgree(t, usual(rule, 4))
	}
	allAgree(t, Run{Rule: engine.Conway(), Count: 1, Size: 60, Percent: 30})
	allAgree(t, Run{Rule: engine.Conway(), Count: 10, Size: 3, Percent: 40})
}

// These leave what few soups do.
func TestAgreesOnRareAsh(t *testing.T) {
	run := usual("B3/S23", 1)
	lab := analysis.Lab{Space: engine.Space{Rule: run.Rule}}
	f := newFollower(lab, &names{lab: lab})
	for _, name := range []string{"row-of-ten", "pulsar", "hwss", "diehard", "queen-bee-shuttle", "figure-eight", "gosper-glider-gun"} {
		entry, found := library.Find(name)
		if !found {
			t.Fatal("no ", name)
		}
		cells, result := must(entry.Load(t.Context())).Cells, newResult(run)
		result.add(must(f.follow(t.Context(), cells)))
		agreesWithAnalysis(t, result, 1, cells)
	}
}

func TestSharesAreThoseOfCatagolue(t *testing.T) {
	shares, all := map[string]float64{}, 0.0
	for _, o := range must(usual("B3/S23", 1000).Do(t.Context())).Objects() {
		shares[o.Name], all = float64(o.Count), all+float64(o.Count)
	}
	for name, want := range map[string]float64{"block": 30.9, "blinker": 28.7, "beehive": 16.4, "glider": 8.8} {
		if got := 100 * shares[name] / all; math.Abs(got-want) > 1 {
			t.Errorf("%s: %.1f %%, want %.1f", name, got, want)
		}
	}
}

func TestStoppingGivesTheResultOfFewerSoups(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	ctx, stop := context.WithCancel(t.Context())
	run := usual("B3/S23", MaxCount)
	run.Progress = func(done, _ int64) {
		if done >= 50 {
			stop()
		}
	}
	stopped, err := run.Do(ctx)
	if !errors.Is(err, context.Canceled) || len(stopped.Soups) < 50 {
		t.Fatalf("%d soups, %v", len(stopped.Soups), err)
	}
	runtime.GOMAXPROCS(1)
	whole := must(usual("B3/S23", len(stopped.Soups)).Do(t.Context()))
	if got, want := string(must(json.Marshal(stopped))), string(must(json.Marshal(whole))); got != want {
		t.Errorf("stopped: %s\non one core: %s", got, want)
	}
}

func TestExplosionEndsTheRun(t *testing.T) {
	got := must(usual("B2/S", MaxCount).Do(t.Context()))
	if got.Exploded != trial || got.Unsettled != trial || len(got.Soups) != trial {
		t.Errorf("%d exploded and %d unsettled of %d", got.Exploded, got.Unsettled, len(got.Soups))
	}
}

func BenchmarkThousand(b *testing.B) {
	for b.Loop() {
		must(usual("B3/S23", 1000).Do(b.Context()))
	}
}
