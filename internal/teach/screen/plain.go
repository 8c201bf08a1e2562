package screen

import (
	"fmt"
	"io"
	"strings"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/workspace"
)

// PromptRows are the rows that a picture leaves for the command before it and the prompt after it.
const PromptRows = 2

// Style returns the width, the colours and the language that suit a terminal.
func Style(w *workspace.Workspace, t *term.Terminal) lesson.Style {
	const widest = 100
	columns, _ := t.Size()
	return lesson.Style{Columns: max(min(columns-1, widest), 10), Palette: w.Palette, Language: w.Language}
}

// Print paints items as text that scrolls. A picture leaves room for the words that come with it.
func Print(out io.Writer, w *workspace.Workspace, t *term.Terminal, items ...player.Item) {
	blocks, free := make([][]string, len(items)), PromptRows
	for i, item := range items {
		if item.Kind == player.Aside && !t.Attached() {
			continue
		}
		blocks[i] = lines(Style(w, t), item)
		if item.Kind != player.Printed && item.Kind != player.Aside {
			free += len(blocks[i])
		}
	}
	for i, item := range items {
		if item.Kind == player.Picture {
			columns, rows := t.Size()
			blocks[i] = w.Show(item.Scene, item.Frame, columns, rows-free)
		}
		if len(blocks[i]) > 0 {
			fmt.Fprintln(out, strings.Join(blocks[i], "\n"))
		}
	}
}

// lines sets any item but a picture.
func lines(style lesson.Style, item player.Item) []string {
	switch item.Kind {
	case player.Title:
		return style.Heading(item.Text)
	case player.Narration, player.Remark, player.Tip:
		return style.Prose(item.Text)
	case player.Heading:
		return append([]string{""}, style.Prose(item.Text)...)
	case player.Listing:
		return text.Wrap(text.Printable(item.Text), style.Columns)
	case player.Line, player.Praise:
		return []string{item.Text}
	case player.Right, player.Wrong:
		return []string{style.Mark(item.Kind == player.Right) + " " + item.Text}
	case player.Aside:
		return []string{style.Aside(item.Text)}
	case player.Command:
		return []string{"> " + text.Printable(item.Text)}
	case player.Printed:
		return strings.Split(strings.TrimSuffix(item.Text, "\n"), "\n")
	case player.Checklist:
		return style.Checklist(item.Results)
	}
	return nil
}
