package screen

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/render"
)

// Slides are painted on the ordinary screen, not the alternate one, so that the
// prompt and the live view can open from a slide as they do anywhere else.
const eraseLine = "\r" + ansi.EraseLineRight

// scrollAway scrolls away what is on the screen, so that painting loses none of it.
func (s *Screen) scrollAway() {
	if _, rows := s.Console.Terminal.Size(); s.Keys != nil {
		fmt.Fprint(s.out, strings.Repeat("\n", rows-1))
	}
}

// paint draws a page as a slide: the title bar, the text, the picture and a line of help.
func (s *Screen) paint(page player.Page) {
	style := Style(s.Workspace, s.Console.Terminal)
	counter := fmt.Sprintf("%d/%d", page.Number, page.Count)
	room := max(style.Columns-len(counter)-3, 0)
	bar := " " + text.Pad(ansi.Truncate(lesson.Unstarred(page.Title), room, ""), room) + " " + counter + " "
	slide := []string{style.Palette.Paint(render.Bar, bar)}
	for _, item := range page.Items {
		if item.Kind != player.Command {
			slide = append(slide, lines(style, item)...)
			continue
		}
		for _, line := range text.Wrap("life> "+text.Printable(item.Text), style.Columns) {
			slide = append(slide, style.Palette.Paint(render.Dots, line))
		}
	}
	footer := []string{style.Aside(page.Help)}
	if promptNames[page.Waits] != "" {
		footer = append(footer, "")
	}
	slide = append(slide, s.picture(page.Picture, len(slide)+len(footer))...)
	fmt.Fprint(s.out, ansi.CursorHomePosition+strings.Join(append(slide, footer...), ansi.EraseLineRight+"\n")+ansi.EraseScreenBelow)
}

// picture returns the lines of a picture that fit beside so many rows of text.
func (s *Screen) picture(item *player.Item, textRows int) (picture []string) {
	const smallest = 5
	terminal := s.Console.Terminal
	columns, rows := terminal.Size()
	switch {
	case item != nil && item.Draw != nil:
		terminal.Reserve(max(textRows-PromptRows, 0))
		defer terminal.Reserve(0)
		var drawn strings.Builder
		if err := item.Draw(&drawn); err != nil {
			return Style(s.Workspace, terminal).Prose(s.Language.Text("lesson.error", "error", err.Error()))
		}
		picture = strings.Split(strings.TrimSuffix(drawn.String(), "\n"), "\n")
	case item == nil || rows-textRows < smallest:
		return []string{""}
	default:
		picture = s.Viewer.Show(item.Scene, item.Frame, columns, rows-textRows)
	}
	if textRows+len(picture) < rows {
		return append([]string{""}, picture...)
	}
	return picture
}
