package plaintext

import (
	"fmt"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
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
	touching            bool      // two cells have no blank between them
	width, height       int64
}

func (g *grid) survey(number int, line string) {
	row := scan.Unindent(line)
	indent := line[:len(line)-len(row)]
	if g.firstLine == 0 {
		g.firstLine, g.indent = number, indent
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
	for i := 1; i < len(row) && !g.touching; i++ {
		g.touching = !isBlank(row[i-1]) && !isBlank(row[i])
	}
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func (g *grid) uses(symbols string) bool {
	return strings.ContainsFunc(symbols, func(r rune) bool { return g.used[r] })
}

func (g *grid) isBinary() bool { return g.uses("01") && !g.uses("."+liveSymbols) }

type meaning uint8

const (
	wrong meaning = iota
	dead
	alive
	separator
)

// meanings says what each character stands for in this grid.
func (g *grid) meanings() (meanings [256]meaning) {
	meanings['.'] = dead
	for _, symbol := range liveSymbols {
		meanings[symbol] = alive
	}
	switch {
	case g.isBinary():
		meanings['0'], meanings['1'] = dead, alive
	case g.uses("."):
		meanings['0'] = alive
	default:
		meanings[' '] = dead
		return meanings
	}
	if !g.touching {
		meanings[' '], meanings['\t'] = separator, separator
	}
	return meanings
}

// read returns the live cells of the rows, and measures them.
func (g *grid) read(content string, start engine.Point, cells *scan.Cells) (engine.Grid, error) {
	meanings := g.meanings()
	for number, line := range scan.Lines(content) {
		if _, isComment := cutComment(line); isComment || number < g.firstLine || number > g.lastLine {
			continue
		}
		width, err := readRow(line, len(g.indent), &meanings, start.Add(engine.Point{Y: g.height}), cells)
		if err != nil {
			return engine.Grid{}, scan.At(number, err)
		}
		g.width = max(g.width, width)
		g.height++
	}
	live, err := cells.Grid()
	return live, scan.At(g.lastLine, err)
}

func readRow(line string, indent int, meanings *[256]meaning, start engine.Point, cells *scan.Cells) (width int64, err error) {
	for i := indent; i < len(line); i++ {
		switch meanings[line[i]] {
		case dead:
			width++
		case alive:
			if err := cells.Add(start.X+width, start.Y, 1); err != nil {
				return 0, err
			}
			width++
		case separator:
			// A gap where a cell is missing would shift the rest of the row.
			if i == indent || isBlank(line[i-1]) && (line[i] == '\t' || !evenlySpaced(line, indent, i)) {
				return 0, misplaced(line, i)
			}
		case wrong:
			return 0, misplaced(line, i)
		}
	}
	return width, nil
}

// evenlySpaced reports whether the gap around line[i] is as wide as the first in its row.
func evenlySpaced(line string, indent, i int) bool {
	const widest = 8
	step := 1
	for step < widest && indent+step < len(line) && isBlank(line[indent+step]) {
		step++
	}
	offset := (i - indent) % step
	return offset != 0 && (offset == step-1) != isBlank(line[i+1])
}

func misplaced(line string, i int) error {
	advice := "write . for a dead cell and O for a live one"
	switch {
	case isBlank(line[i]):
		advice = "indent all rows alike, and put a space between all cells or none"
	case line[i] == '!':
		advice = "a comment needs a line of its own"
	case strings.HasPrefix(line[i:], "…"), line[i] == 0x85:
		advice = "a word processor has joined three dots; type ... instead"
	}
	return fmt.Errorf("%s; %s", scan.Unexpected(line, i), advice)
}
