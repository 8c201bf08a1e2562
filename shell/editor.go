package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/chzyer/readline"

	"life/internal/system/term"
	"life/internal/system/text"
)

// An editor is readline, kept to the one thing that it does well: editing a
// line. The terminal's modes, the keys, completion and the history file stay
// with us, because readline's own handling of each loses keys, races or hangs.
//
// It is never closed: readline's Close can hang, and has nothing to restore.
type editor struct {
	shell    *Shell
	keys     *term.Keyboard
	readline *readline.Instance
	echo     *echo

	// Shared with readline's reading goroutine, which runs only within edit.
	ctx      context.Context
	unread   []byte
	pasted   string
	closed   bool
	altHeld  bool
	shortcut func(string) bool
	pane     Pane
	blank    bool // the line is surely empty

	isBlock    func(pasted string) bool
	burst      int  // the last that was looked at
	lineStarts bool // no key of this line has been looked at

	// Used by readline's editing goroutine alone.
	widthChanged func()
	action       rune
}

// Private runes carry keys through readline to our listener.
const (
	actionDelete rune = 0xf8f0 + iota // readline's own would quit on an empty line
	actionComplete
	actionClear // readline's own only moves the cursor on Windows
	actionRedraw
)

// longestEchoedPaste bounds what goes through readline, whose echo is quadratic.
const longestEchoedPaste = 500

func newEditor(s *Shell, keys *term.Keyboard, earlier []string) (*editor, error) {
	e := &editor{shell: s, keys: keys}
	e.echo = &echo{out: s.config.Stdout, columns: func() int {
		columns, _ := s.size()
		return columns
	}}
	nothing := func() error { return nil }
	instance, err := readline.NewEx(&readline.Config{
		Stdin:                  io.NopCloser(e),
		Stdout:                 e.echo,
		Painter:                e.echo,
		Stderr:                 s.config.Stderr,
		HistoryLimit:           historyLines,
		HistorySearchFold:      true,
		DisableAutoSaveHistory: true,
		EOFPrompt:              "\n",
		Listener:               readline.FuncListener(e.listen),
		FuncFilterInputRune:    e.filter,
		FuncIsTerminal:         func() bool { return true },
		FuncMakeRaw:            nothing,
		FuncExitRaw:            nothing,
		FuncOnWidthChanged:     func(callback func()) { e.widthChanged = callback },
		FuncGetWidth:           e.echo.columns,
	})
	if err != nil {
		return nil, err
	}
	e.readline = instance
	for _, line := range earlier {
		e.remember(line)
	}
	return e, nil
}

// remember adds a line to what Up and Ctrl-R find. It cannot fail, since
// readline has no file.
func (e *editor) remember(line string) { _ = e.readline.SaveHistory(line) }

// edit returns a line, or what was typed so far and a long paste that followed.
func (e *editor) edit(ctx context.Context, prompt, start string, console *Console) (line, pasted string, err error) {
	defer e.keys.Hold()()
	e.ctx, e.pasted, e.closed = ctx, "", false
	e.shortcut, e.pane, e.blank = console.Shortcut, console.Pane, start == ""
	if e.pane != nil {
		e.pane.Prompt()
	}
	e.lineStarts = true
	e.echo.start(prompt)
	e.readline.SetPrompt(prompt)
	line, err = e.readline.ReadlineWithDefault(start)
	switch {
	case e.closed:
		return "", "", io.EOF
	case errors.Is(err, readline.ErrInterrupt):
		return "", "", context.Canceled
	case e.pasted != "" && e.pane == nil:
		fmt.Fprint(e.shell.out, "\x1b[A\r\x1b[K") // the line is not over after all
	}
	return line, e.pasted, err
}

// Read gives readline one key at a time, so that it never reads past a line's end.
func (e *editor) Read(p []byte) (int, error) {
	for len(e.unread) == 0 {
		e.unread = []byte(e.spell(e.nextKey()))
	}
	n := copy(p, e.unread)
	e.unread = e.unread[n:]
	return n, nil
}

var shortcutNames = map[rune]string{
	term.Enter: "Enter", ' ': "Space", term.Left: "Left", term.Right: "Right", term.PageUp: "PageUp", term.PageDown: "PageDown",
}

