package screen

import (
	"context"
	"strings"

	"life/internal/system/term"
	"life/internal/teach/player"
)

// A pane is the Screen as the prompt knows it: a shell.Pane.
type pane struct{ *Screen }

func (p pane) Write(printed []byte) (int, error) { return p.output.Write(printed) }

func (p pane) Prompt() {
	p.clicked = nil
	p.paint(p.ticked(), newPrompt)
}

func (p pane) Entered(prompt, line string, continues bool) {
	p.closeUp = nil // what a command does may lie outside it
	if !continues {
		p.clearOutput()
	}
	if line != "" && prompt != "" {
		p.output.add(player.Item{Kind: player.Aside, Text: prompt + line})
	}
}

// Key takes what is meant for the page and not for the line.
func (p pane) Key(key term.Key, blank bool) term.Key {
	switch {
	case key.Code == term.Resumed || key.Code == term.CtrlL || key.Code == term.Resized && p.resized() || p.opensTools(key):
		p.Invalidate()
		p.paint(p.ticked(), newPrompt)
		return term.Key{Code: term.Resumed} // which has readline write its line again
	case key.Code == term.Resized, p.readsOutput(key), p.zoomsOut(key), p.mouse(key), p.offersHelp(key, blank):
		p.paint(p.ticked(), openPrompt)
		return term.Key{}
	}
	if p.clicked = p.turnFor(key, blank); p.clicked != nil { // a later Prompt forgets one that has only ended a command's question
		return term.Key{Code: term.Closed}
	}
	return key
}

// offersHelp answers Tab on an empty line with what matters at an exercise, and not with every command.
func (s *Screen) offersHelp(key term.Key, blank bool) bool {
	help := s.ExerciseHelp(true)
	if key.Code != term.Tab || !blank || help == nil {
		return false
	}
	s.clearOutput()
	s.output.add(player.Item{Kind: player.Printed, Text: strings.Join(help, "\n")})
	return true
}

func (s *Screen) resized() bool {
	columns, rows := s.Console.Terminal.Window()
	return s.paintedFor != [2]int{columns, rows}
}

// readsOutput scrolls or closes a long output, and reports whether the key was for that.
func (s *Screen) readsOutput(key term.Key) bool {
	_, rows := s.Console.Terminal.Window()
	screenful := max(rows-fixedRows-rowsAboveOutput-2, 1)
	step, scrolls := map[rune]int{term.WheelUp: -3, term.WheelDown: 3, term.PageUp: -screenful, term.PageDown: screenful}[key.Code]
	switch {
	case scrolls && (s.outputLength > 0 || key.Code == term.WheelUp || key.Code == term.WheelDown):
		s.scroll = max(s.scroll+step, 0)
	case s.outputOpen && (key.Code == term.Escape && !key.Joined || key.Code == term.MousePress):
		s.clearOutput()
	default:
		return false
	}
	return true
}

// mouse toggles the cell that is pressed, and makes those that it is dragged over the same. On small cells it zooms in.
func (s *Screen) mouse(key term.Key) bool {
	if key.Code != term.MousePress && key.Code != term.MouseDrag || s.board == (area{}) {
		return false
	}
	cell, onBoard := s.CellAt(key.X-s.board.left, key.Y-1-s.board.top)
	if onBoard && s.tooSmallToClick() {
		if key.Code == term.MousePress && s.CanEdit() {
			s.clearOutput()
			if s.dragging = false; s.canZoom() {
				s.closeUp = &cell
			} else {
				s.output.add(player.Item{Kind: player.Tip, Text: s.Language.Text("lesson.too_small")})
			}
		}
		return true
	}
	alive := s.Now().Cells.Alive(cell)
	if key.Code == term.MousePress {
		s.painting, s.dragging = !alive, onBoard
	}
	if onBoard && s.dragging && alive != s.painting {
		before := s.Now()
		if _, err := s.Send(context.Background(), player.Clicked(cell)); err == nil && s.Now() != before {
			s.clearOutput()
		}
	}
	return true
}

// turnFor returns the event for a key of a presenter's clicker, or nil. Page Down and Page Up
// always count. Keys that are easily pressed by mistake count only as far as they lose nothing:
// the arrows while the world is untouched, Enter and space once the task is done.
func (s *Screen) turnFor(key term.Key, blank bool) player.Event {
	page := s.Page()
	done := page.Attempt != nil && page.Attempt.Done
	switch harmless := blank && (done || s.Now() == s.opening); {
	case key.Code == term.PageDown, key.Code == term.Right && harmless, (key.Code == term.Enter || key.Code == ' ') && blank && done:
		return player.Next
	case key.Code == term.PageUp, key.Code == term.Left && harmless:
		return player.Back
	case key.Code == term.Enter && blank && page.AllHold():
		return player.Check
	}
	return nil
}
