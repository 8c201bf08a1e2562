package commands

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"life/internal/cli"
	"life/internal/grading/homework"
	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/teach/headless"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) gradeCommand() shell.Command {
	return shell.Command{
		Name:    "grade",
		Summary: "Mark a class's answers to the tasks of a sheet",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `FOLDER may as well be the ZIP from Moodle or Canvas. It holds each student's file from hand-in, whose
answers are all checked again, in that student's variant. A question is marked if it has a --name.

Answers may also be FOLDER/STUDENT/TASK.EXT. A pattern file, in any format, replaces the task's cells.
A .life script runs after the task's setup, in safe mode, and reads only its student's folder.

A verdict is pass, fail, missing, unreadable or timeout, which includes running out of memory.
The exit status is 0 once all are marked. "homework" is the sheet that is built in.`,
		Examples: []string{"grade homework class", "grade sheet.life class --csv marks.csv --feedback notes",
			"grade sheet.life moodle.zip --feedback back.zip --moodle worksheet.csv --csv grades.csv"},
		Params: []shell.Param{{Name: "SHEET", Type: lessonType}, {Name: "FOLDER", Type: fileType}},
		Options: append(resultOptions("student and task"),
			shell.Option{Name: "--timeout", Value: "TIME", Type: timeoutType, Summary: "for each answer; 5s by default"}),
		StartsPrograms: true,
		Run:            s.withResults(s.grade),
	}
}

func (s *session) grade(c *shell.Call) error {
	sheet, err := s.openLesson(c, shell.Arg[string](c, "SHEET"))
	if err != nil {
		return err
	}
	tasks, err := s.tasksOf(c, sheet)
	if err != nil {
		return err
	}
	name := shell.Arg[string](c, "FOLDER")
	class, err := s.collect(c, name, tasks)
	if err != nil {
		return words.Of("marking.cannot", "name", text.Quote(name), "error", err)
	}
	class.Varies, class.Language = sheet.Varies, s.Language
	if err := s.markAll(c, sheet, class); err != nil {
		return err
	}
	class.FindCopies()
	set, width := class.Results(), 0
	if s.terminal.Attached() {
		width, _ = s.terminal.Size()
	}
	set.Screen = class.Table(width, s.Palette)
	// Scripts rely on the bare table for folders of single files.
	if hardest := class.Hardest(s.style().Columns); hardest != nil && (width > 0 || class.HasHandIns()) {
		set.Screen = slices.Concat(set.Screen, []string{""}, hardest)
	}
	err = s.deliver(c, set)
	for _, remark := range class.Remarks() {
		c.Notef("%s", remark)
	}
	if unnamed := len(sheet.Exercises) - len(sheet.Named()); unnamed > 0 {
		c.Notef("%s", words.Of("marking.unnamed", "number", unnamed))
	}
	return err
}

func (s *session) tasksOf(c *shell.Call, sheet *lesson.File) ([]*lesson.Exercise, error) {
	other := s.headless()
	defer other.close()
	other.files.NoPrograms = true
	return headless.Marked(c.Context, other.playFor(anyStudent, sheet), sheet, shell.ArgOr(c, "--timeout", homework.DefaultLimit))
}

func (s *session) collect(c *shell.Call, name string, tasks []*lesson.Exercise) (*homework.Class, error) {
	path, _, err := s.access(c).Locate(name, c.Script.Dir)
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the folder
	}
	options := submissions.Options{Alone: homework.IsHandIn}
	for _, task := range tasks {
		options.Stems = append(options.Stems, task.Name)
	}
	roster, err := s.roster(c)
	if err != nil {
		return nil, err
	}
	found, err := s.openClass(c, path, options)
	if err != nil {
		return nil, err
	}
	homework.NameStudents(found, roster)
	found.Enrol(roster)
	return homework.Collect(found, tasks)
}

func (s *session) markAll(c *shell.Call, sheet *lesson.File, class *homework.Class) error {
	program, err := exec.LookPath(s.program.Executable)
	if err != nil {
		return err
	}
	source := *sheet.Source
	if !source.BuiltIn {
		source.Dir = filepath.Dir(sheet.Key)
	}
	bar := s.progress("marking")
	defer bar.Close()
	return homework.Marker{
		Command: []string{program, "--" + cli.MarkFlag}, Sheet: sheet.Text, Source: source,
		Limit: shell.ArgOr(c, "--timeout", homework.DefaultLimit), Pictures: destination(c).Zipped(), Progress: bar.Update,
	}.MarkAll(c.Context, class)
}

// serveMarker marks one student's answers for grade, which has started this process in an
// empty folder and with no LIFE_PATH.
func (s *session) serveMarker(ctx context.Context) error {
	defer runtime.KeepAlive(make([]byte, 32<<20)) // spares a short run the garbage collector; see runPiped
	return homework.Serve(s.program.Stdin, s.program.Stdout, func(r homework.Request) (homework.Mark, error) {
		s.Language = r.Language
		marker := s.headless()
		defer marker.close() // if it is stopped first, its temporary files lie in that folder, which grade removes
		return homework.Examiner{Host: marker.host(), Play: marker.playFor, Files: &marker.files}.Examine(ctx, r)
	})
}
