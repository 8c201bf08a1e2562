// Package library holds the patterns that can be loaded by name: those built
// into the program, and those in the folders of LIFE_PATH. A Finder looks for a
// name among the user's files first.
//
// A built-in pattern is a file patterns/KIND/NAME.rle. Its first comment is its
// summary, and a comment "Also called: a, b" gives its other names.
package library

import (
	"context"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"life/engine"
	"life/internal/formats"
	"life/internal/system/text"
)

//go:embed patterns
var embedded embed.FS

// An Entry is one pattern of the library.
type Entry struct {
	Name    string
	Kind    string // one of Kinds, or "file" for a pattern from LIFE_PATH
	Summary string
	Aliases []string
	Path    string // of a pattern from LIFE_PATH; empty for a built-in one

	embedded string
}

// Kinds returns the kinds of built-in patterns, in the order in which a course meets them.
func Kinds() []string {
	return []string{"still life", "oscillator", "spaceship", "seed", "methuselah", "gun", "eater", "reflector", "gate", "puffer", "growth", "other rule"}
}

var builtIn = sync.OnceValue(func() (entries []Entry) {
	for _, kind := range Kinds() {
		names, _ := fs.Glob(embedded, "patterns/"+strings.ReplaceAll(kind, " ", "-")+"/*.rle") // the glob is well formed
		first := len(entries)
		for _, name := range names {
			entries = append(entries, describe(name, kind))
		}
		slices.SortFunc(entries[first:], func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	}
	return entries
})

const aliasLabel = "Also called: "

// describe reads only a file's comments, so that a look-up need not parse every pattern.
func describe(file, kind string) Entry {
	entry := Entry{Name: strings.TrimSuffix(path.Base(file), ".rle"), Kind: kind, embedded: file}
	content, _ := embedded.ReadFile(file) // it was just listed
	for line := range strings.Lines(string(content)) {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(line), "#C ")
		if aliases, ok := strings.CutPrefix(comment, aliasLabel); ok {
			entry.Aliases = strings.Split(aliases, ", ")
		} else if isComment && entry.Summary == "" {
			entry.Summary = comment
		}
	}
	return entry
}

// BuiltIn returns the built-in patterns, by kind and then by name.
func BuiltIn() []Entry { return slices.Clone(builtIn()) }

// All returns the built-in patterns, then those in the folders of LIFE_PATH.
func All() []Entry { return slices.Concat(builtIn(), fromLifePath()) }

// FindBuiltIn is Find without LIFE_PATH.
func FindBuiltIn(name string) (Entry, bool) {
	if entry, found := find(builtIn(), name); found {
		return entry, true
	}
	return findTranslated(name)
}

// Find returns the first pattern of All with the given name or alias. It
// ignores letter case, spaces and hyphens. Names in other languages come last.
func Find(name string) (Entry, bool) {
	if entry, found := findInEnglish(name); found {
		return entry, true
	}
	return findTranslated(name)
}

func findInEnglish(name string) (Entry, bool) {
	if entry, found := find(builtIn(), name); found {
		return entry, true
	}
	return find(fromLifePath(), name)
}

func find(entries []Entry, name string) (Entry, bool) {
	wanted := fold(name)
	for _, entry := range entries {
		if fold(entry.Name) == wanted || slices.ContainsFunc(entry.Aliases, func(alias string) bool { return fold(alias) == wanted }) {
			return entry, true
		}
	}
	return Entry{}, false
}

// Search returns the patterns of All that have the given kind or, if none has,
// that mention the words in their name or summary.
func Search(words string) []Entry {
	wanted, all := fold(words), All()
	ofKind := func(e Entry) bool { return wanted == fold(e.Kind) || wanted == fold(e.Kind)+"s" }
	if slices.ContainsFunc(all, ofKind) {
		return slices.DeleteFunc(all, func(e Entry) bool { return !ofKind(e) })
	}
	return slices.DeleteFunc(all, func(e Entry) bool {
		return !mentions(e.Summary, words) && !slices.ContainsFunc(append([]string{e.Name, e.Kind}, e.Aliases...), func(name string) bool {
			return strings.Contains(fold(name), wanted)
		})
	})
}

// mentions looks for whole words, so that "period 3" does not find period 30.
func mentions(sentence, words string) bool {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return strings.ContainsRune(" ,.:;()", r) }), " ") + " "
	}
	return strings.Contains(spaced(sentence), spaced(words))
}

// fold returns what matters of a name. Systems differ in whether an accent is
// stored as a character of its own.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("-_'’", r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text.Normalize(name))
}

// Load returns the pattern without a position or a board, so that it is centred
// on the board that there is. It names its rule only if that is not B3/S23.
// A file from LIFE_PATH keeps its board if it has edges, as it needs them to work.
func (e Entry) Load(ctx context.Context) (formats.Pattern, error) {
	file, err := e.open()
	if err != nil {
		return formats.Pattern{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	p, err := formats.Read(ctx, file, formats.Source{Name: e.Path + e.embedded})
	if err != nil {
		return formats.Pattern{}, err
	}
	if p.Rule != nil && *p.Rule == engine.Conway() {
		p.Rule = nil
	}
	if p.Edges != nil && *p.Edges != engine.Open {
		return p, nil
	}
	p.Placed, p.Board, p.Edges = false, engine.Rect{}, nil
	p.Cells, err = p.Cells.Normalize()
	return p, err
}
