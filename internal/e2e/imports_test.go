package e2e

import (
	"os/exec"
	"strings"
	"testing"
)

// layer ranks a package. Each may import only its own layer and lower ones.
func layer(path string) int {
	switch path = strings.TrimPrefix(path, "life/"); {
	case path == "life":
		return 5
	case path == "commands":
		return 4
	case path == "internal/world":
		return 2
	case strings.HasPrefix(path, "engine"):
		return 1
	case path == "shell", path == "internal/text", path == "internal/term", path == "internal/files", path == "internal/atomicfile", path == "internal/sandbox":
		return 0 // these know nothing about Life
	}
	return 3
}

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "life/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, "life/") && layer(imported) > layer(paths[0]) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}
