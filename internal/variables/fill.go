package variables

import (
	"fmt"
	"slices"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// The limits that docs/limits.md states.
const (
	longestArithmetic = 200
	mostDigits        = 200
	longestValue      = 1 << 20
)

// A Filler replaces what stands in braces, as shell.Config.Fill does.
type Filler = func(text string) (string, error)

// Fill replaces each pair of braces that names a variable, the generation or the
// population. figure gives the last two. Other braces stay as they are, and a
// value is never searched for braces of its own.
func Fill(text string, s Set, figure func(name string) string) (string, error) {
	return replace(text, func(e expression) (string, bool, error) {
		if !slices.ContainsFunc(e.names, s.has) && !e.hasOnlyFigures() {
			return "", false, nil
		}
		return s.evaluate(e, figure)
	})
}

// FillVariables is Fill for only those braces that name a variable.
func FillVariables(text string, s Set, figure func(name string) string) (string, error) {
	return replace(text, func(e expression) (string, bool, error) {
		if !slices.ContainsFunc(e.names, s.has) {
			return "", false, nil
		}
		return s.evaluate(e, figure)
	})
}

// Unknown is the Filler for a script that has not run yet, in which any name may turn out to be a variable.
func Unknown(text string) (string, error) {
	return replace(text, func(expression) (string, bool, error) { return "", false, shell.ErrUnknownValue })
}

func (s Set) has(name string) bool {
	_, set := s.Value(name)
	return set
}

func (s Set) evaluate(e expression, figure func(string) string) (string, bool, error) {
	value, err := e.value(func(name string) (string, error) {
		if isFigure(name) {
			return figure(name), nil
		}
		if value, set := s.Value(name); set {
			return value, nil
		}
		return "", notSet(name, s.Names())
	})
	return value, true, err
}

func notSet(name string, others []string) error {
	return words.Of("typed.no_variable", "name", text.Quote(name), "hint", words.DidYouMean(name, others))
}

// replace offers to valueOf each pair of braces that holds a name, or arithmetic with names.
func replace(line string, valueOf func(expression) (value string, replaces bool, err error)) (string, error) {
	var filled strings.Builder
	for part := range strings.SplitAfterSeq(line, "}") {
		if open := strings.LastIndexByte(part, '{'); open >= 0 && strings.HasSuffix(part, "}") {
			if e, ok := parse(part[open+1 : len(part)-1]); ok && len(e.names) > 0 {
				value, replaces, err := valueOf(e)
				if err != nil {
					return "", fmt.Errorf("%s: %w", text.Printable(part[open:]), err)
				}
				if replaces {
					part = part[:open] + value
				}
			}
		}
		filled.WriteString(part)
		if filled.Len() > len(line)+longestValue {
			return "", errTooLong
		}
	}
	return filled.String(), nil
}

var errTooLong = fmt.Errorf("the values in one argument take more than %d MiB", longestValue>>20)
