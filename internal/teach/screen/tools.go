package screen

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/teach/player"
	"life/internal/view/render"
	"life/internal/view/tools"
)

// editButton is in the title bar wherever the tools can be opened. It is named after the command that does the same.
const editButton = "[edit]"

// An editor is the tools while they are open on a page, in place of the prompt.
type editor struct {
	*tools.Tools
	message string
	over    bool
}

// CanEdit reports whether the page has a board on which the learner works.
func (s *Screen) CanEdit() bool {
	if !s.Fixed() || s.InView() {
		return false
	}
	page := s.Page()
	return (page.Waits == player.Work || page.Waits == player.Guess) && page.Picture != nil && s.layout.board.rows >= lowestPicture
}

// Edit gives the keys and the mouse to the tools, until they are closed.
func (s *Screen) Edit(ctx context.Context) {
	defer s.Keys.Hold()()
	e := &editor{Tools: tools.New(s.Workspace), message: s.Language.Text("tools.on_page")}
	e.Within, e.NeedsNoFile, e.CursorShown = s.Frame(), s.NeedsNoFile, true
	e.Screen = s.requests(ctx)
	e.MoveToMiddle()
	s.editor, s.closeUp = e, nil
	s.followMouse(true)
	defer s.followMouse(false)
	defer func() { s.editor = nil }()
	s.clearOutput()
	for !e.over {
		e.Within = s.Frame()
		page := s.ticked()
		if page.Picture != nil {
			page.Picture = new(*page.Picture)
			page.Picture.Scene = e.Decorate(page.Picture.Scene)
		}
		s.paint(page, keysOnly)
		s.editKey(ctx, s.Keys.Next(ctx))
		e.message = cmp.Or(e.Message(), e.message)
	}
}

// followMouse has the terminal report the mouse while its button is up too, so that a part in hand can follow it.
func (s *Screen) followMouse(on bool) {
	codes := ansi.SetModeMouseAnyEvent
	if !on {
		codes = ansi.ResetModeMouseAnyEvent + ansi.SetModeMouseButtonEvent
	}
	s.Console.Terminal.Paint([]byte(codes))
}

// requests returns what a page does for the keys that are not the tools' own.
func (s *Screen) requests(ctx context.Context) map[tools.Request]func() {
	return map[tools.Request]func(){
		tools.Try:  func() { s.try(ctx) },
		tools.Undo: func() { _ = s.RunTyped(ctx, "undo") }, // which prints its own error
		tools.Redo: func() { _ = s.RunTyped(ctx, "redo") },
		tools.ListKeys: func() {
			s.output.add(player.Item{Kind: player.Printed, Text: strings.Join(text.Table(s.editor.Help()), "\n")})
		},
		tools.Close: func() { s.editor.over = true },
	}
}

// try plays until a key comes, and then returns to the cells as they were.
func (s *Screen) try(ctx context.Context) {
	e, conditions := s.editor, s.Page().Conditions
	defer s.World.Tentatively()()
	defer func() { s.editor = e }()
	for s.editor = nil; ; {
		page := s.Page()
		page.Conditions, page.Help = conditions, s.Language.Text("tools.trying")
		s.paint(page, keysOnly)
		if _, pressed := s.wait(ctx, s.Delay); pressed || ctx.Err() != nil {
			return
		}
		next, err := s.Advance(ctx, 1)
		if err != nil {
			e.message = s.Language.Explain(err)
			return
		}
		s.World.Amend(next)
	}
}

func (s *Screen) editKey(ctx context.Context, key term.Key) {
	e := s.editor
	switch key.Code {
	case term.Resumed, term.CtrlL:
		s.Invalidate()
		s.followMouse(true)
	case term.Resized:
	case term.MouseRelease:
		e.Release(ctx)
	case term.MousePress, term.MouseDrag, term.MouseMove:
		s.editByMouse(ctx, key)
	case term.Closed, term.CtrlC, term.CtrlD:
		e.over = true
	default:
		e.message = ""
		closesOutput := key.Code == term.Escape && s.outputOpen
		s.clearOutput()
		switch {
		case closesOutput:
		case e.Takes(key.Code):
			e.Key(ctx, key.Code)
		case !e.ScreenKey(key.Code) && key.Code >= ' ':
			e.message = s.Language.Text("tools.not_the_prompt")
		}
	}
}

func (s *Screen) editByMouse(ctx context.Context, key term.Key) {
	e, pressed := s.editor, key.Code == term.MousePress
	columns, rows := s.Console.Terminal.Window()
	cell, onBoard := s.CellAt(key.X-s.board.left, key.Y-1-s.board.top)
	if pressed {
		e.message = ""
		s.clearOutput()
	}
	switch {
	case pressed && key.Y == rows-2:
		if code, ok := e.ButtonAt(key.X, columns); ok {
			e.PressButton(ctx, code)
		}
	case pressed && key.Y == rows-1:
		hints, lefts := e.buttons(columns)
		for i, hint := range hints {
			if key.X >= lefts[i] && key.X < lefts[i]+text.Width(hint.String()) {
				e.Screen[hint.Request]()
			}
		}
	case e.Picking():
		e.PointInList(ctx, key.X, key.Y-1, pressed)
	case !onBoard || s.board == area{}:
	case pressed && !e.Busy() && s.tooSmallToClick():
		e.message = s.Language.Text("tools.too_small_on_page")
	case pressed:
		e.Press(ctx, cell)
	default:
		e.Point(cell)
	}
}

func (e *editor) status() string { return cmp.Or(e.message, e.Status()) }

// buttons lays out as many of the page's keys as fit to the right of the status, from the last one backwards.
func (e *editor) buttons(columns int) (hints []tools.Hint, lefts []int) {
	const gap = 2
	left := columns - 1 + gap
	for _, hint := range slices.Backward(e.Hints()) {
		if left -= gap + text.Width(hint.String()); left < 1+text.Width(e.status())+gap {
			break
		}
		hints, lefts = append(hints, hint), append(lefts, left)
	}
	return hints, lefts
}

// paintTools puts the tools' buttons in the last two rows of a screen, and the open library in its body.
func (s *Screen) paintTools(screen []string, columns int) {
	e, last := s.editor, len(screen)-1
	if e == nil {
		return
	}
	canvas := render.NewCanvas(columns, last) // all but the title
	e.DrawBar(canvas, last-2)
	canvas.Write(1, last-1, render.Strong, e.status())
	hints, lefts := e.buttons(columns)
	for i, hint := range hints {
		canvas.Write(canvas.Write(lefts[i], last-1, render.Hint, hint.Keys), last-1, render.Text, " "+hint.Label)
	}
	first := last - 2
	if e.Picking() {
		e.DrawPicker(canvas, 0, last-2)
		first = 0
	}
	copy(screen[1+first:], canvas.Lines(&s.Palette)[first:])
}

// opensTools runs the tools if a key is a click on their button, and reports whether it was.
func (s *Screen) opensTools(key term.Key) bool {
	if key.Code != term.MousePress || key.Y != 0 || len(s.painted) == 0 || !s.CanEdit() {
		return false
	}
	title := ansi.Strip(s.painted[0])
	left := text.Width(title[:max(strings.LastIndex(title, editButton), 0)])
	if key.X < left || key.X >= left+len(editButton) {
		return false
	}
	s.Edit(context.Background())
	return true
}
