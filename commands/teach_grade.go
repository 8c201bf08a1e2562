package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"life/internal/cli"
	"life/internal/files"
	"life/internal/homework"
	"life/internal/judge"
	"life/internal/lesson"
	"life/internal/text"
	"life/shell"
)

func (s *session) gradeCommand() shell.Command {
	return shell.Command{
		Name:    "grade",
		Summary: "Mark a class's answers to the tasks of a sheet",
		Help: `Answers are FOLDER/STUDENT/TASK.EXT. A pattern file, in any format, replaces the task's cells. A
.life script runs after the task's setup, in safe mode, and reads only its student's folder. The
rule and the edges stay the task's.

A verdict is pass, fail, missing, unreadable or timeout, which includes running out of memory.
The exit status is 0 once all are marked. "homework" is the sheet that is built in.`,
		Examples: []string{"grade homework class", "grade sheet.life class --csv marks.csv --feedback notes"},
		Params:   []shell.Param{{Name: "SHEET", Type: lessonType}, {Name: "FOLDER", Type: fileType}},
		Options: []shell.Option{
			{Name: "--csv", Value: "FILE", Type: fileType, Summary: "write the table for a spreadsheet"},
			{Name: "--feedback", Value: "FOLDER", Type: fileType, Summary: "write a text for each student"},
			{Name: "--json", Summary: "print a line of JSON for each student and task"},
			{Name: "--timeout", Value: "TIME", Type: shell.Word(parseTimeout, "5s", "30s"), Summary: "for each answer; 5s by default"},
		},
		StartsPrograms: true,
		Run:            s.grade,
	}
}

func (s *session) grade(c *shell.Call) error {
	sheet, err := s.openLesson(c, shell.Arg[string](c, "SHEET"))
	if err != nil {
		return err
	}
	var tasks []string
	for _, task := range sheet.Tasks() {
		tasks = append(tasks, task.Name)
	}
	if len(tasks) == 0 {
		return fmt.Errorf("%s has no task to mark", text.Quote(sheet.Name))
	}
	name := shell.Arg[string](c, "FOLDER")
	students, err := homework.Collect(classFolder(name, c.Script.Dir), tasks, files.Expand(shell.Arg[string](c, "--feedback")))
	if err != nil {
		return fmt.Errorf("cannot mark %s: %w", text.Quote(name), err)
	}
	if err := s.markAll(c, sheet, students, tasks); err != nil {
		return err
	}
	printMarks(c, students, tasks)
	if questions := len(sheet.Exercises) - len(tasks); questions > 0 {
		c.Notef("only tasks are marked, and not the sheet's %s", text.Count(questions, "question"))
	}
	return errors.Join(s.writeResults(c, homework.Rows(students, tasks)), s.writeFeedback(c, students, sheet.Tasks()))
}

// classFolder returns the absolute path of a folder beside the script, or else in the current one.
func classFolder(name, beside string) string {
	path := files.Expand(name)
	if _, err := os.Stat(filepath.Join(beside, path)); err == nil && !filepath.IsAbs(path) {
		path = filepath.Join(beside, path)
	}
	path, _ = filepath.Abs(path) // without a current folder, reading fails anyway
	return path
}

func (s *session) markAll(c *shell.Call, sheet *lesson.File, students []homework.Student, tasks []string) error {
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
	}.MarkAll(c.Context, students, tasks)
}

// serveMarker marks one answer for grade, which has started this process in an
// empty folder and with no LIFE_PATH.
func (s *session) serveMarker(ctx context.Context) error {
	marker := s.understudy()
	examiner := homework.Examiner{Tutor: marker.tutor(), Files: &marker.files}
	return homework.Serve(s.program.Stdin, s.program.Stdout, func(r homework.Request) (homework.Mark, error) { return examiner.Examine(ctx, r) })
}

func printMarks(c *shell.Call, students []homework.Student, tasks []string) {
	if !c.Has("--json") {
		printLines(c.Out, homework.Table(students, tasks))
	}
	for _, student := range students {
		for i, answer := range student.Answers {
			if c.Has("--json") {
				fmt.Fprintln(c.Out, judge.JSONLine(struct {
					Student string           `json:"student"`
					Task    string           `json:"task"`
					Verdict homework.Verdict `json:"verdict"`
				}{student.Name, tasks[i], answer.Verdict}))
			}
		}
	}
	for _, remark := range homework.Remarks(students, tasks) {
		c.Notef("%s", remark)
	}
}

func (s *session) writeFeedback(c *shell.Call, students []homework.Student, tasks []*lesson.Exercise) error {
	return s.writeTexts(c, len(students), func(i int) (string, []string) {
		return students[i].Name, homework.Feedback(students[i], tasks)
	})
}

// writeTexts writes count texts to the folder of --feedback, if there is one, each under its own name.
func (s *session) writeTexts(c *shell.Call, count int, textFor func(i int) (name string, lines []string)) error {
	if !c.Has("--feedback") {
		return nil
	}
	folder := shell.Arg[string](c, "--feedback")
	if err := s.files.MakeFolder(folder); err != nil {
		return err
	}
	var failures []error
	taken := map[string]int{}
	for i := range count {
		name, lines := textFor(i)
		name = judge.OneLine(name)
		if taken[strings.ToLower(name)]++; taken[strings.ToLower(name)] > 1 {
			name += fmt.Sprintf(" (%d)", taken[strings.ToLower(name)])
		}
		failures = append(failures, s.files.Write(filepath.Join(folder, name+".txt"), func(w io.Writer) error {
			_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
			return err
		}))
	}
	return errors.Join(failures...)
}
