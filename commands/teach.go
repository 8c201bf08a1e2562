package commands

import (
	"context"
	"slices"

	"life/engine"
	"life/internal/cli"
	"life/internal/memory"
	"life/internal/system/files"
	"life/internal/system/term"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/teach/screen"
	"life/internal/world"
	"life/shell"
)

func (s *session) teachCommands() []shell.Command {
	return slices.Concat(s.lessonCommands(), s.presentCommands(), []shell.Command{s.recordCommand(), s.serveCommand(), s.classCommand()})
}

// host is what the player needs of the session.
func (s *session) host() player.Host {
	return player.Host{
		Workspace: s.Workspace, Shell: s.shell, FillIn: s.FillWorld, NewChecker: s.newChecker,
		Advance: func(ctx context.Context, n int64) (*world.State, error) {
			next, err := s.lookAhead(&shell.Call{Context: ctx}, s.World.Advance, n)
			return next, memory.Explain(err, s.World.Engine.Memory)
		},
		RunTyped: func(ctx context.Context, line string) error { return s.shell.RunTyped(ctx, s.console, line) },
		Describe: func(c *shell.Call) string { return lesson.Describe(s.Language, c) },
		InView:   func() bool { return s.view != nil },
		CarryOn: func(err error) bool {
			carryOn := s.keepGoing && (shell.Status(err) == 1 || shell.Status(err) == 2)
			if carryOn {
				s.shell.Report(err)
			}
			return carryOn
		},
	}
}

// onScreen shows a player's pages until it ends. Without keys they are printed one after the other.
func (s *session) onScreen(c *shell.Call, p *player.Player, keys *term.Keyboard) error {
	outer := s.screen
	defer func() { s.screen = outer }()
	s.screen = &screen.Screen{Player: p, Console: s.console, Keys: keys, Listen: s.listenToLearner, Pause: func() error { return s.pause(c) }}
	s.screen.NeedsNoFile = s.finder(c).NeedsNoFile
	return s.screen.Play(c.Context, c.Out)
}

// listenToLearner has the console read standard input if answers are piped in
// there, and not the keyboard, until the returned function is called.
func (s *session) listenToLearner() (restore func()) {
	piped, taken := s.console.Piped, s.stdinIsTaken
	s.console.Piped, s.stdinIsTaken = piped || !s.stdinIsTyped() && (!taken || s.terminal.Keyboard() == nil), true
	return func() { s.console.Piped, s.stdinIsTaken = piped, taken }
}

// headless returns a new session that shows nothing, waits for nobody and
// writes none of the user's files.
func (s *session) headless() *session {
	other := newSession(Program{Executable: s.program.Executable}, cli.Options{Language: s.Language.String()})
	other.files, other.stdinIsTaken = s.files, true
	other.files.Scratch = new(files.Scratch)
	other.World.Engine.Memory = s.World.Engine.Memory
	return other
}

// playUnattended gives a headless session its player.
func (s *session) playUnattended(file *lesson.File) *player.Player {
	s.screen.Player, _ = player.New(s.host(), file, player.Options{Unattended: true}) // every script has a first page
	return s.screen.Player
}

func (s *session) unattended() bool { return s.screen.Player != nil && s.screen.Unattended }

func (s *session) style() lesson.Style { return screen.Style(s.Workspace, s.terminal) }

// startingCells returns the setup's cells, or outside an exercise those that reset would bring back.
func (s *session) startingCells() engine.Grid {
	if attempt := s.screen.Attempt(); attempt != nil {
		return attempt.Start.Cells
	}
	start, _ := s.World.Reset(s.Now())
	return start.Cells
}
