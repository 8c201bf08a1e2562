package formats

import (
	"math"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// readCoordinates reads Life 1.06, a table with the columns x and y, and any
// other list of pairs.
func (r *reader) readCoordinates(content string) error {
	list := pairs{cells: r.cells}
	var readRow func(line string) error // nil before the first row
	lastLine := 1
	for number, line := range scan.Lines(r.ctx, content) {
		var err error
		switch unindented := scan.Unindent(line); {
		case unindented == "", readRow == nil && isSeparatorHint(unindented):
			continue
		case isComment(unindented) && !isSpreadsheetError(unindented):
			err = r.comment(number, unindented)
		case readRow != nil:
			err = scan.At(number, readRow(line))
		default:
			if readRow = r.tableUnder(number, line); readRow == nil {
				readRow = list.read
				err = scan.At(number, readRow(line))
			}
		}
		if err != nil {
			return err
		}
		lastLine = number
	}
	if list.depth > 0 {
		return scan.At(lastLine, words.Of("pairs.open_bracket"))
	}
	return r.placeCollected(lastLine, true)
}

// tableUnder returns the reader of a table's rows, or nil if line is no heading.
func (r *reader) tableUnder(number int, line string) func(string) error {
	t, ok := parseHeading(line)
	if !ok {
		return nil
	}
	if ignored := t.ignored(); len(ignored) > 0 {
		r.notes.Doubt(number, words.Of("pairs.ignored", "columns", words.And(ignored)))
	}
	return func(row string) error { return t.read(row, r.cells) }
}

// isSpreadsheetError reports whether line is a row such as "#N/A,3", and no comment.
func isSpreadsheetError(line string) bool {
	return strings.ContainsAny(line, "/!?") && syntax().sheetError.MatchString(line)
}

// pairs reads numbers two by two. It insists that the punctuation shows where
// each pair ends, so that a missing number or a third column is an error and
// does not shift all the cells after it.
type pairs struct {
	cells *scan.Cells
	depth int // of brackets

	half    bool // the first number of a pair has been read
	first   int64
	within  string // what separated the numbers of the last pair
	follows bool   // that pair is on this line, with no bracket since
}

const (
	punctuation = scan.Blanks + `,;|"'`
	brackets    = "[({])}"
)

var (
	errLoneNumber = error(new(words.Of("pairs.lone")))
	errRunOn      = error(new(words.Of("pairs.run_on")))
)

func (p *pairs) read(line string) error {
	if before, _, _ := strings.Cut(line, "#"); scan.Unindent(before) != "" {
		line = before
	}
	gap := 0 // where the text after the last number starts
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case strings.IndexByte(punctuation, c) >= 0:
		case strings.IndexByte(brackets, c) >= 0:
			if err := p.bracket(c); err != nil {
				return err
			}
		default:
			end := i + 1
			for end < len(line) && !endsNumber(line[end]) {
				end++
			}
			n, err := parseWhole(line[i:end])
			if err == nil {
				err = p.number(n, line[gap:i])
			}
			if err != nil {
				return err
			}
			gap, i = end, end-1
		}
	}
	if p.half && p.depth == 0 {
		return errLoneNumber
	}
	// A line end parts two pairs, unless it also parts the numbers within them.
	p.follows = p.follows && p.depth > 0 && p.within == ""
	return nil
}

func (p *pairs) bracket(c byte) error {
	if p.half {
		return errLoneNumber
	}
	p.follows = false
	if c == '[' || c == '(' || c == '{' {
		p.depth++
	} else if p.depth > 0 {
		p.depth--
	} else {
		return words.Of("pairs.stray_bracket", "bracket", strconv.Quote(string(c)))
	}
	return nil
}

// number takes the next number and the punctuation before it.
func (p *pairs) number(n int64, before string) error {
	if !p.half {
		// In "1,2 3,4" and "1 2, 3 4" the pairs show. In "1,2,3,4" they do not.
		if p.follows && (before == p.within || strings.TrimSpace(before+p.within) == "") {
			return errRunOn
		}
		p.half, p.first = true, n
		return nil
	}
	p.half, p.within, p.follows = false, before, true
	return p.cells.Add(p.first, n, 1)
}

func endsNumber(c byte) bool {
	return (c < '0' || c > '9') && strings.IndexByte(punctuation+brackets, c) >= 0
}

// parseWhole reads a coordinate. Programs may print 3 as 3.0 or 3.0e+00.
func parseWhole(word string) (int64, error) {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return n, nil
	}
	plain := strings.Replace(word, "−", "-", 1)
	_, decimals, _ := strings.Cut(plain, ".")
	const exact = 1 << 53
	switch value, err := strconv.ParseFloat(plain, 64); {
	case err != nil || value != math.Trunc(value) || math.IsInf(value, 0):
		return 0, words.Of("pairs.not_whole", "word", text.Quote(word))
	case decimals == "000":
		return 0, words.Of("pairs.thousands", "word", text.Quote(word))
	case math.Abs(value) > engine.Limit:
		return 0, engine.ErrRange
	case math.Abs(value) >= exact:
		return 0, words.Of("pairs.rounded", "word", text.Quote(word))
	default:
		return int64(value), nil
	}
}
