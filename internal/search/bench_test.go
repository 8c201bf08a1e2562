package search

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"life/engine"
	"life/internal/edit"
	"life/internal/formats"
	"life/internal/testneed"
	"life/internal/world"
)

func lifeWiki(t testing.TB, name string) engine.Grid {
	t.Helper()
	tar := exec.Command(testneed.Program(t, "tar"), "-xzOf", testneed.Shared(t, "data/lifewiki.tar.gz"), "lifewiki/"+name)
	return must(formats.Read(t.Context(), strings.NewReader(string(must(tar.Output()))), formats.Source{Name: name})).Cells
}

// BenchmarkFind times whole searches, and as first-s the time until there is an answer.
func BenchmarkFind(b *testing.B) {
	parent := func(child engine.Grid) Problem { return must(Parent(conway, child, 4)) }
	cycle := func(dx, dy, period, width, height int64) Problem {
		return must(Cycle(conway, engine.Point{X: width, Y: height}, period, engine.Point{X: dx, Y: dy}, engine.Grid{}))
	}
	soup := must(world.Soup(b.Context(), engine.Space{Board: engine.Box(0, 0, 24, 24)}, 0.35, "bench", 0))
	for _, c := range []struct {
		name    string
		problem Problem
		want    Outcome
	}{
		{"parent-20x20", parent(soup), Found},
		{"parent-word", parent(must(edit.Letters("HELLO"))), Found},
		{"garden-of-eden", parent(lifeWiki(b, "gardenofeden1.rle")), GardenOfEden},
		{"still-20x20", cycle(0, 0, 1, 20, 20), Found},
		{"oscillator-3-8x8", cycle(0, 0, 3, 8, 8), Found},
		{"glider", cycle(1, 1, 4, 5, 5), Found},
		{"c3-16x6", cycle(0, -1, 3, 16, 6), Found},
	} {
		b.Run(c.name, func(b *testing.B) {
			start := time.Now()
			c.problem.improve(Result{})
			first := time.Since(start)
			for b.Loop() {
				if got := must(c.problem.Solve(b.Context(), time.Minute)); got.Outcome != c.want {
					b.Fatal(got)
				}
			}
			b.ReportMetric(first.Seconds(), "first-s")
		})
	}
}
