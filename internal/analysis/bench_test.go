package analysis

import (
	"testing"

	"life/engine"
)

// BenchmarkLibrary analyzes the library's patterns that neither repeat nor end soon.
func BenchmarkLibrary(b *testing.B) {
	for _, known := range knownPatterns() {
		if known.Kind == "still-life" || known.Kind == "oscillator" || known.Kind == "spaceship" {
			continue
		}
		b.Run(known.Name, func(b *testing.B) {
			for b.Loop() {
				if _, err := (Lab{Space: engine.Space{Rule: known.rule}}).Analyze(b.Context(), known.cells, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
