package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/view/render"
)

// The title has the first row, and the help and the prompt the last two. The body lies between.
const (
	fixedRows       = 3
	narrowestText   = 32
	widestText      = 60
	gap             = 3 // between the board and the words
	lowestPicture   = 5
	outputRows      = 2 // kept free at an exercise
	rowsAboveOutput = 3 // of the page, which even the longest output leaves in sight
)

// A layout is where a page's words and picture go. It is chosen once for a page and a size of
// the window, so that nothing moves while the learner works.
type layout struct {
	madeFor layoutKey
	beside  bool
	board   area
	text    area
}

type layoutKey struct {
	page, items, columns, rows int
	picture, drawn             bool
}

type area struct{ left, top, columns, rows int }

// arrange puts the words beside a picture that leaves room for them, and otherwise above it.
func (s *Screen) arrange(page player.Page, columns, rows int) {
	key := layoutKey{page.Number, len(page.Items), columns, rows, page.Picture != nil, page.Picture != nil && page.Picture.Draw != nil}
	if key == s.layout.madeFor {
		return
	}
	spare := 0
	if page.Attempt != nil || page.Waits == player.Guess {
		spare = outputRows
	}
	height := func(width int) int { return len(s.words(page, width, false)) + min(len(page.Conditions), 1) }
	wide := min(columns-2, 100)
	l := layout{madeFor: key, text: area{left: (columns - wide) / 2, columns: wide, rows: rows}}
	defer func() { s.layout = l }()
	if page.Picture == nil {
		l.text.top = margin(rows, len(s.words(page, wide, true))+spare)
		return
	}
	l.board = area{columns: columns, rows: rows - height(wide) - spare}
	below := s.picture(page.Picture, area{columns: columns, rows: max(l.board.rows, lowestPicture)})
	l.text.top = margin(l.board.rows, len(below))
	l.text.rows = l.text.top + height(wide)
	l.board.top, l.board.rows = l.text.rows, l.board.rows-l.text.top

	room := columns - max(narrowestText, columns/4) - gap - 2
	const wideBoard = 4 // columns to a row; a character is twice as high as it is wide
	if cramped := l.board.rows < rows/2; room < narrowestText || !cramped && (boardWidth(below) > room || boardWidth(below) > wideBoard*len(below)) {
		return
	}
	picture := s.picture(page.Picture, area{columns: room, rows: rows})
	board := min(max(boardWidth(picture), narrowestText), room)
	width := min(columns-board-gap-2, widestText)
	// A narrower column may break the caption, and an exercise's output needs room beneath the words.
	top := margin(rows, max(len(picture)+1, len(s.words(page, width, true))+4*spare))
	if height(width)+spare < rows-top && widest(s.words(page, width, false)) <= width {
		left := (columns - board - gap - width) / 2
		l.beside, l.board, l.text = true, area{left, top, board, rows - top}, area{left + board + gap, top + 1, width, rows - top - 1}
	}
}

// margin returns the empty rows above something, which sits a little higher than the middle.
func margin(rows, used int) int { return max(rows-used+1, 0) / 3 }

