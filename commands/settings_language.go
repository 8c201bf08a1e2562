package commands

import (
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) languageSettings() []setting {
	names := words.Names()
	return []setting{{
		shell.Command{
			Name:    "language",
			Summary: "The language of messages, such as en or de",
			Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Recorded: true},
			Help: `On a terminal it is at first the system's, and otherwise English. Set in a lesson, it ends with
the lesson. Commands, JSON and CSV headings are the same in every language.`,
			Examples: []string{"set language de", "set language en"},
			Params:   []shell.Param{{Name: "NAME", Type: shell.Choice(names...)}},
			Run: func(c *shell.Call) error {
				s.Language = words.Language(shell.Arg[string](c, "NAME"))
				return nil
			},
		},
		func() string { return s.Language.String() },
	}}
}
