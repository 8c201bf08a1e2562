package lesson

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Accepts reports whether a reply is one of a question's answers. Letter case,
// punctuation, articles, the spelling of small numbers and a unit do not matter.
func (e *Exercise) Accepts(reply string) bool {
	whole, bare := gist(reply), gist(e.withoutUnit(reply))
	return slices.ContainsFunc(e.Answers, func(answer string) bool { return gist(answer) == whole || gist(answer) == bare })
}

// withoutUnit makes "25 cells" "25", if the question speaks of cells.
func (e *Exercise) withoutUnit(reply string) string {
	singular := func(word string) string {
		return strings.TrimSuffix(strings.TrimFunc(strings.ToLower(word), unicode.IsPunct), "s")
	}
	isNumber := func(word string) bool { return strings.ContainsFunc(gist(word), unicode.IsDigit) }
	asked := strings.Fields(e.Text)
	isUnit := func(word string) bool {
		return !isNumber(word) && slices.ContainsFunc(asked, func(other string) bool { return singular(other) == singular(word) })
	}
	words := strings.Fields(reply)
	for len(words) > 1 && isNumber(words[0]) && isUnit(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return strings.Join(words, " ")
}

func gist(answer string) string {
	numbers := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	words := strings.FieldsFunc(strings.ToLower(answer), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;!?"'()`, r)
	})
	if len(words) > 1 && slices.Contains([]string{"a", "an", "the"}, words[0]) {
		words = words[1:]
	}
	var joined strings.Builder
	for _, word := range words {
		word = strings.TrimSuffix(word, ".")
		if n := slices.Index(numbers, word); n >= 0 {
			word = strconv.Itoa(n)
		}
		// "bee hive" and "bee-hive" are "beehive", but "1 2" is not "12", nor "-1" "1".
		if strings.ContainsFunc(word, unicode.IsDigit) {
			joined.WriteString(" " + word + " ")
		} else {
			joined.WriteString(strings.ReplaceAll(word, "-", ""))
		}
	}
	if joined.Len() == 0 {
		return strings.TrimSpace(answer)
	}
	return joined.String()
}
