package formats

import (
	"cmp"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// cutTag splits a comment line such as "#N Glider" into its upper-case tag and
// the rest. Where the letter only starts a word, as in "#Note", the tag is 0.
func cutTag(line string) (tag byte, rest string) {
	rest = line[1:]
	if line[0] == '#' && rest != "" && strings.Contains("CDGNOPRcdgnopr", rest[:1]) {
		next := rest[1:min(len(rest), 3)]
		glued := strings.Contains("GPR", rest[:1]) && strings.ContainsAny(next, "0123456789") // "#P-1 -1"
		if next == "" || scan.IsBlank(next[0]) || glued {
			tag, rest = rest[0]&^0x20, rest[1:]
		}
	}
	if rest != "" && scan.IsBlank(rest[0]) {
		rest = rest[1:]
	}
	return tag, rest
}

const extendedTag = "#CXRLE"

func isExtended(line string) bool {
	return len(line) >= len(extendedTag) && strings.EqualFold(line[:len(extendedTag)], extendedTag)
}

// comment takes in a comment line of any format but Plaintext.
func (r *reader) comment(number int, line string) error {
	switch tag, rest := cutTag(line); {
	case lifeVersion(line) != "":
	case isExtended(line):
		return scan.At(number, r.setExtended(line[len(extendedTag):]))
	case tag == 'N' && rest == "": // Life 1.05's "normal rules"
		return r.setRule(number, cmp.Or(r.rule.spelling, "B3/S23"))
	case tag == 'N' && r.notes.Name == "":
		r.notes.Comment(number, "Name: "+rest)
	case tag == 'O' && r.notes.Author == "" && rest != "":
		r.notes.Comment(number, "Author: "+rest)
	case tag == 'R' && strings.HasPrefix(strings.ToLower(strings.TrimLeft(rest, "- ")), "pentomino"):
		r.notes.Comment(number, line[1:])
	case tag == 'R' && isProse(rest):
		r.notes.Doubt(number, words.Of("read.rule-comment", "line", text.Quote(line)))
		r.notes.Comment(number, line[1:])
	case tag == 'R' && rest != "" && !isPoint(rest): // XLife gives a position here
		return r.setRule(number, rest)
	case tag == 'G' && rest != "" && strings.Trim(rest, "0123456789, ") == "":
		return scan.At(number, r.setGeneration(rest))
	case tag == 'G', tag == 'P', tag == 'R':
		r.notes.Comment(number, line[1:])
	default:
		r.notes.Comment(number, rest)
	}
	return nil
}

// isProse tells words after "#R" from a rule, whose name may have a space or two.
func isProse(s string) bool {
	return len(strings.Fields(s[:min(len(s), 100)])) > 3 && syntax().tableName.MatchString(s[:2])
}

// namesTable reports whether a rule is neither spelled out nor built in. In a
// file that is no slip: the program that wrote it had a table of that name.
func namesTable(spelling string) bool {
	name, _, _ := strings.Cut(spelling, ":")
	_, err := engine.ParseRule(name)
	return err != nil && syntax().tableName.MatchString(name) && !strings.HasPrefix(name, "MAP")
}

func isPoint(s string) bool {
	_, ok := scan.Integers(s, 2, "")
	return ok
}

// setExtended reads the "Pos=x,y Gen=n" of a #CXRLE line, however it is spaced.
func (r *reader) setExtended(settings string) error {
	settings = strings.ToLower(settings)
	value := func(key string) (string, bool) {
		_, after, found := strings.Cut(settings, key)
		after = strings.TrimLeft(after, "="+scan.Blanks)
		after, _, _ = strings.Cut(after, "pos")
		after, _, _ = strings.Cut(after, "gen")
		return strings.TrimSpace(after), found
	}
	if place, found := value("pos"); found {
		position, err := scan.Point(place)
		if err != nil {
			return err
		}
		r.position = &position
	}
	if generation, found := value("gen"); found {
		return r.setGeneration(generation)
	}
	return nil
}

func (r *reader) setGeneration(digits string) error {
	n, err := strconv.ParseInt(strings.ReplaceAll(strings.TrimSpace(digits), ",", ""), 10, 64)
	if err != nil || n < 0 || n > engine.Limit {
		return words.Of("header.generation", "word", text.Quote(digits))
	}
	r.pattern.Generation = n
	return nil
}

func (r *reader) setRule(number int, spelling string) error {
	spelling = strings.TrimSpace(spelling)
	if spelling == r.rule.spelling {
		return nil
	}
	r.rule.changes++
	if r.rule.changes > scan.MaxSettings {
		return scan.At(number, scan.ErrManySettings)
	}
	const longest = 1 << 10
	if len(spelling) > longest {
		return scan.At(number, words.Of("header.long_rule", "rule", text.Quote(spelling[:longest])))
	}
	twoState, history := cutHistory(spelling)
	space, err := ParseSpace(twoState)
	if err != nil && namesTable(twoState) {
		err = words.Of("read.rule-table", "rule", text.Quote(spelling))
	}
	if err != nil {
		return scan.At(number, err)
	}
	if history {
		r.notes.Doubt(number, words.Of("header.history", "spelling", text.Quote(spelling), "rule", space.Rule))
	}
	r.rule.Space, r.rule.spelling, r.rule.history = space, spelling, history
	r.pattern.Rule, r.ruleLine = &space.Rule, number
	return nil
}
