package commands

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"life/internal/files"
	"life/internal/lesson"
	"life/internal/render"
	"life/internal/text"
	"life/internal/world"
	"life/scripts"
	"life/shell"
)

const progressFile = "progress.json"

func (s *session) lessonCommands() []shell.Command {
	return []shell.Command{{
		Name:    "lesson",
		Summary: "List the course, or take a lesson by its number or from a file",
		Help: `A lesson plays as present does, in a world of its own, and remembers which exercises are solved.
With no terminal, the learner's commands and answers are read from standard input; the exit status
is then 1 if an exercise was got wrong and not put right.

--verify proves that each task's setup fails its conditions, that its solution meets them, and
that every other expect holds. With no lesson named it verifies all that are built in.`,
		Examples: []string{"lesson", "lesson 1", "lesson --verify 1", "lesson 1 --handout"},
		Params:   []shell.Param{{Name: "N|FILE", Type: lessonType, Optional: true}},
		Options: []shell.Option{
			fromOption(),
			{Name: "--verify", Summary: "prove the lesson sound, and exit with status 1 if it is not"},
			{Name: "--handout", Summary: "print its exercises, without solutions"},
		},
		Run: s.lesson,
	}}
}

func (s *session) lesson(c *shell.Call) error {
	switch {
	case c.Has("--verify") && c.Has("--handout"):
		return errors.New("lesson: choose --verify or --handout")
	case s.rehearse != nil:
		return s.mayStartLesson()
	case c.Has("N|FILE"):
	case c.Has("--verify"):
		return s.verifyCourse(c)
	case c.Has("--handout") || c.Has("--from"):
		return errors.New("lesson: name a lesson, by its number or its file")
	default:
		return s.listCourse(c)
	}
	file, err := s.finder(c).lesson(shell.Arg[string](c, "N|FILE"))
	switch {
	case err != nil:
		return err
	case c.Has("--verify"):
		return s.reportAll(s.verify(c, file))
	case c.Has("--handout"):
		return s.printHandout(c, file)
	}
	return s.takeLesson(c, file)
}

func (s *session) listCourse(c *shell.Call) error {
	progress, err := lesson.ReadProgress(files.StatePath(progressFile))
	if err != nil {
		c.Warnf("your progress cannot be shown: %v", err)
	}
	var rows [][]string
	next := ""
	for _, name := range course() {
		number := strconv.Itoa(lessonNumber(name))
		file, err := builtInLesson(number, name)
		if err != nil {
			return err
		}
		file.parse(s.shell, nil) // a mistake shows when the lesson is started
		script := file.Script
		solved, tick := progress.Count(file.key, script), " "
		if solved == len(script.Exercises) {
			tick = s.style().Mark(true)
		} else if next == "" {
			next = number
		}
		rows = append(rows, []string{fmt.Sprintf("%s %2s", tick, number), script.Title, fmt.Sprintf("%d of %d solved", solved, len(script.Exercises))})
	}
	printLines(c.Out, text.Table(rows))
	if next != "" {
		fmt.Fprintf(c.Out, "\nType \"lesson %s\" to start.\n", next)
	}
	return nil
}

// inNewWorld sets aside the world and the settings that a lesson may change,
// until the returned function is called.
func (s *session) inNewWorld() (restore func()) {
	leave, delay, cell := s.branch(world.New().Now()), s.delay, s.viewer.Cell
	s.delay = defaultDelay
	return func() {
		leave()
		s.delay, s.viewer.Cell = delay, cell
	}
}

func (s *session) takeLesson(c *shell.Call, file *lessonFile) error {
	if err := s.mayStartLesson(); err != nil {
		return err
	}
	defer s.inNewWorld()()
	st, err := s.putOnStage(c, file, s.progressKeeper(c, file))
	if err != nil {
		return err
	}
	summary := fmt.Sprintf("You solved %d of %s.", len(st.solved), text.Count(len(file.Exercises), "exercise"))
	switch number := lessonNumber(file.key); {
	case st.page < len(file.Pages):
		summary += fmt.Sprintf(" To go on from here: lesson %s --from %d", shell.Quote(text.Printable(file.name)), st.page+1)
	case file.source.BuiltIn && slices.ContainsFunc(course(), func(name string) bool { return number > 0 && lessonNumber(name) == number+1 }):
		summary += fmt.Sprintf(" Next comes lesson %d.", number+1)
	}
	fmt.Fprintln(c.Out, s.viewer.Palette.Paint(render.Strong, summary))
	for _, e := range file.Exercises {
		if st.keys == nil && st.missed[e.Name] && !st.solved[e.Name] {
			return shell.Failf("%s was got wrong, and not put right", text.Quote(e.Name))
		}
	}
	return nil
}

