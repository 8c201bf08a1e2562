package library

import (
	"maps"
	"slices"
	"strings"

	"life/internal/words"
)

var withoutUmlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")

// InEnglish returns the name or kind that some language calls by the given name, or else that name.
// Every language counts, so that a script runs the same whoever runs it.
func InEnglish(name string) string {
	wanted := withoutUmlauts.Replace(fold(name))
	for _, l := range words.Languages() {
		for english, translated := range l.Table("patterns") {
			if withoutUmlauts.Replace(fold(translated)) == wanted {
				return english
			}
		}
	}
	return name
}

func findTranslated(name string) (Entry, bool) { return find(builtIn(), InEnglish(name)) }

// namesIn returns what a language calls the built-in patterns, in lower case as they are typed.
func namesIn(l words.Language) (names []string) {
	table := l.Table("patterns")
	for _, english := range slices.Sorted(maps.Keys(table)) {
		if !slices.Contains(Kinds(), english) {
			names = append(names, strings.ToLower(table[english]))
		}
	}
	return names
}

// Comment returns a pattern's comment in a language, if it is one of the library's.
func Comment(l words.Language, comment string) string {
	if aliases, ok := strings.CutPrefix(comment, aliasLabel); ok {
		return l.Text("library.aliases", "names", aliases)
	}
	return l.Comment(comment)
}

// SearchIn is Search, and then tries the translated names and the language's summaries.
func SearchIn(l words.Language, wanted string) []Entry {
	for _, english := range []string{wanted, InEnglish(wanted)} {
		if entries := Search(english); len(entries) > 0 {
			return entries
		}
	}
	return slices.DeleteFunc(BuiltIn(), func(e Entry) bool { return !mentions(l.Comment(e.Summary), wanted) })
}
