package shell

import (
	"slices"
	"strings"

	"life/internal/system/term"
)

// asPaste gathers a burst of keys into the Paste that another terminal would
// have sent, if it is a pattern or too long to echo. Commands stay keys, since
// what follows one may be meant for the live view or a lesson.
func (e *editor) asPaste(first term.Key) term.Key {
	isNew := first.Burst != e.burst
	if first.Burst == 0 || !isText(first) || !isNew && !e.lineStarts {
		return first
	}
	e.burst, e.lineStarts = first.Burst, false
	mayBeBlock := isNew && e.blank
	rest := e.keys.TakeBurst(first.Burst, func(keys []term.Key) int {
		keys = keys[:countWhile(keys, isText)]
		if whole := textOf(first, keys); mayBeBlock && strings.Contains(strings.TrimSpace(whole), "\n") && e.isBlock(whole) {
			return len(keys)
		}
		if line := countWhile(keys, func(key term.Key) bool { return key.Code != term.Enter }); first.Code != term.Enter && line >= longestEchoedPaste {
			return min(line+1, len(keys))
		}
		return 0
	})
	switch {
	case len(rest) > 0:
		return term.Key{Code: term.Paste, Text: textOf(first, rest)}
	case first.Code == term.Tab && e.blank: // it indents a pasted line, and asks for no completion
		e.lineStarts = true
		return term.Key{}
	}
	return first
}

func isText(key term.Key) bool {
	return key.Code >= ' ' && key.Code != term.Backspace || key.Code == term.Enter || key.Code == term.Tab
}

func countWhile(keys []term.Key, holds func(term.Key) bool) int {
	if i := slices.IndexFunc(keys, func(key term.Key) bool { return !holds(key) }); i >= 0 {
		return i
	}
	return len(keys)
}

func textOf(first term.Key, rest []term.Key) string {
	runes := []rune{first.Code}
	for _, key := range rest {
		runes = append(runes, key.Code)
	}
	return strings.ReplaceAll(string(runes), "\r", "\n")
}
