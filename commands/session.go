package commands

import (
	"io"
	"os"

	"github.com/charmbracelet/colorprofile"

	"life/internal/cli"
	"life/internal/grading/submissions"
	"life/internal/memory"
	"life/internal/system/files"
	"life/internal/system/term"
	"life/internal/teach/classroom"
	"life/internal/teach/classroom/pupil"
	"life/internal/teach/lesson"
	"life/internal/teach/recording"
	"life/internal/teach/screen"
	"life/internal/view/live"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A session is all that one run of the program holds.
type session struct {
	program Program
	*workspace.Workspace
	shell    *shell.Shell
	console  *shell.Console
	terminal *term.Terminal
	files    files.Access
	view     *live.View // while the live view is open

	screen   *screen.Screen       // has a Player during a lesson or an exercise
	recorder *recording.Recorder  // while one is recorded
	classes  []*submissions.Class // while they are marked
	sitting  *sitting
	room     *classroom.Room  // while a class is served
	pupil    *pupil.Pupil     // in the process of one of its pupils
	variants *lesson.Variants // while a lesson is verified
	unseeded bool             // a soup has been made with no seed

	colored      bool
	showProgress bool
	keepGoing    bool
	namesHidden  bool          // in the table of the class
	stdinIsTaken bool          // by the commands themselves
	running      []os.FileInfo // the scripts that are being run
}

// newSession returns a session with an empty world and the default settings.
func newSession(p Program, o cli.Options) *session {
	p = p.withDefaults()
	stdout, stderr := p.Stdout, p.Stderr
	terminal := term.Open(fileOf(p.Stdin), fileOf(stdout))
	s := &session{
		screen:       &screen.Screen{},
		program:      p,
		Workspace:    workspace.New(),
		terminal:     terminal,
		files:        files.Access{Safe: o.Safe, Root: "."},
		colored:      wantsColor(o.Color, stdout),
		keepGoing:    o.KeepGoing,
		showProgress: isCapable(stderr),
	}
	s.Pictures = isCapable(stdout) || o.Color == "always"
	s.NoBraille = !term.HasBraille()
	s.World.Engine.Memory = memory.Default()
	s.World.TrackBirths = s.Pictures
	s.setTheme(render.Themes()[0])
	s.Language = words.OfLocale(o.Language)
	if o.Language == "" && terminal.Attached() {
		s.Language = words.OfLocale(term.Locale())
	}

	config := shell.Config{
		Name:             "life",
		Groups:           s.table(),
		Topics:           topics(),
		Basics:           basics,
		FirstSteps:       firstSteps,
		Stdout:           stdout,
		Stderr:           stderr,
		ColorStdout:      s.colored,
		ColorStderr:      wantsColor(o.Color, stderr),
		Echo:             o.Echo,
		KeepGoing:        o.KeepGoing,
		MayStartPrograms: func(command string) error { return s.files.MayStartPrograms(command) },
		Language:         func() string { return s.Language.String() },
		Hint:             s.hintFor,
		Fill:             s.Fill,
		Around:           s.around,
	}
	if terminal.Attached() || o.Pupil {
		config.Size = terminal.Size
	}
	s.shell = shell.New(config)
	s.console = &shell.Console{
		Terminal: terminal,
		Stdin:    p.Stdin,
		History:  files.StatePath("history"),
		After:    s.showChanges,
		Pasted:   s.pastedPattern,
	}
	return s
}

// around is called for every command, whoever gave it.
func (s *session) around(c *shell.Call, run func(*shell.Call) error) (err error) {
	if s.recorder.Follows(s.World) {
		done := s.recorder.Begin(c, s.shell.Source(s.Spelled(&c.Statement)))
		defer func() { done(err) }()
	}
	if s.pupil != nil {
		run = s.pupil.Guarded(run)
	}
	return memory.Explain(s.screen.Around(c, run), s.World.Engine.Memory)
}

// access returns the files that a call may use. Waiting for one ends with the call.
func (s *session) access(c *shell.Call) files.Access {
	access := s.files
	access.Context = c.Context
	return access
}

func (s *session) close() {
	s.files.Scratch.Remove()
	if s.room != nil {
		s.room.Close()
	}
	if s.screen.Player != nil {
		s.screen.Close()
	}
	if stepper, ok := s.World.Stepper.(io.Closer); ok {
		_ = stepper.Close() // the program is ending; there is nothing left to do about it
	}
}

func isCapable(w io.Writer) bool { return term.Capable(fileOf(w)) }

func wantsColor(when string, w io.Writer) bool {
	return when == "always" || when != "never" && os.Getenv("NO_COLOR") == "" && isCapable(w)
}

func (s *session) setTheme(theme string) {
	s.Theme, s.Palette = theme, render.Palette{}
	if s.colored {
		s.Palette = render.NewPalette(theme, colorprofile.Env(os.Environ()) >= colorprofile.ANSI256)
	}
}

// commit makes next the present, unless there is an error.
func (s *session) commit(next *world.State, err error) error {
	if err == nil {
		s.World.Commit(next)
	}
	return err
}

// progress returns a bar for long work, which the caller closes. It is nil,
// and still usable, where none can be shown.
func (s *session) progress(label string) *term.Progress {
	if !s.showProgress || s.view != nil {
		return nil
	}
	columns, _ := s.terminal.Size()
	return term.NewProgress(s.program.Stderr, columns, s.Language.Declared(label))
}

// canAsk reports whether there is a person to put a question to.
func (s *session) canAsk() bool {
	return s.terminal.Attached() && (s.terminal.Keyboard() != nil || s.stdinIsTyped())
}

// ask returns the line typed in answer to a question.
func (s *session) ask(c *shell.Call, question string) (string, error) {
	if s.view != nil {
		return s.view.Ask(question)
	}
	return s.shell.Ask(c.Context, s.console, question)
}
