package formats

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"strings"
	"sync"

	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// LooksLikePattern tells pattern files, broken ones too, from scripts, and a
// pasted pattern from pasted commands. Up to 64 KiB of raw content are enough.
func LooksLikePattern(head []byte) bool {
	if bytes.HasPrefix(head, []byte(gzipMagic)) || isPicture(head) {
		return true
	}
	content, _ := scan.Text(context.Background(), bytes.NewReader(head), int64(len(head))) // too long is no pattern
	start := findStart(context.Background(), content)
	if word, _, _ := strings.Cut(start.line, " "); strings.EqualFold(word, "o") && !start.bang {
		// This is a live cell, or the short name of load, as in "o 101".
		return syntax().row.MatchString(start.body) && (word == "O" || start.body != start.line+"\n")
	}
	return start.kind() != unknownKind || start.tagged && !syntax().command.MatchString(start.line)
}

// HoldsPattern finds the patterns that only reading can tell, such as rows under
// a title. The text must not start with a command, or a script may pass for one.
func HoldsPattern(head []byte) bool {
	if len(head) >= 64<<10 { // its last line is cut short
		head = head[:bytes.LastIndexByte(head, '\n')+1]
	}
	_, err := Read(context.Background(), bytes.NewReader(head), Source{})
	// The sentences of read.toml are about text that has been recognised; any text may earn those of formats.toml.
	fault, _ := errors.AsType[words.Sentence](err)
	return err == nil || strings.HasPrefix(fault.ID, "read.")
}

// FirstWord returns the first word of a text that is in no comment.
func FirstWord(head []byte) string {
	content, _ := scan.Text(context.Background(), bytes.NewReader(head), int64(len(head)))
	line := findStart(context.Background(), content).line
	return line[:strings.IndexAny(line+" ", scan.Blanks+";")]
}

type kind int

const (
	unknownKind kind = iota
	plaintextKind
	rleKind
	life105Kind
	coordinatesKind
	macrocellKind
	apgcodeKind
	mcellKind
)

type expressions struct {
	version, command                      *regexp.Regexp
	rleHeader, rleSize, rleLine, rleWord  *regexp.Regexp
	coordinates, sheetError, row, apgcode *regexp.Regexp
	tableName                             *regexp.Regexp
	bounded, history                      *regexp.Regexp
}

var syntax = sync.OnceValue(func() expressions {
	return expressions{
		tableName:   regexp.MustCompile(`^\pL\pL[^/,]*$`),
		version:     regexp.MustCompile(`(?i)^#life\s*1[.,]0([56])$`),
		command:     regexp.MustCompile(`^[\pL;"]`),
		rleHeader:   regexp.MustCompile(`(?i)^x\s*=`),
		rleSize:     regexp.MustCompile(`(?i)^x\s*=\s*(-?\d+)[\s,;]*y\s*=\s*(-?\d+)[\s,;]*(?:rule\s*=\s*(.*?)[\s,;]*?)??(?:\s([\dbo]*[$!].*))?$`),
		rleLine:     regexp.MustCompile(`(?i)^[\dbo$xya.\s]*(?:!.*)?$`),
		rleWord:     regexp.MustCompile(`(?i)^(?:[\dbo$xya.\s]*[bo$xa][\dbo$xya.\s]*!|[\dbo\s]*\$[\dbo$\s]*|[bo]*\d+[bo][\dbo]*|[\w$]*\$[\w$]*!|x\s*=.*!)$`),
		coordinates: regexp.MustCompile(`^(?:[\[(]|\{[^\\]|"?[-+−]?\d[-+.\deE]*"?[\s,;|]+"?[-+−]?\d)`),
		sheetError:  regexp.MustCompile(`^#(?:N/A|[A-Z/0]+[!?])(?:\s*[,;|]|\s+[-\d#])`),
		row:         regexp.MustCompile(`^[.O*oXx01\s]+$`),
		apgcode:     regexp.MustCompile(`(?i)^(?:x[spq]\d+|ov|zz|yl\d+)_[0-9a-z_]*$`),
		history:     regexp.MustCompile(`(?i)^([^:]+?)\s*(?:history|super)\s*(:.*)?$`),
		bounded:     regexp.MustCompile(`(?i)^([PTKCS])(\d+)(\*?)([-+]\d+)?(?:,(\d+)(\*?)([-+]\d+)?)?$`),
	}
})

// A start is the first line of a file that is no comment, and what the
// comments before it give away.
type start struct {
	content string
	number  int    // 0 if there is no such line
	line    string // unindented, and cut short if it is long
	body    string // the first few such lines
	version string // "5" or "6" after "#Life 1.05" or "#Life 1.06"
	bang    bool   // a comment starts with "!"
	block   bool   // a comment starts with "#P"
	mcell   bool   // a comment is MCell's first line
	tagged  bool   // a comment starts as in RLE or Life 1.05
}

