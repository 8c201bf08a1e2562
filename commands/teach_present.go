package commands

import (
	"errors"

	"life/internal/library"
	"life/internal/teach/lesson"
	"life/internal/teach/stage"
	"life/internal/trait"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

func (s *session) presentCommands() []shell.Command {
	prose := []shell.Param{{Name: "TEXT", Optional: true}}
	return []shell.Command{{
		Name:    "present",
		Summary: "Play a lesson or any script, a page at a time",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Typed},
		Help: `The whole script is checked first. Each command is shown as if typed, but for expect and setup,
and "run N" plays beneath the words.

  Enter, space, Right, PageDown   go on
  Left, PageUp                    go back, to the world as it was
  r                               play the page again
  :                               open the prompt, until "continue"
  q                               leave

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
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Typed},
		Examples: []string{"tour"},
		Run: func(c *shell.Call) error {
			defer s.inNewWorld()()
			return s.present(c, library.Prefix+"tour")
		},
	}, {
		Name:     "continue",
		Summary:  "Go back from the prompt to the presentation, and to its world",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{"help continue"},
		Run:      s.resume,
	}, {
		Name:     "title",
		Summary:  "Start a slide, headed by the rest of the line",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Title, Recorded: true},
		Examples: []string{"title Five cells that walk"},
		Syntax:   shell.Prose,
		Params:   prose,
		Run: func(c *shell.Call) error {
			printLines(c.Out, s.tutor().Style().Heading(s.fillIn(shell.Arg[string](c, "TEXT"))))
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
			s.tutor().Say(c.Out, shell.Arg[string](c, "TEXT"))
			return nil
		},
	}}
}

func fromOption() shell.Option {
	return shell.Option{Name: "--from", Value: "PAGE", Type: shell.Integer(1, 1_000_000), Summary: "start at this page of the counter"}
}

func (s *session) present(c *shell.Call, name string) error {
	file, err := s.openLesson(c, name)
	if err != nil {
		return err
	}
	return s.putOnStage(c, file, &stage.Stage{})
}

// putOnStage connects a stage to the session, and plays a script on it.
func (s *session) putOnStage(c *shell.Call, file *lesson.File, st *stage.Stage) error {
	if err := s.tutor().MayStartLesson(); err != nil {
		return err
	}
	st.Tutor, st.Pause = s.tutor(), s.pause
	st.Advance = func(c *shell.Call, n int64) (*world.State, error) { return s.lookAhead(c, s.World.Advance, n) }
	defer swap(&s.stage, st)()
	return st.Play(c, file, int(shell.ArgOr[int64](c, "--from", 1)))
}

// inNewWorld sets aside the world and the settings that a lesson may change,
// until the returned function is called.
func (s *session) inNewWorld() (restore func()) {
	leave, delay, cell := s.tutor().Branch(world.New().Now()), s.Delay, s.Viewer.Cell
	s.Delay = workspace.DefaultDelay
	return func() {
		leave()
		s.Delay, s.Viewer.Cell = delay, cell
	}
}

func (s *session) resume(c *shell.Call) error {
	switch attempt := s.tutor().Attempt; {
	case s.stage.Resume():
		return nil
	case attempt == nil:
		return errors.New("there is no presentation to continue")
	case attempt.Solved:
		return s.tutor().Skip(c)
	}
	return errors.New(`continue does not leave an exercise; "skip" does`)
}
