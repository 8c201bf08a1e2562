package commands

import (
	"fmt"
	"io"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/shell"
)

func printLines(w io.Writer, lines []string) { fmt.Fprintln(w, strings.Join(lines, "\n")) }

// printProse wraps paragraphs for a terminal, and otherwise gives each one line.
func (s *session) printProse(c *shell.Call, paragraphs ...string) {
	columns, _ := s.terminal.Size()
	for _, paragraph := range paragraphs {
		if s.terminal.Attached() {
			printLines(c.Out, text.Wrap(paragraph, columns))
		} else {
			fmt.Fprintln(c.Out, paragraph)
		}
	}
}

// sizeOf returns "36x20".
func sizeOf(r engine.Rect) string { return fmt.Sprintf("%dx%d", r.Width(), r.Height()) }
