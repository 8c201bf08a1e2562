package commands

import (
	"bytes"
	"strings"
	"testing"

	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

func TestHelpFitsAboveThePrompt(t *testing.T) {
	for _, l := range words.Languages() {
		sh := shell.New(shell.Config{
			Groups: new(session).table(), Topics: topics(), Basics: basics, FirstSteps: firstSteps,
			Language: l.String, Size: func() (int, int) { return 80, 24 },
		})
		var page strings.Builder
		if err := sh.Help(&page, ""); err != nil {
			t.Fatal(err)
		}
		if rows := strings.Count(page.String(), "\n"); rows > 23 {
			t.Errorf("%s: help takes %d rows:\n%s", l, rows, &page)
		}
		for _, subject := range []string{"set", "expect", "find", "class"} { // those with a table of subcommands
			if err := sh.Help(&page, subject); err != nil {
				t.Fatal(err)
			}
		}
		for line := range strings.Lines(page.String()) {
			if text.Width(line) > 80 {
				t.Errorf("%s: too wide: %s", l, line)
			}
		}
	}
}

func TestOptionsOfOneNameTakeTheSameKindOfValue(t *testing.T) {
	values := map[string]string{}
	var visit func([]shell.Command)
	visit = func(commands []shell.Command) {
		for _, c := range commands {
			for _, option := range c.Options {
				// Both forms of --size are read by parseSides; the help names the usual one.
				if value, seen := values[option.Name]; seen && value != option.Value && option.Name != "--size" {
					t.Errorf("%s %s takes %q, but elsewhere %q", c.Name, option.Name, option.Value, value)
				}
				values[option.Name] = option.Value
			}
			visit(c.Subcommands)
		}
	}
	for _, group := range new(session).table() {
		visit(group.Commands)
	}
}

func TestSlipsWithOptions(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"lesson 1 --language de":   "--language is a flag of life itself, and goes before lesson",
		"lesson 1 --nothing":       `unknown option "--nothing"`,
		"analyze glider --json":    `life glider -c "analyze --json"`,
		"soups 1 --csv --json":     "--csv needs a value",
		"soups 1 --size 4x5":       `"4x5" is not square`,
		"soups 1 --size 4x4":       "4x4",
		"judge --size 1 absent.py": "sides are at least",
	} {
		var out bytes.Buffer
		Program{Stdout: &out, Stderr: &out}.Run(t.Context(), strings.Fields(line)...)
		if !strings.Contains(strings.ReplaceAll(out.String(), "×", "x"), want) {
			t.Errorf("%s: %q lacks %q", line, out.String(), want)
		}
	}
}
