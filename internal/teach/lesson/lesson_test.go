package lesson

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"life/internal/view/render"
)

func TestAccepts(t *testing.T) {
	for _, c := range []struct {
		answer, reply string
		want          bool
	}{
		{"8", "Eight.", true}, {"beehive", "a Bee-hive!", true}, {"5,2", "(5, 2)", true}, {"5,2", "5 2", true}, {"a", "A", true},
		{"25", "25 cells", true}, {"1", "One live cell.", true}, {"4", "4 generations", false}, {"4", "4 3", false}, {"4", "step 4", false},
		{"5,2", "52", false}, {"1", "-1", false}, {"0.5", "5", false}, {"?", "!", false}, {"no", "not", false},
	} {
		if got := (&Exercise{Text: "After step 3, how many live *cells*?", Answers: []string{c.answer}}).Accepts(c.reply); got != c.want {
			t.Errorf("%q for %q: accepted is %v", c.reply, c.answer, got)
		}
	}
}

func TestChecklistSaysWhenOnce(t *testing.T) {
	results := []Result{{"after 2 generations, 1,1 is alive", "found it dead", "after 2 generations: found it dead"}}
	if got := FirstMiss(results); got != "after 2 generations: found it dead" {
		t.Errorf("the first miss is %q", got)
	}
	lines := Style{Columns: 80}.Checklist(results)
	if len(lines) != 2 || lines[1] != "    found it dead" {
		t.Errorf("got %q", lines)
	}
}

func TestProse(t *testing.T) {
	var palette render.Palette
	palette[render.Strong] = "<"
	for paragraph, want := range map[string]string{
		"a *b c* *d*, e":      "a <b> <c> <d>, e",
		"2*3*4 and 5 * 6 * 7": "2*3*4 and 5 * 6 * 7",
		"|  *x*  y":           "  *x*  y",
		"\x1b[2J":             "\ufffd[2J",
	} {
		lines := Style{Columns: 80, Palette: palette}.Prose(paragraph)
		if got := strings.ReplaceAll(strings.Join(lines, "\n"), "\x1b[0m", ">"); got != want {
			t.Errorf("%q gives %q, want %q", paragraph, got, want)
		}
	}
}

func TestProgressIsNeverOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "progress.json")
	write := func(content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var asides []string
	for _, damage := range []string{"", `{"version":1,"solved":{"a":[`, "null", `{"version":1,"solved":[]}`} {
		write(damage)
		aside, err := SaveSolved(path, "a", "x")
		if kept, readErr := os.ReadFile(aside); errors.Join(err, readErr) != nil || string(kept) != damage || slices.Contains(asides, aside) {
			t.Errorf("%q became %q in %s (%v)", damage, kept, aside, err)
		}
		asides = append(asides, aside)
	}
	if _, err := SaveSolved(path, "a", "y"); err != nil {
		t.Fatal(err)
	}
	if p, err := ReadProgress(path); err != nil || !slices.Equal(p.Solved["a"], []string{"x", "y"}) {
		t.Errorf("read %v, %v", p, err)
	}

	const newer = `{"version":2,"solved":7}`
	write(newer)
	_, err := SaveSolved(path, "a", "x")
	if kept, _ := os.ReadFile(path); err == nil || string(kept) != newer {
		t.Errorf("a newer file became %q (%v)", kept, err)
	}
}
