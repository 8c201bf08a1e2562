package commands

import (
	"fmt"
	"time"

	"life/internal/grading/results"
	"life/internal/system/text"
	"life/shell"
)

// resultOptions are those of every command that marks a class. With --json there
// is a line for each of the things named.
func resultOptions(each string) []shell.Option {
	return []shell.Option{
		rosterOption("also list those on it who handed in nothing"),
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

func destination(c *shell.Call) results.Destination {
	return results.Destination{
		Table: shell.Arg[string](c, "--csv"), Folder: shell.Arg[string](c, "--feedback"),
		CSV: c.Has("--csv"), Feedback: c.Has("--feedback"), JSON: c.Has("--json"),
	}
}

// withResults makes a handler of marking that ends in s.deliver. It finds a
// mistake in the resultOptions first, and not after minutes of work.
func (s *session) withResults(mark func(*shell.Call) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		if err := destination(c).Check(); err != nil {
			return err
		}
		defer s.closeClasses()
		return mark(c)
	}
}

// deliver prints and writes results as the resultOptions ask.
func (s *session) deliver(c *shell.Call, set results.Set) error {
	d := destination(c)
	if err := d.Deliver(set, c.Out, s.access(c)); err != nil || !d.CSV || d.Table == "-" {
		return err
	}
	// Written last, so that GNU Make sees it only when all else exists.
	return s.writeFile(c, d.Table, set.WriteSpreadsheet)
}
