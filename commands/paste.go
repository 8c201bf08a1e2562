package commands

import (
	"strings"

	"life/internal/formats"
)

// pastedPattern has draw take a pattern that is pasted at the prompt.
func (s *session) pastedPattern(pasted string) (command string) {
	first, _, _ := strings.Cut(strings.TrimSpace(pasted), " ")
	isCommand := s.shell.Knows(first) && !strings.EqualFold(first, "o") // that may be load, or a live cell
	if !isCommand && (strings.Contains(pasted, "\n") || isWholePattern(pasted)) && formats.LooksLikePattern([]byte(pasted)) {
		return "draw"
	}
	return ""
}

// isWholePattern reports whether a single line, which may have been typed, is
// too distinct to be a slip or the first row of several: RLE with its "!", an
// apgcode, or a list in brackets.
func isWholePattern(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") {
		return strings.Contains(line, ",")
	}
	_, isWord, _ := formats.ReadWord(line)
	return isWord && strings.ContainsAny(line, "!_")
}
