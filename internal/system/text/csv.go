package text

import (
	"bufio"
	"encoding/csv"
	"io"
	"strings"
)

// A CSV is the way in which one table divides its fields.
type CSV struct {
	Separator rune          // ' ' for any blanks
	buffer    *bufio.Reader // spares encoding/csv a new one for each line
}

// GuessCSV tries the separators in turn, until the fields of a table's first
// line fit. If they never do, it returns the last.
func GuessCSV(firstLine, separators string, fit func(fields []string) bool) (c CSV, ok bool) {
	c.buffer = bufio.NewReader(nil)
	for _, c.Separator = range separators {
		if fit(c.Fields(firstLine)) {
			return c, true
		}
	}
	return c, false
}

// Reader returns a reader of rows that forgives stray quotes and ragged rows.
func (c CSV) Reader(r io.Reader) *csv.Reader {
	c.buffer.Reset(r)
	rows := csv.NewReader(c.buffer)
	rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.TrimLeadingSpace = c.Separator, -1, true, c.Separator != '\t'
	return rows
}

// Fields splits one line, and trims the fields.
func (c CSV) Fields(line string) (fields []string) {
	const most = 1 << 10 // the rest of a longer line stays in the last field
	switch {
	case c.Separator == ' ':
		fields = strings.Fields(strings.ReplaceAll(line[:min(len(line), 64*most)], `"`, ""))
	case strings.Contains(line, `"`) && len(line) < 64*most:
		fields, _ = c.Reader(strings.NewReader(line)).Read() // with lazy quotes, any line has fields
	default:
		fields = strings.SplitN(line, string(c.Separator), most)
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}
