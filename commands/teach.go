package commands

import (
	"slices"

	"life/engine"
	"life/internal/cli"
	"life/internal/system/files"
	"life/internal/teach/recording"
	"life/internal/teach/stage"
	"life/internal/teach/tutor"
	"life/shell"
)

// teaching is the part of a session that lessons use.
type teaching struct {
	hired    *tutor.Tutor        // see tutor
	stage    *stage.Stage        // while a script is presented
	recorder *recording.Recorder // while one is recorded
}

func (s *session) teachCommands() []shell.Command {
	return slices.Concat(s.lessonCommands(), s.presentCommands(), s.exerciseCommands(), s.learnerCommands(), s.predictCommands(),
		[]shell.Command{s.recordCommand(), s.gradeCommand()})
}

// tutor is made on first use, as it needs the shell, which needs the commands.
func (s *session) tutor() *tutor.Tutor {
	if s.hired == nil {
		s.hired = &tutor.Tutor{Host: tutor.Host{
			Shell: s.shell, Console: s.console, Terminal: s.terminal, Workspace: s.Workspace,
			Show: s.show, PromptRows: promptRows, FillIn: s.fillIn, Listen: s.listenToLearner,
			InView: func() bool { return s.view != nil },
		}}
	}
	return s.hired
}

// around is called for every command, whoever gave it.
func (s *session) around(c *shell.Call, run func(*shell.Call) error) (err error) {
	defer s.libraryOnlyFor(c)()
	if s.recorder.Follows(s.World) {
		done := s.recorder.Begin(c, s.shell.Source(&c.Statement))
		defer func() { done(err) }()
	}
	if s.stage != nil {
		return s.tutor().Around(c, func(c *shell.Call) error { return s.stage.Perform(c, run) })
	}
	return s.tutor().Around(c, run)
}

// libraryOnlyFor keeps a file called "glider" in the current folder from changing
// a built-in lesson, until the returned function is called.
func (s *session) libraryOnlyFor(c *shell.Call) (restore func()) {
	if c.Script.BuiltIn && c.Has("PATTERN") {
		return swap(&s.files, files.Access{Safe: true})
	}
	return func() {}
}

// swap sets a variable, and returns the function that sets it back.
func swap[T any](variable *T, value T) (restore func()) {
	old := *variable
	*variable = value
	return func() { *variable = old }
}

// understudy returns a new session that shows nothing, waits for nobody and
// writes none of the user's files.
func (s *session) understudy() *session {
	other := newSession(Program{Executable: s.program.Executable}, cli.Options{})
	other.files, other.stdinIsTaken = s.files, true
	other.files.Scratch = new(files.Scratch)
	other.World.Engine.Memory = s.World.Engine.Memory
	return other
}

// listenToLearner has the console read standard input if answers are piped in
// there, and not the keyboard, until the returned function is called.
func (s *session) listenToLearner() (restore func()) {
	piped := !s.stdinIsTyped() && (!s.stdinIsTaken || s.terminal.Keyboard() == nil)
	restorePiped, restoreTaken := swap(&s.console.Piped, piped), swap(&s.stdinIsTaken, true)
	return func() {
		restorePiped()
		restoreTaken()
	}
}

// startingCells returns the setup's cells, or outside an exercise those that reset would bring back.
func (s *session) startingCells() engine.Grid { return s.tutor().StartingCells() }
