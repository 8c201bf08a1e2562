package commands

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"

	"life/internal/system/text"
	"life/internal/teach/headless"
	"life/internal/teach/lesson"
	"life/internal/view/paper"
	"life/internal/view/picture"
	"life/internal/words"
	"life/shell"
)

func paperOptions() []shell.Option {
	return []shell.Option{
		{Name: "--paper", Value: "SIZE", Type: shell.Choice(paper.Sizes()...), Summary: "of a PDF: a4, or letter"},
		rosterOption("a PDF has a sheet for each"),
	}
}

func (s *session) newDocument(c *shell.Call, title string) *paper.Document {
	return paper.New(shell.ArgOr(c, "--paper", "a4"), title, s.Language)
}

// rosterNames returns none if there is no --roster.
func (s *session) rosterNames(c *shell.Call) (names []string, err error) {
	people, err := s.roster(c)
	for _, person := range people {
		names = append(names, person.Name)
	}
	return names, err
}

// printedNames returns the names as the typeface can print them, and warns of each that differs.
func printedNames(c *shell.Call, names []string) (printed []string) {
	for i, name := range names {
		standIn, exact := paper.Name(name, i+1)
		if printed = append(printed, standIn); !exact {
			c.Warnf("%s", words.Of("printing.name", "name", text.Quote(name), "printed", text.Quote(standIn)))
		}
	}
	return printed
}

func (s *session) printLesson(c *shell.Call, file *lesson.File) error {
	name := shell.Arg[string](c, "--pdf")
	if filepath.Ext(name) == "" {
		name += ".pdf"
	}
	if !strings.EqualFold(filepath.Ext(name), ".pdf") {
		return words.Of("printing.extension", "name", text.Quote(name))
	}
	students, err := s.rosterNames(c)
	if err != nil {
		return err
	}
	if len(students) == 0 {
		students = []string{shell.Arg[string](c, "--student")}
	}
	sheets, keys := s.newDocument(c, file.Title), s.newDocument(c, file.Title)
	printed := printedNames(c, students)
	for i, student := range students {
		other := s.headless()
		sheet, key, err := headless.Print(c.Context, other.playFor(cmp.Or(student, anyStudent), file))
		other.close()
		if err != nil {
			return err
		}
		sheet.Student = printed[i]
		if file.Varies {
			key.Student = printed[i]
		}
		sheets.Add(sheet)
		if i == 0 || file.Varies {
			keys.Add(key)
		}
	}
	if file.Varies && students[0] == "" {
		c.Notef("%s", words.Of("printing.nobody"))
	}
	return s.writeDocuments(c, name, sheets, keys)
}

func (s *session) exportPDF(c *shell.Call, name string, p picture.Picture) error {
	document := s.newDocument(c, cmp.Or(p.Heading, p.Name))
	if err := document.Picture(c.Context, p); err != nil {
		return err
	}
	warnOfLetters(c, document)
	err := s.writeFile(c, name, document.Save)
	if err == nil && c.Script.Interactive {
		c.Notef("%s", words.Of("export.wrote", "count", len(p.Shots), "name", text.Quote(name)))
	}
	return err
}

func (s *session) exportPDFWorksheets(c *shell.Call, name string, p picture.Picture, instructions []string) error {
	students, err := s.rosterNames(c)
	if err != nil {
		return err
	}
	sheets, key := s.newDocument(c, p.Heading), s.newDocument(c, p.Heading)
	if err := cmp.Or(sheets.Worksheets(p, instructions, printedNames(c, students), false), key.Worksheets(p, instructions, nil, true)); err != nil {
		return err
	}
	return s.writeDocuments(c, name, sheets, key)
}

func warnOfLetters(c *shell.Call, documents ...*paper.Document) {
	if lacking := paper.Lacking(documents...); lacking != "" {
		c.Warnf("%s", words.Of("printing.letters", "letters", text.Quote(lacking)))
	}
}

func (s *session) writeDocuments(c *shell.Call, name string, sheets, key *paper.Document) error {
	warnOfLetters(c, sheets, key)
	return s.writeWithKey(c, name, sheets.Save, key.Save)
}

// writeWithKey writes a worksheet, and its answers to a second file.
func (s *session) writeWithKey(c *shell.Call, name string, sheet, key func(io.Writer) error) error {
	extension := filepath.Ext(name)
	keyName := strings.TrimSuffix(name, extension) + "-key" + extension
	// The key is written while the sheet is still pending, so that if either
	// cannot be written, neither file changes.
	var keyErr error
	err := s.writeFile(c, name, func(w io.Writer) error {
		if err := sheet(w); err != nil {
			return err
		}
		keyErr = s.writeFile(c, keyName, key)
		return keyErr
	})
	if err == nil && c.Script.Interactive {
		c.Notef("%s", words.Of("printing.wrote", "name", text.Quote(name), "key", text.Quote(keyName)))
	}
	return cmp.Or(keyErr, err)
}
