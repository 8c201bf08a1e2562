package commands

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"life/internal/library"
	"life/internal/words"
	"life/shell"
)

// declared returns the English that every language must translate, and the longer help, which it may.
func declared(t *testing.T) (needed, optional []string) {
	needed = []string{greeting, firstSteps}
	var add func([]shell.Command)
	add = func(commands []shell.Command) {
		for _, c := range commands {
			needed, optional = append(needed, c.Summary, c.Kind), append(optional, c.Help)
			for _, option := range c.Options {
				needed = append(needed, option.Summary)
			}
			add(c.Subcommands)
		}
	}
	for _, group := range new(session).table() {
		needed = append(needed, group.Title)
		add(group.Commands)
	}
	for _, topic := range topics() {
		needed = append(needed, topic.Summary)
	}
	sources, _ := filepath.Glob("*.go")
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, label := range regexp.MustCompile(`s\.progress\("(.*?)"\)`).FindAllSubmatch(source, -1) {
			needed = append(needed, string(label[1]))
		}
	}
	slices.Sort(needed)
	return slices.Compact(needed), optional
}

func TestHelpIsTranslated(t *testing.T) {
	needed, optional := declared(t)
	for _, l := range words.Languages() {
		table := l.Table("help")
		for _, english := range needed {
			if l != words.English && english != "" && table[english] == "" {
				t.Errorf("internal/words/%s/tables/help.toml lacks %q", l, english)
			}
		}
		for english := range table {
			if !slices.Contains(needed, english) && !slices.Contains(optional, english) {
				t.Errorf("internal/words/%s/tables/help.toml has %q, which is not declared", l, english)
			}
		}
		for word, command := range l.Table("commands") {
			if isCommand(word) || !isCommand(strings.Fields(command)[0]) {
				t.Errorf("%s: %q must be no command, and %q must be one", l, word, command)
			}
		}
	}
}

func TestPatternsLoadByTheirTranslatedNames(t *testing.T) {
	for _, l := range words.Languages() {
		for english, name := range l.Table("patterns") {
			if entry, _ := library.Find(name); entry.Name != english && !slices.Contains(library.Kinds(), english) {
				t.Errorf("%s: %q finds %q, not %q", l, name, entry.Name, english)
			}
		}
	}
}

func TestGermanSession(t *testing.T) {
	for line, want := range map[string]string{
		"stepp":                         `-c:1: den Befehl "stepp" gibt es nicht; meinst du step?`,
		"hilfe":                         "meinst du help?",
		"step x":                        `step: "x" ist keine ganze Zahl`,
		"toggle":                        "toggle: X Y fehlt; so geht es: toggle X Y ...",
		"load gleitr":                   `es gibt keine Datei und kein Muster "gleitr"; meinst du gleiter?`,
		"source nowhere":                `"nowhere" lässt sich nicht lesen: diese Datei`,
		"load kroete; census":           "1 Kröte",
		"load KRÖTE; census --json":     `"toad"`,
		"load bienenstock; analyze":     "Bienenstock",
		"random":                        "Hinweis: so bekommst du",
		"help undo":                     "Macht die letzte Änderung",
		"set language en; load x; undo": `there is no file`,
	} {
		var out bytes.Buffer
		Program{Stdout: &out, Stderr: &out}.Run(t.Context(), "--language", "de", "-c", line)
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s: %q lacks %q", line, out.String(), want)
		}
	}
}
