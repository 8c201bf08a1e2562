package engine_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"life/engine"
)

func BenchmarkToggle(b *testing.B) {
	b.ReportAllocs()
	var g engine.Grid
	for i := int64(0); b.Loop(); i++ {
		g, _ = g.Toggle(pt(i%36, i%19)) // it is in the plane
	}
}

func BenchmarkOneGeneration(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	board, large := engine.Box(0, 0, 36, 20), engine.Box(0, 0, 1000, 1000)
	for _, c := range []struct {
		name  string
		grid  engine.Grid
		space engine.Space
	}{
		{"glider", glider, plane},
		{"small torus", glider, engine.Space{Rule: engine.Conway(), Edges: engine.Wrap, Board: board}},
		{"small soup", gridOf(soup(random, board, 300)), engine.Space{Rule: engine.Conway(), Edges: engine.Border, Board: board}},
		{"million cells", gridOf(soup(random, large, 400_000)), engine.Space{Rule: engine.Conway(), Edges: engine.Wrap, Board: large}},
	} {
		for _, fresh := range []bool{false, true} {
			b.Run(c.name+map[bool]string{false: "/onwards", true: "/again"}[fresh], func(b *testing.B) {
				b.ReportAllocs()
				var e engine.Engine
				for g := c.grid; b.Loop(); {
					if next := advance(b, &e, g, c.space, 1); !fresh {
						g = next
					}
				}
			})
		}
	}
}

func BenchmarkSample(b *testing.B) {
	g := gridOf(soup(rand.New(rand.NewPCG(1, 1)), engine.Box(0, 0, 1000, 1000), 400_000))
	for b.Loop() {
		g.Sample(pt(0, 0), 2, 400, 200)
	}
}

// The time of a generation should not grow with the number of them.
func BenchmarkSingleStepsOfAGun(b *testing.B) {
	gun := fromRLE(b, gunRLE)
	for _, generations := range []int{25_000, 100_000, 400_000} {
		b.Run(strconv.Itoa(generations), func(b *testing.B) {
			for b.Loop() {
				var e engine.Engine
				g := gun
				for range generations {
					g = advance(b, &e, g, plane, 1)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*generations), "ns/generation")
		})
	}
}
