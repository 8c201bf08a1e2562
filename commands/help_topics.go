package commands

import (
	"life/engine"
	"life/internal/system/text"
	"life/shell"
)

// topics are the pages of help that are about no command.
func topics() []shell.Topic {
	return []shell.Topic{{
		Name:    "language",
		Summary: "The line language",
		Text: `Words are split at spaces, and double quotes keep spaces. Apostrophes and backslashes are ordinary
characters. Names of commands, options and settings ignore letter case.

  ;          stands for a line end, in blocks too
  # words    a comment, at the start of a line or as a word of its own
  ~/         the home folder
  {x} {2*x}  a variable, or arithmetic with some; see "help let"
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
cell lies outside, except along a cylinder or a strip.

The two-cell border is neither loaded nor saved. A Plaintext file of w by h cells makes a board of
w+4 by h+4 and starts at 2,2, and saving writes the frame less two cells on each side. Where that
alone would not give back the same world, save adds comment lines that load honours.`,
	}, {
		Name:    "rules",
		Summary: "How rules are written, and their common names",
		Text: `A rule says with how many live neighbours a dead cell is born (B) and a live one survives (S).
Life is B3/S23: born with 3, survives with 2 or 3. Letter case does not matter, and "status" gives
the usual spelling.

  B36/S23      also B36S23, S23/B36, or 23/36 with survival first
  B2/S         either list may be empty
  B2/S013V     V counts only the four orthogonal neighbours
  B2/S34H      H counts six: not north-east and south-west
  B2-a/S12     letters pick shapes of neighbours; - means all but these
  B3/S23:T9,8  also a 9x8 board with wrap edges; see "help set rule"
  W30, MAP...  Wolfram's rules in one dimension, and whole tables, as in Golly

The letters are Alan Hensel's: ce after 1 and 7; ceaikn after 2 and 6; those and jqry after 3 and
5; all those and twz after 4. For example, 2a is two neighbours side by side and 2i two that face
each other across the cell. A rule with B0 would fill the plane, so it needs edges. Rules with more
than two states are not supported.

These can be set by name, as in "set rule highlife"; "set rule" then shows how they are written:
` + text.List(engine.RuleNames(), "and") + ".",
	}}
}