// compose returns the rows of the screen above the prompt.
func (s *Screen) compose(page player.Page, columns, rows int) []string {
	rows = max(rows-fixedRows, 1)
	s.arrange(page, columns, rows)
	s.rewindOutput()
	l, body := s.layout, make([]string, rows)
	put := func(lines []string, left, top int) (bottom int) {
		for i, line := range lines[:max(min(len(lines), rows-top), 0)] {
			body[top+i] = text.Pad(body[top+i], left) + line
		}
		return top + len(lines)
	}

	words := s.words(page, l.text.columns, true)
	if l.text.top+len(words)+outputRows+1 > rows && page.Attempt != nil || l.text.top+len(words) > rows || page.Picture != nil && !l.beside {
		words = s.words(page, l.text.columns, false)
	}
	free := area{left: l.text.left, columns: l.text.columns}
	s.board = area{}
	if page.Picture != nil && l.board.rows >= lowestPicture {
		picture := s.picture(page.Picture, l.board)
		if !l.beside {
			words = words[:min(len(words), l.text.rows-l.text.top)]
		}
		// The board is centred without its caption, whose width changes.
		indent := min((l.board.columns-boardWidth(picture))/2, l.board.columns-widest(picture))
		s.board = area{l.board.left + max(indent, 0), l.board.top, widest(picture), len(picture)}
		if l.beside {
			s.board.left = l.board.left
		}
		if !l.beside && len(picture) < l.board.rows {
			s.board.top++
		}
		if bottom := put(picture, s.board.left, s.board.top); !l.beside {
			free.top = bottom
		}
	}
	if page.Picture != nil && s.board == (area{}) {
		words = append(words, s.inked(render.Hint, "", s.Language.Text("lesson.no_room"), l.text.columns)...)
	}
	s.hiddenRows = max(len(words)+l.text.top-rows, 0)
	s.scroll = min(s.scroll, max(s.hiddenRows, s.outputLength))
	free.top = max(free.top, put(words[min(s.scroll, s.hiddenRows):], l.text.left, l.text.top))
	free.rows = rows - free.top

	short, fits := s.shortOutput(free)
	if s.outputOpen = !fits; fits {
		put(short, free.left, free.top)
	} else {
		long := s.longOutput(columns, rows-rowsAboveOutput)
		if len(long) > rows/2 { // the words are of more use than a strip of the board
			s.board = area{}
			clear(body)
			put(s.words(player.Page{Items: lastParagraph(page.Items), Conditions: page.Conditions}, columns-2, false), 1, 0)
		}
		copy(body[max(rows-len(long), 0):], long)
	}
	return append([]string{s.titleBar(page, columns)}, body...)
}

// boardWidth returns the width of a picture without its caption.
func boardWidth(picture []string) int { return widest(picture[:(len(picture)+1)/2]) }

func (s *Screen) titleBar(page player.Page, columns int) string {
	counter := fmt.Sprintf("%d/%d", page.Number, page.Count)
	if s.editor == nil && s.CanEdit() {
		counter = editButton + "  " + counter
	}
	room := max(columns-len(counter)-3, 0)
	return s.Palette.Paint(render.Bar, " "+text.Pad(ansi.Truncate(lesson.Unstarred(page.Title), room, "…"), room)+" "+counter+" ")
}

func (s *Screen) style(columns int) lesson.Style {
	return lesson.Style{Columns: columns, Palette: s.Palette, Language: s.Language}
}

// words sets a page's text and its conditions, with empty lines between paragraphs if it is airy.
func (s *Screen) words(page player.Page, columns int, airy bool) (set []string) {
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
	palette, advised := &s.Palette, false
	for _, c := range page.Conditions {
		mark := palette.Paint(render.Faint, "○")
		if c.State != player.Open {
			mark = s.style(columns).Mark(c.State == player.Holds)
		}
		for _, line := range text.Wrap(text.Printable(c.Text), columns-2) {
			set, mark = append(set, mark+" "+line), " "
		}
		if c.Advice != "" && !advised { // one thing at a time
			advised = true
			set = append(set, s.inked(render.Faint, "  ", c.Advice, columns)...)
		}
	}
	if page.Note != "" {
		set = append(set, s.inked(render.Hint, "", page.Note, columns)...)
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

// picture returns a picture that fits an area.
func (s *Screen) picture(item *player.Item, in area) []string {
	if item.Draw == nil {
		return s.Show(item.Scene, item.Frame, in.columns, in.rows)
	}
	defer s.Console.Terminal.Confine(in.columns, in.rows+PromptRows)()
	var drawn strings.Builder
	if err := item.Draw(&drawn); err != nil {
		return s.style(in.columns).Prose(s.Language.Text("lesson.error", "error", err))
	}
	return slices.Collect(strings.SplitSeq(strings.TrimSuffix(drawn.String(), "\n"), "\n"))
}

// lastParagraph returns the last thing that was said, which at an exercise is what it asks.
func lastParagraph(items []player.Item) []player.Item {
	for i, item := range slices.Backward(items) {
		if item.Kind == player.Heading || item.Kind == player.Narration {
			return items[i : i+1]
		}
	}
	return nil
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, text.Width(line))
	}
	return width
}
