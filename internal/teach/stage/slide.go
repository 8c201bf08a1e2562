package stage

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/view/render"
)

// A slide is the text above a presentation's picture. It is laid out anew for
// each painting, as the window may have changed. A copy is independent.
type slide struct {
	title   string
	earlier []string // what was said before the last pause
	items   []item
}

type item struct {
	kind itemKind
	text string
}

type itemKind int

const (
	narration itemKind = iota
	command
	output
)

func (s *slide) add(kind itemKind, text string) {
	s.items = append(slices.Clip(s.items), item{kind, text})
}

// say adds a paragraph.
func (s *slide) say(paragraph string) { s.add(narration, paragraph) }

// typeIn adds a command. Those that follow each other share a line.
func (s *slide) typeIn(line string) {
	if last := len(s.items) - 1; last >= 0 && s.items[last].kind == command {
		if typed := s.items[last].text; strings.HasSuffix("; "+typed, "; "+line) && len(typed) > 60 {
			return // a long repeat would fill the screen
		}
		line, s.items = s.items[last].text+"; "+line, s.items[:last]
	}
	s.add(command, line)
}

// addOutput adds what a command printed.
func (s *slide) addOutput(lines string) {
	if lines != "" {
		s.add(output, strings.TrimSuffix(lines, "\n"))
	}
}

// turn starts the slide's next page.
func (s *slide) turn() {
	var said []string
	for _, item := range s.items {
		if item.kind == narration {
			said = append(said, item.text)
		}
	}
	if s.items = nil; len(said) > 0 {
		s.earlier = said
	}
}

// lines returns the title bar, with a counter at its right, and the text. A page
// with no words of its own keeps those of the page before.
func (s *slide) lines(style lesson.Style, counter string) []string {
	room := max(style.Columns-len(counter)-3, 0)
	bar := " " + text.Pad(runewidth.Truncate(lesson.Unstarred(s.title), room, ""), room) + " " + counter + " "
	lines := []string{style.Palette.Paint(render.Bar, bar)}
	if !slices.ContainsFunc(s.items, func(i item) bool { return i.kind == narration }) {
		for _, paragraph := range s.earlier {
			lines = append(lines, style.Prose(paragraph)...)
		}
	}
	for _, item := range s.items {
		switch item.kind {
		case narration:
			lines = append(lines, style.Prose(item.text)...)
		case command:
			for _, line := range text.Wrap("life> "+text.Printable(item.text), style.Columns) {
				lines = append(lines, style.Palette.Paint(render.Dots, line))
			}
		case output:
			lines = append(lines, strings.Split(item.text, "\n")...)
		}
	}
	return lines
}
