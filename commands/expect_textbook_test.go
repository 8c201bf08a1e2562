package commands

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"life/internal/testneed"
	"life/shell"
)

func TestTextbookConditions(t *testing.T) { checkTextbook(t, false) }

func checkTextbook(t *testing.T, slow bool) {
	path := testneed.Shared(t, "data/textbook/expected.tsv")
	table, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		if (fields[0] == "puffer_2.rle") != slow { // its ash takes over 5,000 generations to settle
			continue
		}
		err := testSession(t, io.Discard).do("load " + shell.Quote(filepath.Join(filepath.Dir(path), fields[0])) + "; expect " + fields[1])
		if shell.Status(err) != map[string]int{"pass": 0, "fail": 1}[fields[2]] {
			t.Errorf("%s: %v", row, err)
		}
	}
}

func TestTextbookObjects(t *testing.T) {
	load := func(name string) string {
		return "load " + shell.Quote(testneed.Shared(t, "data/textbook/"+name)) + "\n"
	}
	var out strings.Builder
	err := testSession(t, &out).do(load("tumbler_synthesis.rle") + "expect contains glider 8\n" + load("p20_composite.rle") + "repeat 3; analyze; step 7; end")
	// The oscillator is one object, with its spark or without.
	if err != nil || strings.Count(out.String(), "period 20") != 3 || strings.Contains(out.String(), "consists") {
		t.Error(err, out.String())
	}
}
