package lesson

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/mattn/go-runewidth"

	"life/internal/render"
	"life/internal/text"
)

// A Style is the width and the colours of text.
type Style struct {
	Columns int
	Palette render.Palette
}

// emphasis is *words* with no letter or digit outside the stars, so 2*3*4 is none.
var emphasis = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|[^\pL\pN*])\*([^\s*](?:[^*]*[^\s*])?)\*([^\pL\pN*]|$)`)
})

// Prose wraps a paragraph. Without colour its *emphasis* keeps its stars. One
// that starts with | is a line of code or of a table, and stays as it is.
func (s Style) Prose(paragraph string) []string {
	paragraph = text.Printable(paragraph)
	if line, verbatim := strings.CutPrefix(paragraph, "|"); verbatim {
		return []string{line}
	}
	for s.Palette != (render.Palette{}) {
		at := emphasis().FindStringSubmatchIndex(paragraph)
		if at == nil {
			break
		}
		words := strings.Fields(paragraph[at[4]:at[5]])
		for i, word := range words { // one by one, as a line may end between them
			words[i] = s.Palette.Paint(render.Strong, word)
		}
		paragraph = paragraph[:at[3]] + strings.Join(words, " ") + paragraph[at[6]:]
	}
	return text.Wrap(paragraph, s.Columns)
}

// Unstarred returns a paragraph without the stars of its emphasis.
func Unstarred(paragraph string) string {
	for emphasis().MatchString(paragraph) {
		paragraph = emphasis().ReplaceAllString(paragraph, "$1$2$3")
	}
	return text.Printable(paragraph)
}

// Heading returns a title for text that scrolls.
func (s Style) Heading(title string) []string {
	title = Unstarred(title)
	return []string{"", s.Palette.Paint(render.Strong, title), strings.Repeat("=", min(text.Width(title), s.Columns))}
}

// Mark returns a tick or a cross.
func (s Style) Mark(right bool) string {
	if right {
		return s.Palette.Paint(render.Dots, "✓")
	}
	return s.Palette.Paint(render.WrongDots, "✗")
}

// Aside returns a line that is not part of the lesson, such as a list of keys.
func (s Style) Aside(line string) string {
	return s.Palette.Paint(render.Ruler, runewidth.Truncate(line, s.Columns, ""))
}

// A Slide is the text above a presentation's picture. It is laid out anew for
// each painting, as the window may have changed. A copy is independent.
type Slide struct {
	Title   string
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

func (s *Slide) add(kind itemKind, text string) {
	s.items = append(slices.Clip(s.items), item{kind, text})
}

// Say adds a paragraph.
func (s *Slide) Say(paragraph string) { s.add(narration, paragraph) }

// Type adds a command. Those that follow each other share a line.
func (s *Slide) Type(line string) {
	if last := len(s.items) - 1; last >= 0 && s.items[last].kind == command {
		if typed := s.items[last].text; strings.HasSuffix("; "+typed, "; "+line) && len(typed) > 60 {
			return // a long repeat would fill the screen
		}
		line, s.items = s.items[last].text+"; "+line, s.items[:last]
	}
	s.add(command, line)
}

// Print adds what a command printed.
func (s *Slide) Print(lines string) {
	if lines != "" {
		s.add(output, strings.TrimSuffix(lines, "\n"))
	}
}

// Turn starts the slide's next page.
func (s *Slide) Turn() {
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

// Lines returns the title bar, with a counter at its right, and the text. A page
// with no words of its own keeps those of the page before.
func (s *Slide) Lines(style Style, counter string) []string {
	room := max(style.Columns-len(counter)-3, 0)
	bar := " " + text.Pad(runewidth.Truncate(Unstarred(s.Title), room, ""), room) + " " + counter + " "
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
