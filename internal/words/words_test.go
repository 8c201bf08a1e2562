package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"math/big"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

func TestPlurals(t *testing.T) {
	huge, _ := new(big.Int).SetString("100000000000000000000001", 10)
	for count, want := range map[any]string{0: "0 exercises.", 1: "1 exercise.", int64(2): "2 exercises.", huge: "001 exercises."} {
		if got := Language("").Text("lesson.solved", "solved", 0, "count", count); !strings.HasSuffix(got, want) {
			t.Errorf("%v: %q does not end in %q", count, got, want)
		}
	}
}

func TestCodeAndCatalogueAgree(t *testing.T) {
	english, used := entries(t, English), map[string]bool{}
	eachUse(t, func(place, id string, names []string) {
		used[id] = true
		entry := english[id]
		if entry == nil {
			t.Errorf("%s: %s is not in the catalogue", place, id)
		} else if want := placeholders(entry); !slices.Equal(names, want) {
			t.Errorf("%s: %s is given %v, but has %v", place, id, names, want)
		}
	})
	for id := range english {
		if !used[id] {
			t.Errorf("%s is in the catalogue, but no code says it", id)
		}
	}
}

func entries(t *testing.T, l Language) map[string]*i18n.Message {
	found := map[string]*i18n.Message{}
	paths, _ := fs.Glob(catalogue, string(l)+"/*.toml")
	for _, path := range paths {
		content, _ := catalogue.ReadFile(path)
		messages, err := i18n.ParseMessageBytes(content, toml.Unmarshal)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for _, m := range messages {
			if found[m.ID] != nil {
				t.Errorf("%s: %s is there twice", path, m.ID)
			}
			found[m.ID] = m
		}
	}
	return found
}

// placeholders returns the sorted names of the values that an entry needs.
func placeholders(m *i18n.Message) (names []string) {
	if m.One != "" {
		names = append(names, "count")
	}
	for _, action := range regexp.MustCompile(`{{.*?}}`).FindAllString(m.One+m.Other, -1) {
		for _, name := range regexp.MustCompile(`\.(\w+)`).FindAllStringSubmatch(action, -1) {
			names = append(names, name[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// eachUse visits every call of words.Of or Language.Text in the project's source.
func eachUse(t *testing.T, visit func(place, id string, names []string)) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && isUse(call) {
				var names []string
				for i := 1; i < len(call.Args); i += 2 {
					names = append(names, literal(call.Args[i]))
				}
				slices.Sort(names)
				visit(files.Position(call.Pos()).String(), literal(call.Args[0]), names)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func isUse(call *ast.CallExpr) bool {
	if own, ok := call.Fun.(*ast.Ident); ok { // in this package
		return own.Name == "Of" && literal(call.Args[0]) != ""
	}
	function, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || len(call.Args) == 0 {
		return false
	}
	from, _ := function.X.(*ast.Ident)
	return function.Sel.Name == "Of" && from != nil && from.Name == "words" || function.Sel.Name == "Text" && literal(call.Args[0]) != ""
}

func literal(e ast.Expr) string {
	if l, ok := e.(*ast.BasicLit); ok {
		text, _ := strconv.Unquote(l.Value)
		return text
	}
	return ""
}
