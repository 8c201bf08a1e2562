package e2e

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add new names to testdata/promised/names.txt")

// What has been released stays for good, so the list of it only ever grows. A
// new name fails the test too, so that nothing is promised by accident.
func TestPromisedNames(t *testing.T) {
	const path = "testdata/promised/names.txt"
	listed, err := os.ReadFile(path)
	must(t, err)
	promised := strings.FieldsFunc(string(listed), func(r rune) bool { return r == '\n' || r == '\r' })
	offered := slices.Concat(flagNames(t), commandNames(t), goNames(t))
	if *promise {
		promised = slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, offered))))
		must(t, os.WriteFile(path, []byte(strings.Join(promised, "\n")+"\n"), 0o666))
	}
	for _, name := range promised {
		if !slices.Contains(offered, name) {
			t.Errorf("a promise is broken: %s", name)
		}
	}
	for _, name := range offered {
		if !slices.Contains(promised, name) {
			t.Errorf("%s is new; to promise it for good, run go test ./internal/e2e -run Promised -promise", name)
		}
	}
}

func flagNames(t *testing.T) (names []string) {
	for _, match := range regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)`).FindAllStringSubmatch(output(t, "--help"), -1) {
		for _, name := range slices.DeleteFunc(match[1:], func(name string) bool { return name == "" }) {
			names = append(names, "flag "+name)
		}
	}
	return names
}

// commandNames reads the reference, which another test keeps true to the table.
func commandNames(t *testing.T) (names []string) {
	reference, err := os.ReadFile("../../docs/commands.md")
	must(t, err)
	parts := regexp.MustCompile("(?m)^####? (.*?)\r?$|^- `(--[a-z-]+)|Also\\scalled\\s([^.]*)\\.")
	command := ""
	for _, match := range parts.FindAllStringSubmatch(string(reference), -1) {
		if match[1] != "" {
			command = "command " + match[1]
		}
		names = append(names, strings.TrimSpace(command+" "+match[2]))
		for _, alias := range strings.Fields(match[3]) {
			if alias != "or" {
				names = append(names, command+" as "+alias)
			}
		}
	}
	return names
}

func goNames(t *testing.T) (names []string) {
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", "life").Output()
	must(t, err)
	compiled := map[string]string{}
	for line := range strings.Lines(string(listing)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		compiled[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	for path := range compiled {
		if !strings.HasPrefix(path, "life/") || strings.Contains(path, "/internal/") {
			continue
		}
		p, err := packages.Import(path)
		must(t, err)
		for _, name := range p.Scope().Names() {
			names = append(names, describe("go "+p.Name(), p.Scope().Lookup(name))...)
		}
	}
	return names
}

// describe lists an exported object with its type, and then its members.
func describe(owner string, object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	name := owner + "." + object.Name()
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprint(name, " = ", constant.Val())}
	}
	if _, ok := object.(*types.TypeName); !ok {
		return []string{name + " " + spell(object.Type())}
	}
	names := []string{name}
	for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
		names = append(names, describe(name, method.Obj())...)
	}
	if structure, ok := object.Type().Underlying().(*types.Struct); ok {
		for field := range structure.Fields() {
			names = append(names, describe(name, field)...)
		}
	}
	return names
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(t types.Type) string {
	spelled := regexp.MustCompile(`(\(|, )\w+ `).ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
	return regexp.MustCompile(`\) \(([^,()]*)\)`).ReplaceAllString(spelled, ") $1")
}
