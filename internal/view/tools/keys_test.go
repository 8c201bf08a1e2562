package tools

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"life/internal/workspace"
)

var update = flag.Bool("update", false, "rewrite the keys in docs/live-view.md")

// inLiveView returns tools on a screen that answers every request but Try and Close.
func inLiveView() *Tools {
	t := New(workspace.New())
	t.Screen = map[Request]func(){}
	for request := range Interrupt + 1 {
		t.Screen[request] = func() {}
	}
	delete(t.Screen, Try)
	delete(t.Screen, Close)
	return t
}

func TestNoKeyHasTwoMeanings(t *testing.T) {
	for in := drawing; in <= picking; in <<= 1 {
		seen := map[rune]bool{}
		for _, key := range inLiveView().working(in) {
			for _, code := range key.codes {
				if seen[code] {
					t.Errorf("%q is bound twice in mode %d", code, in)
				}
				seen[code] = true
			}
		}
	}
}

func TestAHintNamesTheKeyThatDoesIt(t *testing.T) {
	tools := inLiveView()
	for tools.mode = drawing; tools.mode <= picking; tools.mode <<= 1 {
		for _, hint := range tools.Hints() {
			if got := tools.find(rune(hint.Keys[0])); got != hint.Request {
				t.Errorf("%q does %v in mode %d", hint, got, tools.mode)
			}
		}
	}
	if hints := inLiveView().Hints(); !slices.Contains(hints, Hint{ZoomIn, "+-", "zoom"}) {
		t.Errorf("the hints are %v", hints)
	}
}

func TestTheManualHasTheKeys(t *testing.T) {
	const path = "../../../docs/live-view.md"
	tools := inLiveView()
	name := func(row []string) string { return "| `" + strings.ReplaceAll(row[0], ", ", "`, `") + "` | " }
	tables := "<!-- Generated: go test ./internal/view/tools -update -->\n\n| Key | Does |\n|---|---|\n"
	for _, row := range tools.help(drawing) {
		tables += name(row) + row[1] + " |\n"
	}
	tables += "\n| Key | With | Does |\n|---|---|---|\n"
	among := func(in mode, row []string) bool {
		return slices.ContainsFunc(tools.help(in), func(other []string) bool { return slices.Equal(row, other) })
	}
	for _, row := range tools.help(selected | carrying) {
		switch {
		case among(drawing, row):
		case !among(carrying, row):
			tables += name(row) + "a selection | " + row[1] + " |\n"
		case !among(selected, row):
			tables += name(row) + "a part in hand | " + row[1] + " |\n"
		default:
			tables += name(row) + "either | " + row[1] + " |\n"
		}
	}
	tables += "\n<!-- end of keys -->"

	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got := strings.ReplaceAll(string(page), "\r\n", "\n")
	generated := regexp.MustCompile(`(?s)<!--.*<!-- end of keys -->`)
	if *update {
		err = os.WriteFile(path, []byte(generated.ReplaceAllLiteralString(got, tables)), 0o666)
	} else if generated.FindString(got) != tables {
		t.Errorf("%s is stale; run go test ./internal/view/tools -update", path)
	}
	if err != nil {
		t.Fatal(err)
	}
}
