package formats

import (
	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
)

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
	short    [256]shortSymbol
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
	for symbol, t := range r.tokens {
		switch t {
		case digitToken:
			r.short[symbol] = shortSymbol{digit: -1, value: uint8(symbol - '0')}
		case liveToken:
			r.short[symbol].live = -1
		case deadToken:
		default:
			r.short[symbol].stop = 64
		}
	}
	return r
}

var errZeroCount = error(new(words.Of("rle.with_zero")))

func (r *runs) read(line string) error {
	for i := 0; i < len(line); {
		taken, err := r.readShortRuns(line[i:])
		if taken == 0 {
			taken, err = 1, r.readByte(line, i)
		}
		if err != nil {
			return err
		}
		i += taken
	}
	return nil
}

// A shortSymbol describes a byte by masks that are all ones or all zeros.
type shortSymbol struct {
	digit, live int8
	value       uint8 // of a digit
	stop        uint8 // 64 for a byte that is neither a digit nor plainly a cell
}

// readShortRuns reads as many runs as fit in one word, and returns how many
// bytes that took. All that is rare is left to readByte.
func (r *runs) readShortRuns(s string) (taken int, err error) {
	if r.counting && (r.count == 0 || r.count > 64) || r.at.X > engine.Limit-64 {
		return 0, nil
	}
	taken, word, used, count := packRuns(s, &r.short, r.count)
	start := r.at
	r.at.X += int64(used)
	r.count, r.counting = count, count != 0
	return taken, r.cells.AddBits(start, word)
}

// packRuns works with masks in place of branches, because in a soup no
// processor can predict the next symbol.
func packRuns(s string, symbols *[256]shortSymbol, count uint64) (taken int, word, used, pending uint64) {
	for bit := uint64(1); taken < len(s); taken++ {
		symbol := &symbols[s[taken]]
		digit := uint64(symbol.digit)
		end := used + (count+(count-1)>>63)&^digit // no count means 1
		next := (count*10 + uint64(symbol.value)) & digit
		if (end | uint64(symbol.stop) | (next-1)&digit) >= 64 { // also at a leading zero
			break
		}
		endBit := uint64(1) << (end % 64)
		word |= (endBit - bit) & uint64(symbol.live)
		bit, used, count = endBit, end, next
	}
	return taken, word, used, count
}

func (r *runs) readByte(line string, i int) error {
	t := r.tokens[line[i]]
	switch t {
	case digitToken:
		if r.count > 2*engine.Limit/10 {
			return engine.ErrRange
		}
		r.count, r.counting = r.count*10+uint64(line[i]-'0'), true
		return nil
	case skippedToken:
		return nil
	case capitalToken, stateToken, badToken:
		if t = r.rareToken(line[i]); t == badToken {
			return badSymbol(line, i)
		}
	}
	return r.run(t)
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
		return words.Of("rle.states", "place", scan.Unexpected(line, i))
	}
	return words.Of("rle.symbol", "place", scan.Unexpected(line, i))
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
