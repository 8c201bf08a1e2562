package screen

import (
	"slices"
	"strings"
	"sync"

	"life/internal/system/text"
	"life/internal/teach/player"
	"life/internal/view/render"
)

// An output is what the last typed line has brought about. Tab's choices arrive on readline's goroutine.
type output struct {
	mu      sync.Mutex
	items   []player.Item
	size    int
	cleared bool // since it was last painted
}

// mostOutput is far more than anybody scrolls through.
const mostOutput = 256 << 10

// Write takes what commands print, errors too.
func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	printed := string(p[:min(len(p), max(mostOutput-o.size, 0))])
	o.size += len(printed)
	if last := len(o.items) - 1; last >= 0 && o.items[last].Kind == player.Printed {
		o.items[last].Text += printed
	} else if printed != "" {
		o.items = append(o.items, player.Item{Kind: player.Printed, Text: printed})
	}
	return len(p), nil
}

// add leaves out what has a place of its own on the page.
func (o *output) add(items ...player.Item) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, item := range items {
		if item.Kind != player.Picture && item.Kind != player.Checklist {
			o.items = append(o.items, item)
		}
	}
}

func (o *output) all() []player.Item {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.items)
}

func (s *Screen) clearOutput() {
	s.output.mu.Lock()
	defer s.output.mu.Unlock()
	s.output.items, s.output.size, s.output.cleared = nil, 0, true
}

// rewindOutput has new output start at its top.
func (s *Screen) rewindOutput() {
	s.output.mu.Lock()
	defer s.output.mu.Unlock()
	if s.output.cleared {
		s.scroll, s.output.cleared = 0, false
	}
}

func (s *Screen) outputLines(items []player.Item, columns int) (set []string) {
	for _, item := range items {
		set = append(set, s.itemLines(item, columns)...)
	}
	return set
}

// shortOutput returns the output if it fits an area, if need be without the line that was typed.
func (s *Screen) shortOutput(in area) (set []string, fits bool) {
	items := s.output.all()
	set = s.outputLines(items, in.columns)
	if len(set) > max(in.rows, 0) && items[0].Kind == player.Aside {
		set = s.outputLines(items[1:], in.columns)
	}
	s.outputLength = 0
	if len(set) > 0 && len(set) < in.rows {
		set = append([]string{""}, set...)
	}
	return set, len(set) <= max(in.rows, 0) && widest(set) <= in.columns
}

// longOutput returns the output as it lies over the foot of the page, beneath a rule that says how to read on.
func (s *Screen) longOutput(columns, rows int) []string {
	set := s.outputLines(s.output.all(), columns)
	label := s.Language.Text("keys.output")
	if s.outputLength = max(len(set)-max(rows-1, 1), 0); s.outputLength > 0 {
		s.scroll = min(s.scroll, s.outputLength)
		shown := set[s.scroll : len(set)-s.outputLength+s.scroll]
		label, set = s.Language.Text("keys.long_output", "first", s.scroll+1, "last", s.scroll+len(shown), "all", len(set)), shown
	}
	rule := "── " + label + " " + strings.Repeat("─", max(columns-text.Width(label)-4, 0))
	return append([]string{s.Palette.Paint(render.Faint, rule)}, set...)
}
