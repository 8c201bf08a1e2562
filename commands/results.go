package commands

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"life/internal/grading/results"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/shell"
)

// resultOptions are those of every command that marks a class. With --json there
// is a line for each of the things named.
func resultOptions(each string) []shell.Option {
	return []shell.Option{
		{Name: "--csv", Value: "FILE", Type: fileType, Summary: "also write the table for a spreadsheet; - prints only that"},
		{Name: "--feedback", Value: "FOLDER", Type: fileType, Summary: "write a text for each student"},
		{Name: "--json", Summary: "print a line of JSON for each " + each},
	}
}

// timeoutType is a time.Duration. A bare number is seconds: no program starts in a few milliseconds.
var timeoutType = shell.Word(parseTimeout, "5s", "30s")

func parseTimeout(word string) (time.Duration, error) {
	limit, err := time.ParseDuration(word)
	if err != nil {
		limit, err = time.ParseDuration(word + "s")
	}
	if err != nil || limit <= 0 || limit > time.Hour {
		return 0, fmt.Errorf("%s is not a time such as 10s or 500ms, up to an hour", text.Quote(word))
	}
	return limit, nil
}

// withResults makes a handler of marking that ends in s.deliver. It finds a
// mistake in the resultOptions first, and not after minutes of work.
func withResults(mark func(*shell.Call) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		table, folder := shell.Arg[string](c, "--csv"), shell.Arg[string](c, "--feedback")
		if info, err := os.Stat(files.Expand(folder)); err == nil && !info.IsDir() {
			return fmt.Errorf("--feedback takes a folder, and %s is a file", text.Quote(folder))
		}
		if table == "-" && c.Has("--json") {
			return errors.New("--json and --csv - both print the results; choose one, or give --csv a file")
		}
		// The folder for feedback is yet to be made, and may be meant for the table too.
		parent := filepath.Dir(table)
		if _, err := os.Stat(files.Expand(parent)); err != nil && !files.Within(folder, parent) {
			return fmt.Errorf("cannot write %s: there is no folder %s", text.Quote(table), text.Quote(parent))
		}
		return mark(c)
	}
}

// printsForPrograms reports whether the resultOptions leave no room for prose on standard output.
func printsForPrograms(c *shell.Call) bool {
	return c.Has("--json") || shell.Arg[string](c, "--csv") == "-"
}

// deliver prints and writes results as the resultOptions ask. The table is
// written last, so that to make, a new one means that all is there.
func (s *session) deliver(c *shell.Call, set results.Set) error {
	table := shell.Arg[string](c, "--csv")
	switch {
	case table == "-":
		if err := set.WriteCSV(c.Out); err != nil {
			return err
		}
	case c.Has("--json"):
		printLines(c.Out, set.JSON)
	case len(set.Screen) > 0:
		printLines(c.Out, set.Screen)
	}
	if c.Has("--feedback") {
		if err := s.writeFeedbackFiles(shell.Arg[string](c, "--feedback"), set); err != nil {
			return err
		}
	}
	if c.Has("--csv") && table != "-" {
		return s.writeFile(c, table, set.WriteSpreadsheet)
	}
	return nil
}

// writeFeedbackFiles goes on past a file that cannot be written.
func (s *session) writeFeedbackFiles(folder string, set results.Set) error {
	if err := s.files.MakeFolder(folder); err != nil {
		return err
	}
	var failures []error
	for name, content := range set.FeedbackFiles() {
		failures = append(failures, s.files.Write(filepath.Join(folder, name), func(w io.Writer) error {
			_, err := io.WriteString(w, content)
			return err
		}))
	}
	return errors.Join(failures...)
}
