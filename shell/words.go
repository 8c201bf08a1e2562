package shell

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A word is a piece of a line, without its quotes.
type word struct {
	text     string
	quoted   bool // so it is never an option, a comment or the end of a block
	unclosed bool // the line ended inside its quotes
	prose    bool // it is the rest of the line
	value    bool // it was filled in, and so is never an option
	unknown  bool // it cannot be filled in yet
}

// isSpace also counts what editors leave behind unseen: a byte-order mark where
// files were joined, and the Ctrl-Z that ends a DOS file.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\x1a' }

func isVisibleASCII(r rune) bool { return r > ' ' && r <= '~' }

func endsWord(r rune) bool { return r == ';' || isSpace(r) }

func trimLeft(s string) string {
	s = strings.TrimPrefix(s, " ")
	if s == "" || isVisibleASCII(rune(s[0])) { // the usual case, several times for every piped line
		return s
	}
	return strings.TrimLeftFunc(s, isSpace)
}

func trim(s string) string { return strings.TrimFunc(s, isSpace) }

// cutWord takes the next word off a line. If the command ends first, at a
// semicolon, a comment or the end of the line, ok is false and rest is what
// follows the command.
func cutWord(line string) (w word, rest string, ok bool) {
	line = trimLeft(line)
	if line == "" || line[0] == ';' {
		return word{}, strings.TrimPrefix(line, ";"), false
	}
	end := 0
	for end < len(line) {
		r, size := utf8.DecodeRuneInString(line[end:])
		if r == '"' {
			w.quoted, w.unclosed = true, !w.unclosed
		} else if !w.unclosed && (r == ';' || !isVisibleASCII(r) && isSpace(r)) {
			break
		}
		end += size
	}
	w.text = line[:end]
	if w.text == "#" {
		return word{}, "", false
	}
	if w.quoted {
		w.text = strings.ReplaceAll(w.text, `"`, "")
	}
	return w, line[end:], true
}

// Quote returns s in the form in which a script reads it back as one word.
func Quote(s string) string {
	if s == "" || s == "#" || strings.HasPrefix(s, "--") || strings.ContainsFunc(s, endsWord) {
		return `"` + s + `"`
	}
	return s
}
