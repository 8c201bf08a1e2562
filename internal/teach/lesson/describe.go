package lesson

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"life/engine"
	"life/internal/condition"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// A Result is one condition of a task, checked and put into words.
type Result struct {
	Condition string
	Miss      string // "" if it holds
	// MissWithTime, if set, is Miss as a script is told it, which can be read without Condition.
	MissWithTime string
	// Cells are the places to mark on the board.
	Cells engine.Grid `json:"-"`
}

// Describe returns what a call of expect asks of a learner.
func Describe(l words.Language, c *shell.Call) string { return Unstarred(l.Say(condition.Describe(c))) }

// NewResult puts the result of a call of expect into words.
func NewResult(l words.Language, c *shell.Call, r condition.Result) Result {
	miss := l.Say(r.Miss)
	if r.Advice.ID != "" {
		first, size := utf8.DecodeRuneInString(l.Say(r.Advice)) // it may start with a clause
		miss = string(unicode.ToUpper(first)) + l.Say(r.Advice)[size:]
	}
	if r.Comparison != nil {
		r.Cells = r.Cells.Minus(r.Comparison.Expected) // where cells are missing is the answer
	}
	if r.After > 0 && !r.InPlace {
		r.Cells = engine.Grid{} // they belong to another picture than the learner sees
	}
	return Result{Condition: Describe(l, c), Miss: miss, MissWithTime: l.Say(r.MissWithTime()), Cells: r.Cells}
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
		for _, line := range text.Wrap(text.Printable(r.Miss), s.Columns-4) {
			lines = append(lines, "    "+line)
		}
	}
	return lines
}
