package formats

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
)

// readCoordinates reads Life 1.06 and any other list of pairs.
func (r *reader) readCoordinates(content string) error {
	list := pairs{cells: r.cells}
	lastLine := 1
	for number, line := range scan.Lines(r.ctx, content) {
		unindented := scan.Unindent(line)
		if unindented == "" {
			continue
		}
		lastLine = number
		if isComment(unindented) {
			if err := r.comment(number, unindented); err != nil {
				return err
			}
		} else if !list.readHeading(unindented) {
			if err := list.read(line); err != nil {
				return scan.At(number, err)
			}
		}
	}
	if list.depth > 0 {
		return scan.Errorf(lastLine, "a bracket is never closed; the list may be cut off")
	}
	return r.placeCollected(lastLine, true)
}

// pairs reads numbers two by two. It insists that the punctuation shows where
// each pair ends, so that a missing number or a third column is an error and
// does not shift all the cells after it.
type pairs struct {
	cells   *scan.Cells
	started bool
	yFirst  bool
	depth   int // of brackets

	half    bool // the first number of a pair has been read
	first   int64
	within  string // what separated the numbers of the last pair
	follows bool   // that pair is on this line, with no bracket since
}

var (
	errLoneNumber = errors.New("a number has no partner; each cell is a pair x,y")
	errRunOn      = errors.New("more than two numbers stand together; each cell is a pair x,y, as in 1,2 3,4")
)

// readHeading reports whether line is part of a spreadsheet's heading.
func (p *pairs) readHeading(line string) bool {
	if p.started {
		return false
	}
	if names := syntax().columnNames.FindStringSubmatch(line); names != nil {
		p.started, p.yFirst = true, strings.EqualFold(names[1], "y")
		return true
	}
	p.started = len(line) != len("sep=;") || !strings.EqualFold(line[:4], "sep=")
	return !p.started
}

func (p *pairs) read(line string) error {
	line, _, _ = strings.Cut(strings.ReplaceAll(line, "−", "-"), "#")
	gap := 0 // where the text after the last number starts
	for i := 0; i < len(line); i++ {
		switch c := line[i]; c {
		case ' ', '\t', ',', ';', '|', '"':
		case '[', '(', '{', ']', ')', '}':
			if err := p.bracket(c); err != nil {
				return err
			}
		default:
			n, length, err := cutInteger(line, i)
			if err == nil {
				err = p.number(n, line[gap:i])
			}
			if err != nil {
				return err
			}
			gap = i + length
			i = gap - 1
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
	} else if p.depth--; p.depth < 0 {
		return fmt.Errorf("%q closes no bracket", string(c))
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
	if p.yFirst {
		return p.cells.Add(n, p.first, 1)
	}
	return p.cells.Add(p.first, n, 1)
}

// cutInteger reads the number at line[start]. Spreadsheets may write 3 as 3.0.
func cutInteger(line string, start int) (n int64, length int, err error) {
	end := start
	if line[end] == '-' || line[end] == '+' {
		end++
	}
	digits := end
	for end < len(line) && line[end] >= '0' && line[end] <= '9' {
		end++
	}
	if end == digits {
		return 0, 0, fmt.Errorf("%s; a list of cells holds pairs of whole numbers", scan.Unexpected(line, start))
	}
	if n, err = strconv.ParseInt(line[start:end], 10, 64); err != nil {
		return 0, 0, engine.ErrRange
	}
	// "1.000" may be a thousand, so only one or two zeros pass.
	for _, fraction := range []string{".00", ".0"} {
		if strings.HasPrefix(line[end:], fraction) {
			end += len(fraction)
			break
		}
	}
	if end < len(line) && strings.Contains(".-+0123456789", line[end:end+1]) {
		return 0, 0, fmt.Errorf("%s; coordinates are whole numbers, without separators for thousands", scan.Unexpected(line, end))
	}
	return n, end - start, nil
}
