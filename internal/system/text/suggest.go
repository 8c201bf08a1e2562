package text

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// DidYouMean returns "; did you mean NAME?" for the name that word is most
// likely a mistyping of, or "" if none is close.
func DidYouMean(word string, names []string) string {
	if name := Closest(word, names); name != "" {
		return "; did you mean " + name + "?"
	}
	return ""
}

// Closest is the name that DidYouMean suggests, or "".
func Closest(word string, names []string) string {
	const longestName = 80
	if word == "" || len(word) > longestName {
		return ""
	}
	word = strings.ToLower(word)
	best, bestCost := "", 2*min(max(len(word)/3, 1), 3)+1
	for _, name := range names {
		if cost := typingCost(word, strings.ToLower(name)); cost < bestCost {
			best, bestCost = name, cost
		}
	}
	return Printable(best)
}

// typingCost counts two for each wrong letter. Swapped letters and a word left
// unfinished are the commonest slips, and cost less than their edit distance.
func typingCost(word, name string) int {
	distance := levenshtein.ComputeDistance(word, name)
	switch {
	case distance == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(word))), slices.Sorted(slices.Values([]byte(name)))):
		return 1
	case len(word) >= 3 && strings.HasPrefix(name, word):
		return min(2, distance)
	case distance >= min(len(word), len(name)):
		return 1 << 10 // nothing in common
	}
	return 2 * distance
}
