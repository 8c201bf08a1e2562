package formats

import (
	"slices"
	"strings"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

// A table is a list of cells under a heading that names the columns x and y,
// as a spreadsheet saves it.
type table struct {
	text.CSV
	columns []string
	x, y    int
}

// parseHeading reports whether line is the heading of a table.
func parseHeading(line string) (t table, ok bool) {
	t.CSV, ok = text.GuessCSV(line, ",;\t| ", func(fields []string) bool {
		named := func(name string) int {
			return slices.IndexFunc(fields, func(column string) bool { return strings.EqualFold(column, name) })
		}
		t.columns, t.x, t.y = withoutEmptyEnd(fields), named("x"), named("y")
		return t.x >= 0 && t.y >= 0
	})
	return t, ok
}

func withoutEmptyEnd(fields []string) []string {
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
	all := t.Fields(line)
	fields := withoutEmptyEnd(all)
	if len(fields) == 0 {
		return p, false, nil
	}
	for _, column := range []int{t.x, t.y} {
		if column < len(all) && all[column] == "" {
			return p, false, words.Of("read.table-gap", "column", text.Quote(t.columns[column]))
		}
	}
	if len(fields) > len(t.columns) || len(fields) <= max(t.x, t.y) {
		return p, false, words.Of("pairs.uneven", "count", len(fields), "columns", len(t.columns))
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
