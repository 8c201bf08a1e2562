package plaintext

import (
	"context"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
)

const (
	liveSymbols = "O*oXx"
	cellSymbols = liveSymbols + ".01"
)

// A grid is the style and the extent of a file's rows.
type grid struct {
	firstLine, lastLine int
	indent              string    // common to all rows
	used                [256]bool // the characters in the rows, past their own indent
	gap                 int       // the fewest blanks between two cells of a row
	width, height       int64
	parities            [2]bool // whether a cell stands in an even column, and in an odd one
}

func (g *grid) survey(number int, line string) {
	row := scan.Unindent(line)
	indent := line[:len(line)-len(row)]
	if g.firstLine == 0 {
		g.firstLine, g.indent, g.gap = number, indent, scan.MaxBytes
	}
	g.lastLine = number
	shared := 0
	for shared < min(len(indent), len(g.indent)) && indent[shared] == g.indent[shared] {
		shared++
	}
	g.indent = g.indent[:shared]
	for i := range len(row) {
		g.used[row[i]] = true
	}
	for i := len(indent); i < len(line) && g.parities != [2]bool{true, true}; i++ {
		g.parities[i%2] = g.parities[i%2] || !scan.IsBlank(line[i])
	}
	for i, last := 1, 0; i < len(row) && g.gap > 0; i++ {
		if !scan.IsBlank(row[i]) {
			g.gap, last = min(g.gap, i-last-1), i
		}
	}
}

func (g *grid) uses(symbols string) bool {
	return strings.ContainsFunc(symbols, func(r rune) bool { return g.used[r] })
}

func (g *grid) isBinary() bool { return g.uses("01") && !g.uses("."+liveSymbols) }

// mayBeSpaced reports whether spaces that are read as dead cells may only stand between the cells.
func (g *grid) mayBeSpaced() bool {
	return !g.uses(".01") && g.gap == 1 && g.parities != [2]bool{true, true}
}

// rivals returns two symbols of which one must be the dead cell, since nothing else is.
func (g *grid) rivals() (one, other string, found bool) {
	used := strings.Map(func(r rune) rune {
		if g.used[r] {
			return r
		}
		return -1
	}, liveSymbols)
	if len(used) < 2 || g.uses(".01") || g.uses(" ") && !g.mayBeSpaced() {
		return "", "", false
	}
	return used[:1], used[1:2], true
}

type meaning uint8

const (
	wrong meaning = iota
	dead
	alive
)

// A style says what each character stands for, and how many blanks stand between two cells.
type style struct {
	meanings    [256]meaning
	indent, gap int
}

func (g *grid) style() *style {
	s := &style{indent: len(g.indent), gap: g.gap}
	s.meanings['.'] = dead
	for _, symbol := range liveSymbols {
		s.meanings[symbol] = alive
	}
	switch {
	case g.isBinary():
		s.meanings['0'], s.meanings['1'] = dead, alive
	case g.uses("."):
		s.meanings['0'] = alive
	default:
		s.meanings[' '], s.gap = dead, 0
	}
	return s
}

// read returns the live cells of the rows, and measures them.
func (g *grid) read(ctx context.Context, content string, start engine.Point, memory int64) (engine.Grid, error) {
	style, cells := g.style(), scan.NewCells(ctx, memory)
	for number, line := range scan.Lines(ctx, content) {
		if _, isComment := cutComment(line); isComment || number < g.firstLine || number > g.lastLine {
			continue
		}
		width, err := style.readRow(line, start.Add(engine.Point{Y: g.height}), cells)
		if err != nil {
			return engine.Grid{}, scan.At(number, err)
		}
		g.width = max(g.width, width)
		g.height++
	}
	live, err := cells.Grid()
	return live, scan.At(g.lastLine, err)
}

func (s *style) readRow(line string, start engine.Point, cells *scan.Cells) (width int64, err error) {
	for i := s.indent; i < len(line); i += 1 + s.gap { // the survey saw that the gaps are blank
		switch s.meanings[line[i]] {
		case wrong:
			return 0, misplaced(line, i)
		case alive:
			if err := cells.Add(start.X+width, start.Y, 1); err != nil {
				return 0, err
			}
		}
		width++
	}
	return width, nil
}

func misplaced(line string, i int) error {
	place := scan.Unexpected(line, i)
	switch {
	case scan.IsBlank(line[i]):
		return words.Of("plaintext.spaces", "place", place)
	case line[i] == '!':
		return words.Of("plaintext.comment", "place", place)
	case strings.HasPrefix(line[i:], "…"), line[i] == 0x85:
		return words.Of("plaintext.ellipsis", "place", place)
	}
	return words.Of("plaintext.symbol", "place", place)
}
