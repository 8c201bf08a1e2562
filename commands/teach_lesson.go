package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/teach/headless"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

const progressFile = "progress.json"

func (s *session) lessonCommands() []shell.Command {
	return []shell.Command{{
		Name:    "lesson",
		Summary: "List the course, or take a lesson by its number or from a file",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Typed},
		Help: `A lesson plays as present does, in a world of its own, and remembers which exercises are solved.
With no terminal, the learner's commands and answers are read from standard input; the exit status
is then 1 if an exercise was got wrong and not put right.

--verify proves that each task's setup fails its conditions, that its solution meets them, and
that every other expect holds. With no lesson named it verifies all that are built in.`,
		Examples: []string{"lesson", "lesson 1", "lesson --verify 1", "lesson 1 --handout", "lesson homework --source"},
		Params:   []shell.Param{{Name: "N|FILE", Type: lessonType, Optional: true}},
		Options: []shell.Option{
			fromOption(),
			{Name: "--verify", Summary: "prove the lesson sound, and exit with status 1 if it is not"},
			{Name: "--handout", Summary: "print its exercises, without solutions"},
			{Name: "--source", Summary: "print a built-in lesson's script, solutions and all, to adapt it"},
		},
		Run: s.lesson,
	}}
}

func (s *session) lesson(c *shell.Call) error {
	options := slices.DeleteFunc([]string{"--from", "--verify", "--handout", "--source"}, func(name string) bool { return !c.Has(name) })
	switch {
	case len(options) > 1:
		return fmt.Errorf("lesson: choose %s or %s", options[0], options[1])
	case s.unattended():
		return words.Of("lesson.running")
	case c.Has("N|FILE"):
	case c.Has("--verify"):
		return s.verifyBuiltIn(c)
	case len(options) > 0:
		return errors.New("lesson: name a lesson, by its number or its file")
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
	case c.Has("--source"):
		return printSource(c, file)
	}
	return s.takeLesson(c, file)
}

func (s *session) listCourse(c *shell.Call) error {
	progress, err := lesson.ReadProgress(files.StatePath(progressFile))
	if err != nil {
		c.Warnf("your progress cannot be shown: %v", err)
	}
	printLines(c.Out, progress.Overview(s.shell, s.style()))
	return nil
}

func (s *session) takeLesson(c *shell.Call, file *lesson.File) error {
	s.PushLesson()
	defer s.Pop()
	p, err := s.playLesson(c, file, s.progressKeeper(c, file))
	if err != nil && !errors.Is(err, context.Canceled) { // Ctrl-C is a way of leaving, too
		return err
	}
	fmt.Fprintln(c.Out, s.Viewer.Palette.Paint(render.Strong, p.Summary()))
	return cmp.Or(err, p.Verdict())
}

// progressKeeper returns the function that notes an exercise as solved. If that
// cannot be done it says so once, and the lesson goes on.
func (s *session) progressKeeper(c *shell.Call, file *lesson.File) func(*lesson.Exercise) {
	failed := s.files.MayWrite() != nil
	return func(e *lesson.Exercise) {
		if failed {
			return
		}
		setAside, err := lesson.SaveSolved(files.StatePath(progressFile), file.Key, e.Name)
		if failed = err != nil; failed {
			c.Warnf("your progress is not being saved: %v", err)
		} else if setAside != "" {
			c.Warnf("the file of your progress was damaged, and is now %s", setAside)
		}
	}
}

func (s *session) verifyBuiltIn(c *shell.Call) error {
	var faults []error
	for _, file := range lesson.BuiltIn() {
		if err := s.reportAll(s.proofread(c.Context, file, s.files)); err != nil {
			return err
		}
		faults = append(faults, s.verify(c, file)...)
	}
	return s.reportAll(faults)
}

func (s *session) verify(c *shell.Call, file *lesson.File) []error {
	other := s.headless()
	defer other.close()
	p := other.playUnattended(file)
	faults := headless.Verify(c.Context, p)
	if tasks := len(file.Tasks()); len(faults) == 0 {
		fmt.Fprintln(c.Out, s.Language.Text("verify.sound", "name", text.Printable(file.Source.Name),
			"tasks", words.Of("verify.tasks", "count", tasks), "questions", words.Of("verify.questions", "count", len(file.Exercises)-tasks)))
	}
	return faults
}

func (s *session) printHandout(c *shell.Call, file *lesson.File) error {
	other := s.headless()
	defer other.close()
	p := other.playUnattended(file)
	handout, err := headless.Handout(c.Context, p, other.style())
	if err == nil {
		fmt.Fprintln(c.Out, handout)
	}
	return err
}

func printSource(c *shell.Call, file *lesson.File) error {
	if !file.Source.BuiltIn {
		return fmt.Errorf("lesson: --source is for what is built in, and %s is a file", text.Quote(file.Source.Name))
	}
	_, err := c.Out.Write(file.Text)
	return err
}
