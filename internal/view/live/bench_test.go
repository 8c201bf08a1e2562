//go:build unix

package live

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"testing"

	"life/engine"
	"life/internal/world"
)

// BenchmarkHour plays, without waiting, an hour's generations at the usual pace
// and at the fastest. The memory that is kept does not grow with them.
func BenchmarkHour(b *testing.B) {
	for _, generations := range []int64{18_000, 180_000} {
		b.Run(fmt.Sprint(generations), func(b *testing.B) {
			host, master, _ := testHost(b)
			go func() { _, _ = io.Copy(io.Discard, master) }()
			host.World.TrackBirths = true
			restless, _ := engine.ParseRule("B34/S34")
			space := engine.Space{Rule: restless, Edges: engine.Wrap, Board: engine.Box(0, 0, 78, 44)}
			soup, _ := world.Soup(b.Context(), space, 0.35, "hour", 0)
			start, err := host.World.Now().Loaded(soup, 0, space, world.About{})
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				host.World.Commit(start)
				view := New(host)
				view.Play(generations)
				if err := view.Open(context.Background()); err != nil || host.World.Now().Cells.Empty() {
					b.Fatal("the soup has not lasted:", err)
				}
			}
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.HeapAlloc)/1e6, "MB-kept")
			runtime.KeepAlive(host)
		})
	}
}
