package explain

import (
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/words"
)

// A Comparison is the cells that were expected and those that were found.
type Comparison struct {
	Expected, Found engine.Grid
	InPlace         bool // where they lie matters, and not just their shape
}

// Beneath says a sentence and draws the comparison under it, unless that is nil or too large to help.
func (c *Comparison) Beneath(l words.Language, s words.Sentence) string {
	const widest, highest = 38, 30
	if c == nil {
		return l.Say(s)
	}
	left, right := c.Expected.Bounds(), c.Found.Bounds()
	if c.InPlace {
		left, right = left.Union(right), left.Union(right)
	}
	if max(left.Width(), right.Width()) > widest || max(left.Height(), right.Height()) > highest {
		return l.Say(s)
	}
	return l.Say(s) + "\n" + strings.Join(text.Beside(2*widest+3,
		append([]string{l.Text("expect.expected")}, render.Rows(c.Expected, left)...),
		append([]string{l.Text("expect.found")}, render.Rows(c.Found, right)...)), "\n")
}
