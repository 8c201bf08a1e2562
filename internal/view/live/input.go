package live

import (
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/view/render"
)

// An input is a line being typed in place of the status line.
type input struct {
	label  string
	line   []rune
	cursor int
}

type completer func(head string) (completed string, choices []string)

// readLine lets the user edit a line. Up and Down go through the earlier ones.
// Esc and Ctrl-C give context.Canceled.
func (v *View) readLine(label string, complete completer, earlier []string) (string, error) {
	in := &input{label: label}
	v.input = in
	defer func() { v.input, v.panel = nil, nil }()
	lines, at := append(slices.Clip(earlier), ""), len(earlier)
	for {
		key := v.nextKey()
		switch key.Code {
		case term.Enter:
			return strings.TrimSpace(string(in.line)), nil
		case term.Escape, term.CtrlC, term.Closed:
			return "", context.Canceled
		case term.Up, term.Down:
			at = min(max(at+map[rune]int{term.Up: -1, term.Down: 1}[key.Code], 0), len(earlier))
			in.line, in.cursor = nil, 0
			in.insert(lines[at])
		case term.Tab:
			v.panel = nil
			completed, choices := complete(string(in.line[:in.cursor]))
			in.line, in.cursor = in.line[in.cursor:], 0
			in.insert(completed)
			if len(choices) > 0 {
				v.panel = text.Columns(choices, v.columns-4, v.rows-3)
			}
		default:
			in.edit(key)
		}
	}
}

func (in *input) insert(s string) {
	typed := []rune(strings.ReplaceAll(text.Printable(s), "\n", "; "))
	in.line = slices.Insert(in.line, in.cursor, typed...)
	in.cursor += len(typed)
}

func (in *input) edit(key term.Key) {
	const ctrlA, ctrlE = 1, 5
	eraseFrom := func(start int) { in.line, in.cursor = slices.Delete(in.line, start, in.cursor), start }
	switch code := key.Code; {
	case code == term.Left:
		in.cursor = max(in.cursor-1, 0)
	case code == term.Right:
		in.cursor = min(in.cursor+1, len(in.line))
	case code == term.Home || code == ctrlA:
		in.cursor = 0
	case code == term.End || code == ctrlE:
		in.cursor = len(in.line)
	case code == term.Delete:
		in.line = slices.Delete(in.line, in.cursor, min(in.cursor+1, len(in.line)))
	case code == term.Backspace:
		eraseFrom(max(in.cursor-1, 0))
	case code == term.CtrlU:
		eraseFrom(0)
	case code == term.CtrlW:
		head := strings.TrimRight(string(in.line[:in.cursor]), " ")
		eraseFrom(len([]rune(head[:strings.LastIndexByte(head, ' ')+1])))
	case code == term.Paste:
		in.insert(strings.TrimSpace(key.Text))
	case code >= ' ':
		in.insert(string(code))
	}
}

// draw scrolls a long line so that its cursor stays in sight.
func (in *input) draw(canvas *render.Canvas, row int) {
	canvas.Write(0, row, render.Text, strings.Repeat(" ", canvas.Columns))
	head, tail := in.label+string(in.line[:in.cursor]), append(slices.Clone(in.line[in.cursor:]), ' ')
	head = ansi.TruncateLeftWc(head, max(text.Width(head)+2-canvas.Columns, 0), "")
	column := canvas.Write(0, row, render.Strong, head)
	under := string(tail[0])
	if len(tail) == 1 {
		under = "_" // seen without colour too
	}
	column = canvas.Write(column, row, render.Bar, under)
	canvas.Write(column, row, render.Strong, string(tail[1:]))
}

// Ask puts a question to the user for a command that the view is running.
func (v *View) Ask(question string) (string, error) {
	defer v.keys.Hold()()
	v.message = ""
	return v.readLine(question, func(head string) (string, []string) { return head, nil }, nil)
}

// isPress reports whether a key is more than the mouse moving or being let go.
func isPress(key term.Key) bool {
	return key.Code != term.MouseMove && key.Code != term.MouseDrag && key.Code != term.MouseRelease
}

func (v *View) nextPress() term.Key {
	for {
		if key := v.nextKey(); isPress(key) {
			return key
		}
	}
}

// tell shows a short text above the status line, and a longer one in a panel
// that the next key closes or turns the page of.
func (v *View) tell(message string) {
	message = strings.TrimRight(message, "\n")
	if !strings.Contains(message, "\n") && len(message) <= 3*v.columns {
		v.message = message
		return
	}
	lines := strings.Split(ansi.HardwrapWc(message, max(v.columns, 2), true), "\n")
	defer func() { v.panel, v.message = nil, "" }()
	for page := range slices.Chunk(lines, max(v.rows-2, 1)) {
		lines = lines[len(page):]
		v.panel, v.message = page, v.Language.Text("view.any_key")
		if len(lines) > 0 {
			v.message = v.Language.Text("view.more")
		}
		key := v.nextPress()
		if key.Code == term.CtrlC {
			v.leave(context.Canceled)
		}
		if key.Code != ' ' {
			return
		}
	}
}
