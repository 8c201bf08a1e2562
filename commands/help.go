package commands

import (
	"strings"

	"life/shell"
)

const firstSteps = `Try these, one after the other:

  load glider
  step 4
  toggle 5 5
  run`

func (s *session) helpCommands() []shell.Command {
	subjects := shell.Type{Complete: func(string) []string { return s.shell.HelpSubjects() }}
	return []shell.Command{{
		Name: "help", Aliases: []string{"?"},
		Summary:  "List the commands, or explain a command, setting or topic",
		Examples: []string{"help", "help step", "help set edges", "help language"},
		Params:   []shell.Param{{Name: "SUBJECT", Type: subjects, Optional: true, Repeat: true}},
		Run: func(c *shell.Call) error {
			return s.shell.Help(c.Out, strings.Join(shell.Args[string](c, "SUBJECT"), " "))
		},
	}, {
		Name: "quit", Aliases: []string{"exit", "q"},
		Summary:  "Leave the shell, as Ctrl-D does",
		Examples: []string{"quit"},
		Run:      func(*shell.Call) error { return shell.ErrQuit },
	}}
}

func topics() []shell.Topic {
	return append([]shell.Topic{{
		Name:    "language",
		Summary: "The line language",
		Text: `Words are split at spaces, and double quotes keep spaces. Apostrophes and backslashes are ordinary
characters. Names of commands, options and settings ignore letter case.

  ;          stands for a line end, in blocks too
  # words    a comment, at the start of a line or as a word of its own
  ~/         the home folder
  counts     1000000, 1_000_000, 1e6 or 2^20
  points     X Y or X,Y, where -3 is a number and never an option

A block such as repeat or draw runs to its "end", at the prompt as in a script. A file to read is
looked for beside the script that names it, then in the current folder, then in the library. A
file is written relative to the current folder. A command that fails changes nothing.`,
	}, {
		Name:    "world",
		Summary: "The board, the frame and the two-cell border",
		Text: `A world has live cells, a generation, a rule, a board and edges. x runs right and y down. The board
is at first 36x20 with its top left at 0,0.

The frame is what is drawn and saved. With open edges it is the smallest rectangle that holds the
board and every live cell with two empty cells around it. With other edges it is the board, and no
cell lies outside.

The two-cell border is neither loaded nor saved. A Plaintext file of w by h cells makes a board of
w+4 by h+4 and starts at 2,2, and saving writes the frame less two cells on each side. Where that
alone would not give back the same world, save adds comment lines that load honours.`,
	}}, libraryTopics()...)
}
