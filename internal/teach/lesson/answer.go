package lesson

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"life/internal/words"
)

// A Mistake is a typical wrong reply to a question, and what to say to it.
type Mistake struct{ Reply, Response string }

// Accepts reports whether a teacher would take a reply for one of a question's answers.
func (e *Exercise) Accepts(reply string) bool {
	return slices.ContainsFunc(e.Answers, func(answer string) bool { return e.means(reply, answer) }) ||
		slices.ContainsFunc(e.translations, func(other *Exercise) bool { return other.Accepts(reply) })
}

// IsAnswer reports whether a reply is one of the answers and nothing more.
func (e *Exercise) IsAnswer(reply string) bool {
	return slices.ContainsFunc(e.Answers, func(answer string) bool { return gist(answer) == gist(reply) && e.means(reply, answer) })
}

// Response returns what the author says to a wrong reply, or "".
func (e *Exercise) Response(reply string) string {
	for _, m := range e.Mistakes {
		if e.means(reply, m.Reply) {
			return m.Response
		}
	}
	return ""
}

var patterns = sync.OnceValue(func() (p struct{ point, yFirst, slash, speed, looseC, thousands *regexp.Regexp }) {
	p.point = regexp.MustCompile(`^[^\d-]*(-?\d+) *(?:[,;| ]|[,; ] *y *[=:]?) *(-?\d+)\D*$`)
	p.yFirst = regexp.MustCompile(`\by *[=:]? *(-?\d+)[^\d-]+x *[=:]? *(-?\d+)`)
	p.slash = regexp.MustCompile(` */ *`)
	p.speed = regexp.MustCompile(`^([\d.,/]*)c(/\d+)?$`)
	p.looseC = regexp.MustCompile(`(\d) +c\b`)
	p.thousands = regexp.MustCompile(`^[1-9]\d{0,2}([.,]\d{3})+$`)
	return p
})

// means reports whether a reply says the same as an answer.
func (e *Exercise) means(reply, answer string) bool {
	reply, answer = strings.ToLower(reply), strings.ToLower(answer)
	if patterns().speed.MatchString(answer) {
		reply = patterns().looseC.ReplaceAllString(reply, "${1}c")
	}
	wanted, said := split(answer), split(reply)
	point := patterns().point.FindStringSubmatch(answer)
	if len(wanted) == 0 {
		return strings.TrimSpace(reply) == strings.TrimSpace(answer)
	}
	// "0,5" is a half and "5,2" may be a place or a number, unless the question asks for x,y.
	asksPlace := strings.Contains(strings.ToLower(strings.ReplaceAll(e.Text, " ", "")), "x,y")
	if found := pointIn(reply, asksPlace); point != nil && !strings.ContainsFunc(answer, unicode.IsLetter) {
		isHalf := !asksPlace && strings.HasPrefix(answer, "0,") && !strings.ContainsAny(reply, "(|")
		if same := found != nil && slices.Equal(found[1:], point[1:]) && !hasAny(said, vocabulary().doubts); asksPlace || same && !isHalf {
			return same
		}
	}
	if values := quantities(wanted[0]); len(wanted) == 1 && len(values) > 0 {
		return e.statesOnly(e.withCount(said), values)
	}
	for _, synonyms := range [][]string{vocabulary().yes, vocabulary().no} {
		if len(wanted) == 1 && len(said) > 0 && slices.Contains(synonyms, wanted[0]) && slices.Contains(synonyms, said[0]) {
			return !hasAny(said[1:], vocabulary().or) && !hasAny(said[1:], vocabulary().unsure)
		}
	}
	return gist(reply) == gist(answer)
}

// pointIn returns a reply and the x and y that it names, or nil. German schools write (5/2),
// which is a fraction unless it has its brackets or a place is asked for.
func pointIn(reply string, asksPlace bool) []string {
	if asksPlace || strings.Contains(reply, "(") {
		reply = patterns().slash.ReplaceAllString(reply, "|")
	}
	return patterns().point.FindStringSubmatch(patterns().yFirst.ReplaceAllString(reply, "$2,$1"))
}

// withCount puts a number for a word that is one only where it counts something, such as the German
// "eine" in "eine Zelle" but not in "eine Periode von 2".
func (e *Exercise) withCount(said []string) []string {
	if slices.ContainsFunc(said, func(word string) bool { return len(quantities(word)) > 0 }) {
		return said
	}
	asked, counted := split(strings.ToLower(e.Text)), slices.Clone(said)
	for i, word := range said {
		n, counts := vocabulary().counting[word]
		rest := said[i+1:]
		if counts && (len(rest) == 0 || unit(rest[len(rest)-1]) >= 0 || slices.Contains(asked, rest[0])) {
			counted[i] = strconv.Itoa(n)
		}
	}
	return counted
}

