package text

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// NameKey returns a person's name without its letter case and spacing. A
// student's variant of a sheet follows from it, so it must never change.
func NameKey(name string) string {
	// By way of upper case, so that ς and σ, or ı and i, are one letter.
	lower := strings.ToLower(strings.ToUpper(Normalize(name)))
	return strings.ReplaceAll(strings.Join(strings.Fields(lower), ""), "ß", "ss")
}

// SameName reports whether two names differ only as systems respell one: in case,
// spacing, punctuation, accents, ü for ue, or which part comes first.
func SameName(a, b string) bool {
	ours := Spellings(a)
	return slices.ContainsFunc(Spellings(b), func(s string) bool { return slices.Contains(ours, s) })
}

// Spellings returns the forms in which SameName compares a name.
func Spellings(name string) (spellings []string) {
	for _, words := range nameWords(name) {
		for i := range words {
			spellings = append(spellings, strings.Join(slices.Concat(words[i:], words[:i]), ""))
		}
	}
	return append(spellings, NameKey(name))
}

// PartOfName reports whether each word of part, such as a first name, is one of the whole name's.
func PartOfName(part, whole string) bool {
	all := slices.Concat(nameWords(whole)...)
	return slices.ContainsFunc(nameWords(part), func(words []string) bool {
		return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(all, word) })
	})
}

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

// nameWords returns a name's words without accents, once with ü as u and once as ue.
func nameWords(name string) (both [][]string) {
	lower := strings.ReplaceAll(strings.ToLower(Normalize(name)), "ß", "ss")
	for _, spelling := range []string{lower, umlauts.Replace(lower)} {
		bare := strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, norm.NFD.String(spelling))
		both = append(both, strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
	}
	return both
}
