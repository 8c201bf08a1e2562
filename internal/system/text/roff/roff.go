// Package roff sets plain text as the parts of a man page.
package roff

import (
	"fmt"
	"strings"
)

// Heading returns the heading of a subsection.
func Heading(title string) string { return ".SS\n" + escape(title) + "\n" }

// Paragraph returns prose that is filled to the width of the page.
func Paragraph(prose string) string { return ".PP\n" + escape(prose) + "\n" }

// Code returns lines that are indented and kept as they are.
func Code(lines string) string { return ".IP \"\" 4\n.EX\n" + escape(lines) + "\n.EE\n" }

// Item returns a bold term with its meaning.
func Item(term, meaning string) string {
	return ".TP\n\\fB" + escape(term) + "\\fR\n" + escape(meaning) + "\n"
}

// escape keeps text from being taken for requests, or typeset into
// characters that cannot be pasted into a shell.
func escape(s string) string {
	var escaped strings.Builder
	for i, r := range s {
		switch special := specials[r]; {
		case special != "":
			escaped.WriteString(special)
		case r == '.' && (i == 0 || s[i-1] == '\n'):
			escaped.WriteString(`\&.`)
		case r > '~':
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

var specials = map[rune]string{'\\': `\e`, '-': `\-`, '\'': `\(aq`, '"': `\(dq`, '`': `\(ga`, '^': `\(ha`, '~': `\(ti`}