// statesOnly reports whether a reply has one number, one of the values, and no word that makes it mean another.
func (e *Exercise) statesOnly(said, values []string) bool {
	asked, numbers := split(strings.ToLower(e.Text)), 0
	for _, word := range said {
		at := slices.Index(asked, word)
		switch stated := quantities(word); {
		case len(stated) > 0 || strings.ContainsFunc(word, unicode.IsDigit):
			if !hasAny(stated, values) {
				return false
			}
			numbers++
		case slices.Contains(vocabulary().doubts, word):
			return false
		case unit(word) >= 0:
			counts := func(kind int) bool { return slices.ContainsFunc(asked, func(w string) bool { return unit(w) == kind }) }
			if !counts(unit(word)) && slices.ContainsFunc(asked, func(w string) bool { return unit(w) >= 0 }) {
				return false // "4 generations" to a question about cells
			}
		case at >= 0 && at+1 < len(asked) && len(quantities(asked[at+1])) > 0 && word == said[0] && !slices.Contains(vocabulary().fillers, word):
			return false // "step 4" to a question about step 3
		}
	}
	return numbers == 1
}

// quantities returns the numbers that a word may mean, each in one spelling. A speed ends in c.
func quantities(word string) (values []string) {
	suffix := ""
	if speed := patterns().speed.FindStringSubmatch(word); speed != nil && word != "c" {
		word, suffix = speed[1]+speed[2], "c"
		if speed[1] == "" {
			word = "1" + word
		}
	}
	if n, ok := vocabulary().numbers[word]; ok {
		word = strconv.Itoa(n)
	}
	if len(word) > 100 || strings.ContainsFunc(word, unicode.IsLetter) {
		return nil
	}
	spellings := []string{strings.Replace(word, ",", ".", 1)}
	if patterns().thousands.MatchString(word) {
		spellings = append(spellings, strings.NewReplacer(",", "", ".", "").Replace(word))
	}
	for _, spelling := range spellings {
		if n, ok := new(big.Rat).SetString(spelling); ok {
			values = append(values, n.RatString()+suffix)
		}
	}
	return values
}

// split returns the words of a text without the punctuation around them. "twenty one" is one word, as "twenty-one" is.
func split(text string) (found []string) {
	for _, word := range strings.Fields(strings.ReplaceAll(patterns().slash.ReplaceAllString(text, "/"), "=", " ")) {
		if word = strings.TrimRight(strings.TrimLeft(word, `"„“'(*`), `.,;:!?"“”')*`); word != "" {
			found = append(found, word)
		}
		if last := len(found) - 1; last > 0 && vocabulary().numbers[found[last-1]+"-"+found[last]] > 0 {
			found = append(found[:last-1], found[last-1]+"-"+found[last])
		}
	}
	return found
}

// gist returns a text without what does not matter: case, punctuation, the words that lead up to an answer, and the spelling of small numbers.
func gist(text string) string {
	said := split(strings.NewReplacer(",", " ", ";", " ").Replace(strings.ToLower(text)))
	for len(said) > 1 && slices.Contains(vocabulary().fillers, said[0]) {
		said = said[1:]
	}
	var joined strings.Builder
	for _, word := range said {
		if n, ok := vocabulary().numbers[word]; ok {
			word = strconv.Itoa(n)
		}
		// "bee hive" and "bee-hive" are "beehive", but "1 2" is not "12", nor "-1" "1".
		if strings.ContainsFunc(word, unicode.IsDigit) {
			joined.WriteString(" " + word + " ")
		} else {
			joined.WriteString(strings.ReplaceAll(word, "-", ""))
		}
	}
	return strings.NewReplacer(vocabulary().spellings...).Replace(joined.String())
}

func hasAny(some, others []string) bool {
	return slices.ContainsFunc(some, func(word string) bool { return slices.Contains(others, word) })
}

// unit returns which kind of countable thing a word names, or -1.
func unit(word string) int {
	for start, kind := range vocabulary().units {
		if strings.HasPrefix(word, start) {
			return kind
		}
	}
	return -1
}

type replyWords struct {
	numbers, counting, units                        map[string]int
	yes, no, or, unsure, fillers, doubts, spellings []string
}

// vocabulary has the words of every language, so that a reply is marked the same whoever marks it.
var vocabulary = sync.OnceValue(func() replyWords {
	v := replyWords{numbers: map[string]int{}, counting: map[string]int{}, units: map[string]int{}}
	for _, language := range words.Languages() {
		l := language.Files("advice")
		addPlaces(v.numbers, l.Text("reply.numbers"))
		addPlaces(v.counting, l.Text("reply.counting"))
		addPlaces(v.units, l.Text("reply.units"))
		v.or, v.spellings = append(v.or, strings.Fields(l.Text("reply.or"))...), append(v.spellings, strings.Fields(l.Text("reply.spellings"))...)
		v.yes, v.no = append(v.yes, strings.Fields(l.Text("reply.yes"))...), append(v.no, strings.Fields(l.Text("reply.no"))...)
		v.unsure = append(v.unsure, strings.Fields(l.Text("reply.unsure"))...)
		v.fillers, v.doubts = append(v.fillers, strings.Fields(l.Text("reply.fillers"))...), append(v.doubts, strings.Fields(l.Text("reply.doubts"))...)
	}
	return v
})

// addPlaces notes where each word stands in a list. Words joined by slashes share a place.
func addPlaces(places map[string]int, list string) {
	for place, alike := range strings.Fields(list) {
		for word := range strings.SplitSeq(alike, "/") {
			places[word] = place
		}
	}
}