func findStart(ctx context.Context, content string) start {
	const enough = 1024
	s := start{content: content}
	for number, line := range scan.Lines(ctx, content) {
		line = scan.Unindent(line)
		line = line[:min(len(line), enough)]
		switch {
		case line == "":
		case !isComment(line):
			if s.number == 0 {
				s.number, s.line = number, line
			}
			s.body += line + "\n"
			if len(s.body) > enough {
				return s
			}
		case s.number == 0:
			s.noteComment(line)
		}
	}
	return s
}

func isComment(unindented string) bool { return unindented[0] == '#' || unindented[0] == '!' }

func (s *start) noteComment(line string) {
	s.bang = s.bang || line[0] == '!'
	if line[0] == '!' || len(line) < 2 {
		return
	}
	tag, rest := cutTag(line)
	s.mcell = s.mcell || isMCellHeader(line)
	s.block = s.block || tag == 'P' && strings.Trim(rest, "-+0123456789"+scan.Blanks) == ""
	s.tagged = s.tagged || strings.IndexByte("NOCD", tag) >= 0 || isExtended(line)
	if version := lifeVersion(line); version != "" {
		s.version = version
	}
}

// lifeVersion returns "5" for the line "#Life 1.05", "6" for "#Life 1.06", and otherwise "".
func lifeVersion(line string) string {
	if len(line) > 1 && line[1]|0x20 == 'l' {
		if m := syntax().version.FindStringSubmatch(line); m != nil {
			return m[1]
		}
	}
	return ""
}

func (s start) kind() kind {
	switch {
	case s.mcell && (s.number == 0 || !syntax().rleHeader.MatchString(s.line) && s.version == ""):
		return mcellKind
	case strings.HasPrefix(strings.ToUpper(s.line), "[M2]"):
		return macrocellKind
	case syntax().rleHeader.MatchString(s.line):
		return rleKind
	case s.version == "6", s.isCoordinates():
		return coordinatesKind
	case s.version == "5", s.block && syntax().row.MatchString(s.line):
		return life105Kind
	case s.isBareRLE():
		return rleKind
	case syntax().apgcode.MatchString(s.line):
		return apgcodeKind
	case s.bang, syntax().row.MatchString(s.line), isMostlyCells(s.line):
		return plaintextKind
	}
	return unknownKind
}

// isCoordinates leaves rows of 0 and 1 to Plaintext, unless they may be pairs.
func (s start) isCoordinates() bool {
	if isSeparatorHint(s.line) {
		return true
	}
	if t, ok := parseHeading(s.line); ok {
		// With more columns the first row must agree, or "echo x y" would be a table.
		_, rows, _ := strings.Cut(s.body, "\n")
		row, _, _ := strings.Cut(rows, "\n")
		_, found, _ := t.cell(row)
		return len(t.ignored()) == 0 || (found || len(t.Fields(row)) == len(t.columns) && !strings.Contains(t.columns[0], " ")) && t.Separator != ' '
	}
	if !syntax().coordinates.MatchString(s.line) || s.isBareRLE() {
		return false
	}
	_, isPair := scan.Integers(s.line, 2, "")
	declaredGrid := s.bang && syntax().row.MatchString(s.body)
	return !syntax().row.MatchString(s.line) || isPair && !declaredGrid
}

// isBareRLE reports whether the file is RLE without a header line.
func (s start) isBareRLE() bool {
	data, _, _ := strings.Cut(s.body, "!")
	hasRows := strings.Contains(data, "$") && syntax().rleLine.MatchString(data)
	return hasRows || !strings.Contains(s.line, ".") && syntax().rleWord.MatchString(s.line)
}

// isMostlyCells reports whether a line is a row with a slip in it. Only the
// first word counts, so that "o ../x.mc" stays a command.
func isMostlyCells(line string) bool {
	word, _, _ := strings.Cut(strings.ReplaceAll(line, "…", "..."), " ")
	cells := 0
	for _, r := range word {
		if strings.ContainsRune(".O*oXx#", r) {
			cells++
		}
	}
	return len(word) > 1 && 3*cells >= 2*len(word)
}

func (s start) whyNoPattern() error {
	switch {
	case strings.TrimSpace(s.content) == "":
		return scan.At(1, words.Of("no_pattern.empty"))
	case s.number == 0:
		return scan.At(1, words.Of("no_pattern.comments"))
	case strings.HasPrefix(s.content, "PK\x03\x04"):
		return scan.At(1, words.Of("no_pattern.zip"))
	case strings.HasPrefix(s.content, `{\rtf`):
		return scan.At(1, words.Of("no_pattern.rich_text"))
	case strings.ContainsFunc(s.body, func(r rune) bool { return r < '\t' }):
		return scan.At(s.number, words.Of("no_pattern.binary"))
	case strings.Contains(s.line, "\x1b"):
		return scan.At(s.number, words.Of("no_pattern.escapes"))
	case strings.HasPrefix(s.line, "@RULE"), strings.HasPrefix(s.line, "n_states:"):
		return scan.At(s.number, words.Of("read.rule-file"))
	case s.line[0] == '<':
		return scan.At(s.number, words.Of("no_pattern.web_page"))
	}
	return scan.At(s.number, words.Of("no_pattern.unknown", "line", text.Quote(s.line)))
}
