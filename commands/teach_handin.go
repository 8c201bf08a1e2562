package commands

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"life/internal/grading/homework"
	"life/internal/library"
	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/headless"
	"life/internal/teach/learner"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) handInCommand() shell.Command {
	return shell.Command{
		Name:    "hand-in",
		Summary: "Write all your work on a sheet to one file, for your teacher",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, HandsIn: true},
		Help: `The sheet is the one that is open, or else the one that you last worked on. Every answer is checked
again, and those that are still open are listed. The file is plain text, and is named after the
sheet and you unless you give a name. You can go on working, and hand in again.`,
		Examples: []string{"lesson homework --student Ada\n# and when you have done its tasks: hand-in"},
		Params:   []shell.Param{{Name: "FILE", Type: fileType, Optional: true}},
		Options:  []shell.Option{studentOption()},
		Run: func(c *shell.Call) error {
			file, err := s.lastSheet(c)
			if err != nil {
				return err
			}
			return s.handIn(c, file, shell.Arg[string](c, "FILE"))
		},
	}
}

func (s *session) lastSheet(c *shell.Call) (*lesson.File, error) {
	if err := s.files.MayWrite(); err != nil {
		return nil, err
	}
	if s.sitting != nil {
		return s.sitting.File, nil
	}
	progress := s.records(c).Remembered()
	switch {
	case progress.Sheet == "" || s.unattended():
		return nil, words.Of("handin.no_sheet")
	case filepath.IsAbs(progress.Sheet):
		return s.openLesson(c, progress.Sheet)
	}
	return s.openLesson(c, library.Prefix+progress.Sheet)
}

// allWork returns what is kept of a student's work on a sheet, with all of this sitting's.
func (s *session) allWork(c *shell.Call, file *lesson.File) (work *handin.File, err error) {
	now := &learner.Sitting{File: file, Work: &handin.File{}}
	if s.sitting != nil && s.sitting.File.Key == file.Key {
		now = s.sitting.Sitting
	}
	student := now.Student()
	if student == "" || c.Has("--student") {
		if student, err = s.student(c, words.Of("work.hand_in_needs_name")); err != nil {
			return nil, err
		}
	}
	s.screen.KeepWork(c.Context)
	return s.records(c).AllWork(now, student), nil
}

func (s *session) handIn(c *shell.Call, file *lesson.File, name string) error {
	work, err := s.allWork(c, file)
	if err != nil {
		return err
	}
	other := s.headless()
	defer other.close()
	other.World.Engine.Memory = homework.Memory
	gathered, err := headless.Gather(c.Context, other.playFor(work.Student, file), work, homework.DefaultLimit)
	if err != nil {
		return err
	}
	if len(gathered.Answers) == 0 {
		return words.Of("handin.nothing_named", "name", text.Quote(file.Name))
	}
	if name == "-" {
		return gathered.Write(c.Out)
	}
	name = cmp.Or(name, file.HandInName(work.Student))
	if err := s.writeFromSheet(c, file, name, gathered.Write); err != nil {
		return err
	}
	printLines(c.Out, gathered.Report(s.style(), s.records(c).Remembered().Unkept[file.Key]))
	printLines(c.Out, text.Wrap(s.Language.Text("handin.written", "file", `"`+text.OneLine(name)+`"`, "name", work.Student), s.style().Columns))
	return nil
}

// writeFromSheet is writeFile, but never replaces the sheet.
func (s *session) writeFromSheet(c *shell.Call, file *lesson.File, name string, write func(io.Writer) error) error {
	sheet, _ := os.Stat(file.Key) // if either is missing, they are not the same
	named, _ := os.Stat(files.Expand(name))
	if !file.Source.BuiltIn && os.SameFile(sheet, named) {
		return words.Of("handin.over_sheet", "name", text.Quote(name))
	}
	return s.writeFile(c, name, write)
}
