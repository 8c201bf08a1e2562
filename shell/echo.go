package shell

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"
)

// An echo stands between readline and the terminal, and moves the cursor in its
// place. Readline steps back one column for each character, however wide, and
// on Windows it loses count of the rows when a line just fills one.
type echo struct {
	out     io.Writer
	columns func() int

	mu     sync.Mutex
	prompt string
	// What is on the screen, from the start of the prompt, and where in that the cursor is.
	shown  string
	cursor int
}

// endOfPaint follows what Paint returns, so that Write can drop readline's own moves.
const endOfPaint = "\x00"

// start says that the cursor is at the start of a row, where a prompt will be.
func (e *echo) start(prompt string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.prompt, e.shown, e.cursor = ansi.Strip(prompt), "", 0
}

// Paint returns the line, and the moves from its end back to the cursor.
func (e *echo) Paint(line []rune, cursor int) []rune {
	e.mu.Lock()
	defer e.mu.Unlock()
	painted := string(line)
	if strings.HasSuffix(painted, "\n") { // the line is over
		e.shown, e.cursor = "", 0
		return []rune(painted + endOfPaint)
	}
	e.shown, e.cursor = e.prompt+painted, len(e.prompt+string(line[:cursor]))
	columns := e.columns()
	lastRow, lastColumn := locate(e.shown, len(e.shown), columns)
	row, column := locate(e.shown, e.cursor, columns)
	if lastRow > 0 && lastColumn == 0 {
		painted += " \b" // a terminal wraps only when it has one more character
	}
	switch {
	case row < lastRow:
		painted += fmt.Sprintf("\x1b[%dA\x1b[%dG", lastRow-row, column+1)
	case column < lastColumn:
		painted += fmt.Sprintf("\x1b[%dD", lastColumn-column)
	}
	return []rune(painted + endOfPaint)
}

func (e *echo) Write(p []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	const erase, eraseRow = "\x1b[J", "\x1b[2K\r"
	codes, _, _ := bytes.Cut(p, []byte(endOfPaint))
	if bytes.HasPrefix(p, []byte(erase)) && bytes.HasSuffix(p, []byte(eraseRow)) { // readline takes the line off the screen
		row, _ := locate(e.shown, e.cursor, e.columns())
		codes = []byte(erase + strings.Repeat(eraseRow+"\x1b[A", row) + eraseRow)
		e.shown, e.cursor = "", 0
	}
	_, err := e.out.Write(codes)
	return len(p), err
}

// locate returns where the character at an offset of s is drawn.
func locate(s string, offset, columns int) (row, column int) {
	for at := 0; at < len(s); {
		character, width := ansi.FirstGraphemeCluster(s[at:], ansi.GraphemeWidth)
		if column+width > columns { // a wide character is never split
			row, column = row+1, 0
		}
		if at >= offset {
			break
		}
		at, column = at+len(character), column+width
		if column >= columns || character == "\n" {
			row, column = row+1, 0
		}
	}
	return row, column
}
