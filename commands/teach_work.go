package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"life/internal/system/files"
	"life/internal/teach/handin"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

const (
	progressFile = "progress.json"
	workFolder   = "work"
)

var studentType = shell.Word(lesson.ParseStudent)

func studentOption() shell.Option {
	return shell.Option{Name: "--student", Value: "NAME", Type: studentType, Summary: "whose variant and work it is; remembered for next time"}
}

// A sitting is the lesson that is being taken, or was last.
type sitting struct {
	file  *lesson.File
	store handin.Store
	work  *handin.File // what the player has
	left  *world.State // the shell's own world, which the lesson leaves as it was
}

// student returns the name that was given, or else the one that is remembered. If there
// is none and one is needed, it asks, or fails with that sentence.
func (s *session) student(c *shell.Call, needed words.Sentence) (name string, err error) {
	var progress lesson.Progress
	if !s.files.Safe {
		progress, _ = lesson.ReadProgress(files.StatePath(progressFile)) // whoever writes it reports that
	}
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
		s.updateProgress(c, func(p *lesson.Progress) { p.Student = name })
	}
	return name, nil
}

// updateProgress reports whether progress can be saved, and otherwise says why not.
func (s *session) updateProgress(c *shell.Call, change func(*lesson.Progress)) bool {
	if s.files.MayWrite() != nil || s.files.Scratch != nil {
		return false
	}
	setAside, err := lesson.UpdateProgress(files.StatePath(progressFile), change)
	if err != nil {
		c.Warnf("%s", words.Of("course.not_saved", "error", err))
	} else if setAside != "" {
		c.Warnf("%s", words.Of("course.damaged", "name", setAside))
	}
	return err == nil
}

// keptWork returns a student's store for a sheet, and what it holds. Safe mode reads none.
func (s *session) keptWork(c *shell.Call, file *lesson.File, student string) (handin.Store, *handin.File) {
	store := handin.Store{Folder: files.StatePath(workFolder), Sheet: file.Key, Student: student}
	if s.files.Safe || store.Folder == "" {
		return store, &handin.File{Student: student}
	}
	store.Adopt()
	work, err := store.Read()
	if err != nil && len(work.Answers) > 0 {
		c.Warnf("%s", s.Language.Text("work.damaged", "error", err))
	}
	return store, work
}

func (s *session) takeLesson(c *shell.Call, file *lesson.File) error {
	if s.screen.Player != nil {
		return words.Of("lesson.running")
	}
	var needed words.Sentence
	if file.Varies {
		needed = words.Of("work.needs_name")
	}
	remembered, _ := lesson.ReadProgress(files.StatePath(progressFile)) // whoever writes it reports that
	student, err := s.student(c, needed)
	if err != nil {
		return err
	}
	store, work := s.keptWork(c, file, student)
	// A script that pipes in its answers gets the same result each time, unless it names a student.
	typed := s.stdinIsTyped()
	if !typed && !c.Has("--student") && !file.Varies {
		work.Answers = nil
	}
	isHomework := file.Number == 0 && len(file.Named()) > 0
	s.sitting = &sitting{file: file, store: store, work: work, left: s.Now()}
	options := s.keeping(c, s.sitting)
	if student != "" && student == remembered.Student && !c.Has("--student") && (typed && isHomework || file.Varies) {
		options.Reminder = s.Language.Text("work.working_as", "name", student)
		c.Notef("%s", options.Reminder)
	}
	p, err := s.playAs(c, student, options)
	if p == nil || err != nil && !errors.Is(err, context.Canceled) { // Ctrl-C is a way of leaving, too
		return err
	}
	fmt.Fprintln(c.Out, s.Palette.Paint(render.Strong, p.Summary()))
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
	return s.playLesson(c, s.sitting.file, options)
}

func (s *session) howToHandIn(c *shell.Call) string {
	if c.Script.Interactive {
		return s.Language.Text("work.kept")
	}
	return s.Language.Text("work.kept_outside")
}

// keeping returns the options with which a player's ticks and work reach the disk. If
// that cannot be done it says so once, and the lesson goes on.
func (s *session) keeping(c *shell.Call, now *sitting) player.Options {
	file, saving, remembered := now.file, true, false
	return player.Options{
		Work: now.work,
		OnSolved: func(e *lesson.Exercise) {
			if saving || s.screen.Fixed() { // where the next line has cleared the first warning away
				saving = s.updateProgress(c, func(p *lesson.Progress) { p.Solve(file.Key, e.Name) }) && saving
			}
		},
		Keep: func(answer handin.Answer) {
			if answer.Status == handin.Seen && file.Number > 0 {
				return // the course is for practice, and may be tried again
			}
			if !remembered {
				saving, remembered = saving && s.updateProgress(c, func(p *lesson.Progress) { p.Sheet = file.Key }), true
			}
			if !saving {
				return
			}
			if err := now.store.Add(file.Title, answer); err != nil {
				saving = false
				c.Warnf("%s", s.Language.Text("work.not_kept", "error", err))
			}
		},
	}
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
		work = s.sitting.work
	case s.Now().Cells.Empty():
		work = s.lastWork()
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

// lastWork returns the work on the sheet that was last worked on in any shell, or nil.
func (s *session) lastWork() *handin.File {
	progress, _ := lesson.ReadProgress(files.StatePath(progressFile)) // without it there is no last sheet
	if progress.Sheet == "" || s.files.Safe {
		return nil
	}
	work, _ := handin.Store{Folder: files.StatePath(workFolder), Sheet: progress.Sheet, Student: progress.Student}.Read() // as much as there is
	return work
}
