package text

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable makes users' text safe for a terminal: it keeps line ends, turns
// tabs into spaces, and replaces other control characters with U+FFFD.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, UTF8(s))
}

// Quote returns s in double quotes for a message: printable, on one line, and
// cut short if it is long. Backslashes stay single, as in a Windows path.
func Quote(s string) string {
	const longest = 60
	runes := []rune(OneLine(s))
	if len(runes) > longest {
		return `"` + string(runes[:longest]) + `..."`
	}
	return `"` + string(runes) + `"`
}

// Count returns "1 cell" or "3 cells" for a noun whose plural ends in s.
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.FormatInt(int64(n), 10) + " " + noun + "s"
}

// List joins words as prose does: "a, b or c" for the conjunction "or".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
