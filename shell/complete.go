package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"life/internal/system/text"
)

// Complete does what Tab does to the text before the cursor. It returns that
// text with its last word finished as far as all candidates agree, and, if that
// adds nothing, the candidates to choose from.
func (s *Shell) Complete(head string) (completed string, choices []string) {
	before, last, start := splitLast(head)
	matches := s.matches(before, last.text)
	if len(matches) == 0 {
		return head, nil
	}
	common := commonPrefix(matches)
	if len(matches) > 1 && len(common) <= len(last.text) {
		folder, _ := filepath.Split(last.text)
		for _, match := range matches {
			choices = append(choices, match[min(len(folder), len(match)):])
		}
		return head, choices
	}
	quoted := last.quoted || strings.ContainsAny(common, " ;")
	if quoted {
		common = `"` + common
	}
	if len(matches) == 1 && !strings.HasSuffix(common, "/") {
		if quoted {
			common += `"`
		}
		common += " "
	}
	return head[:start] + common, nil
}

// Candidates returns, in order, all that a partly typed word may become after
// the given words. They are already split, as for RunWords.
func (s *Shell) Candidates(before []string, typed string) []string {
	words := make([]word, len(before))
	for i := range before {
		words[i].text = before[i]
	}
	return s.matches(words, typed)
}

func (s *Shell) matches(before []word, typed string) []string {
	var matches []string
	for _, candidate := range s.candidates(before, typed) {
		// A name with quotes or control characters in it could not be typed back.
		if hasPrefixFold(candidate, typed) && text.Printable(candidate) == candidate && !strings.ContainsAny(candidate, "\"\n") {
			matches = append(matches, candidate)
		}
	}
	slices.Sort(matches)
	return slices.Compact(matches)
}

// splitLast returns the finished words of the last command in head, the word
// being typed, and where that starts.
func splitLast(head string) (before []word, last word, start int) {
	for rest := head; ; {
		start = len(head) - len(trimLeft(rest))
		w, after, ok := cutWord(rest)
		switch {
		case start == len(head):
			return before, word{}, start
		case ok && after == "":
			return before, w, start
		case ok:
			before = append(before, w)
		default:
			before = nil
		}
		rest = after
	}
}

func (s *Shell) candidates(before []word, typed string) []string {
	if len(before) == 0 {
		return s.Names()
	}
	command := s.lookup(before[0].text)
	if command == nil {
		return nil
	}
	if command.Syntax == Prefix {
		if len(before) == 1 {
			return append(command.subcommandNames(), s.Names()...)
		}
		return s.candidates(before[1:], typed)
	}
	c := &Call{command: command, sub: command}
	positional, awaited, err := c.sortWords(before[1:], nil)
	switch {
	case err != nil:
		return nil
	case awaited != nil:
		return awaited.Type.candidates(typed)
	case typed == "-" || strings.HasPrefix(typed, "--"):
		return optionNames(c.options())
	case c.awaitsSubcommand(positional):
		return command.subcommandNames()
	}
	candidates := paramCandidates(c.sub.Params, positional, typed)
	if len(candidates) == 0 && typed == "" {
		return optionNames(c.options())
	}
	return candidates
}

// paramCandidates returns what the parameter after the given words may be.
func paramCandidates(params []Param, words []string, typed string) []string {
	for _, param := range params {
		if len(words) == 0 || param.Repeat {
			return param.Type.candidates(typed)
		}
		_, used, err := param.Type.parse(words)
		if err != nil {
			break
		}
		words = words[used:]
	}
	return nil
}

func (t Type) candidates(typed string) []string {
	if t.Complete == nil {
		return nil
	}
	return t.Complete(typed)
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// commonPrefix takes a sorted list, whose first and last differ the most.
func commonPrefix(sorted []string) string {
	first, last := sorted[0], sorted[len(sorted)-1]
	for i, r := range first {
		if !strings.HasPrefix(last[min(i, len(last)):], string(r)) {
			return first[:i]
		}
	}
	return first
}
