package contest

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"life/internal/system/text"
	"life/internal/words"
)

// A row is a line of the list of receipts.
type row struct {
	line   int
	fields []string
}

func (r row) field(column int) string {
	if column < 0 || column >= len(r.fields) {
		return ""
	}
	return strings.TrimSpace(r.fields[column])
}

// columns says where the rows have what. The date is -1 unless it has a column of its own.
type columns struct{ name, date, time int }

func isTime(field string) bool {
	_, err := ParseTime(field, time.Now())
	_, isSerial := fromSerial(strings.TrimSpace(field), time.Now())
	return err == nil || errors.Is(err, errAmbiguous) || isSerial
}

func isDate(field string) bool { return strings.TrimSpace(field) != "" && isTime(field+" 0:00") }

// What was meant as a time or a date marks its column even if it cannot be read. The
// error then quotes it, and no date is passed over.
var (
	meantAsTime = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d:\d\d`) })
	meantAsDate = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*(?:\pL+\.?,? )?(?:\d\d?[-./ ]+(?:\pL[\pL .]*|\d\d?)[-./ ]+(?:20)?\d\d|20\d\d[-./]\d\d?[-./]\d\d?)\s*$`)
	})
)

func isMeantAsDate(field string) bool { return isDate(field) || meantAsDate().MatchString(field) }

// findTime returns the first row that has a time, and its column there, or -1.
func findTime(rows []row) (first, column int) {
	for _, is := range []func(string) bool{isTime, meantAsTime().MatchString, isMeantAsDate} {
		for first, r := range rows {
			if is(r.field(1)) {
				return first, 1
			}
			if column := slices.IndexFunc(r.fields, is); column >= 0 {
				return first, column
			}
		}
	}
	return -1, -1
}

// findColumns tells the columns by what they hold, and the name by its heading.
// It returns the rows below the heading and any title.
func findColumns(rows []row) (columns, []row) {
	first, column := findTime(rows)
	c := columns{name: 0, date: -1, time: 1}
	if first >= 0 {
		c.time = column
		if date, _ := splitTime(rows[first].field(c.time)); date == "" && !isMeantAsDate(rows[first].field(c.time)) {
			c.date = slices.IndexFunc(rows[first].fields, isMeantAsDate)
		}
		for c.name == c.time || c.name == c.date {
			c.name++
		}
	}
	// A title has one field, and a heading no digit where the times are.
	for len(rows) > 0 && len(slices.DeleteFunc(slices.Clone(rows[0].fields), isBlank)) == 1 && first > 1 {
		rows, first = rows[1:], first-1
	}
	if len(rows) == 0 || len(rows[0].fields) < 2 || strings.ContainsAny(rows[0].field(c.time), "0123456789") {
		return c, rows
	}
	for _, heading := range []string{`(?i)^\s*name\s*$`, `(?i)name|student|pupil|entry|file`} {
		named := slices.IndexFunc(rows[0].fields, regexp.MustCompile(heading).MatchString)
		if named >= 0 && named != c.time && named != c.date {
			c.name = named
			break
		}
	}
	return c, rows[1:]
}

func isBlank(field string) bool { return strings.TrimSpace(field) == "" }

func (c columns) written(r row) string {
	return strings.TrimSpace(r.field(c.date) + " " + r.field(c.time))
}

// orders returns the orders of day and month that the rows leave possible. One
// date such as 13/06/2026 settles it for all.
func (c columns) orders(rows []row, day time.Time) []string {
	for _, r := range rows {
		_, notDayFirst := parseTime(c.written(r), day, dayFirst)
		_, notMonthFirst := parseTime(c.written(r), day, monthFirst)
		switch {
		case notDayFirst == nil && notMonthFirst != nil:
			return []string{dayFirst}
		case notDayFirst != nil && notMonthFirst == nil:
			return []string{monthFirst}
		}
	}
	return []string{dayFirst, monthFirst}
}

func (c columns) received(r row, day time.Time, orders []string) (time.Time, error) {
	written := c.written(r)
	if t, isSerial := fromSerial(written, day); isSerial {
		return t, nil
	}
	t, err := parseTime(written, day, orders...)
	if err != nil && isDate(written) {
		err = words.Of("contest.no_clock", "time", text.Quote(written))
	} else if err != nil && len(orders) == 1 && isTime(written) {
		err = words.Of("contest.other_order", "time", text.Quote(written))
	}
	return t, err
}
