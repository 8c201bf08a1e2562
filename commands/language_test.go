package commands

import (
	"bytes"
	"maps"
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

// declared returns the English that every language must translate.
func declared(t *testing.T) (needed []string) {
	needed = []string{greeting, firstSteps}
	var add func([]shell.Command)
	add = func(commands []shell.Command) {
		for _, c := range commands {
			needed = append(needed, c.Summary, c.Kind, c.Help)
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
		needed = append(needed, topic.Summary, topic.Text)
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
	return slices.Compact(needed)
}

func TestHelpIsTranslated(t *testing.T) {
	needed := declared(t)
	var flags bytes.Buffer
	Program{Stdout: &flags}.Run(t.Context(), "--help")
	for _, l := range words.Languages() {
		table := l.Table("help")
		for _, english := range needed {
			if l != words.English && english != "" && table[english] == "" {
				t.Errorf("internal/words/%s/tables/help.toml lacks %q", l, english)
			}
		}
		for english := range table {
			if !slices.Contains(needed, english) && !strings.Contains(flags.String(), english+"\n") {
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

func TestLibraryIsTranslated(t *testing.T) {
	numbers := regexp.MustCompile(`\d+`)
	sorted := func(s string) []string { return slices.Sorted(slices.Values(numbers.FindAllString(s, -1))) }
	for _, l := range slices.DeleteFunc(words.Languages(), func(l words.Language) bool { return l == words.English }) {
		unused := maps.Clone(l.Table("comments"))
		for _, entry := range library.BuiltIn() {
			p, err := entry.Load(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			for _, english := range p.Comments {
				delete(unused, english)
				if said := library.Comment(l, english); said == english || !slices.Equal(sorted(said), sorted(english)) {
					t.Errorf("internal/words/%s/tables/comments.toml lacks %q, or has other numbers", l, english)
				}
			}
		}
		for english := range unused {
			t.Errorf("internal/words/%s/tables/comments.toml has %q, which no pattern has", l, english)
		}
	}
}

func TestGermanFlagErrors(t *testing.T) {
	for flags, want := range map[string]string{
		"--colour never": "life: die Option --colour gibt es nicht; meinst du --color?\n",
		"-c":             "life: nach -c fehlt ein Wert; \"life --help\" zeigt die Optionen\n",
		"--color blau":   "life: --color ist auto, always oder never, nicht \"blau\"\n",
	} {
		var out bytes.Buffer
		status := Program{Stderr: &out}.Run(t.Context(), strings.Fields("--language de "+flags)...)
		if out.String() != want || status != 2 {
			t.Errorf("%s: status %d and %q, not %q", flags, status, &out, want)
		}
	}
}

func TestGermanSession(t *testing.T) {
	for line, want := range map[string]string{
		"stepp":                          `-c:1: den Befehl "stepp" gibt es nicht; meinst du step?`,
		"hilfe":                          "meinst du help?",
		"step x":                         `step: "x" ist keine ganze Zahl`,
		"toggle":                         "toggle: X Y fehlt; so geht es: toggle X Y ...",
		"load gleitr":                    `es gibt keine Datei und kein Muster "gleitr"; meinst du gleiter?`,
		"source nowhere":                 `"nowhere" lässt sich nicht lesen: Datei oder Ordner nicht gefunden`,
		"load kroete; census":            "1 Kröte",
		"load KRÖTE; census --json":      `"toad"`,
		"load bienenstock; analyze":      "Bienenstock",
		"random":                         "Hinweis: so bekommst du",
		"set rule B9/S23":                `die Regel "B9/S23" zählt bis 9, aber eine Zelle hat nur 8 Nachbarn`,
		"set rule B0/S8":                 "würde die endlose Ebene füllen",
		"draw; x = 3, y = 1; 2o?o!; end": `Spalte 3: "?" gehört nicht hierher; in RLE steht b`,
		"draw; x = 3, y = 1; 3o; end":    `der RLE-Text endet nicht mit "!"`,
		"load glider; move 2^62 0":       "Koordinaten und Generationen enden bei 2^62",
		"let x 1; echo {x/0}":            "durch null",
		"about gleiter":                  "Das kleinste Raumschiff",
		"patterns Periode 15":            "pentadecathlon",
		"load pulsar; analyze":           "42,7",
		"help rules":                     "B wie born",
		"judge":                          "judge braucht eine Datei",
		"ask Wie viele 8":                "gehört in doppelte Anführungszeichen",
		"help undo":                      "Macht die letzte Änderung",
		"set language en; load x; undo":  `there is no file`,
	} {
		var out bytes.Buffer
		Program{Stdout: &out, Stderr: &out}.Run(t.Context(), "--language", "de", "-c", line)
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s: %q lacks %q", line, out.String(), want)
		}
	}
}
