package commands

import (
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// BenchmarkPiped shows that piped commands take linear time and bounded memory:
// commands/s and the heap stay level from 100,000 commands to a million.
func BenchmarkPiped(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 2))
	toggle := func(side int) string { return fmt.Sprintf("toggle %d %d", dice.IntN(side), dice.IntN(side)) }
	for _, load := range []struct {
		name, setUp string
		line        func(i int) string
	}{
		{"toggle", "clear", func(int) string { return toggle(20) }},
		{"scattered", "clear", func(int) string { return toggle(10_000) }},
		{"step", "load glider", func(int) string { return "step" }},
		{"alternating", "load pulsar", func(i int) string { return []string{"toggle 0 0", "step"}[i%2] }},
	} {
		for _, count := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprint(load.name, "/", count), func(b *testing.B) {
				var script strings.Builder
				script.WriteString(load.setUp + "\n")
				for i := range count {
					script.WriteString(load.line(i) + "\n")
				}
				before := liveHeap()
				var s *session
				for b.Loop() {
					s = testSession(b, io.Discard)
					if err := s.do(script.String()); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.N*count)/b.Elapsed().Seconds(), "commands/s")
				b.ReportMetric((liveHeap()-before)/1e6, "MB-kept")
				runtime.KeepAlive(&script)
			})
		}
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
