package formats

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
)

// A table is a list of cells under a heading that names the columns x and y,
// as a spreadsheet saves it.
type table struct {
	delimiter rune // ' ' for any blanks
	columns   []string
	x, y      int
	buffer    *bufio.Reader // spares encoding/csv a new one for each row
}

// parseHeading reports whether line is the heading of a table.
func parseHeading(line string) (table, bool) {
	buffer := bufio.NewReader(nil)
	for _, delimiter := range ",;\t| " {
		t := table{delimiter: delimiter, buffer: buffer}
		t.columns = t.split(line)
		named := func(name string) int {
			return slices.IndexFunc(t.columns, func(column string) bool { return strings.EqualFold(column, name) })
		}
		if t.x, t.y = named("x"), named("y"); t.x >= 0 && t.y >= 0 {
			return t, true
		}
	}
	return table{}, false
}

// split returns the fields of a line, less any empty ones at its end.
func (t table) split(line string) (fields []string) {
	const most = 1 << 10 // the rest of a longer line stays in the last field
	switch {
	case t.delimiter == ' ':
		fields = strings.Fields(strings.ReplaceAll(line[:min(len(line), 64*most)], `"`, ""))
	case strings.Contains(line, `"`) && len(line) < 64*most:
		t.buffer.Reset(strings.NewReader(line))
		records := csv.NewReader(t.buffer)
		records.Comma, records.LazyQuotes, records.TrimLeadingSpace = t.delimiter, true, t.delimiter != '\t'
		fields, _ = records.Read() // with lazy quotes, any line has fields
	default:
		fields = strings.SplitN(line, string(t.delimiter), most)
	}
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// ignored returns the names of the other columns.
func (t table) ignored() (names []string) {
	for i, name := range t.columns {
		if i != t.x && i != t.y && name != "" {
			names = append(names, text.Quote(name))
		}
	}
	return names
}

// cell reads a row. An empty one has no cell.
func (t table) cell(line string) (p engine.Point, found bool, err error) {
	fields := t.split(line)
	if len(fields) == 0 {
		return p, false, nil
	}
	if len(fields) > len(t.columns) || len(fields) <= max(t.x, t.y) {
		return p, false, fmt.Errorf("this row has %s, but the heading has %d", text.Count(len(fields), "value"), len(t.columns))
	}
	if p.X, err = parseWhole(fields[t.x]); err == nil {
		p.Y, err = parseWhole(fields[t.y])
	}
	return p, err == nil, err
}

func (t table) read(line string, cells *scan.Cells) error {
	p, found, err := t.cell(line)
	if !found {
		return err
	}
	return cells.Add(p.X, p.Y, 1)
}

// isSeparatorHint reports whether line is the "sep=;" that Excel may put first.
func isSeparatorHint(line string) bool {
	return len(line) <= len("sep=;") && strings.HasPrefix(strings.ToLower(line), "sep=")
}
