package contest

import (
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
)

// ParseTime reads a time of day, which it takes to be on the given day and in
// that day's time zone, or a date and a time.
func ParseTime(written string, day time.Time) (time.Time, error) {
	plain := strings.ToUpper(strings.Join(strings.Fields(written), " "))
	for _, clock := range []string{"15:04:05", "15:04", "3:04:05 PM", "3:04 PM"} {
		if t, err := time.Parse(clock, plain); err == nil {
			return time.Date(day.Year(), day.Month(), day.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), day.Location()), nil
		}
		for _, date := range []string{"2006-01-02 ", "2006-01-02T", "2.1.2006 ", "2.1.06 ", "Mon, 2 Jan 2006 "} {
			for _, zone := range []string{"", "Z07:00", " Z07:00", " -0700"} {
				if t, err := time.ParseInLocation(date+clock+zone, plain, day.Location()); err == nil {
					return t, nil
				}
			}
		}
	}
	return time.Time{}, fmt.Errorf(`%s is not a time; write it like 15:00, 14:59:30 or "2026-06-01 15:00"`, text.Quote(written))
}

// clock writes t in the zone of day, with its date if that is another.
func clock(t, day time.Time) string {
	if t = t.In(day.Location()); t.Format(time.DateOnly) == day.Format(time.DateOnly) {
		return t.Format(time.TimeOnly)
	}
	return t.Format(time.DateTime)
}

// Receipts say when entries arrived, by name.
type Receipts map[string]time.Time

// ReadReceipts reads rows of name,time as a spreadsheet saves them, with or without
// a heading. Times without a date are on the given day.
func ReadReceipts(r io.Reader, filename string, day time.Time) (Receipts, error) {
	const largest = 16 << 20
	table, fits, err := text.ReadAll(r, largest)
	if err != nil {
		return nil, err
	}
	if !fits {
		return nil, fmt.Errorf("%s is larger than %d MB", filename, largest>>20)
	}
	heading, _, _ := strings.Cut(strings.TrimSpace(table), "\n")
	// The comma is tried last, as a name may have one.
	format, _ := text.GuessCSV(heading, ";\t,", func(fields []string) bool { return len(fields) > 1 })
	rows := format.Reader(strings.NewReader(table))

	receipts := Receipts{}
	for first := true; ; first = false {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) && len(receipts) == 0 {
			return nil, fmt.Errorf("%s has no row with a name and a time, like ada,14:59:30", filename)
		}
		if errors.Is(err, io.EOF) {
			return receipts, nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filename, err)
		}
		if first && len(row) > 1 && !strings.ContainsAny(row[1], "0123456789") {
			continue // the heading
		}
		if err := receipts.add(row, day); err != nil {
			line, _ := rows.FieldPos(0)
			return nil, fmt.Errorf("%s:%d: %w", filename, line, err)
		}
	}
}

func (r Receipts) add(row []string, day time.Time) error {
	switch {
	case strings.TrimSpace(strings.Join(row, "")) == "":
		return nil
	case len(row) < 2:
		return errors.New("a row needs a name and a time, like ada,14:59:30")
	}
	received, err := ParseTime(row[1], day)
	if err != nil {
		return err
	}
	if earlier, ok := r[key(row[0])]; ok && !earlier.Equal(received) {
		return fmt.Errorf("%s has two times; keep the one of the file that is in the folder", text.Quote(row[0]))
	}
	r[key(row[0])] = received
	return nil
}

// key makes names equal that differ in case, or in how a system spells accents.
func key(name string) string { return strings.ToLower(text.Normalize(strings.TrimSpace(name))) }

// keys returns what an entry may be listed as: its name, or that of its file.
func keys(entry program.Entry) []string {
	return []string{key(entry.Name), key(entry.Name + filepath.Ext(entry.Path))}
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
