package commands

import (
	"errors"

	"life/internal/library"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/teach/screen"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) presentCommands() []shell.Command {
	prose := []shell.Param{{Name: "TEXT", Optional: true}}
	return []shell.Command{{
		Name:    "present",
		Summary: "Play a lesson or any script, a page at a time",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Typed, OpensLesson: true},
		Help: `The whole script is checked first. Each command is shown as if typed, but for expect and setup,
and "run N" plays on the page. At a task or a guess, a click toggles a cell.

` + screen.KeyHelp() + `

A clicker's keys work at an exercise's prompt too: going on passes over a task, and first shows the
answer to a question or a guess.

With no terminal it prints the slides one after the other.`,
		Examples: []string{"present tour", "present 1 --from 3"},
		Params:   []shell.Param{{Name: "N|FILE", Type: lessonType}},
		Options:  []shell.Option{fromOption()},
		Run: func(c *shell.Call) error {
			return s.present(c, shell.Arg[string](c, "N|FILE"))
		},
	}, {
		Name:     "tour",
		Summary:  "See what Life and this shell can do, in five minutes",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Typed, OpensLesson: true},
		Examples: []string{"tour"},
		Run: func(c *shell.Call) error {
			s.PushLesson()
			defer s.Pop()
			return s.present(c, library.Prefix+"tour")
		},
	}, {
		Name:     "continue",
		Summary:  "Go back from the prompt to the presentation, and to its world",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{"help continue"},
		Run:      s.sends(player.Continue),
	}, {
		Name:     "title",
		Summary:  "Start a slide, headed by the rest of the line",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Title, Recorded: true},
		Examples: []string{"title Five cells that walk"},
		Syntax:   shell.Prose,
		Params:   prose,
		Run: func(c *shell.Call) error {
			printLines(c.Out, s.style().Heading(shell.Arg[string](c, "TEXT")))
			return nil
		},
	}, {
		Name:    "say",
		Summary: "Narrate the rest of the line",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Narration, Recorded: true, Part: trait.Closing},
		Help: `The text is wrapped, *words in stars* stand out, and {generation} and {population} are filled in.
After a leading | it keeps its spaces, for code and tables.`,
		Examples: []string{"load glider\nsay This is a *glider*; it has {population} cells."},
		Syntax:   shell.Prose,
		Params:   prose,
		Run: func(c *shell.Call) error {
			printLines(c.Out, s.style().Prose(shell.Arg[string](c, "TEXT")))
			return nil
		},
	}}
}

func fromOption() shell.Option {
	return shell.Option{Name: "--from", Value: "PAGE", Type: shell.Integer(1, 1_000_000), Summary: "start at this page of the counter"}
}

func (s *session) present(c *shell.Call, name string) error {
	file, err := s.openLesson(c, name)
	if err == nil {
		_, err = s.playLesson(c, file, player.Options{})
	}
	return err
}

// playLesson plays a script until it ends or is left, as slides where there are keys to turn them.
func (s *session) playLesson(c *shell.Call, file *lesson.File, options player.Options) (*player.Player, error) {
	switch {
	case s.view != nil:
		return nil, words.Of("lesson.in_view")
	case s.screen.Player != nil:
		return nil, words.Of("lesson.running")
	case file.Asks:
		defer s.listenToLearner()()
	}
	keys := s.terminal.Keyboard()
	if s.console.Piped {
		keys = nil
	}
	options.Paged, options.SkipLive, options.From = keys != nil, keys == nil && s.terminal.Attached(), int(shell.Arg[int64](c, "--from"))
	p, err := player.New(s.host(), file, options)
	if err == nil {
		err = s.onScreen(c, p, keys)
	}
	if errors.Is(err, shell.ErrQuit) {
		return p, nil
	}
	return p, err
}
