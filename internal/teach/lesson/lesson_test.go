package lesson

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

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
		{"8", "it has 8", true}, {"8", "8 live cells", true}, {"8", "not 8", false}, {"8", "more than 8", false}, {"8", "8 or 9", false}, {"8", "8.5", false},
		{"0.5", "0,5", true}, {"0,5", "1/2", true}, {"1/2", "0.5", true}, {"0,5", "0 5", false}, {"0.5", "0 5", false}, {"1/2", "1 2", false},
		{"c/2", "c / 2", true}, {"c/2", "2c/4", true}, {"c/2", "It is 0.5c", true}, {"c/2", "c/4", false}, {"c/2", "2", false},
		{"5,2", "(5|2)", true}, {"5,2", "x=5, y=2", true}, {"5,2", "2,5", false}, {"5,2", "5,2,1", false}, {"-1,-1", "(-1 | -1)", true},
		{"1103", "1,103", true}, {"no", "No, it is not.", true}, {"no", "yes", false}, {"yes", "yes or no", false}, {"beehive", "I think it is a beehive", true},
		{"no", "no idea", false}, {"no", "No clue!", false}, {"up", "It flies up.", true}, {"up", "it flies down", false}, {"up", "up or down", false},
		{"crowded", "they are too crowded", true}, {"crowded", "they are not crowded", false}, {"block", "It turned into a block", true},
		{"c/2", "1/2 c", true}, {"c/2", "0.5 c", true}, {"c/2", "0,5 c", true}, {"c/2", "1/4 c", false}, {"c/2", "2 c", false},
		{"5,2", "y=2 x=5", true}, {"5,2", "y = 2 and x = 5", true}, {"5,2", "y=5 x=2", false}, {"5,2", "(5/2)", true}, {"5,2", "(2/5)", false}, {"5,2", "5/2", false},
		{"beehive", "not a beehive", false}, {"B3/S23", "b3/s23", true}, {"B3/S23", "B3/S2", false},
	} {
		if got := (&Exercise{Text: "After step 3, how many live *cells*?", Answers: []string{c.answer}}).Accepts(c.reply); got != c.want {
			t.Errorf("%q for %q: accepted is %v", c.reply, c.answer, got)
		}
	}
}

func TestChecklistSaysWhenOnce(t *testing.T) {
	results := []Result{{Condition: "after 2 generations, 1,1 is alive", Miss: "found it dead", MissWithTime: "after 2 generations: found it dead"}}
	if got := FirstMiss(results); got != "after 2 generations: found it dead" {
		t.Errorf("the first miss is %q", got)
	}
	lines := Style{Columns: 80}.Checklist(results)
	if len(lines) != 2 || lines[1] != "    found it dead" {
		t.Errorf("got %q", lines)
	}
}

func TestAUnitIsWelcomeWhereTheQuestionNamesNoOther(t *testing.T) {
	for _, question := range []string{"How many?", "How many neighbours has a cell?"} {
		if e := (&Exercise{Text: question, Answers: []string{"8"}}); !e.Accepts("8 neighbours") || !e.Accepts("eight neighbors") {
			t.Errorf("%q does not take 8 neighbours", question)
		}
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
		aside, err := UpdateProgress(path, func(p *Progress) { p.Solve("a", "x") })
		if kept, readErr := os.ReadFile(aside); errors.Join(err, readErr) != nil || string(kept) != damage || slices.Contains(asides, aside) {
			t.Errorf("%q became %q in %s (%v)", damage, kept, aside, err)
		}
		asides = append(asides, aside)
	}
	if _, err := UpdateProgress(path, func(p *Progress) { p.Solve("a", "y") }); err != nil {
		t.Fatal(err)
	}
	if p, err := ReadProgress(path); err != nil || !slices.Equal(p.Solved["a"], []string{"x", "y"}) {
		t.Errorf("read %v, %v", p, err)
	}

	const newer = `{"version":2,"solved":7}`
	write(newer)
	_, err := UpdateProgress(path, func(p *Progress) { p.Solve("a", "x") })
	if kept, _ := os.ReadFile(path); err == nil || string(kept) != newer {
		t.Errorf("a newer file became %q (%v)", kept, err)
	}
}

func TestACommandWithNumbersStaysOnOneLine(t *testing.T) {
	for columns := 10; columns < 40; columns++ {
		lines := Style{Columns: columns, Palette: render.NewPalette("dark", true)}.Demand("Start with *place block 10 8*, and look.")
		whole := strings.Contains(ansi.Strip(strings.Join(lines, "\n")), "place block 10 8,")
		if !whole && columns >= 20 || slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > columns }) {
			t.Errorf("in %d columns: %q", columns, lines)
		}
	}
}
