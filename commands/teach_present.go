package commands

import (
	"errors"
	"fmt"

	"life/shell"
)

func (s *session) presentCommands() []shell.Command {
	prose := []shell.Param{{Name: "TEXT", Optional: true}}
	return []shell.Command{{
		Name:    "present",
		Summary: "Play a script a slide or a pause at a time",
		Help: `The whole script is checked first. Each command is shown as if typed, but for expect and setup,
and "run N" plays beneath the words. A lesson's number may stand for FILE.

  Enter, space, Right, PageDown   go on
  Left, PageUp                    go back, to the world as it was
  r                               play the page again
  :                               open the prompt, until "continue"
  q                               leave

With no terminal it prints the slides one after the other.`,
		Examples: []string{"present tour", "present 1 --from 3"},
		Params:   []shell.Param{{Name: "FILE", Type: lessonType}},
		Options:  []shell.Option{fromOption()},
		Run: func(c *shell.Call) error {
			return s.present(c, shell.Arg[string](c, "FILE"))
		},
	}, {
		Name:     "tour",
		Summary:  "See what Life and this shell can do, in five minutes",
		Examples: []string{"tour"},
		Run: func(c *shell.Call) error {
			if err := s.mayStartLesson(); err != nil {
				return err
			}
			defer s.inNewWorld()()
			return s.present(c, libraryPrefix+"tour")
		},
	}, {
		Name:     "continue",
		Summary:  "Go back from the prompt to the presentation, and to its world",
		Examples: []string{"help continue"},
		Run:      s.resume,
	}, {
		Name:     "title",
		Summary:  "Start a slide, headed by the rest of the line",
		Examples: []string{"title Five cells that walk"},
		Syntax:   shell.Prose,
		Params:   prose,
		Run: func(c *shell.Call) error {
			printLines(c.Out, s.style().Heading(s.fillIn(shell.Arg[string](c, "TEXT"))))
			return nil
		},
	}, {
		Name:    "say",
		Summary: "Narrate the rest of the line",
		Help: `The text is wrapped, *words in stars* stand out, and {generation} and {population} are filled in.
After a leading | it keeps its spaces, for code and tables.`,
		Examples: []string{"load glider\nsay This is a *glider*; it has {population} cells."},
		Syntax:   shell.Prose,
		Params:   prose,
		Run: func(c *shell.Call) error {
			printLines(c.Out, s.prose(shell.Arg[string](c, "TEXT")))
			return nil
		},
	}}
}

func fromOption() shell.Option {
	return shell.Option{Name: "--from", Value: "PAGE", Type: shell.Integer(1, 1_000_000), Summary: "start at this page of the counter"}
}

func (s *session) present(c *shell.Call, name string) error {
	if err := s.mayStartLesson(); err != nil {
		return err
	}
	script, err := s.finder(c).lesson(name)
	if err != nil {
		return err
	}
	_, err = s.putOnStage(c, script, nil)
	return err
}

func (s *session) resume(c *shell.Call) error {
	switch {
	case s.stage != nil && s.stage.improvising:
		s.stage.improvising = false
		return nil
	case s.attempt != nil:
		return fmt.Errorf(`%s does not leave an exercise; "skip" does`, c.Name())
	}
	return errors.New("there is no presentation to continue")
}
