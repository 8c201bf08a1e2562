package contest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"life/internal/grading/judge/program"
	"life/internal/system/text"
	"life/internal/words"
)

// clock writes t in the zone of day, with its date if that is another.
func clock(t, day time.Time) string {
	if t = t.In(day.Location()); t.Format(time.DateOnly) == day.Format(time.DateOnly) {
		return t.Format(time.TimeOnly)
	}
	return t.Format(time.DateTime)
}

// Receipts say when entries arrived, by name.
type Receipts map[string]time.Time

// ReadReceipts reads rows of a name and a time as a spreadsheet saves them, with or
// without a heading. Times without a date are on the given day.
func ReadReceipts(r io.Reader, filename string, day time.Time) (Receipts, error) {
	const largest = 16 << 20
	table, fits, err := text.ReadAll(r, largest)
	if err != nil {
		return nil, err
	}
	if !fits {
		return nil, words.Of("contest.large", "file", filename, "most", largest>>20)
	}
	all, err := readRows(table)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filename, err)
	}
	columns, rows := findColumns(all)
	if len(rows) == 0 {
		return nil, words.Of("contest.no_rows", "file", filename)
	}
	receipts, orders := Receipts{}, columns.orders(rows, day)
	for _, row := range rows {
		received, err := columns.received(row, day, orders)
		if row.field(columns.name) == "" || row.field(columns.time) == "" {
			err = words.Of("contest.bad_row")
		}
		if err == nil {
			err = receipts.add(row.field(columns.name), received)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", filename, row.line, err)
		}
	}
	return receipts, nil
}

// readRows returns the rows that are not empty.
func readRows(table string) (rows []row, err error) {
	// The separator is that of the first line with a time. The comma is tried last, as a name may have one.
	sample, _, _ := strings.Cut(strings.TrimSpace(table), "\n")
	for line := range strings.Lines(table) {
		if strings.Contains(line, ":") && strings.ContainsAny(line, ";\t,") {
			sample = line
			break
		}
	}
	format, _ := text.GuessCSV(strings.Trim(sample, "\n"), ";\t,", func(fields []string) bool { return len(fields) > 1 })
	for reader := format.Reader(strings.NewReader(table)); ; {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, err
		}
		if line, _ := reader.FieldPos(0); !isBlank(strings.Join(fields, "")) && !strings.HasPrefix(fields[0], "sep=") {
			rows = append(rows, row{line, fields})
		}
	}
}

func (r Receipts) add(name string, received time.Time) error {
	if earlier, ok := r[key(name)]; ok && !earlier.Equal(received) {
		return words.Of("contest.two_times", "name", text.Quote(name))
	}
	r[key(name)] = received
	return nil
}

// key makes names equal that differ in case, or in how a system spells accents.
func key(name string) string { return strings.ToLower(text.Normalize(strings.TrimSpace(name))) }

// keys returns what an entry may be listed as: the student's ID, their name, or that of the file.
func keys(entry program.Entry) []string {
	return []string{key(cmp.Or(entry.ID, entry.Name)), key(entry.Name), key(entry.Name + filepath.Ext(entry.Path))}
}

func (r Receipts) timeOf(entry program.Entry) (received time.Time, byFileTime bool) {
	for _, k := range keys(entry) {
		if received, ok := r[k]; ok {
			return received, false
		}
	}
	if info, err := os.Stat(entry.Path); err == nil {
		received = info.ModTime()
	}
	return received, true
}

// Unclaimed returns the names that are no entry's, which may be mistyped.
func (r Receipts) Unclaimed(entries []program.Entry) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r)), func(name string) bool {
		return slices.ContainsFunc(entries, func(e program.Entry) bool { return slices.Contains(keys(e), name) })
	})
}
