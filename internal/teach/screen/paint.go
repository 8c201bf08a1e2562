package screen

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/player"
	"life/internal/view/render"
)

// A footer is what the last two rows are used for.
type footer int

const (
	keysOnly   footer = iota
	newPrompt         // readline is about to write on the last row
	openPrompt        // it is doing so, and its cursor must stay
)

// Fixed reports whether pages are on the whole screen, with everything in a fixed place.
func (s *Screen) Fixed() bool { return s.Keys != nil }

// takeOver gives the lesson the screen and all that commands print, until the returned function is called.
func (s *Screen) takeOver() (giveBack func()) {
	terminal, after := s.Console.Terminal, s.Console.After
	terminal.PageScreen(true)
	s.Tight = true
	undivert, release := s.Shell.Divert(&s.output), terminal.Confine(0, -fixedRows-rowsAboveOutput)
	s.Console.Pane, s.Console.After = pane{s}, nil
	return func() {
		s.ticker.stop()
		s.Console.Pane, s.Console.After = nil, after
		s.Tight = false
		undivert()
		release()
		terminal.PageScreen(false)
	}
}

// paint writes the rows that differ from what is on the screen.
func (s *Screen) paint(page player.Page, foot footer) {
	columns, rows := s.Console.Terminal.Window()
	screen := s.compose(page, columns, rows)
	help := " " + s.Palette.Paint(render.Faint, s.help(page, foot))
	var frame strings.Builder
	frame.WriteString(ansi.HideCursor)
	if s.paintedFor != [2]int{columns, rows} {
		s.paintedFor, s.painted = [2]int{columns, rows}, nil
	}
	switch foot {
	case openPrompt:
		screen = append(screen, help)
		frame.WriteString(ansi.SaveCursor)
	case newPrompt:
		screen = append(screen, help, "")
	default:
		screen = append(screen, "", help)
	}
	s.paintTools(screen, columns)
	if foot != openPrompt {
		// Only the last two rows scroll, so that neither Enter nor a long line moves the page.
		frame.WriteString(ansi.SetTopBottomMargins(rows-1, rows))
		s.painted = s.painted[:max(min(len(s.painted), rows-2), 0)]
	}
	for i, line := range screen[:min(len(screen), rows)] {
		if i < len(s.painted) && s.painted[i] == line {
			continue
		}
		frame.WriteString(ansi.CursorPosition(1, i+1) + ansi.Truncate(line, columns, ""))
		if text.Width(line) < columns {
			frame.WriteString(ansi.EraseLineRight)
		}
	}
	switch s.painted = screen; foot {
	case openPrompt:
		frame.WriteString(ansi.RestoreCursor + ansi.ShowCursor)
	case newPrompt:
		frame.WriteString(ansi.CursorPosition(1, rows) + ansi.ShowCursor)
	default:
		frame.WriteString(ansi.CursorPosition(1, rows)) // for a bar of progress
	}
	s.Console.Terminal.Paint([]byte(frame.String()))
}

// help returns the line on what can be done now, for a page that has just been composed.
func (s *Screen) help(page player.Page, foot footer) string {
	switch {
	case page.Waits == player.Turn:
		return KeyHints(s.Language, page.Number == page.Count, s.hiddenRows > 0)
	case s.closeUp != nil && !page.AllHold():
		return s.Language.Text("keys.close_up")
	case foot == keysOnly || page.Waits != player.Work || page.Attempt.Done || page.AllHold() || !s.tooSmallToClick():
		return page.Help
	case s.canZoom():
		return s.Language.Text("keys.task_zoom")
	}
	return s.Language.Text("keys.task_typed")
}

// Invalidate has the next painting write every row, as something else has used the screen.
func (s *Screen) Invalidate() { s.painted = nil }
