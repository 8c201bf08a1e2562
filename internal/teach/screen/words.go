package screen

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/render"
)

// A spacing says how many rows words may take.
type spacing int

const (
	spacious spacing = iota // with empty lines between paragraphs
	compact
	packed // with short conditions in two columns, as every row is taken from the board
)

func (s *Screen) style(columns int) lesson.Style {
	return lesson.Style{Columns: columns, Palette: s.Palette, Language: s.Language}
}

// words sets a page's text and its conditions.
func (s *Screen) words(page player.Page, columns int, how spacing) (set []string) {
	airy := how == spacious
	verbatim := func(item player.Item) bool { return strings.HasPrefix(item.Text, "|") || item.Kind == player.Printed }
	for i, item := range page.Items {
		continues := i > 0 && verbatim(item) && (verbatim(page.Items[i-1]) || page.Items[i-1].Kind == player.Command)
		if airy && i > 0 && !continues {
			set = append(set, "")
		}
		set = append(set, s.itemLines(item, columns)...)
	}
	if airy && len(page.Conditions) > 0 {
		set = append(set, "")
	}
	set = append(set, s.conditions(page.Conditions, columns, how)...)
	if page.Note != "" {
		set = append(set, s.inked(render.Hint, "", page.Note, columns)...)
	}
	return set
}

// conditions sets a task's conditions with their ticks, and the advice on the first that has any: one thing at a time.
func (s *Screen) conditions(conditions []player.Condition, columns int, how spacing) (set []string) {
	half := columns / 2
	paired := how == packed && len(conditions) > 2 && !slices.ContainsFunc(conditions, func(c player.Condition) bool {
		return text.Width(text.Printable(c.Text))+3 > half
	})
	var advice []string
	for i, c := range conditions {
		mark := s.Palette.Paint(render.Faint, "○")
		if c.State != player.Open {
			mark = s.style(columns).Mark(c.State == player.Holds)
		}
		for _, line := range text.Wrap(text.Printable(c.Text), columns-2) {
			if paired && i%2 == 1 {
				set[len(set)-1] = text.Pad(set[len(set)-1], half) + mark + " " + line
			} else {
				set, mark = append(set, mark+" "+line), " "
			}
		}
		if c.Advice != "" && advice == nil {
			if advice = s.inked(render.Faint, "  ", c.Advice, columns); !paired {
				set = append(set, advice...)
			}
		}
	}
	if paired {
		set = append(set, advice...)
	}
	return set
}

// itemLines sets an item as a slide has it.
func (s *Screen) itemLines(item player.Item, columns int) []string {
	switch item.Kind {
	case player.Heading:
		return s.style(columns).Demand(item.Text)
	case player.Tip:
		return s.inked(render.Hint, "", lesson.Unstarred(item.Text), columns)
	case player.Praise:
		return s.inked(render.Good, "", item.Text, columns)
	case player.Command:
		return s.inked(render.Good, "", "life> "+item.Text, columns)
	case player.Aside:
		return s.inked(render.Faint, "", item.Text, columns)
	case player.Line, player.Right, player.Wrong:
		return text.Wrap(lines(s.style(columns), item)[0], columns)
	case player.Printed:
		var set []string
		for _, line := range lines(s.style(columns), item) {
			if isSentence := !strings.Contains(ansi.Strip(line), "  ") && strings.Contains(line, " "); isSentence {
				set = append(set, text.Wrap(line, columns)...)
			} else {
				set = append(set, line)
			}
		}
		return set
	}
	return lines(s.style(columns), item)
}

func (s *Screen) inked(ink render.Ink, indent, paragraph string, columns int) []string {
	set := text.Wrap(text.Printable(paragraph), columns-len(indent))
	for i, line := range set {
		set[i] = indent + s.Palette.Paint(ink, line)
	}
	return set
}
