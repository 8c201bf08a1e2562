package words

import (
	"cmp"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

var tables sync.Map // of map[string]string, by path

// Table returns the file tables/NAME.toml of a language, which the caller must not change.
// Tables translate what has its English elsewhere, and English has none.
func (l Language) Table(name string) map[string]string {
	if cmp.Or(l, English) == English {
		return nil
	}
	path := l.String() + "/tables/" + name + ".toml"
	if table, ok := tables.Load(path); ok {
		return table.(map[string]string)
	}
	table := map[string]string{}
	content, _ := catalogue.ReadFile(path) // a missing table translates nothing
	if err := toml.Unmarshal(content, &table); err != nil {
		panic(path + ": " + err.Error())
	}
	tables.Store(path, table)
	return table
}

// Declared is a value of a sentence that Language.Declared translates.
type Declared string

// Declared translates text that is declared with the commands, such as a summary. The
// English is its own key, so a translation is dropped as soon as that changes.
func (l Language) Declared(english string) string { return cmp.Or(l.Table("help")[english], english) }

// Pattern is a value of a sentence that Language.Pattern translates.
type Pattern string

// Pattern translates the name or the kind of a pattern of the library.
func (l Language) Pattern(name string) string { return cmp.Or(l.Table("patterns")[name], name) }

// Comment translates a comment of a pattern of the library. Any other stays as it is.
func (l Language) Comment(english string) string {
	return cmp.Or(l.Table("comments")[english], english)
}

// Command returns the command that somebody who types a word of this language is after, or "".
func (l Language) Command(word string) string { return l.Table("commands")[word] }

// Key translates the words in the name of a key or a use of the mouse, such as "n, space".
func (l Language) Key(name string) string {
	parts := strings.Split(name, ", ")
	for i, part := range parts {
		parts[i] = cmp.Or(l.Table("keys")[part], part)
	}
	return strings.Join(parts, ", ")
}
