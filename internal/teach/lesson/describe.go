package lesson

import (
	"cmp"
	"strings"

	"life/internal/condition"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// A Result is one condition of a task, checked and put into words.
type Result struct {
	Condition string
	Miss      string // "" if it holds; any lines after the first are a picture
	// MissWithTime, if set, is Miss as it is said without Condition, which has the "after 4 generations".
	MissWithTime string
}

// NewResult puts the result of a call of expect into words.
func NewResult(l words.Language, c *shell.Call, r condition.Result) Result {
	return Result{l.Say(condition.Describe(c)), r.Comparison.Beneath(l, r.Miss), l.Say(r.MissWithTime())}
}

// Passed reports whether every condition holds.
func Passed(results []Result) bool { return FirstMiss(results) == "" }

// FirstMiss returns the first line of the first miss, or "".
func FirstMiss(results []Result) string {
	for _, r := range results {
		if r.Miss != "" {
			first, _, _ := strings.Cut(cmp.Or(r.MissWithTime, r.Miss), "\n")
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
		miss := strings.Split(text.Printable(r.Miss), "\n")
		for _, line := range append(text.Wrap(miss[0], s.Columns-4), miss[1:]...) {
			lines = append(lines, "    "+line)
		}
	}
	return lines
}
