package commands

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"life/engine"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/view/live"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

func (s *session) playCommands() []shell.Command {
	return []shell.Command{{
		Name: "run", Aliases: []string{"p"},
		Summary: "Play in the full-screen live view, for N generations or until q",
		Traits:  trait.Traits{Changes: trait.Generation, Slide: trait.Played},
		Help: `The pace is "set delay". In the view, p pauses, a click toggles a cell and ? lists the keys.

With no terminal it prints each new generation as show does, and without N it stops when the
world dies or repeats, after 100 generations at most.`,
		Examples: []string{"load pulsar; run", "run 10", "load t-tetromino; run --until stable"},
		Params:   []shell.Param{{Name: "N", Type: countType, Optional: true}},
		Options:  []shell.Option{untilOption()},
		Run:      s.withCount(endless, s.play),
	}, {
		Name:     "edit",
		Summary:  "Open the live view paused, to draw with the mouse or the arrow keys",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Live},
		Help:     "At a lesson's task or guess it opens the same tools on the page. With no terminal it does nothing.",
		Examples: []string{"edit"},
		Run:      s.edit,
	}}
}

// endless, as a number of generations to play, is until the user stops it.
const endless = -1

func (s *session) play(c *shell.Call, generations int64) error {
	switch {
	case generations == 0:
		return nil
	case s.view != nil:
		s.view.Play(generations)
		return nil
	case s.pupil != nil && c.Script.Interactive:
		s.pupil.Play(generations)
		return nil
	case s.screen.Fixed() && c.Script.Interactive:
		return s.screen.Run(c.Context, generations)
	case s.terminal.Keyboard() == nil:
		return s.printFrames(c, generations)
	}
	return s.openView(c, func(view *live.View) { view.Play(generations) })
}

func (s *session) edit(c *shell.Call) error {
	switch {
	case s.view != nil:
		s.view.Pause()
	case c.Script.Interactive && s.screen.CanEdit():
		s.screen.Edit(c.Context)
	case s.terminal.Keyboard() != nil:
		return s.openView(c, (*live.View).Pause)
	case s.terminal.Attached():
		s.showWorld(c.Out)
		c.Notef("%s", words.Of("view.impossible"))
	}
	return nil
}

func (s *session) openView(c *shell.Call, prepare func(*live.View)) error {
	quit := false
	s.view = live.New(live.Host{
		Workspace: s.Workspace, Terminal: s.terminal,
		Complete:    s.shell.Complete,
		Knows:       s.shell.Knows,
		Counts:      explain.CountsOverlay,
		Reminder:    player.ReminderInView(s.Workspace, s.screen.Attempt()),
		Traits:      s.traitsOf,
		NeedsNoFile: s.finder(c).NeedsNoFile,
		Run: func(ctx context.Context, line string) (string, bool) {
			s.Palette = render.Palette{} // the view shows plain text, where a hint's *emphasis* keeps its stars
			output, err := s.shell.Capture(ctx, line)
			s.setTheme(s.Theme)
			quit = errors.Is(err, shell.ErrQuit)
			return ansi.Strip(output), quit // the line may have set a theme
		},
	})
	defer func() { s.view = nil }()
	prepare(s.view)
	err := s.view.Open(c.Context)
	if s.screen.Fixed() {
		s.screen.Invalidate()
	} else {
		s.showWorld(c.Out)
	}
	if quit {
		return shell.ErrQuit
	}
	return err
}

// traitsOf returns the traits of a line that is one valid command, and otherwise none.
func (s *session) traitsOf(line string) trait.Traits {
	if statements, _ := s.shell.Parse(&shell.Script{}, strings.NewReader(line)); len(statements) == 1 {
		if c, err := s.shell.Bind(&statements[0]); err == nil {
			return trait.Of(c)
		}
	}
	return trait.Traits{}
}

// printFrames is run without the live view.
func (s *session) printFrames(c *shell.Call, generations int64) (err error) {
	const mostFrames = 100
	var seen []engine.Grid
	now := s.Now()
	for played := int64(0); played != generations; played++ {
		if generations == endless {
			if played == mostFrames || played > 0 && now.Cells.Empty() || slices.ContainsFunc(seen, now.Cells.Equal) {
				break
			}
			seen = append(seen, now.Cells)
		}
		err = s.wait(c, s.Delay)
		if err == nil {
			now, err = s.World.Advance(c.Context, now, 1, nil)
		}
		if err != nil {
			break
		}
		scene := s.SceneOf(now)
		s.show(c.Out, scene, scene.Frame(), promptRows)
	}
	if err == nil || errors.Is(err, context.Canceled) {
		s.World.Commit(now)
	}
	return err
}

// wait lets time pass, if there is a terminal for anyone to watch.
func (s *session) wait(c *shell.Call, d time.Duration) error {
	if s.terminal.Attached() {
		select {
		case <-time.After(d):
		case <-c.Context.Done():
		}
	}
	return c.Context.Err()
}
