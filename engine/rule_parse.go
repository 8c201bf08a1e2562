package engine

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"life/internal/words"
)

// ParseRule reads a two-state rule, ignoring letter case and spaces:
//
//	B3/S23, B3S23, S23/B3  the neighbour counts for birth and for survival
//	23/3                   bare digits put survival first
//	B2/S013V, B2/S34H      on four neighbours (von Neumann) or six (hexagonal)
//	B2-a/S12               Hensel letters pick shapes of neighbours
//	HighLife               one of RuleNames
//	W110                   Wolfram's rule in one dimension, a row a generation
//	MAPARYXfhZo…           the whole table in base64, in which letter case matters
func ParseRule(text string) (Rule, error) {
	table, err := ruleParser{fmt.Sprintf("%.60q", text)}.parseAnyTable(strings.Join(strings.Fields(text), ""))
	if err != nil {
		return Rule{}, err
	}
	return newRule(table), nil
}

// A ruleParser has the text as its errors quote it.
type ruleParser struct{ quoted string }

func (p ruleParser) parseAnyTable(written string) (ruleTable, error) {
	spelling := strings.ToLower(written)
	if named, found := spellingOf(spelling); found {
		return p.parseTable(strings.ToLower(named))
	}
	if syntax().mapRule.MatchString(written) {
		return p.parseMap(written[len(mapPrefix):])
	}
	if number := syntax().wolfram.FindStringSubmatch(spelling); number != nil {
		return p.parseWolfram(number[1])
	}
	return p.parseTable(spelling)
}

type ruleSyntax struct{ birthFirst, survivalFirst, term, states, mapRule, wolfram, largerThanLife *regexp.Regexp }

var syntax = sync.OnceValue(func() ruleSyntax {
	const term = `([0-9])(-?)([ac-gi-rtuw-z]*)` // b, s, h and v have other jobs
	const list = `((?:[0-9]-?[ac-gi-rtuw-z]*)*)`
	return ruleSyntax{
		birthFirst:     regexp.MustCompile(`^(?:b` + list + `(?:[/_,]s?|s|$)` + list + `|` + list + `[/_]s` + list + `)$`),
		survivalFirst:  regexp.MustCompile(`^(?:s` + list + `(?:[/_,]b?|b|$)` + list + `|` + list + `[/_]b?` + list + `)$`),
		term:           regexp.MustCompile(term),
		states:         regexp.MustCompile(`^([^/]*/[^/]*)/[cg]?([0-9]+)([vh]?)$`),
		mapRule:        regexp.MustCompile(`^(?:MAP|(?i:map).{6})`),
		wolfram:        regexp.MustCompile(`^w([0-9]+)$`),
		largerThanLife: regexp.MustCompile(`^r[0-9]+,`),
	}
})

func (p ruleParser) parseTable(spelling string) (ruleTable, error) {
	const longest = 500 // every letter of every count, each with its digit, takes 200
	if len(spelling) > longest {
		return ruleTable{}, words.Of("rule_text.too_long", "rule", p.quoted)
	}
	if parts := syntax().states.FindStringSubmatch(spelling); parts != nil {
		if parts[2] != "2" {
			return ruleTable{}, words.Of("rule_text.states", "rule", p.quoted)
		}
		spelling = parts[1] + parts[3]
	}
	counted, lists := moore, spelling
	for _, fewer := range []Neighbourhood{vonNeumann, hexagonal} {
		if rest, found := strings.CutSuffix(spelling, strings.ToLower(fewer.suffix())); found {
			counted, lists = fewer, rest
		}
	}
	birthList, survivalList, ok := splitLists(lists)
	if !ok {
		return ruleTable{}, p.whyNoRule(spelling)
	}
	birth, err := p.parseList(birthList, counted)
	if err != nil {
		return ruleTable{}, err
	}
	survival, err := p.parseList(survivalList, counted)
	if err != nil {
		return ruleTable{}, err
	}
	return tabulate(func(n Neighbourhood) bool {
		if n&Centre != 0 {
			return survival[n&counted]
		}
		return birth[n&counted]
	}), nil
}

func splitLists(lists string) (birth, survival string, ok bool) {
	if m := syntax().birthFirst.FindStringSubmatch(lists); m != nil {
		return m[1] + m[3], m[2] + m[4], true
	}
	if m := syntax().survivalFirst.FindStringSubmatch(lists); m != nil {
		return m[2] + m[4], m[1] + m[3], true
	}
	return "", "", false
}

func (p ruleParser) whyNoRule(spelling string) error {
	switch {
	case strings.Contains(spelling, ":"):
		return words.Of("rule_text.grid", "rule", p.quoted)
	case syntax().largerThanLife.MatchString(spelling):
		return words.Of("rule_text.larger", "rule", p.quoted)
	}
	return words.Of("rule_text.unknown", "rule", p.quoted)
}

// parseList returns the arrangements of neighbours that a list such as "2-a34" picks.
func (p ruleParser) parseList(list string, counted Neighbourhood) (picked [512]bool, err error) {
	for _, term := range syntax().term.FindAllStringSubmatch(list, -1) {
		count, except, letters := int(term[1][0]-'0'), term[2] != "", term[3]
		if err := p.checkTerm(count, except, letters, counted); err != nil {
			return picked, err
		}
		for n := range Neighbourhood(512) {
			if n&counted == n && n.count() == count &&
				(letters == "" || (strings.IndexByte(letters, n.letter()) >= 0) != except) {
				picked[n] = true
			}
		}
	}
	return picked, nil
}

func (p ruleParser) checkTerm(count int, except bool, letters string, counted Neighbourhood) error {
	switch {
	case count > counted.count():
		return words.Of("rule_text.too_many", "rule", p.quoted, "number", count, "most", counted.count())
	case except && letters == "":
		return words.Of("rule_text.range", "rule", p.quoted, "number", count)
	case letters == "":
		return nil
	case counted != moore:
		return words.Of("rule_text.letters_and_suffix", "rule", p.quoted, "suffix", counted.suffix())
	}
	var allowed string
	for _, s := range shapesByCount()[count] {
		allowed += string(s.letter)
	}
	switch wrong := strings.TrimLeft(letters, allowed); {
	case wrong == "":
		return nil
	case allowed == "":
		return words.Of("rule_text.no_letters", "rule", p.quoted, "number", count, "letter", wrong[:1])
	default:
		return words.Of("rule_text.wrong_letter", "rule", p.quoted, "number", count, "letter", wrong[:1], "letters", allowed)
	}
}
