package words

import (
	"strings"

	"life/internal/system/text"
)

// DidYouMean is what an error ends with if word is close to one of the names. Otherwise it is the zero Sentence.
func DidYouMean(word string, names []string) Sentence {
	if name := text.Closest(word, names); name != "" {
		return Of("shell.did_you_mean", "name", name)
	}
	return Sentence{}
}

// Decimal spells a number such as "2.5" for prose, with the language's sign before the fraction.
func Decimal(number string) any {
	if whole, fraction, found := strings.Cut(number, "."); found {
		return Of("number.decimal", "whole", whole, "fraction", fraction)
	}
	return number
}

// And lists names, such as those of commands, as a value for a sentence: "a, b and c".
func And(names []string) any {
	if last := len(names) - 1; last > 0 {
		return Of("list.and", "first", strings.Join(names[:last], ", "), "last", names[last])
	}
	return strings.Join(names, "")
}

// Or is like And: "a, b or c".
func Or(names []string) any {
	if last := len(names) - 1; last > 0 {
		return Of("list.or", "first", strings.Join(names[:last], ", "), "last", names[last])
	}
	return strings.Join(names, "")
}
