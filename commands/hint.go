package commands

import (
	"cmp"
	"strings"

	"life/internal/formats"
	"life/internal/library"
	"life/shell"
)

// guesses are words that newcomers try, with the commands that they are after.
// They are no aliases, so that they stay free for later commands.
var guesses = map[string]string{
	"ls": "patterns", "list": "patterns", "library": "patterns",
	"open": "load", "write": "save", "new": "clear",
	"next": "step", "play": "run", "start": "run", "speed": "set delay",
	"print": "show", "view": "show", "info": "status", "population": "status", "generation": "status",
	"rules": "help rules", "man": "help", "version": "life --version",
}

// beforeCommand returns what someone at a terminal must type before a command, once c has ended.
func (s *session) beforeCommand(c *shell.Call) string {
	if s.terminal.Attached() && !c.Script.Interactive {
		return "life "
	}
	return ""
}

// hintFor explains a line that starts with no command, or returns "".
func (s *session) hintFor(line string) string {
	first, _, _ := strings.Cut(strings.ToLower(line), " ")
	if command := cmp.Or(guesses[first], s.Language.Command(first)); command != "" {
		return s.Language.Text("slip.command", "command", command)
	}
	if first == "life" {
		return s.Language.Text("slip.in_life")
	}
	if cell, used, err := parsePoint(strings.Fields(strings.NewReplacer("(", "", ")", "", "|", ",").Replace(line) + " .")); err == nil && used > 0 {
		return s.Language.Text("slip.cell", "x", cell.X, "y", cell.Y)
	}
	if strings.HasPrefix(line, "{") {
		return s.Language.Text("slip.variable")
	}
	if entry, ok := library.FindBuiltIn(line); ok {
		return s.Language.Text("slip.command", "command", "load "+entry.Name)
	}
	if strings.HasPrefix(line, "!") || len(line) > 1 && formats.LooksLikePattern([]byte(line+"\n")) {
		return s.Language.Text("slip.pattern")
	}
	return ""
}
