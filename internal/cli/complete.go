package cli

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"life/internal/system/text"
	"life/shell"
)

// The scripts know nothing of life. Each hands the line to it as a Tab, so they
// never go stale, and a command's arguments complete as they do at the prompt.
//
//go:embed completions
var completions embed.FS

func completionScript(shellName string) string {
	script, _ := completions.ReadFile("completions/life." + shellName) // Parse has checked the name
	return strings.ReplaceAll(string(script), "\r\n", "\n")            // Git may have checked it out so
}

// A Tab is a command line up to the cursor, quotes and all. Shells differ in
// how much of the last word they replace (bash leaves "lib:" standing), so the
// line comes in two parts.
type Tab struct {
	Kept string // from the program's name on
	Word string // what the shell will replace
}

// answer returns what may replace the Word, unquoted, one to a line. A folder
// ends in a slash.
func (t Tab) answer(sh *shell.Shell, inputs func(string) []string) string {
	words, keptWords := splitWords(t.Kept+t.Word), splitWords(t.Kept)
	if len(words) < 2 {
		return ""
	}
	before, typed, kept := words[1:len(words)-1], words[len(words)-1], keptWords[len(keptWords)-1]
	var lines []string
	for _, candidate := range candidates(before, typed, sh, inputs) {
		if strings.HasPrefix(candidate, typed) && text.Printable(candidate) == candidate && !strings.ContainsAny(candidate, "\t\n") {
			lines = append(lines, strings.TrimPrefix(candidate, kept)+"\n")
		}
	}
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "")
}

// candidates asks the real parser what the finished words mean.
func candidates(before []string, typed string, sh *shell.Shell, inputs func(string) []string) []string {
	o, err := Parse(before, sh.Knows)
	if awaited, ok := errors.AsType[missingValue](err); ok {
		return choices[awaited.flag]
	}
	name, _, hasValue := strings.Cut(typed, "=")
	switch {
	case len(o.Command) > 0:
		return sh.Candidates(o.Command, typed)
	case hasValue && strings.HasPrefix(name, "--"):
		var joined []string
		for _, value := range choices[name[2:]] {
			joined = append(joined, name+"="+value)
		}
		return joined
	case strings.HasPrefix(typed, "-") || o.Golf != nil:
		return flagNames()
	case len(o.Files) > 0 || o.Check:
		return inputs(typed)
	}
	return append(sh.Names(), inputs(typed)...)
}

// splitWords undoes the quoting that bash, zsh and fish have in common. The last
// word is the one being typed, and so may be empty or have an open quote.
func splitWords(line string) []string {
	var words []string
	var word []byte
	var quote byte
	begun := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote == 0 && (c == ' ' || c == '\t' || c == '\n'):
			if begun {
				words, word, begun = append(words, string(word)), nil, false
			}
			continue
		case c == '\\' && quote != '\'' && i+1 == len(line): // what it escapes is still to be typed
		case c == '\\' && (quote == 0 || quote == '"' && strings.IndexByte("\"\\$`", line[i+1]) >= 0):
			i++
			if line[i] == '\n' {
				continue
			}
			word = append(word, line[i])
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case c == quote:
			quote = 0
		default:
			word = append(word, c)
		}
		begun = true
	}
	return append(words, string(word))
}
