package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"life/internal/testneed"
)

func TestSummerCampPatterns(t *testing.T) {
	table, err := os.ReadFile(testneed.Shared(t, "data/summer-camp/expected.tsv"))
	must(t, err)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
	if len(rows) == 0 {
		t.Fatal("the table is empty")
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		file, edges, generation := fields[0], fields[1], fields[3]
		script := fmt.Sprintf(`set edges %s; load "%s"; set size; step %s; echo {population}; cells`,
			edges, testneed.Shared(t, "data/summer-camp/"+file), generation)
		lines := strings.Split(output(t, "-c", script), "\n")
		digest := fmt.Sprintf("%x", sha256.Sum256([]byte(lines[2])))[:12]
		got := strings.Join([]string{file, edges, strings.TrimPrefix(lines[0], "size "), generation, lines[1], digest}, "\t")
		if got != row {
			t.Errorf("got  %s\nwant %s", got, row)
		}
	}
}
