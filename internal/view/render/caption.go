package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// longestRule cuts short a rule that would crowd all else out, as a MAP rule does.
const longestRule = 24

// A Status is the items of a status line. Those that are as a beginner would assume are "".
type Status struct{ Generation, Population, Rule, Edges, Wrong string }

// Status returns the items in full, or in brief for a narrow screen.
func (s Scene) Status(l words.Language, brief bool) (status Status) {
	population := s.Cells.Population()
	if brief {
		status.Generation, status.Population = l.Text("status.gen", "number", s.Generation), l.Text("status.pop", "number", population)
	} else {
		status.Generation, status.Population = l.Text("status.generation", "number", s.Generation), l.Text("status.population", "number", population)
	}
	if s.Space.Rule != engine.Conway() {
		status.Rule = l.Text("status.rule", "rule", ansi.Truncate(s.Space.Rule.String(), longestRule, "..."))
	}
	if s.Space.Edges != engine.Open {
		status.Edges = l.Text("status.edges", "edges", s.Space.Edges)
	}
	switch {
	case s.compares():
		return status.compared(l, s, brief)
	case s.Truth == nil:
	case brief:
		status.Wrong = l.Text("status.untrue_brief", "count", s.Cells.Xor(*s.Truth).Population())
	default:
		status.Wrong = l.Text("status.untrue", "count", s.Cells.Xor(*s.Truth).Population())
	}
	return status
}

// facts returns the items of the full Status that are set, generation and population first.
func (s Scene) facts(l words.Language) []string {
	status := s.Status(l, false)
	return NonEmpty(status.Generation, status.Population, status.Rule, status.Edges, status.Wrong)
}

// plainFacts is facts for Plaintext, which programs read, and so is never translated.
func (s Scene) plainFacts() []string {
	facts := []string{fmt.Sprint("generation ", s.Generation), fmt.Sprint("population ", s.Cells.Population())}
	if s.Space.Rule != engine.Conway() {
		facts = append(facts, "rule "+s.Space.Rule.String())
	}
	if s.Space.Edges != engine.Open {
		facts = append(facts, "edges "+s.Space.Edges.String())
	}
	if s.Truth != nil {
		facts = append(facts, s.Status(words.English, false).Wrong)
	}
	return facts
}

// NonEmpty returns the items that are not "".
func NonEmpty(items ...string) []string {
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// captionFacts returns what is said under a picture at some scale.
func (v *Viewer) captionFacts(scene Scene, scale Scale) []string {
	facts := scene.facts(v.Language)
	if legend := v.Dots(scale).Legend(v.Language); legend != "" {
		facts = append(facts, legend)
	} else if v.Cell != Auto && scale > v.Cell {
		facts = append(facts, v.Language.Text("status.too_large", "size", v.Cell))
	}
	return facts
}

// factLines breaks a list of facts between two of them, and within one only if that is too long for a line.
func factLines(facts []string, columns int) (lines []string) {
	for i, fact := range facts {
		if i < len(facts)-1 {
			fact += ","
		}
		if last := len(lines) - 1; last >= 0 && text.Width(lines[last])+1+text.Width(fact) <= columns {
			lines[last] += " " + fact
		} else {
			lines = append(lines, text.Wrap(fact, columns)...)
		}
	}
	return lines
}

// caption returns the lines under a picture that is so many columns wide: the
// facts, and the key at their right or else beneath them.
func (v *Viewer) caption(facts []string, key []KeyEntry, width, columns int) []string {
	lines := factLines(facts, columns)
	for i, line := range lines {
		lines[i] = v.Palette.Paint(Strong, ansi.Truncate(line, columns, ""))
	}
	keyLines, last := v.keyLines(key, columns), &lines[len(lines)-1]
	if len(keyLines) == 1 && text.Width(*last)+keyGap+text.Width(keyLines[0]) <= columns {
		*last = text.Pad(*last+strings.Repeat(" ", keyGap), width-text.Width(keyLines[0])) + keyLines[0]
		return lines
	}
	return append(lines, keyLines...)
}
