package commands

import (
	"fmt"
	"slices"

	"life/internal/system/text"
	"life/internal/teach/headless"
	"life/internal/teach/learner"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

// anyStudent stands for {student} where a sheet is printed for nobody in particular.
const anyStudent = "Student"

func (s *session) lessonCommands() []shell.Command {
	return []shell.Command{{
		Name:    "lesson",
		Summary: "List the course, or take a lesson by its number or from a file",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Typed, OpensLesson: true},
		Help: `A lesson plays as present does, in a world of its own, and keeps every drawing and reply.
With no terminal, the learner's commands and answers are read from standard input; the exit status
is then 1 if an exercise was got wrong and not put right.

--verify proves that each task's setup fails its conditions, that its solution meets them, and
that every other expect holds, in every variant. With no lesson named it verifies all that are built in.`,
		Examples: []string{"lesson", "lesson 1", "lesson --verify 1", "lesson 1 --handout", "lesson homework --source",
			"lesson variants --student Ada", "lesson variants --for-students sheet.life", "lesson variants --pdf sheet.pdf"},
		Params: []shell.Param{{Name: "N|FILE", Type: lessonType, Optional: true}},
		Options: append([]shell.Option{
			fromOption(),
			{Name: "--verify", Summary: "prove the lesson sound, and exit with status 1 if it is not"},
			{Name: "--handout", Summary: "print its exercises, without solutions"},
			studentOption(),
			{Name: "--hand-in", Value: "FILE", Type: fileType, Summary: "write the student's work to the one file for the teacher"},
			{Name: "--for-students", Value: "FILE", Type: fileType, Summary: "write the copy to hand out, with no solution, answer or explanation"},
			{Name: "--source", Summary: "print a built-in lesson's script, solutions and all, to adapt it"},
			{Name: "--pdf", Value: "FILE", Type: fileType, Summary: "print it for pencil and paper, and its key to a second file"},
		}, paperOptions()...),
		Run: s.lesson,
	}}
}

func (s *session) lesson(c *shell.Call) error {
	options := slices.DeleteFunc([]string{"--from", "--verify", "--handout", "--source", "--hand-in", "--for-students", "--pdf"}, func(name string) bool { return !c.Has(name) })
	switch {
	case len(options) > 1:
		return words.Of("sheet.either", "one", options[0], "other", options[1])
	case (c.Has("--roster") || c.Has("--paper")) && !c.Has("--pdf"):
		return words.Of("sheet.needs_pdf")
	case c.Has("--roster") && c.Has("--student"):
		return words.Of("sheet.roster_or_student")
	case s.unattended():
		return words.Of("lesson.running")
	case c.Has("N|FILE"):
	case c.Has("--verify"):
		return s.verifyBuiltIn(c)
	case len(options) > 0 || c.Has("--student"):
		return words.Of("course.name_one")
	default:
		return s.listCourse(c)
	}
	file, err := s.openLesson(c, shell.Arg[string](c, "N|FILE"))
	switch {
	case err != nil:
		return err
	case c.Has("--verify"):
		return s.reportAll(s.verify(c, file))
	case c.Has("--handout"):
		return s.printHandout(c, file)
	case c.Has("--pdf"):
		return s.printLesson(c, file)
	case c.Has("--hand-in"):
		return s.handIn(c, file, shell.Arg[string](c, "--hand-in"))
	case c.Has("--for-students"):
		return s.writeForStudents(c, file)
	case c.Has("--source"):
		return printSource(c, file)
	}
	return s.takeLesson(c, file)
}

func (s *session) listCourse(c *shell.Call) error {
	progress, err := learner.ReadProgress()
	if err != nil {
		c.Warnf("%s", words.Of("course.not_shown", "error", err))
	}
	printLines(c.Out, progress.Overview(s.shell, s.style(), s.beforeCommand(c)))
	return nil
}

func (s *session) verifyBuiltIn(c *shell.Call) error {
	var faults []error
	for _, file := range lesson.BuiltIn(s.Language) {
		if err := s.reportAll(s.proofread(c.Context, file, s.files)); err != nil {
			return err
		}
		faults = append(faults, s.verify(c, file)...)
	}
	return s.reportAll(faults)
}

func (s *session) printHandout(c *shell.Call, file *lesson.File) error {
	other := s.headless()
	defer other.close()
	p := other.playFor(shell.ArgOr(c, "--student", anyStudent), file)
	handout, err := headless.Handout(c.Context, p, other.style())
	if err == nil {
		fmt.Fprintln(c.Out, handout)
	}
	return err
}

func printSource(c *shell.Call, file *lesson.File) error {
	if !file.Source.BuiltIn {
		return words.Of("sheet.source", "name", text.Quote(file.Source.Name))
	}
	_, err := c.Out.Write(file.Text)
	return err
}
