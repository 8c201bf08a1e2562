package results

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"life/internal/grading/submissions"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// A Destination says which forms of a Set are wanted, and where.
type Destination struct {
	JSON, CSV, Feedback bool
	Table               string     // the file for CSV, or "-" for standard output
	Folder              string     // for Feedback; or a ZIP
	Separator           rune       // 0 for the usual one
	Worksheet           *Worksheet // to fill in, in place of the table
}

// Check finds the mistakes that need no results to show.
func (d Destination) Check() error {
	if (d.Worksheet != nil || d.Separator != 0) && !d.CSV {
		return words.Of("collect.needs_csv")
	}
	if _, err := os.Stat(files.Expand(filepath.Dir(d.Folder))); err != nil && d.Zipped() {
		return words.Of("collect.no_folder", "file", text.Quote(d.Folder), "folder", text.Quote(filepath.Dir(d.Folder)))
	}
	if info, err := os.Stat(files.Expand(d.Folder)); err == nil && !info.IsDir() && !d.Zipped() {
		return words.Of("collect.feedback_file", "file", text.Quote(d.Folder))
	}
	if d.Table == "-" && d.JSON {
		return words.Of("collect.json_and_csv")
	}
	// The folder for feedback is yet to be made, and may be meant for the table too.
	parent := filepath.Dir(d.Table)
	if _, err := os.Stat(files.Expand(parent)); err != nil && !files.Within(d.Folder, parent) {
		return words.Of("collect.no_folder", "file", text.Quote(d.Table), "folder", text.Quote(parent))
	}
	return nil
}

// Zipped reports whether the feedback goes into one ZIP.
func (d Destination) Zipped() bool { return submissions.IsZIP(d.Folder) }

// WriteTable writes the table, or the worksheet, for a spreadsheet.
func (d Destination) WriteTable(set Set, w io.Writer) error {
	set.Separator = d.Separator
	switch {
	case d.Worksheet != nil:
		return d.Worksheet.Write(w, d.Separator)
	case d.Table == "-":
		return set.WriteCSV(w)
	}
	return set.WriteSpreadsheet(w)
}

// ForPrograms reports whether there is no room for prose on standard output.
func (d Destination) ForPrograms() bool { return d.JSON || d.Table == "-" }

// Deliver prints a set, and writes its feedback, going on past a file that cannot
// be written. The table's file is left to the caller, who may ask before replacing it.
func (d Destination) Deliver(set Set, out io.Writer, access files.Access) error {
	switch {
	case d.Table == "-":
		if err := d.WriteTable(set, out); err != nil {
			return err
		}
	case d.JSON:
		fmt.Fprintln(out, strings.Join(set.JSON, "\n"))
	case len(set.Screen) > 0:
		fmt.Fprintln(out, strings.Join(set.Screen, "\n"))
	}
	if !d.Feedback {
		return nil
	}
	if d.Zipped() {
		return access.Write(d.Folder, set.WriteZIP)
	}
	if err := access.MakeFolder(d.Folder); err != nil {
		return err
	}
	var failures []error
	for name, content := range set.FeedbackFiles() {
		failures = append(failures, access.Write(filepath.Join(d.Folder, name), func(w io.Writer) error {
			_, err := io.WriteString(w, content)
			return err
		}))
	}
	return errors.Join(failures...)
}
