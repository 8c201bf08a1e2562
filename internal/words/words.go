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
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// A Sentence is an entry of the catalogue with its values, in no language yet.
type Sentence struct {
	ID     string
	values []any
}

// Of returns a sentence. Values alternate with their names: "cell", p, "count", 3.
// A value may itself be a Sentence, such as the name of a direction, or any other error.
func Of(id string, namesAndValues ...any) Sentence { return Sentence{id, namesAndValues} }

// Error returns the sentence in English, so that one can be returned as an error.
func (s Sentence) Error() string { return English.Say(s) }

// sentence lets an error type embed a Sentence.
func (s Sentence) sentence() Sentence { return s }

// Is makes sentences with the same ID the same error.
func (s Sentence) Is(target error) bool {
	other, ok := target.(Sentence)
	return ok && other.ID == s.ID
}

// Unwrap returns the errors among the values.
func (s Sentence) Unwrap() (causes []error) {
	for _, value := range s.values {
		if cause, ok := value.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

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

// Names lists the Languages as users write them.
func Names() (names []string) {
	for _, l := range Languages() {
		names = append(names, l.String())
	}
	return names
}

func (l Language) String() string { return string(cmp.Or(l, English)) }

// OfLocale returns the language for a locale such as "de_AT.UTF-8" or "de-CH", or else English.
func OfLocale(locale string) Language {
	locale, _, _ = strings.Cut(strings.ReplaceAll(locale, "_", "-"), ".")
	locale, _, _ = strings.Cut(locale, "@")
	base, _, _ := strings.Cut(locale, "-")
	for _, name := range []string{locale, base} {
		if slices.Contains(Languages(), Language(name)) {
			return Language(name)
		}
	}
	return English
}

// Explain returns an error's message, with every Sentence that it is or wraps in this language.
func (l Language) Explain(err error) string {
	var causes []error
	switch err := err.(type) { //nolint:errorlint // this is the unwrapping
	case interface{ sentence() Sentence }:
		return l.Say(err.sentence())
	case interface{ Unwrap() error }:
		causes = []error{err.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = err.Unwrap()
	}
	message := err.Error()
	for _, cause := range causes {
		if cause != nil && cmp.Or(l, English) != English {
			message = strings.Replace(message, cause.Error(), l.Explain(cause), 1)
		}
	}
	return message
}

// Sprintf is fmt's, with the Sentences and other errors among the arguments in this language.
func (l Language) Sprintf(format string, args ...any) string {
	said := slices.Clone(args)
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			said[i] = l.Explain(err)
		}
	}
	return fmt.Sprintf(format, said...)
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
		switch inner := value.(type) {
		case error:
			value = l.Explain(inner)
		case Declared:
			value = l.Declared(string(inner))
		case Pattern:
			value = l.Pattern(string(inner))
		}
		values[s.values[i].(string)] = value
	}
	config := i18n.LocalizeConfig{MessageID: s.ID, TemplateData: values, PluralCount: pluralCount(values["count"])}
	said := l.Files("*").say(&config)
	if said == "" {
		return English.Files("*").say(&config)
	}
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
