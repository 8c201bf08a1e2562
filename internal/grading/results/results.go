// Package results holds the outcome of marking a class in each form that a
// teacher can ask for, so that judge, contest and grade hand it out alike.
package results

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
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
}

// Feedback is the text for one student.
type Feedback struct {
	Name, ID string
	Lines    []string
}

// FeedbackFiles yields the name and content of a file for each student. The
// names differ even on a file system that ignores letter case.
func (s Set) FeedbackFiles() iter.Seq2[string, string] {
	return func(yield func(name, content string) bool) {
		taken := map[string]bool{}
		for _, f := range s.Feedback {
			name := text.OneLine(f.Name)
			for n := 2; taken[strings.ToLower(name)]; n++ {
				name = fmt.Sprintf("%s (%d)", text.OneLine(f.Name), n)
			}
			taken[strings.ToLower(name)] = true
			if !yield(name+".txt", strings.Join(f.Lines, "\n")+"\n") {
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
	rows := make([][]string, len(s.Rows))
	for i, row := range s.Rows {
		for _, field := range row {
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
