package matrix

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"life/internal/formats/scan"
)

// A separator stands between the cells of a row.
type separator string

const (
	comma  separator = ","
	blanks separator = " " // any number of them
	none   separator = ""
)

// separators is in order of preference, since "0,0" is also three cells with none.
var separators = []separator{comma, ";", "|", "\t", blanks, none}

// isEmpty is also true of a spreadsheet's empty row.
func (s separator) isEmpty(line string) bool { return strings.Trim(line, scan.Blanks+string(s)) == "" }

// endsEmpty reports whether a line's last field is empty.
func (s separator) endsEmpty(line string) bool {
	return s != none && s != blanks && strings.HasSuffix(line, string(s))
}

// cells yields the symbols of a row, each in its plain spelling.
func (s separator) cells(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if s == none {
			characters(line, yield)
			return
		}
		fields := strings.FieldsSeq(line)
		if s != blanks {
			fields = strings.SplitSeq(strings.TrimPrefix(strings.TrimRight(line, scan.Blanks+string(s)), "|"), string(s))
		}
		for field := range fields {
			if !yield(plain(field)) {
				return
			}
		}
	}
}

func characters(line string, yield func(string) bool) {
	for line != "" {
		character := line[:1]
		if line[0] >= utf8.RuneSelf || len(line) > 1 && line[1] >= utf8.RuneSelf {
			character, _ = ansi.FirstGraphemeCluster(line, ansi.GraphemeWidth)
		}
		if !yield(strings.TrimSuffix(character, emojiStyle)) {
			return
		}
		line = line[len(character):]
	}
}

// emojiStyle follows an emoji or not, as the keyboard pleases.
const emojiStyle = "\ufe0f"

// plain gives one spelling to "TRUE" and "true", and to "1.000e+00" and "1".
func plain(field string) string {
	if len(field) == 1 && field != " " {
		return field
	}
	field = strings.TrimSuffix(strings.Trim(field, scan.Blanks+`"'`), emojiStyle)
	if utf8.RuneCountInString(field) <= 1 {
		return field
	}
	if value, err := strconv.ParseFloat(field, 64); err == nil && strings.ContainsAny(field, ".eE") {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strings.ToLower(field)
}

// allows reports whether a symbol can be one cell: a character, a small number
// or a word, but not "XX" or "010", which are several.
func (s separator) allows(symbol string) bool {
	const longest = 32
	if len(symbol) > longest || strings.ContainsFunc(symbol, unicode.IsControl) {
		return false
	}
	if first, _ := ansi.FirstGraphemeCluster(symbol, ansi.GraphemeWidth); first == symbol {
		return true
	}
	if n, err := strconv.Atoi(symbol); err == nil {
		return strconv.Itoa(n) == symbol && (n < 10 || strings.Trim(symbol, "01") != "")
	}
	return !strings.ContainsFunc(symbol, func(r rune) bool { return !unicode.IsLetter(r) }) && strings.Trim(symbol, "ox"+symbol[:1]) != "" ||
		deadness(symbol) > 0 || looksAlive(symbol)
}

// survey returns the different symbols at the start of a line, three if it cannot
// be a row, and how many cells it looked at.
func (s separator) survey(line string) (symbols []string, width int) {
	const enough = 1 << 12
	for cell := range s.cells(line) {
		if !slices.Contains(symbols, cell) {
			if len(symbols) == 2 || !s.allows(cell) {
				return make([]string, 3), width
			}
			symbols = append(symbols, cell)
		}
		width++
		if width == enough {
			break
		}
	}
	return symbols, width
}

// A layout says where the rows start, and how they are written.
type layout struct {
	bracketed bool
	separator separator
	symbols   []string
	start     int // how many of the source's lines come before the rows
	firstLine int
	lone      bool // only one row was found
}

// takes reports whether a line with these symbols fits the layout.
func (l layout) takes(symbols []string) bool { return len(union(l.symbols, symbols)) <= 2 }

func union(a, b []string) []string {
	if len(b) > 2 {
		return b
	}
	for _, symbol := range b {
		if !slices.Contains(a, symbol) {
			a = append(slices.Clip(a), symbol)
		}
	}
	return a
}

// A sample is one of the first lines of a source, as one separator divides it.
type sample struct {
	index, number int
	line          string
	symbols       []string
	width         int
}

// findLayout looks for the longest run of rows near the start, under each separator.
func findLayout(s source) (best layout, found bool) {
	const lines = 100
	var head []sample
	index := 0
	for number, line := range s.lines {
		if trimmed := strings.Trim(line, scan.Blanks); trimmed != "" && !isComment(trimmed) {
			head = append(head, sample{index: index, number: number, line: line})
		}
		if len(head) == lines {
			break
		}
		index++
	}
	most := 0
	for _, sep := range separators {
		run, symbols := longestRun(head, sep)
		// Rows of "#" and spaces would otherwise be rows of only "#".
		onlyLive := sep == blanks && len(symbols) == 1 && deadness(symbols[0]) == 0 && len([]rune(symbols[0])) == 1
		emptyRows := sep == none && strings.Trim(strings.Join(symbols, ""), " ,;|") == "" // of a spreadsheet
		// With its empty rows, a spreadsheet has more rows of the two symbols "," and "x" than of fields.
		spreadsheet := sep == none && most > 0 && best.separator.dividesEvenly(run)
		if len(run) > most && !onlyLive && !emptyRows && !spreadsheet {
			best, most = layout{s.bracketed, sep, symbols, run[0].index, run[0].number, len(run) == 1}, len(run)
		}
	}
	// A remark in brackets is no board.
	return best, most > 1 || most == 1 && !s.bracketed
}

// dividesEvenly reports whether the lines have the same number of fields, and more than one.
func (s separator) dividesEvenly(lines []sample) bool {
	return s != blanks && !slices.ContainsFunc(lines, func(l sample) bool {
		count := strings.Count(l.line, string(s))
		return count == 0 || count != strings.Count(lines[0].line, string(s))
	})
}

// longestRun returns the neighbouring lines with the most cells that have only two symbols between them.
func longestRun(head []sample, sep separator) (best []sample, symbols []string) {
	head = slices.DeleteFunc(slices.Clone(head), func(s sample) bool { return sep.isEmpty(s.line) })
	for i := range head {
		head[i].symbols, head[i].width = sep.survey(head[i].line)
	}
	most := 0
	for start := range head {
		var seen []string
		cells, widest, end := 0, 0, start
		for ; end < len(head) && len(union(seen, head[end].symbols)) <= 2; end++ {
			seen, cells, widest = union(seen, head[end].symbols), cells+head[end].width, max(widest, head[end].width)
		}
		if len(seen) == 1 { // it may only be a ruled line
			cells /= 2
		}
		// "10" is a row of two cells, unless the rows are wider.
		_, isSize := Numbers(head[start].line)
		if widest > 1 && cells > most && (!isSize || head[start].width == widest) {
			best, symbols, most = head[start:end], seen, cells
		}
	}
	return best, symbols
}
