// Package words is the catalogue of sentences. Each language is a folder of TOML
// files beside this one, in go-i18n's format:
//
//	[guess.miss]
//	one = "{{.cell}} had {{.count}} live neighbour."
//	other = "{{.cell}} had {{.count}} live neighbours."
//
// An entry is a whole sentence, so that a translator can reorder all of it. The
// value called count chooses the plural form. Code writes an entry's ID and the
// names of its values as literals, which lets a test hold code and catalogue equal.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var catalogue embed.FS

// A Sentence is an entry of the catalogue with its values, in no language yet.
type Sentence struct {
	ID     string
	values []any
}

// Of returns a sentence. Values alternate with their names: "cell", p, "count", 3.
// A value may itself be a Sentence, such as the name of a direction.
func Of(id string, namesAndValues ...any) Sentence { return Sentence{id, namesAndValues} }

// Error returns the sentence in English, so that one can be returned as an error.
func (s Sentence) Error() string { return English.Say(s) }

// A Language is the name of a folder of the catalogue. The zero Language is English.
type Language string

// English is the language that has every sentence.
const English Language = "en"

// Languages lists those that the catalogue has.
func Languages() (all []Language) {
	folders, _ := catalogue.ReadDir(".") // embedded files cannot fail
	for _, folder := range folders {
		all = append(all, Language(folder.Name()))
	}
	return all
}

// Text is short for Say(Of(id, namesAndValues...)).
func (l Language) Text(id string, namesAndValues ...any) string {
	return l.Say(Of(id, namesAndValues...))
}

// Say puts a sentence into words. The zero Sentence is "".
func (l Language) Say(s Sentence) string {
	if s.ID == "" {
		return ""
	}
	values := map[string]any{}
	for i := 0; i < len(s.values); i += 2 {
		value := s.values[i+1]
		if inner, ok := value.(Sentence); ok {
			value = l.Say(inner)
		}
		values[s.values[i].(string)] = value
	}
	config := i18n.LocalizeConfig{MessageID: s.ID, TemplateData: values, PluralCount: pluralCount(values["count"])}
	// The only error that the catalogue's test leaves possible comes with the sentence in English.
	said, _ := i18n.NewLocalizer(bundle(), string(l)).Localize(&config)
	return said
}

// pluralCount shortens a count that may not fit an int64. No language's plural
// depends on more than the last six digits.
func pluralCount(count any) any {
	if count == nil {
		return nil
	}
	digits := fmt.Sprint(count)
	if len(digits) > 18 {
		return "1" + digits[len(digits)-6:]
	}
	return digits
}

// bundle reads the catalogue when the first sentence is needed, which keeps it out of start-up.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	for _, l := range Languages() {
		paths, _ := fs.Glob(catalogue, string(l)+"/*.toml")
		for _, path := range paths {
			content, _ := catalogue.ReadFile(path)
			b.MustParseMessageBytes(language.MustParse(string(l)), content, toml.Unmarshal)
		}
	}
	return b
})
