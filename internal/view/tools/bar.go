package tools

import (
	"context"

	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/words"
)

// A button is a key on the bar, between two columns.
type button struct {
	key         key
	label       string
	left, right int
}

// buttons lays out the keys that work now. The last, which cancels, is kept if not all fit.
func (t *Tools) buttons(columns int) (buttons []button) {
	t.dropStale()
	width := 0
	for _, key := range t.working(t.mode) {
		if _, own := key.do.(action); own && key.label.ID != "" {
			label := t.w.Language.Say(key.label)
			buttons = append(buttons, button{key: key, label: label, right: len(key.name) + 1 + text.Width(label)})
			width += buttons[len(buttons)-1].right + 2
		}
	}
	for last := len(buttons) - 1; width > columns+1 && last > 0; last-- {
		width -= buttons[last-1].right + 2
		buttons = append(buttons[:last-1], buttons[last])
	}
	column := 1
	for i := range buttons {
		buttons[i].left, buttons[i].right = column, column+buttons[i].right
		column = buttons[i].right + 2
	}
	return buttons
}

// A Hint offers one of the Screen's keys, or a pair such as + and -.
type Hint struct {
	Request     Request // of the first key
	Keys, Label string
}

func (h Hint) String() string { return h.Keys + " " + h.Label }

// Hints returns those for the keys that work now.
func (t *Tools) Hints() (hints []Hint) {
	t.dropStale()
	previous := ""
	for _, key := range t.working(t.mode) {
		switch request, forScreen := key.do.(Request); {
		case !forScreen || key.label.ID == "":
		case key.label.ID == previous:
			hints[len(hints)-1].Keys += string(key.codes[0])
		default:
			hints, previous = append(hints, Hint{request, string(key.codes[0]), t.w.Language.Say(key.label)}), key.label.ID
		}
	}
	return hints
}

// DrawBar draws the buttons at the left of a row, and returns the column after them.
func (t *Tools) DrawBar(canvas *render.Canvas, row int) (column int) {
	for _, b := range t.buttons(canvas.Columns) {
		canvas.Write(b.left-1, row, render.Text, " ")
		column = canvas.Write(canvas.Write(b.left, row, render.Hint, b.key.name), row, render.Text, " "+b.label+" ")
	}
	return column
}

// ButtonAt returns the key of the button in a column of a bar of the given width.
func (t *Tools) ButtonAt(column, columns int) (code rune, ok bool) {
	for _, b := range t.buttons(columns) {
		if column >= b.left && column < b.right {
			return b.key.codes[0], true
		}
	}
	return 0, false
}

// PressButton is Key for a button that was clicked.
func (t *Tools) PressButton(ctx context.Context, code rune) {
	t.Key(ctx, code)
	t.CursorShown = false
}

// Status says what is in hand, and is "" if nothing is.
func (t *Tools) Status() string {
	var status words.Sentence
	switch c, r := t.carried, t.selection; {
	case !t.Busy() || t.Picking():
	case t.mode == carrying && c.pose.Phase != 0:
		status = words.Of("tools.carrying_phase", "cell", c.pose.TopLeft, "phase", c.pose.Phase)
	case t.mode == carrying:
		status = words.Of("tools.carrying", "cell", c.pose.TopLeft)
	default:
		status = words.Of("tools.selected", "width", r.Width(), "height", r.Height(), "cell", r.Min)
	}
	return t.w.Language.Say(status)
}