// nextKey returns Closed in place of a key that the Console's Shortcut takes.
func (e *editor) nextKey() term.Key {
	key := e.asPaste(e.keys.Next(e.ctx))
	if e.pane != nil && key.Code != term.Closed {
		key = e.pane.Key(key, e.blank)
	}
	name := shortcutNames[key.Code]
	offered := name != "" && (e.blank || key.Code == term.PageUp || key.Code == term.PageDown)
	if offered && e.shortcut != nil && e.shortcut(name) {
		return term.Key{Code: term.Closed}
	}
	// Only readline knows the line, so any key that can put text on it is taken to have done so.
	recalls := []rune{term.Tab, term.Up, term.Down, term.Paste, 'N' - '@', 'P' - '@', 'R' - '@', 'S' - '@', 'Y' - '@'}
	if key.Code >= ' ' && key.Code != term.Backspace || slices.Contains(recalls, key.Code) {
		e.blank = false
	}
	return key
}

var readlineKeys = map[rune]string{
	term.Up: "\x10", term.Down: "\x0e", term.Left: "\x02", term.Right: "\x06",
	term.Home: "\x01", term.End: "\x05", term.WordLeft: "\x1bb", term.WordRight: "\x1bf",
	term.Delete: string(actionDelete), term.Tab: string(actionComplete), term.Resumed: string(actionRedraw),
	term.CtrlL: string(actionClear),
}

// spell returns the bytes by which readline knows a key, or "" to drop it.
func (e *editor) spell(key term.Key) string {
	alt := e.altHeld
	e.altHeld = key.Joined
	switch code := key.Code; {
	case code == term.Closed:
		e.closed = true
		return "\x05\x15\r" // empty the line and end it; a real EOF would run it
	case code == term.Paste && (strings.Contains(key.Text, "\n") || len(key.Text) > longestEchoedPaste):
		e.pasted = key.Text
		return "\r"
	case code == term.Paste:
		return text.Printable(key.Text)
	case alt && slices.Contains([]rune{'b', 'f', 'd', term.Backspace}, code):
		return "\x1b" + string(code)
	case readlineKeys[code] != "":
		return readlineKeys[code]
	case code == term.Escape && !key.Joined:
		return "\a" // leaves a search
	case code < ' ' && !strings.ContainsRune(editingControls, code):
		return ""
	default:
		return string(code)
	}
}

// editingControls are those that readline acts on: Ctrl with A to G, K, M, N, P,
// R to U, W and Y. It would insert the others as text.
const editingControls = "\x01\x02\x03\x04\x05\x06\x07\x0b\r\x0e\x10\x12\x13\x14\x15\x17\x19"

// filter must never return false: readline would read on past the line.
func (e *editor) filter(r rune) (rune, bool) {
	e.widthChanged() // here, and not on SIGWINCH, it cannot race with editing
	e.action = r
	if r >= actionDelete && r <= actionRedraw {
		return readline.CharBell, true
	}
	return r, true
}

func (e *editor) listen(line []rune, cursor int, key rune) ([]rune, int, bool) {
	if key != readline.CharBell {
		return nil, 0, false
	}
	switch e.action {
	case actionDelete:
		return slices.Delete(line, cursor, min(cursor+1, len(line))), cursor, true
	case actionClear:
		e.readline.Clean()
		fmt.Fprint(e.echo, "\x1b[H\x1b[J")
	case actionComplete:
		completed, choices := e.shell.Complete(string(line[:cursor]))
		columns, rows := e.shell.size()
		if len(choices) > 0 && e.pane != nil {
			e.pane.Entered("", "", false)
			fmt.Fprintln(e.pane, strings.Join(text.Columns(choices, columns-1, rows-2), "\n"))
			e.keys.Wake()
		} else if len(choices) > 0 {
			e.readline.Clean()
			fmt.Fprintln(e.shell.config.Stdout, strings.Join(text.Columns(choices, columns-1, rows-2), "\n"))
		}
		head := []rune(completed)
		return append(head, line[cursor:]...), len(head), true
	}
	return line, cursor, true
}
