package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The table in docs/architecture.md is the order in which packages may import each other.
func TestImportsPointOneWay(t *testing.T) {
	architecture, err := os.ReadFile("../../docs/architecture.md")
	must(t, err)
	rows := map[string]int{}
	for i, row := range regexp.MustCompile(`(?m)^\| ([a-z0-9/., ]+) \|`).FindAllStringSubmatch(string(architecture), -1) {
		for name := range strings.SplitSeq(row[1], ", ") {
			rows[path.Join("life", strings.TrimSuffix(name, "main.go"))] = i + 1
		}
	}
	// A package with no row of its own shares that of the folder it is in.
	rowOf := func(name string) int {
		for rows[name] == 0 && path.Dir(name) != "life" {
			name = path.Dir(name)
		}
		return rows[name]
	}

	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "life/...").Output()
	must(t, err)
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		if rowOf(paths[0]) == 0 {
			t.Errorf("%s is not in the table", paths[0])
		}
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, "life/") && rowOf(imported) < rowOf(paths[0]) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
		}
	}
}

// What differs between commands is declared with them, in their traits.
func TestNoPackageTestsACommandsName(t *testing.T) {
	byName := regexp.MustCompile(`\bc\.Name\(\)( [!=]= |, "[a-z][a-z ]*"\)| \{)|\}, c\.Name\(\)\)|:= c\.Name\(\)[;\n]`)
	must(t, filepath.WalkDir("../..", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := os.ReadFile(name)
		if found := byName.Find(source); found != nil {
			t.Errorf("%s has %q", name, found)
		}
		return err
	}))
}