// progressKeeper returns the function that notes an exercise as solved. If that
// cannot be done it says so once, and the lesson goes on.
func (s *session) progressKeeper(c *shell.Call, file *lessonFile) func(*lesson.Exercise) {
	failed := s.files.MayWrite() != nil
	return func(e *lesson.Exercise) {
		if failed {
			return
		}
		setAside, err := lesson.SaveSolved(files.StatePath(progressFile), file.key, e.Name)
		if failed = err != nil; failed {
			c.Warnf("your progress is not being saved: %v", err)
		} else if setAside != "" {
			c.Warnf("the file of your progress was damaged, and is now %s", setAside)
		}
	}
}

func (s *session) verifyCourse(c *shell.Call) error {
	others, _ := fs.Glob(scripts.Files, "*"+scriptExtension) // the pattern is valid
	var faults []error
	for _, name := range append(course(), others...) {
		file, err := s.finder(c).lesson(libraryPrefix + name)
		if err != nil {
			return err
		}
		faults = append(faults, s.verify(c, file)...)
	}
	return s.reportAll(faults)
}

// verify plays a lesson with nobody watching, and returns what is wrong with it.
func (s *session) verify(c *shell.Call, file *lessonFile) (faults []error) {
	other := s.understudy()
	defer other.close()
	other.rehearse = other.verifyTask
	for i := range file.Statements {
		statement := &file.Statements[i]
		err := other.shell.Run(c.Context, statement)
		if errors.Is(err, shell.ErrQuit) {
			break
		}
		if shell.Status(err) > 1 {
			return append(faults, err)
		}
		if err != nil {
			faults = append(faults, err)
		}
	}
	if tasks := len(file.Tasks()); len(faults) == 0 {
		fmt.Fprintf(c.Out, "%s is sound: %s, %s\n", text.Printable(file.source.Name), text.Count(tasks, "task"), text.Count(len(file.Exercises)-tasks, "question"))
	}
	return faults
}

func (s *session) verifyTask(c *shell.Call) error {
	name := s.attempt.Name
	if !s.attempt.IsTask() {
		return nil
	}
	results, err := s.checkTask(c.Context)
	switch {
	case err != nil:
		return err
	case lesson.Passed(results):
		return shell.Failf("task %s: its setup already meets every condition", name)
	case len(s.attempt.Solution) == 0:
		return shell.Failf("task %s has no solution", name)
	}
	if err := s.solve(c.Context); c.Context.Err() == nil && err != nil {
		return shell.Failf("task %s: its solution does not run: %s", name, err.Error())
	}
	if results, err = s.checkTask(c.Context); err == nil && !lesson.Passed(results) {
		return shell.Failf("task %s: its solution fails: %s", name, lesson.FirstMiss(results))
	}
	return err
}

// printHandout prints a lesson's words and exercises, with the world that each starts from.
func (s *session) printHandout(c *shell.Call, file *lessonFile) error {
	other := s.understudy()
	defer other.close()
	var lines []string
	other.rehearse = func(*shell.Call) error {
		exercise, err := other.style().Handout(c.Context, other.attempt.Exercise, other.attempt.start)
		lines = append(lines, exercise...)
		return err
	}
	err := other.runThrough(c.Context, file, func(call *shell.Call) {
		switch call.Name() {
		case "title":
			lines = append(lines, other.style().Heading(other.fillIn(shell.Arg[string](call, "TEXT")))...)
		case "say":
			lines = append(lines, other.prose(shell.Arg[string](call, "TEXT"))...)
		}
	})
	if err == nil {
		fmt.Fprintln(c.Out, strings.ReplaceAll(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n\n\n", "\n\n"))
	}
	return err
}

// runThrough runs a lesson only for the worlds that its exercises start from,
// and so leaves out what would reach beyond the shell.
func (s *session) runThrough(ctx context.Context, file *lessonFile, visit func(*shell.Call)) error {
	for i := range file.Statements {
		c, err := s.shell.Bind(&file.Statements[i])
		if err != nil {
			return err
		}
		if visit(c); !slices.Contains([]string{"save", "export", "record", "quit"}, c.Name()) {
			if err := s.shell.Run(ctx, &file.Statements[i]); err != nil {
				return err
			}
		}
	}
	return nil
}
