package live

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"life/internal/workspace"
)

var update = flag.Bool("update", false, "rewrite the keys in docs/live-view.md")

func TestTheManualHasTheKeys(t *testing.T) {
	const path = "../../../docs/live-view.md"
	v := &View{Host: Host{Workspace: workspace.New()}}
	table := func(heading string, inHand bool) string {
		lines := "\n| " + heading + " | Does |\n|---|---|\n"
		for _, row := range v.help(inHand) {
			lines += "| `" + strings.ReplaceAll(row[0], ", ", "`, `") + "` | " + row[1] + " |\n"
		}
		return lines
	}
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	got := strings.ReplaceAll(string(page), "\r\n", "\n")
	tables := "<!-- Generated: go test ./internal/view/live -update -->\n" +
		table("Key", false) + table("With a selection, or a part in hand", true) + "\n<!-- end of keys -->"
	generated := regexp.MustCompile(`(?s)<!--.*<!-- end of keys -->`)
	if *update {
		err = os.WriteFile(path, []byte(generated.ReplaceAllLiteralString(got, tables)), 0o666)
	} else if generated.FindString(got) != tables {
		t.Errorf("%s is stale; run go test ./internal/view/live -update", path)
	}
	if err != nil {
		t.Fatal(err)
	}
}
