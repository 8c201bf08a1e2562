package program

import (
	"embed"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed adapters/*.py adapters/*.cjs adapters/*.java adapters/goadapter/adapter.go
var adapters embed.FS

func adapter(name string) []byte {
	content, _ := adapters.ReadFile("adapters/" + name) // the names are constants
	return content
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
		s = s.asLibrary()
		add("life_adapter.go", goMain(s))
		add(filepath.Join("goadapter", "adapter.go"), adapter("goadapter/adapter.go"))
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
		return slices.Concat([]string{p.tool.path}, p.options, command, paths), install("adapter.py", "life_loading.py", "life_functions.py")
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

// goMain returns a main function that hands the student's functions and globals to the
// adapter, since Go cannot look them up by name. What does not parse is left to the compiler.
func goMain(s sources) []byte {
	var functions, globals strings.Builder
	for _, f := range s.files {
		file, err := parser.ParseFile(token.NewFileSet(), f.name, f.content, parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		for _, declaration := range file.Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				functions.WriteString(goFunction(d))
			case *ast.GenDecl:
				for _, spec := range d.Specs {
					if value, ok := spec.(*ast.ValueSpec); ok && d.Tok == token.VAR && value.Names[0].Name != "_" {
						fmt.Fprintf(&globals, "%q: &%[1]s,\n", value.Names[0].Name)
					}
				}
			}
		}
	}
	const main = "package main\nimport lifeAdapter \"./goadapter\"\nfunc main() {\nlifeAdapter.Serve([]lifeAdapter.Function{\n%s}, map[string]interface{}{\n%s})\n}\n"
	return fmt.Appendf(nil, main, functions.String(), globals.String())
}

func goFunction(d *ast.FuncDecl) string {
	value, fields := d.Name.Name, d.Type.Params.List
	if d.Recv != nil && len(d.Recv.List) == 1 {
		value, fields = "("+types.ExprString(d.Recv.List[0].Type)+")."+value, slices.Concat(d.Recv.List, fields)
	}
	if generic := d.Type.TypeParams != nil || strings.Contains(value, "["); generic || d.Name.Name == "_" || value == "init" {
		return ""
	}
	params := []string{}
	for _, field := range fields {
		for _, name := range field.Names {
			params = append(params, name.Name)
		}
		if len(field.Names) == 0 {
			params = append(params, "")
		}
	}
	return fmt.Sprintf("{%q, %q, %[1]s, %#[3]v},\n", value, d.Name.Name, params)
}
