package lesson

import (
	"fmt"
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/shell"
)

// Describe puts a call of expect into a learner's words. It leaves out the cells
// of "expect cells", which would give the answer away.
func Describe(c *shell.Call) string {
	if after := shell.Arg[int64](c, "--after"); after > 0 {
		return "after " + text.Count(after, "generation") + ", " + describe(c)
	}
	return describe(c)
}

func describe(c *shell.Call) string {
	argument := func(name string) string { return fmt.Sprint(shell.Arg[any](c, name)) }
	ifGiven := func(name, words string) string {
		if c.Has(name) {
			return words
		}
		return ""
	}
	switch condition := strings.TrimPrefix(c.Name(), "expect "); condition {
	case "population":
		return "the population is " + amount(c)
	case "generation":
		return "the generation is " + amount(c)
	case "lifespan":
		return "the lifespan is " + amount(c)
	case "changed":
		return "the number of cells changed is " + amount(c)
	case "alive", "dead":
		return argument("X Y") + " is " + condition
	case "empty":
		return "no cell is alive"
	case "cells":
		return "the right cells are alive"
	case "pattern":
		return "the whole world is the pattern " + argument("PATTERN") + ifGiven("--turned", ", any way round")
	case "still":
		return "it is a still life"
	case "period":
		return "the period is " + argument("N")
	case "oscillator":
		return "it is an oscillator" + ifGiven("N", " of period "+argument("N"))
	case "spaceship":
		return "it is a spaceship" + ifGiven("DX DY", " that goes "+analysis.Direction(shell.Arg[engine.Point](c, "DX DY"))+" ("+argument("DX DY")+" each period)")
	case "grows":
		return "it grows for ever"
	case "contains":
		return "it contains " + ifGiven("N", amount(c)+" of ") + "the object " + argument("PATTERN")
	case "kept":
		return "the given cells are in place"
	case "inside":
		area := shell.Arg[engine.Rect](c, "X Y W H")
		return fmt.Sprintf("all new cells lie between %v and %v", area.Min, area.Max.Sub(engine.Point{X: 1, Y: 1}))
	}
	return c.Text
}

// amount spells "[OP] N".
func amount(c *shell.Call) string {
	words := map[string]string{"<": "less than ", "<=": "at most ", ">": "more than ", ">=": "at least ", "!=": "not "}
	return fmt.Sprint(words[shell.Arg[string](c, "OP")], shell.Arg[any](c, "N"))
}

// A Result is one condition of a task, checked.
type Result struct {
	Condition string
	Miss      string // "" if it holds
}

// Passed reports whether every condition holds.
func Passed(results []Result) bool { return FirstMiss(results) == "" }

// FirstMiss returns the first line of the first miss, or "".
func FirstMiss(results []Result) string {
	for _, r := range results {
		if r.Miss != "" {
			first, _, _ := strings.Cut(r.Miss, "\n")
			return first
		}
	}
	return ""
}

// Checklist ticks off the conditions, and explains each miss beneath its own.
func (s Style) Checklist(results []Result) []string {
	var lines []string
	for _, r := range results {
		lines = append(lines, s.Mark(r.Miss == "")+" "+text.Printable(r.Condition))
		if r.Miss == "" {
			continue
		}
		when, _, _ := strings.Cut(r.Condition, ", ") // "after 4 generations" need not be said twice
		miss := strings.Split(text.Printable(strings.TrimPrefix(r.Miss, when+": ")), "\n")
		for _, line := range append(text.Wrap(miss[0], s.Columns-4), miss[1:]...) {
			lines = append(lines, "    "+line)
		}
	}
	return lines
}
