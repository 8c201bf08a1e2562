package variables

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"life/shell"
)

// A Scope is what is known of a script's variables without running it.
type Scope struct {
	// values has some that each variable is sure to take, or none if they depend on the run.
	values map[string][]string
	open   bool
}

// NewScope returns the scope of a script that may be given the variables of a set.
func NewScope(given Set) *Scope {
	s := &Scope{values: map[string][]string{Generation: nil, Population: nil, Student: nil}}
	for name := range given.values {
		s.values[name] = nil
	}
	return s
}

// Declare notes that a variable is set, and to what. Of one that is set in two places no value is trusted.
func (s *Scope) Declare(name string, values []string) {
	const mostTrials = 200
	_, again := s.values[name]
	if again || slices.ContainsFunc(values, func(value string) bool { return strings.Contains(value, "{") }) {
		values = nil
	}
	s.values[name] = values[:min(len(values), mostTrials)]
}

// Open notes that any variable may have been set to anything. A nil Scope is open already.
func (s *Scope) Open() {
	if s != nil {
		s.open = true
	}
}

// Trials yields Fillers for one statement, until every known value of the variables in it has been filled in once.
func (s *Scope) Trials() iter.Seq[Filler] {
	return func(yield func(Filler) bool) {
		if s == nil || s.open {
			yield(Unknown)
			return
		}
		for trial, trials := 0, 1; trial < trials; trial++ {
			lookup := func(name string) (string, error) {
				values := s.values[name]
				if len(values) == 0 {
					return "", shell.ErrUnknownValue
				}
				trials = max(trials, len(values))
				return values[trial%len(values)], nil
			}
			if !yield(func(text string) (string, error) { return s.fill(text, lookup) }) {
				return
			}
		}
	}
}

func (s *Scope) fill(text string, lookup func(string) (string, error)) (string, error) {
	declared := func(name string) bool {
		_, declared := s.values[name]
		return declared
	}
	return replace(text, func(e expression) (string, bool, error) {
		missing := slices.IndexFunc(e.names, func(name string) bool { return !declared(name) })
		switch {
		case missing < 0:
			value, err := e.value(lookup)
			return value, true, err
		case slices.ContainsFunc(e.names, func(name string) bool { return declared(name) && !isFigure(name) && name != Student }):
			return "", false, notSet(e.names[missing], slices.Sorted(maps.Keys(s.values)))
		}
		return "", false, nil
	})
}
