package shell

import (
	"errors"
	"slices"
	"strings"

	"life/internal/words"
)

// ErrUnknownValue is returned by a function that fills in braces if the value will
// be known only when the script runs. Bind then checks as much as it can without it.
var ErrUnknownValue = errors.New("the value is not known yet")

// Filled returns the statement with each of its arguments that has braces passed
// through fill, and with a Text that says the same. Config.Fill is not applied to
// the result. The statements of its block stay as they are.
func (st *Statement) Filled(fill func(argument string) (string, error)) (*Statement, error) {
	if st.filled || !strings.Contains(st.Text, "{") {
		return st, nil
	}
	filled, changed := *st, false
	filled.filled, filled.words = true, slices.Clone(st.words[:1])
	for rest := st.words[1:]; len(rest) > 0; {
		var w word
		w, rest = cutArgument(rest, fill)
		if strings.Contains(w.text, "{") {
			value, err := fill(w.text)
			switch {
			case errors.Is(err, ErrUnknownValue):
				w.unknown = true
			case err != nil:
				return st, st.locate(err)
			case value != w.text:
				w.text, w.value, changed = value, !isOption(w), true
			}
		}
		filled.words = append(filled.words, w)
	}
	if changed {
		filled.Text = spellWords(filled.words)
	}
	return &filled, nil
}

// cutArgument takes the first word. Arithmetic that was typed with spaces, such as {x + 1}, is one.
func cutArgument(words []word, fill func(string) (string, error)) (first word, rest []word) {
	const mostWords = 100
	first = words[0]
	open := strings.LastIndexAny(first.text, "{}")
	if open < 0 || first.text[open] == '}' || first.quoted {
		return first, words[1:]
	}
	last := 1 + slices.IndexFunc(words[1:min(len(words), mostWords)], func(w word) bool { return strings.ContainsAny(w.text, "{}") })
	joined := first
	for _, w := range words[1 : last+1] {
		joined.text += " " + w.text
	}
	braces := joined.text[open : open+1+strings.Index(joined.text[open:], "}")]
	if value, err := fill(braces); braces == "" || err == nil && value == braces {
		return first, words[1:]
	}
	return cutArgument(append([]word{joined}, words[last+1:]...), fill)
}

func spellWords(words []word) string {
	spelled := make([]string, len(words))
	for i, w := range words {
		switch {
		case w.prose, isOption(w) && !strings.ContainsFunc(w.text, endsWord):
			spelled[i] = w.text
		case w.quoted:
			spelled[i] = `"` + w.text + `"`
		case w.value || w.text != "--":
			spelled[i] = Quote(w.text)
		default:
			spelled[i] = w.text
		}
	}
	return strings.Join(spelled, " ")
}

// bracesHint explains why words that cannot be read still have their braces.
func (c *Call) bracesHint(args []string) words.Sentence {
	if c.shell == nil || c.shell.config.Fill == nil || !strings.Contains(strings.Join(args, ""), "{") {
		return words.Sentence{}
	}
	return words.Of("shell.braces")
}
