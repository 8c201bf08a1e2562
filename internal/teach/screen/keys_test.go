package screen

import (
	"os"
	"strings"
	"testing"
)

func TestTheManualHasTheKeys(t *testing.T) {
	page, err := os.ReadFile("../../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	table := "|---|---|\n"
	for line := range strings.Lines(KeyHelp()) {
		names, does, _ := strings.Cut(strings.TrimSpace(line), "  ")
		table += "| `" + strings.ReplaceAll(names, ", ", "`, `") + "` | " + strings.TrimSpace(does) + " |\n"
	}
	if !strings.Contains(strings.ReplaceAll(string(page), "\r\n", "\n"), table+"\n") {
		t.Errorf("docs/teaching.md should have these rows:\n%s", table)
	}
}
