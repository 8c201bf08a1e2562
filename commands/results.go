package commands

import (
	"cmp"
	"io"
	"time"

	"life/internal/grading/results"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// resultOptions are those of every command that marks a class. With --json there
// is a line for each of the things named.
func resultOptions(each string) []shell.Option {
	return []shell.Option{
		rosterOption("also list those on it who handed in nothing"),
		{Name: "--csv", Value: "FILE", Type: fileType, Summary: "also write the table for a spreadsheet; - prints only that"},
		{Name: "--feedback", Value: "FOLDER", Type: fileType, Summary: "write a text for each student; a FILE.zip is ready for Moodle"},
		{Name: "--moodle", Value: "FILE", Type: fileType, Summary: "have --csv write this grading worksheet, filled in"},
		{Name: "--separator", Value: "SIGN", Type: separatorType, Summary: `between the fields of --csv: ";" for German Excel, or tab`},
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
		return 0, words.Of("marking.time", "word", text.Quote(word))
	}
	return limit, nil
}

var separatorType = shell.Word(func(word string) (rune, error) {
	if sign, known := map[string]rune{",": ',', "comma": ',', ";": ';', "semicolon": ';', "\t": '\t', "tab": '\t', "|": '|'}[word]; known {
		return sign, nil
	}
	return 0, words.Of("marking.separator", "word", text.Quote(word))
}, "comma", "semicolon", "tab")

func destination(c *shell.Call) results.Destination {
	return results.Destination{
		Table: shell.Arg[string](c, "--csv"), Folder: shell.Arg[string](c, "--feedback"), Separator: shell.Arg[rune](c, "--separator"),
		CSV: c.Has("--csv"), Feedback: c.Has("--feedback"), JSON: c.Has("--json"),
	}
}

// checkedDestination is destination with the worksheet read, and with no mistake in it.
func (s *session) checkedDestination(c *shell.Call) (results.Destination, error) {
	d := destination(c)
	if name := shell.Arg[string](c, "--moodle"); c.Has("--moodle") {
		file, err := s.access(c).Open(name, c.Script.Dir)
		if err != nil {
			return d, err
		}
		defer func() { _ = file.Close() }() // it was only read
		if d.Worksheet, err = results.ReadWorksheet(file); err != nil {
			return d, words.Of("marking.worksheet", "name", text.Quote(name), "error", err)
		}
	}
	return d, d.Check()
}

// withResults makes a handler of marking that ends in s.deliver. It finds a
// mistake in the resultOptions first, and not after minutes of work.
func (s *session) withResults(mark func(*shell.Call) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		_, err := s.checkedDestination(c)
		if err == nil {
			_, err = s.roster(c)
		}
		if err != nil {
			return err
		}
		defer s.closeClasses()
		return mark(c)
	}
}

// deliver prints and writes results as the resultOptions ask.
func (s *session) deliver(c *shell.Call, set results.Set) error {
	d, err := s.checkedDestination(c)
	if err != nil {
		return err
	}
	for i, f := range set.Feedback {
		for _, class := range s.classes {
			set.Feedback[i].Moodle = cmp.Or(set.Feedback[i].Moodle, class.MoodleName(f.ID))
		}
	}
	if d.Worksheet != nil {
		for _, name := range d.Worksheet.Fill(set) {
			c.Warnf("%s", words.Of("marking.no_row", "name", text.Quote(name)))
		}
		for _, f := range set.Feedback {
			if f.Undecided {
				c.Warnf("%s", words.Of("collect.undecided", "name", text.Quote(f.Name)))
			}
		}
	}
	if err := d.Deliver(set, c.Out, s.access(c)); err != nil || !d.CSV || d.Table == "-" {
		return err
	}
	// Written last, so that GNU Make sees it only when all else exists.
	return s.writeFile(c, d.Table, func(w io.Writer) error { return d.WriteTable(set, w) })
}
