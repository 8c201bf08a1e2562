package calls

import (
	"encoding/json"
	"slices"
	"strings"

	"life/engine"
)

// printedPlace is what a function prints.
const printedPlace = "printed"

// tryPrinted rates a function by the board that it prints. Which symbol is the live one shows by trying.
func (s *search) tryPrinted(r Recipe, size engine.Point) candidate {
	r.result = printedPlace
	reply, _ := s.ask(r.request(s.samples(size)[0].Cells, size, 1))
	best := candidate{Recipe: r}
	for _, r.printed = range symbolsOf(slices.Concat(printedRows(reply.Places[printedPlace])...)) {
		b, _ := r.read(reply.Places[printedPlace], size)
		if c := s.rated(r, b, size, 1); c.compare(best.rating) > 0 {
			best = c
		}
	}
	return best
}

func symbolsOf(marks []rune) []rune { return slices.Compact(slices.Sorted(slices.Values(marks))) }

// printedRows returns the last block of equally long lines with two symbols at most, less what may separate cells.
func printedRows(raw json.RawMessage) [][]rune {
	var printed string
	_ = json.Unmarshal(raw, &printed) // nothing was printed then
	var last, block [][]rune
	for line := range strings.Lines(printed) {
		row := slices.DeleteFunc([]rune(line), func(mark rune) bool { return strings.ContainsRune(" \t\r\n|,[]'", mark) })
		if len(block) > 0 && len(row) != len(block[0]) {
			block = nil
		}
		if len(row) > 0 && len(symbolsOf(row)) <= 2 {
			block = append(block, row)
		} else {
			block = nil
		}
		if len(block) > 1 {
			last = block
		}
	}
	return last
}

func readPrinted(raw json.RawMessage, live rune) (board, bool) {
	var b board
	rows := printedRows(raw)
	for y, row := range rows {
		b.size = engine.Point{X: int64(len(row)), Y: int64(len(rows))}
		for x, mark := range row {
			if mark == live {
				b.cells = append(b.cells, engine.Point{X: int64(x), Y: int64(y)})
			}
		}
	}
	return b, len(rows) > 0
}
