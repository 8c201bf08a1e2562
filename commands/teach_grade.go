package commands

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"time"

	"life/internal/cli"
	"life/internal/grading/homework"
	"life/internal/grading/submissions"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/shell"
)

func (s *session) gradeCommand() shell.Command {
	return shell.Command{
		Name:    "grade",
		Summary: "Mark a class's answers to the tasks of a sheet",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Help: `Answers are FOLDER/STUDENT/TASK.EXT. A pattern file, in any format, replaces the task's cells. A
.life script runs after the task's setup, in safe mode, and reads only its student's folder. The
rule and the edges stay the task's. A question with a --name is marked too, from a text file.

A verdict is pass, fail, missing, unreadable or timeout, which includes running out of memory.
The exit status is 0 once all are marked. "homework" is the sheet that is built in.`,
		Examples: []string{"grade homework class", "grade sheet.life class --csv marks.csv --feedback notes"},
		Params:   []shell.Param{{Name: "SHEET", Type: lessonType}, {Name: "FOLDER", Type: fileType}},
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
	tasks := sheet.Named()
	if len(tasks) == 0 {
		return fmt.Errorf("%s has no task to mark, and no question with a --name", text.Quote(sheet.Name))
	}
	name := shell.Arg[string](c, "FOLDER")
	class, err := s.collect(c, name, tasks)
	if err != nil {
		return fmt.Errorf("cannot mark %s: %w", text.Quote(name), err)
	}
	if err := s.markAll(c, sheet, class); err != nil {
		return err
	}
	err = s.deliver(c, class.Results())
	for _, remark := range class.Remarks() {
		c.Notef("%s", remark)
	}
	if unnamed := len(sheet.Exercises) - len(tasks); unnamed > 0 {
		c.Notef("a question is marked only if it has a --name, and the sheet has %d without", unnamed)
	}
	return err
}

func (s *session) collect(c *shell.Call, name string, tasks []*lesson.Exercise) (*homework.Class, error) {
	path, _, err := s.access(c).Locate(name, c.Script.Dir)
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the folder
	}
	var options submissions.Options
	for _, task := range tasks {
		options.Stems = append(options.Stems, task.Name)
	}
	found, err := s.enrolled(c)(path, options)
	if err != nil {
		return nil, err
	}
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
		Limit: shell.ArgOr(c, "--timeout", 5*time.Second), Progress: bar.Update,
	}.MarkAll(c.Context, class)
}

// serveMarker marks one answer for grade, which has started this process in an
// empty folder and with no LIFE_PATH.
func (s *session) serveMarker(ctx context.Context) error {
	marker := s.headless() // its temporary files lie in that folder, which grade removes
	examiner := homework.Examiner{Host: marker.host(), Play: marker.playUnattended, Files: &marker.files}
	return homework.Serve(s.program.Stdin, s.program.Stdout, func(r homework.Request) (homework.Mark, error) { return examiner.Examine(ctx, r) })
}
