package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"life/internal/teach/handin"
	"life/internal/teach/learner"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

var studentType = shell.Word(lesson.ParseStudent)

func studentOption() shell.Option {
	return shell.Option{Name: "--student", Value: "NAME", Type: studentType, Summary: "whose variant and work it is; remembered for next time"}
}

// A sitting is the lesson that is being taken, or was last.
type sitting struct {
	*learner.Sitting
	left *world.State // the shell's own world, which the lesson leaves as it was
}

func (s *session) records(c *shell.Call) learner.Records {
	return learner.Records{Access: s.files, Warn: func(warning words.Sentence) { c.Warnf("%s", warning) }}
}

// student returns the name that was given, or else the one that is remembered. If there
// is none and one is needed, it asks, or fails with that sentence.
func (s *session) student(c *shell.Call, needed words.Sentence) (name string, err error) {
	progress := s.records(c).Remembered()
	name = shell.ArgOr(c, "--student", cmp.Or(s.studentName(), progress.Student))
	if name == "" && needed.ID != "" && (!s.canAsk() || !s.stdinIsTyped()) {
		return "", needed
	}
	for name == "" && needed.ID != "" {
		typed, err := s.ask(c, s.Language.Text("work.ask_name"))
		if errors.Is(err, io.EOF) {
			return "", needed
		} else if err != nil {
			return "", err
		}
		name, _ = lesson.ParseStudent(typed) // a bad one is asked for again
	}
	if name != progress.Student {
		s.records(c).Update(func(p *lesson.Progress) { p.Student = name })
	}
	return name, nil
}

func (s *session) takeLesson(c *shell.Call, file *lesson.File) error {
	if s.screen.Player != nil {
		return words.Of("lesson.running")
	}
	var needed words.Sentence
	if file.Varies {
		needed = words.Of("work.needs_name")
	}
	records := s.records(c)
	remembered := records.Remembered()
	student, err := s.student(c, needed)
	if err != nil {
		return err
	}
	s.sitting = &sitting{records.Resume(file, student), s.Now()}
	work := s.sitting.Work
	// A script that pipes in its answers gets the same result each time, unless it names a student.
	typed := s.stdinIsTyped()
	if !typed && !c.Has("--student") && !file.Varies {
		work.Answers = nil
	}
	isHomework := file.Number == 0 && len(file.Named()) > 0
	// On the fixed screen the next line clears a warning away.
	options := records.Keeping(s.sitting.Sitting, func() bool { return s.screen.Fixed() })
	if student != "" && student == remembered.Student && !c.Has("--student") && (typed && isHomework || file.Varies) {
		options.Reminder = s.Language.Text("work.working_as", "name", student)
		c.Notef("%s", options.Reminder)
	}
	p, err := s.playAs(c, student, options)
	if p == nil || err != nil && !errors.Is(err, context.Canceled) { // Ctrl-C is a way of leaving, too
		return err
	}
	fmt.Fprintln(c.Out, s.Palette.Paint(render.Strong, p.Summary(s.beforeCommand(c))))
	if isHomework && len(work.Answers) > 0 && (typed || c.Has("--student")) && !s.files.Safe {
		printLines(c.Out, s.style().Plain(s.howToHandIn(c)))
	}
	if err == nil && isHomework && p.Page().Number > len(file.Pages) {
		err = s.finishPiped(c)
	}
	return cmp.Or(err, p.Verdict())
}

func (s *session) playAs(c *shell.Call, student string, options player.Options) (*player.Player, error) {
	s.PushLesson()
	defer s.Pop()
	if student != "" {
		s.Let(variables.Student, student)
	}
	return s.playLesson(c, s.sitting.File, options)
}

func (s *session) howToHandIn(c *shell.Call) string {
	if c.Script.Interactive {
		return s.Language.Text("work.kept")
	}
	return s.Language.Text("work.kept_outside")
}

// finishPiped runs the saves and the hand-in that are piped in after the last answer
// to "life lesson SHEET", where nothing else would read them.
func (s *session) finishPiped(c *shell.Call) error {
	if s.stdinIsTaken || s.stdinIsTyped() || c.Script.Name != "" || c.Script.Interactive {
		return nil
	}
	defer s.listenToLearner()()
	for {
		line, err := s.shell.Ask(c.Context, s.console, "")
		if err != nil {
			return c.Context.Err()
		}
		statements, _ := s.shell.Parse(c.Script, strings.NewReader(line)) // any other line is passed over
		for i := range statements {
			if call, err := s.shell.Bind(&statements[i]); err != nil || !trait.Of(call).HandsIn {
				continue
			}
			if err := s.shell.Run(c.Context, &statements[i]); err != nil {
				return err
			}
		}
	}
}

// workToSave returns the world that save is to write under a name: the work on the task of
// that name, if there is any. It also reports whether that task's solution has been shown.
func (s *session) workToSave(c *shell.Call, name string) (state *world.State, seen bool, err error) {
	task, _, _ := strings.Cut(filepath.Base(name), ".")
	var work *handin.File
	switch p := s.screen.Player; {
	case s.unattended():
	case p != nil && c.Script == p.Source():
	case p != nil:
		work = p.Work
	case s.sitting != nil && (s.Now() == s.sitting.left || s.Now().Cells.Empty()):
		work = s.sitting.Work
	case s.Now().Cells.Empty():
		work = s.records(c).LastWork()
	}
	if work == nil {
		return s.Now(), false, nil
	}
	answer := work.Answer(task)
	switch a := s.screen.Attempt(); {
	case a != nil && a.IsTask() && strings.EqualFold(a.Name, task):
		state, err = s.screen.Judged(c.Context)
		return state, answer.Status == handin.Seen, err
	case answer.Latest() == nil:
		return s.Now(), a != nil && work.Answer(a.Name).Status == handin.Seen, nil
	}
	d := cmp.Or(answer.Drawing, answer.Draft)
	cells, err := d.Cells(c.Context, s.World.Engine.Memory)
	if err == nil {
		state, err = world.New().Now().Loaded(cells, d.Generation, d.Space, world.About{})
	}
	return state, answer.Status == handin.Seen, err
}
