package commands

import (
	"strings"

	"life/internal/trait"
	"life/shell"
)

const firstSteps = `Try "load glider", then "step 4", "toggle 5 5" and "run".`

// basics are all that a newcomer needs.
var basics = []string{"load", "save", "set", "step", "toggle", "run", "reset", "show"}

func (s *session) helpCommands() []shell.Command {
	subjects := shell.Type{Complete: func(string) []string { return s.shell.HelpSubjects() }}
	return []shell.Command{{
		Name: "help", Aliases: []string{"?"},
		Summary:  "List the commands, or explain a command, setting or topic",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{"help", "help step", "help set edges", "help language"},
		Params:   []shell.Param{{Name: "SUBJECT", Type: subjects, Optional: true, Repeat: true}},
		Run: func(c *shell.Call) error {
			if here := s.screen.ExerciseHelp(s.screen.Fixed()); here != nil && !c.Has("SUBJECT") && (s.screen.Fixed() || s.pupil != nil) {
				printLines(c.Out, here)
				return nil
			}
			return s.shell.Help(c.Out, strings.Join(shell.Args[string](c, "SUBJECT"), " "))
		},
	}, {
		Name: "quit", Aliases: []string{"exit", "q"},
		Summary:  "Leave the shell, as Ctrl-D does",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{"quit"},
		Run:      func(*shell.Call) error { return shell.ErrQuit },
	}}
}
