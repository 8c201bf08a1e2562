package lesson

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"life/internal/system/text"
	"life/internal/variables"
	"life/internal/words"
)

// MostVariants is how many variants of a sheet are verified.
const MostVariants = 200

// Pick returns which of so many words a variable gets for a student. Work that was
// handed in is marked by it, so it must never change.
func Pick(student, variable string, words int) int {
	sum := sha256.Sum256([]byte(text.NameKey(student) + "\x00" + variable))
	return int(binary.BigEndian.Uint64(sum[:]) % uint64(words))
}

// Seed returns a seed that has a student's name in it, so spelled that the name's case and spacing do not matter.
func Seed(seed, student string) string {
	if student == "" {
		return seed
	}
	return strings.ReplaceAll(seed, student, text.NameKey(student))
}

// ParseStudent tidies a student's name.
func ParseStudent(word string) (string, error) {
	const longest = 100
	name := strings.Join(strings.Fields(strings.ReplaceAll(text.Normalize(word), `"`, "'")), " ")
	if name == "" || utf8.RuneCountInString(name) > longest || text.Printable(name) != name {
		return "", words.Of("work.bad_name", "name", text.Quote(word))
	}
	return name, nil
}

// Variants goes through the variants of a sheet, one for each time that it is played.
// It learns of the sheet's picks as they are made.
type Variants struct {
	// Seeded says that more depends on a student's name than the picks, so that there is no last variant.
	Seeded bool

	played int
	picks  []pick
	chosen []string
}

type pick struct {
	variable string
	words    int
}

// combinations returns how many ways there are to pick, or a number past MostVariants.
func (v *Variants) combinations() int {
	n := 1
	for _, p := range v.picks {
		n = min(n*p.words, MostVariants+1)
	}
	return n
}

// Sampled reports whether there are too many variants to play them all.
func (v *Variants) Sampled() bool { return v.Seeded || v.combinations() > MostVariants }

// Played returns how many have been begun.
func (v *Variants) Played() int { return v.played }

// Next begins the next variant, if there is one.
func (v *Variants) Next() bool {
	if v.played == MostVariants || !v.Sampled() && v.played == v.combinations() {
		return false
	}
	v.played, v.chosen = v.played+1, nil
	return true
}

// Student returns a name for whoever has this variant.
func (v *Variants) Student() string { return fmt.Sprint("Student ", v.played) }

// Pick returns a variable's word in this variant.
func (v *Variants) Pick(variable string, words []string) string {
	this := pick{variable, len(words)}
	if !slices.Contains(v.picks, this) {
		v.picks = append(v.picks, this)
	}
	index := v.played - 1 // a number with a digit for each pick
	if v.combinations() <= MostVariants {
		for _, earlier := range v.picks[:slices.Index(v.picks, this)] {
			index /= earlier.words
		}
	} else if index >= len(words) { // each word is tried once, and then a sample
		index = Pick(v.Student(), variable, len(words))
	}
	word := words[index%len(words)]
	v.chosen = append(v.chosen, variable+" = "+word)
	return word
}

// String says what tells this variant from the others.
func (v *Variants) String() string {
	if v.Seeded {
		return text.OneLine(strings.Join(append([]string{variables.Student + " = " + v.Student()}, v.chosen...), ", "))
	}
	return text.OneLine(strings.Join(v.chosen, ", "))
}
