// Package variables is what stands in a script's braces: the variables, the
// arithmetic with them, and what is known of both before the script runs.
package variables

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"life/internal/system/text"
	"life/internal/words"
)

// The names that have a meaning. The first two are figures of the world, and cannot be set.
const (
	Generation = "generation"
	Population = "population"
	Student    = "student" // a lesson keeps it
)

func isFigure(name string) bool { return name == Generation || name == Population }

// A Set is variables with their values. It never changes, and the zero Set is empty.
type Set struct{ values map[string]string }

// A value holds only what one word of a script can, so that record can write it.
var asOneWord = strings.NewReplacer(`"`, "'", "\n", " ", "\r", " ")

// With returns the set with one variable set.
func (s Set) With(name, value string) Set {
	return Set{map[string]string{name: asOneWord.Replace(value)}}.Over(s)
}

// Over returns the variables of both sets, and where both have one, the value in s.
func (s Set) Over(other Set) Set {
	values := make(map[string]string, len(s.values)+len(other.values))
	maps.Copy(values, other.values)
	maps.Copy(values, s.values)
	return Set{values}
}

// Only returns the set without any variable but the given one.
func (s Set) Only(name string) Set {
	if value, set := s.Value(name); set {
		return Set{}.With(name, value)
	}
	return Set{}
}

// Value returns the value of a variable.
func (s Set) Value(name string) (value string, set bool) {
	value, set = s.values[name]
	return value, set
}

// Names returns the variables in alphabetical order.
func (s Set) Names() []string { return slices.Sorted(maps.Keys(s.values)) }

// ParseName checks the name of a variable that is to be set.
func ParseName(word string) (string, error) {
	switch {
	case isFigure(word):
		return "", words.Of("variable.reserved", "name", "{"+word+"}")
	case !isName(word):
		return "", words.Of("variable.bad_name", "word", text.Quote(word))
	}
	return word, nil
}

func isName(word string) bool {
	return strings.IndexFunc(word, unicode.IsLetter) == 0 && !strings.ContainsFunc(word, func(r rune) bool { return !inWord(r) })
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
