package analysis

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"life/internal/testneed"
)

// inTheTablesWords returns the ways in which facts.tsv could state a report.
func inTheTablesWords(r Report) []string {
	switch r.Kind {
	case StillLife:
		return []string{"still life"}
	case Oscillator:
		return []string{fmt.Sprintf("period %d", r.Period)}
	case Spaceship:
		return []string{fmt.Sprintf("period %d, moves %v (%s)", r.Period, r.Shift, strings.Fields(SpeedInWords(r.Shift, r.Period))[0])}
	case Dies:
		return []string{fmt.Sprintf("dies at %d", r.From)}
	case Settles:
		return []string{fmt.Sprintf("settles at %d", r.From), fmt.Sprintf("period %d from %d", r.Period, r.From)}
	case Grows:
		if ListTallies(r.Objects) == "1 glider" {
			return []string{fmt.Sprintf("one glider every %d generations", r.Period)}
		}
	}
	return nil
}

func TestFacts(t *testing.T) {
	table := string(must(os.ReadFile(testneed.Shared(t, "data/facts.tsv"))))
	for _, row := range strings.Split(strings.TrimSpace(table), "\n")[1:] {
		fields := strings.Split(row, "\t")
		behaviour, _, _ := strings.Cut(fields[3], ";")
		r := must(life.Analyze(t.Context(), at(fields[1], 0, 0), 0))
		if !slices.Contains(inTheTablesWords(r), behaviour) || !r.Proved || r.Name != fields[0] {
			t.Errorf("%s, %s: %s", fields[0], behaviour, Prose(r))
		}
	}
}
