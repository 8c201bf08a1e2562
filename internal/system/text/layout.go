package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Width returns the columns that s takes on a terminal. Colour codes take none.
func Width(s string) int { return ansi.StringWidthWc(s) }

// Pad returns s with spaces added on the right up to the given width.
func Pad(s string, width int) string { return s + strings.Repeat(" ", max(width-Width(s), 0)) }

// Wrap breaks a paragraph at spaces into lines of at most width columns.
// A longer word gets a line of its own.
func Wrap(paragraph string, width int) []string {
	lines := []string{""}
	for _, word := range strings.Fields(paragraph) {
		last := &lines[len(lines)-1]
		switch {
		case *last == "":
			*last = word
		case Width(*last)+1+Width(word) <= width:
			*last += " " + word
		default:
			lines = append(lines, word)
		}
	}
	return lines
}

// Table aligns rows in columns two spaces apart, and returns a line per row.
func Table(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(Pad(cell, widths[i]+2))
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

// Definitions sets the terms of rows in one column, and wraps their meanings in
// another. A term without a meaning is a heading, and may be of any width.
func Definitions(rows [][]string, width int) (lines []string) {
	indent := 0
	for _, row := range rows {
		if row[1] != "" {
			indent = max(indent, Width(row[0])+2)
		}
	}
	for _, row := range rows {
		term := row[0]
		for _, line := range Wrap(row[1], MeaningWidth(width, indent)) {
			lines, term = append(lines, strings.TrimRight(Pad(term, indent)+line, " ")), ""
		}
	}
	return lines
}

// MeaningWidth returns the width at which Definitions wraps meanings that start at indent.
func MeaningWidth(width, indent int) int { return max(width-indent, 20) }

// Beside sets blocks of lines side by side. Blocks that would pass the given
// width go below, after an empty line.
func Beside(width int, blocks ...[]string) []string {
	const gap = 3
	var lines []string
	top, left := 0, 0
	for _, block := range blocks {
		blockWidth := 0
		for _, line := range block {
			blockWidth = max(blockWidth, Width(line))
		}
		if left > 0 && left+blockWidth > width {
			lines = append(lines, "")
			top, left = len(lines), 0
		}
		for i, line := range block {
			if top+i == len(lines) {
				lines = append(lines, "")
			}
			lines[top+i] = strings.TrimRight(Pad(lines[top+i], left)+line, " ")
		}
		left += blockWidth + gap
	}
	return lines
}

// Columns sets words in as many columns as fit the width, on at most height
// lines. If some are left out, the last line says how many.
func Columns(words []string, width, height int) []string {
	widest := 0
	for _, word := range words {
		widest = max(widest, Width(word))
	}
	perLine := max((width+2)/(widest+2), 1)
	rows := slices.Collect(slices.Chunk(words, perLine))
	if shown := max(height-1, 1); len(rows) > shown+1 {
		return append(Table(rows[:shown]), "and "+strconv.Itoa(len(words)-shown*perLine)+" more")
	}
	return Table(rows)
}
