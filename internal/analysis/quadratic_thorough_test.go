//go:build thorough

package analysis

import (
	"testing"

	"life/engine"
)

// The library says what each of these is.
func TestQuadraticGrowthIsObserved(t *testing.T) {
	want := map[string]bool{"breeder-1": true, "rileys-breeder": true, "max": true, "copied-glider": false, "replicator": false, "acorn": false, "puffer-train": false, "one-row-growth": false}
	for _, known := range knownPatterns() {
		if quadratic, ok := want[known.Name]; ok {
			delete(want, known.Name)
			r, err := Lab{Space: engine.Space{Rule: known.rule}}.Analyze(t.Context(), known.cells, 0)
			if err != nil || r.Quadratic != quadratic || quadratic && (r.Kind != Grows || r.Proved) {
				t.Errorf("%s: %+v, %v", known.Name, r, err)
			}
		}
	}
	if len(want) > 0 {
		t.Errorf("not in the library: %v", want)
	}
}
