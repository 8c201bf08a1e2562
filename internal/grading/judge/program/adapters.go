package program

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed adapters/*.py adapters/*.cjs adapters/*.java adapters/goadapter/*.go
var adapters embed.FS

func adapter(name string) []byte {
	content, _ := adapters.ReadFile("adapters/" + name) // the names are constants
	return content
}

// adapterFiles returns the names that match a pattern, as adapter takes them.
func adapterFiles(pattern string) []string {
	folder, _ := fs.Sub(adapters, "adapters") // the path and the patterns are constants
	names, _ := fs.Glob(folder, pattern)
	return names
}

func (l *language) hasAdapter() bool { return l != c && l != cpp }

// withAdapter returns the sources with what must be built into them for their functions to be called.
func (s sources) withAdapter() sources {
	add := func(name string, content []byte) {
		s.files = append(slices.Clip(s.files), sourceFile{name: name, content: content, courses: true})
	}
	switch s.language {
	case python:
		s.files = slices.Clone(s.files)
		for i, f := range s.files {
			s.files[i].content = withoutMagic(f.content)
		}
	case java:
		add("LifeAdapter.java", adapter("LifeAdapter.java"))
	case golang:
		s = s.asLibrary().withoutForeignPackages()
		add("life_adapter.go", goMain(s))
		for _, name := range adapterFiles("goadapter/*.go") {
			add(filepath.FromSlash(name), adapter(name))
		}
	}
	return s
}

// adapterCommand returns the command that runs the adapter on what was built.
func (p *Program) adapterCommand(s sources) ([]string, error) {
	var paths []string
	for _, name := range s.names() {
		paths = append(paths, filepath.Join(p.sources(), name))
	}
	// The sources have a folder to themselves, where their names cannot hide a module from the adapter.
	install := func(names ...string) (failure error) {
		for _, name := range names {
			failure = errors.Join(failure, os.WriteFile(filepath.Join(p.folder, name), adapter(name), 0o600))
		}
		return failure
	}
	switch s.language {
	case python:
		command := []string{filepath.Join(p.folder, "adapter.py"), string(p.Kind), p.sources()}
		return slices.Concat([]string{p.tool.path}, p.options, command, paths), install(adapterFiles("*.py")...)
	case javaScript:
		return append([]string{p.tool.path, filepath.Join(p.folder, "adapter.cjs"), p.sources()}, paths...), install("adapter.cjs")
	case java:
		classes := slices.DeleteFunc(javaClasses(p.sources()), func(name string) bool { return strings.HasPrefix(name, "LifeAdapter") })
		return slices.Concat(javaCommand(p.tool, p.sources()), []string{"LifeAdapter"}, classes), nil
	}
	return native(p.tool, p.sources(), ""), nil
}

// javaClasses returns the names of the classes that were built in a folder.
func javaClasses(folder string) []string {
	var names []string
	_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error { // the function never fails
		if name, ok := strings.CutSuffix(path, ".class"); ok {
			names = append(names, strings.ReplaceAll(name, "/", "."))
		}
		return nil
	})
	return names
}
