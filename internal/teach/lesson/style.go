package lesson

import (
	"regexp"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/words"
)

// A Style is the width, the colours and the language of text.
type Style struct {
	Columns  int
	Palette  render.Palette
	Language words.Language
}

// emphasis is *words* with no letter or digit outside the stars, so 2*3*4 is none.
var emphasis = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^|[^\pL\pN*])\*([^\s*](?:[^*]*[^\s*])?)\*([^\pL\pN*]|$)`)
})

// Prose wraps a paragraph. Without colour its *emphasis* keeps its stars. One
// that starts with | is a line of code or of a table, and stays as it is.
func (s Style) Prose(paragraph string) []string {
	return s.prose(paragraph, render.Text, render.Strong)
}

// Demand is Prose for what an exercise asks. All of it is strong, so its emphasis, which is mostly what to type, has a colour.
func (s Style) Demand(paragraph string) []string {
	return s.prose(paragraph, render.Strong, render.Hint)
}

func (s Style) prose(paragraph string, plain, stressed render.Ink) []string {
	paragraph = text.Printable(paragraph)
	if line, verbatim := strings.CutPrefix(paragraph, "|"); verbatim {
		return []string{line}
	}
	painted := ""
	for s.Palette != (render.Palette{}) {
		at := emphasis().FindStringSubmatchIndex(paragraph)
		if at == nil {
			break
		}
		phrase := paragraph[at[4]:at[5]]
		// Half of "place block 10 8" looks like a whole command. The margin is for the punctuation around it.
		if strings.ContainsAny(phrase, "0123456789") && text.Width(phrase) < s.Columns-2 {
			phrase = strings.ReplaceAll(phrase, " ", unbrokenSpace)
		}
		painted += s.paintWords(plain, paragraph[:at[3]]) + s.paintWords(stressed, phrase)
		paragraph = paragraph[at[6]:]
	}
	lines := text.Wrap(painted+s.paintWords(plain, paragraph), s.Columns)
	for i := range lines {
		lines[i] = strings.ReplaceAll(lines[i], unbrokenSpace, " ")
	}
	return lines
}

// unbrokenSpace stands for a space at which no line ends. It is a character for private use.
const unbrokenSpace = "\ue000"

// paintWords paints them one by one, as a line may end between any two.
func (s Style) paintWords(ink render.Ink, phrase string) string {
	words := strings.Split(phrase, " ")
	for i, word := range words {
		if word != "" && ink != render.Text {
			words[i] = s.Palette.Paint(ink, word)
		}
	}
	return strings.Join(words, " ")
}

// Plain is Prose for paper, where stars would be taken for part of a command.
func (s Style) Plain(paragraph string) []string {
	if !strings.HasPrefix(paragraph, "|") {
		paragraph = Unstarred(paragraph)
	}
	return s.Prose(paragraph)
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
		return s.Palette.Paint(render.Good, "✓")
	}
	return s.Palette.Paint(render.Bad, "✗")
}

// Aside returns a line that is not part of the lesson, such as a list of keys.
func (s Style) Aside(line string) string {
	return s.Palette.Paint(render.Ruler, ansi.Truncate(line, s.Columns, ""))
}

// Stressed splits a paragraph at its *emphasis*. The parts at odd places are the stressed ones.
func Stressed(paragraph string) (parts []string) {
	paragraph = text.Printable(paragraph)
	for at := emphasis().FindStringSubmatchIndex(paragraph); at != nil; at = emphasis().FindStringSubmatchIndex(paragraph) {
		parts, paragraph = append(parts, paragraph[:at[3]], paragraph[at[4]:at[5]]), paragraph[at[6]:]
	}
	return append(parts, paragraph)
}
