package engine_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"life/engine"
	"life/internal/testneed"
)

func TestKnownPopulations(t *testing.T) {
	t.Parallel()
	table, err := os.ReadFile(testneed.Shared(t, "data/facts.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		for _, fact := range strings.Fields(fields[2]) {
			var generation, want int64
			if _, err := fmt.Sscanf(fact, "%d:%d", &generation, &want); err != nil {
				t.Fatal(err)
			}
			for name, e := range engine.Variants() {
				if e.Algorithm == engine.Tiles && generation > 10_000 {
					continue // escaping gliders would have to be followed all the way
				}
				if got := advance(t, e, fromRLE(t, fields[1]), plane, generation).Population(); got.Int64() != want {
					t.Errorf("%s: %s has %v cells at %d, want %d", name, fields[0], got, generation, want)
				}
			}
		}
	}
}

func TestBreederBeyond64Bits(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile(testneed.Path(t, "/usr/share/golly/Patterns/Life/Breeders/breeder.lif"))
	if err != nil {
		t.Fatal(err)
	}
	g := advance(t, &engine.Engine{}, readPattern(t, strings.NewReader(string(file))), plane, 1<<40)
	if got, want := g.Population().String(), "1574122161887697318401"; got != want {
		t.Errorf("population %s, want %s", got, want)
	}
}
