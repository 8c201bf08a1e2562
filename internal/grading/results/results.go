// Package results holds the outcome of marking a class in each form that a
// teacher can ask for, so that judge, contest and grade hand it out alike.
package results

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"life/internal/system/text"
)

// A Set is the same results in four forms.
type Set struct {
	Screen   []string   // lines for people
	JSON     []string   // lines for programs
	Rows     [][]string // a table, with its heading
	Feedback []Feedback

	Separator rune // of the table's fields; 0 for a comma
}

// Feedback is what one student gets back. A Set has one for each of its Rows after the heading.
type Feedback struct {
	Name, ID string
	Lines    []string
	Pictures []Picture // which only a ZIP takes
	// Moodle is what the names of their files in a ZIP start with, if they have come from there.
	Moodle string

	// These go into Moodle's worksheet.
	Points, MaxPoints float64
	Summary           string
	Undecided         bool // the work could not be marked, through no fault of the student's that is known
}

// A Picture is a file.
type Picture struct {
	Name    string
	Content []byte
}

func (f Feedback) text() string { return strings.Join(f.Lines, "\n") + "\n" }

// fileNames returns a name for each student. They differ even on a file system that ignores letter case.
func (s Set) fileNames() (names []string) {
	taken := map[string]bool{}
	for _, f := range s.Feedback {
		// A name may come from a student's own file, and must lead nowhere.
		plain := strings.Map(func(r rune) rune {
			if strings.ContainsRune(`/\:*?"<>|`, r) {
				return '_'
			}
			return r
		}, fmt.Sprintf("%.60s", strings.TrimLeft(text.OneLine(f.Name), ".~")))
		if !filepath.IsLocal(plain) {
			plain = "_" + plain
		}
		name := plain
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", plain, n)
		}
		names, taken[strings.ToLower(name)] = append(names, name), true
	}
	return names
}

// FeedbackFiles yields the name and content of a file for each student.
func (s Set) FeedbackFiles() iter.Seq2[string, string] {
	return func(yield func(name, content string) bool) {
		for i, name := range s.fileNames() {
			if !yield(name+".txt", s.Feedback[i].text()) {
				return
			}
		}
	}
}

// WriteCSV writes the table for a program. No field can be taken for a formula.
func (s Set) WriteCSV(w io.Writer) error { return s.writeRows(csv.NewWriter(w)) }

// WriteSpreadsheet is WriteCSV as Excel wants it: without the byte-order mark, it
// reads UTF-8 in the system's legacy encoding.
func (s Set) WriteSpreadsheet(w io.Writer) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return s.writeRows(out)
}

func (s Set) writeRows(out *csv.Writer) error {
	out.Comma = cmp.Or(s.Separator, ',')
	ids := []string{"id"}
	for _, f := range s.Feedback {
		ids = append(ids, f.ID)
	}
	hasIDs := len(ids) == len(s.Rows) && strings.Join(ids[1:], "") != ""
	rows := make([][]string, len(s.Rows))
	for i, row := range s.Rows {
		if hasIDs {
			row = append(slices.Clip(row), ids[i])
		}
		for _, field := range row {
			if whole, decimals, found := strings.Cut(field, "."); found && s.Separator == ';' && isDigits(whole) && isDigits(decimals) {
				field = whole + "," + decimals // German Excel would take 1.5 for the first of May
			}
			rows[i] = append(rows[i], defuse(text.Printable(field)))
		}
	}
	return out.WriteAll(rows)
}

func defuse(field string) string {
	start := strings.TrimSpace(field)
	if start == "" || !strings.ContainsAny(start[:1], "=+-@") {
		return field
	}
	if _, err := strconv.ParseInt(start, 10, 64); err == nil {
		return field
	}
	return "'" + field
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
