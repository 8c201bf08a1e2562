package commands

import (
	"fmt"
	"io"
	"runtime"
	"testing"
	"time"
)

// BenchmarkSoups runs soups, and then the script that it replaces over the first of the same soups.
func BenchmarkSoups(b *testing.B) {
	const many, few = 10_000, 300
	rate := func(soups int, script string) float64 {
		s, start := testSession(b, io.Discard), time.Now()
		if err := s.do(script); err != nil {
			b.Fatal(err)
		}
		return float64(soups) / time.Since(start).Seconds()
	}
	for b.Loop() {
		command := fmt.Sprintf("soups %d --seed bench --json", many)
		all := rate(many, command)
		script := rate(few, fmt.Sprintf("set size 20 20; for n 1 %d; random 50 --seed bench-{n}; analyze --json; end", few))
		cores := runtime.GOMAXPROCS(1)
		one := rate(many, command)
		runtime.GOMAXPROCS(cores)
		b.ReportMetric(all, "soups/s")
		b.ReportMetric(one, "one-core-soups/s")
		b.ReportMetric(script, "script-soups/s")
		b.ReportMetric(all/script, "times-script")
	}
}
