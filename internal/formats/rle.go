package formats

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/text"
)

// An rleReader reads RLE in three parts: comments and the header line, the
// runs up to "!", and more comments.
type rleReader struct {
	*reader
	size       engine.Point // from the header; it may be wrong, and serves only to centre
	headerLine int
	runs       *runs // nil before the first
	ended      bool
}

func (r *reader) readRLE(content string) error {
	file := rleReader{reader: r}
	lastLine := 1
	for number, line := range scan.Lines(r.ctx, content) {
		if line == "" {
			continue
		}
		if err := file.line(number, line); err != nil {
			return err
		}
		lastLine = number
	}
	switch {
	case file.ended:
	case file.runs == nil && file.size.X > 0 && file.size.Y > 0:
		return scan.Errorf(lastLine, "the RLE has a header but no cells; the file may be cut off")
	default:
		r.notes.Warn(lastLine, `the RLE does not end with "!"; it may be cut off`)
	}
	return r.placeCollected(lastLine, r.position != nil)
}

func (r *rleReader) line(number int, line string) error {
	switch unindented := scan.Unindent(line); {
	case r.ended:
		r.afterword(number, unindented)
		return nil
	case r.runs != nil && unindented[0] == '#':
		r.afterword(number, unindented)
		return nil
	case unindented[0] == '#', unindented[0] == '!' && r.runs == nil && r.headerLine == 0:
		return r.comment(number, unindented)
	case r.runs == nil && r.headerLine == 0 && isRLEHeader(unindented):
		return r.header(number, unindented)
	}
	return r.data(number, line)
}

func isRLEHeader(line string) bool {
	return line[0]|0x20 == 'x' && syntax().rleHeader.MatchString(line)
}

func (r *rleReader) header(number int, line string) error {
	// A pasted pattern may have lost its line ends.
	const longest = 1024
	parts := syntax().rleSize.FindStringSubmatch(line[:min(len(line), longest)])
	if parts == nil || len(line) > longest && parts[4] == "" {
		return scan.Errorf(number, `an RLE header reads like "x = 3, y = 3, rule = B3/S23", not %s`, text.Quote(line))
	}
	r.headerLine = number
	// A size that overflows reads as the largest int64, which is as good.
	r.size.X, _ = strconv.ParseInt(parts[1], 10, 64)
	r.size.Y, _ = strconv.ParseInt(parts[2], 10, 64)
	if parts[3] != "" {
		if err := r.setRule(number, parts[3]); err != nil {
			return err
		}
	}
	if parts[4] == "" {
		return nil
	}
	return r.data(number, line[min(len(line), longest)-len(parts[4]):])
}

func (r *rleReader) data(number int, line string) error {
	if r.runs == nil {
		r.runs = newRuns(r.cells, r.topLeft(), r.rule.history)
	}
	line, after, ended := strings.Cut(line, "!")
	if err := r.runs.read(line); err != nil {
		return scan.At(number, err)
	}
	r.ended = ended
	if after = scan.Unindent(after); after != "" {
		r.afterword(number, after)
	}
	return nil
}

// topLeft returns where Golly starts the runs.
func (r *rleReader) topLeft() engine.Point {
	board := r.rule.Board
	switch {
	case r.position != nil:
		return *r.position
	case board.Empty():
		return engine.Point{}
	case r.size.X > 0 && r.size.Y > 0 && board.Covers(engine.Rect{Max: r.size}):
		board = engine.Rect{Max: r.size}
	}
	return board.Min.Sub(gollyOrigin(board))
}

// afterword keeps text that follows the first run. It can no longer change the pattern.
func (r *rleReader) afterword(number int, line string) {
	if line[0] == '#' {
		_, line = cutTag(line)
	} else if isRLEHeader(line) {
		r.notes.Warn(number, "a second pattern starts here; only the first is read")
	}
	r.notes.Comment(number, line)
}

type token uint8

const (
	badToken token = iota
	deadToken
	liveToken
	rowToken
	digitToken
	skippedToken
	capitalToken // B, O, X or Y: a state, or b, o, x or y typed in capitals
	stateToken   // "." or "A", which show that capitals are states
)

// runs decodes the body of an RLE. A count may go on over a line end.
type runs struct {
	cells    *scan.Cells
	tokens   [256]token
	left     int64
	at       engine.Point
	count    uint64
	counting bool
	capitals token // capitalToken or stateToken, once one was seen
}

func newRuns(cells *scan.Cells, topLeft engine.Point, history bool) *runs {
	r := &runs{cells: cells, left: topLeft.X, at: topLeft}
	mark := func(symbols string, t token) {
		for _, symbol := range symbols {
			r.tokens[symbol] = t
		}
	}
	mark("b", deadToken)
	mark("oxy", liveToken)
	mark("$", rowToken)
	mark("0123456789", digitToken)
	mark(scan.Blanks, skippedToken)
	mark("BOXY", capitalToken)
	mark(".A", stateToken)
	if history {
		mark("ACEGIKMOQSUW", liveToken)
		mark(".BDFHJLNPRTVX", deadToken)
		mark("p", skippedToken) // adds 24 to the next state, which stays odd or even
	}
	return r
}

var errZeroCount = errors.New("a run has the count 0; is that meant to be the letter o?")

func (r *runs) read(line string) error {
	for i := range len(line) {
		t := r.tokens[line[i]]
		switch t {
		case digitToken:
			if r.count > 2*engine.Limit/10 {
				return engine.ErrRange
			}
			r.count, r.counting = r.count*10+uint64(line[i]-'0'), true
			continue
		case skippedToken:
			continue
		case capitalToken, stateToken, badToken:
			if t = r.rareToken(line[i]); t == badToken {
				return badSymbol(line, i)
			}
		}
		if err := r.run(t); err != nil {
			return err
		}
	}
	return nil
}

func (r *runs) rareToken(symbol byte) token {
	t := r.tokens[symbol]
	if t == badToken || r.capitals != badToken && r.capitals != t {
		return badToken
	}
	r.capitals = t
	if symbol == '.' || symbol == 'B' {
		return deadToken
	}
	return liveToken
}

func badSymbol(line string, i int) error {
	if line[i] >= 'A' && line[i] <= 'X' {
		return fmt.Errorf("%s; patterns with more than two states are not supported", scan.Unexpected(line, i))
	}
	return fmt.Errorf("%s; RLE has b for dead cells, o for live ones, $ for a new row and ! at the end", scan.Unexpected(line, i))
}

// run applies the pending count to a token.
func (r *runs) run(t token) error {
	n := uint64(1)
	if r.counting {
		if n = r.count; n == 0 {
			return errZeroCount
		}
		r.count, r.counting = 0, false
	}
	moved := &r.at.X
	switch t {
	case rowToken:
		moved, r.at.X = &r.at.Y, r.left
	case liveToken:
		if err := r.cells.Add(r.at.X, r.at.Y, int64(min(n, scan.MaxCells+1))); err != nil {
			return err
		}
	}
	const end = engine.Limit + 2*engine.Margin
	if n > uint64(end-*moved) {
		return engine.ErrRange
	}
	*moved += int64(n)
	return nil
}
