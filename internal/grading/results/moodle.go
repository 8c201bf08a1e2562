package results

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"html"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/words"
)

// A Worksheet is the grading worksheet that Moodle gives a teacher to fill in.
type Worksheet struct {
	rows      [][]string
	separator rune
	marked    bool // with a byte-order mark
	crlf      bool
	german    bool
	// The places of its columns. Those of the name and the comment may be -1.
	name, grade, maximum, comment int
}

// ReadWorksheet reads one with English or German headings.
func ReadWorksheet(r io.Reader) (*Worksheet, error) {
	const largest = 64 << 20 // it has all that students typed as online text
	raw, err := io.ReadAll(io.LimitReader(r, largest+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > largest {
		return nil, words.Of("collect.large_worksheet")
	}
	decoded, _ := io.ReadAll(text.Decode(bytes.NewReader(raw))) // memory cannot fail
	content := text.UTF8(string(decoded))
	heading, _, _ := strings.Cut(content, "\n")
	w := &Worksheet{marked: !bytes.HasPrefix(raw, []byte(heading)), crlf: bytes.HasPrefix(raw[max(bytes.IndexAny(raw, "\r\n"), 0):], []byte("\r"))}
	format, found := text.GuessCSV(heading, ",;\t", func(headings []string) bool {
		column := func(names ...string) int {
			return slices.IndexFunc(headings, func(h string) bool { return slices.Contains(names, text.NameKey(h)) })
		}
		w.name, w.comment = column("fullname", "vollständigername"), column("feedbackcomments", "feedbackalskommentar")
		w.grade, w.maximum, w.german = column("grade", "bewertung"), column("maximumgrade", "bestwertung"), column("bewertung") >= 0
		return w.grade >= 0 && w.maximum >= 0
	})
	if !found {
		return nil, words.Of("collect.no_grades")
	}
	rows := format.Reader(strings.NewReader(content))
	rows.TrimLeadingSpace, w.separator = false, format.Separator
	if w.rows, err = rows.ReadAll(); err != nil {
		return nil, err
	}
	for i, row := range w.rows[1:] {
		if _, err := w.maximumOf(row); err != nil && strings.Join(row, "") != "" {
			return nil, words.Of("collect.no_maximum", "row", i+2)
		}
	}
	return w, nil
}

func field(row []string, i int) string {
	if i < 0 || i >= len(row) {
		return ""
	}
	return strings.TrimSpace(row[i])
}

func (w *Worksheet) maximumOf(row []string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(field(row, w.maximum), ",", ".", 1), 64)
}

// Fill enters each student's grade, scaled to the maximum, and their summary where there is no
// comment yet. All else stays, as does the row of one who is Undecided. It returns the names of the students who have no row.
func (w *Worksheet) Fill(set Set) (unlisted []string) {
	var students, listed []submissions.Person
	for _, f := range set.Feedback {
		students = append(students, submissions.Person{Name: f.Name, ID: f.ID})
	}
	for _, row := range w.rows[1:] {
		listed = append(listed, submissions.Person{Name: field(row, w.name), ID: submissions.ParticipantID(row[0])})
	}
	for i, at := range submissions.Match(students, listed) {
		if at < 0 {
			unlisted = append(unlisted, students[i].Name)
			continue
		}
		row, f := w.rows[1+at], set.Feedback[i]
		row = append(row, make([]string, max(len(w.rows[0])-len(row), 0))...)
		if f.Undecided {
			continue
		}
		row[w.grade] = w.scaled(row, f)
		if w.comment >= 0 && field(row, w.comment) == "" {
			row[w.comment] = defuse(html.EscapeString(text.OneLine(f.Summary))) // Moodle shows it as HTML
		}
		w.rows[1+at] = row
	}
	return unlisted
}

// scaled spells a grade as the worksheet spells its maximum.
func (w *Worksheet) scaled(row []string, f Feedback) string {
	maximum, _ := w.maximumOf(row) // ReadWorksheet has tried it
	grade := 0.0
	if f.MaxPoints > 0 {
		grade = min(math.Round(100*maximum*f.Points/f.MaxPoints), math.Floor(100*maximum+1e-6)) / 100
	}
	spelled, model := strconv.FormatFloat(grade, 'f', 2, 64), field(row, w.maximum)
	if strings.Contains(model, ",") || w.german && !strings.Contains(model, ".") {
		return strings.Replace(spelled, ".", ",", 1)
	}
	return spelled
}

// Write writes the worksheet in UTF-8, with its own separator unless another than 0 is given.
func (w *Worksheet) Write(to io.Writer, separator rune) error {
	if w.marked {
		if _, err := io.WriteString(to, "\ufeff"); err != nil {
			return err
		}
	}
	out := csv.NewWriter(to)
	out.Comma, out.UseCRLF = cmp.Or(separator, w.separator), w.crlf
	return out.WriteAll(w.rows)
}
