package commands

import (
	"fmt"
	"strings"

	"life/internal/formats"
	"life/internal/library"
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

// hintFor explains a line that starts with no command, or returns "".
func hintFor(line string) string {
	first, _, _ := strings.Cut(strings.ToLower(line), " ")
	if command := guesses[first]; command != "" {
		return "did you mean " + command + "?"
	}
	if cell, used, err := parsePoint(strings.Fields(strings.NewReplacer("(", "", ")", "", "|", ",").Replace(line) + " .")); err == nil && used > 0 {
		return fmt.Sprintf("to change that cell, type toggle %d %d", cell.X, cell.Y)
	}
	if strings.HasPrefix(line, "{") {
		return "a variable can stand for an argument, but not for a command"
	}
	if entry, ok := library.FindBuiltIn(line); ok {
		return "did you mean load " + entry.Name + "?"
	}
	if strings.HasPrefix(line, "!") || len(line) > 1 && formats.LooksLikePattern([]byte(line+"\n")) {
		return `this looks like a pattern: "load" its file, or put it between "draw" and "end"`
	}
	return ""
}
