package commands

import (
	"life/engine"
	"life/internal/text"
	"life/shell"
)

func libraryTopics() []shell.Topic {
	return []shell.Topic{{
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
  B3/S23:T9,8  also a 9x8 board with wrap edges; :P has dead edges

The letters are Alan Hensel's: ce after 1 and 7; ceaikn after 2 and 6; those and jqry after 3 and
5; all those and twz after 4. For example, 2a is two neighbours side by side and 2i two that face
each other across the cell. A rule with B0 would fill the plane, so it needs edges. Rules with more
than two states are not supported.

These can be set by name, as in "set rule highlife"; "set rule" then shows how they are written:
` + text.List(engine.RuleNames(), "and") + ".",
	}}
}
