package program

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// parseGo returns a file whose positions are offsets plus one. One that does not parse is empty, and left to the compiler.
func parseGo(source []byte) *ast.File {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return &ast.File{}
	}
	return file
}

// goMain returns a main function that hands the student's functions and globals to the
// adapter, since Go cannot look them up by name.
func goMain(s sources) []byte {
	var functions, globals strings.Builder
	for _, f := range s.files {
		for _, declaration := range parseGo(f.content).Decls {
			switch d := declaration.(type) {
			case *ast.FuncDecl:
				functions.WriteString(goFunction(d, f.content))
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

func goFunction(d *ast.FuncDecl, source []byte) string {
	value, fields := d.Name.Name, d.Type.Params.List
	if d.Recv != nil && len(d.Recv.List) == 1 {
		receiver := d.Recv.List[0].Type
		value, fields = "("+string(source[receiver.Pos()-1:receiver.End()-1])+")."+value, slices.Concat(d.Recv.List, fields)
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

// withoutForeignPackages blanks the imports from outside the standard library, such as a
// window's, and all that needs them. Lines keep their numbers.
func (s sources) withoutForeignPackages() sources {
	s.files = slices.Clone(s.files)
	gone := map[string]bool{}
	for known := -1; known < len(gone); {
		known = len(gone)
		for i, f := range s.files {
			s.files[i].content = withoutNames(slices.Clone(f.content), gone)
		}
	}
	if len(gone) > 0 {
		for _, f := range s.files {
			file := parseGo(f.content)
			blankImports(f.content, file, func(_, name string) bool { return !mentions(file, map[string]bool{name: true}) })
		}
	}
	return s
}

// withoutNames blanks the foreign imports and what mentions a name that is gone, and adds the names that go with those.
func withoutNames(source []byte, gone map[string]bool) []byte {
	file := parseGo(source)
	blankImports(source, file, func(path, name string) bool {
		host, _, _ := strings.Cut(path, "/")
		if strings.Contains(host, ".") {
			gone[name] = true
		}
		return strings.Contains(host, ".")
	})
	drop := func(node ast.Node, names ...*ast.Ident) {
		blank(source, node)
		for _, name := range names {
			gone[name.Name] = true
		}
		delete(gone, "_")
	}
	for _, declaration := range file.Decls {
		if d, ok := declaration.(*ast.FuncDecl); ok && mentions(d, gone) {
			drop(d, d.Name)
		}
		eachSpec(declaration, func(spec ast.Spec, whole ast.Node) {
			if value, ok := spec.(*ast.ValueSpec); ok && mentions(value, gone) {
				drop(whole, value.Names...)
			}
			if named, ok := spec.(*ast.TypeSpec); ok {
				// A struct may hold the board beside the window.
				if fields, ok := named.Type.(*ast.StructType); ok {
					for _, field := range fields.Fields.List {
						if mentions(field.Type, gone) {
							drop(field, field.Names...)
						}
					}
				} else if mentions(named, gone) {
					drop(whole, named.Name)
				}
			}
		})
	}
	return source
}

// eachSpec calls f with each part of a declaration, and with what must go if that part does.
func eachSpec(declaration ast.Decl, f func(spec ast.Spec, whole ast.Node)) {
	if d, ok := declaration.(*ast.GenDecl); ok {
		for _, spec := range d.Specs {
			if d.Lparen.IsValid() {
				f(spec, spec)
			} else {
				f(spec, d)
			}
		}
	}
}

func blankImports(source []byte, file *ast.File, unwanted func(path, name string) bool) {
	// A package is named after the end of its path, less a version and a go- or the like.
	usualName := regexp.MustCompile(`(\w+)(?:[./]v[\d.]+(?:-\w+)?)?$`)
	for _, declaration := range file.Decls {
		eachSpec(declaration, func(spec ast.Spec, whole ast.Node) {
			if imported, ok := spec.(*ast.ImportSpec); ok {
				path := strings.Trim(imported.Path.Value, "\"`")
				name := append(usualName.FindStringSubmatch(strings.TrimSuffix(path, "-go")), "", "")[1]
				if imported.Name != nil {
					name = imported.Name.Name
				}
				if unwanted(path, name) {
					blank(source, whole)
				}
			}
		})
	}
}

func mentions(node ast.Node, names map[string]bool) (found bool) {
	ast.Inspect(node, func(inner ast.Node) bool {
		name, ok := inner.(*ast.Ident)
		found = found || ok && names[name.Name]
		_, isImport := inner.(*ast.ImportSpec)
		return !isImport
	})
	return found
}

func blank(source []byte, node ast.Node) {
	for at := node.Pos() - 1; at < node.End()-1; at++ {
		if source[at] != '\n' {
			source[at] = ' '
		}
	}
}
