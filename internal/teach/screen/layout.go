package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/engine"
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
	gap             = 3  // between the board and the words
	roomyRows       = 28 // from which a board beside words leaves some free, so that a longer key does not shrink it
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
	spare   int // rows beneath the board that are kept for output, until the board needs them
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
	height := func(width int, how spacing) int { return len(s.words(page, width, how)) + min(len(page.Conditions), 1) }
	wide := min(columns-2, 100)
	l := layout{madeFor: key, text: area{left: (columns - wide) / 2, columns: wide, rows: rows}}
	defer func() { s.layout = l }()
	if page.Picture == nil {
		l.text.top = margin(rows, len(s.words(page, wide, spacious))+spare)
		return
	}
	above, free := l, rows-height(wide, packed)
	below := s.fitted(page.Picture, columns, free-spare)
	// Output can lie over the foot of the page, which is better than cells too small to count.
	if tight := s.fitted(page.Picture, columns, free); below.scale > render.Size1 && tight.scale < below.scale {
		below, spare = tight, 0
	}
	above.text.top = margin(free-spare, len(below.lines))
	above.text.rows = above.text.top + height(wide, packed)
	above.board = area{top: above.text.rows, columns: columns, rows: free - spare - above.text.top}
	above.spare = spare
	l = above

	room := columns - max(narrowestText, columns/4) - gap - 2
	const wideBoard = 4 // columns to a row; a character is twice as high as it is wide
	wideIsBetter := boardWidth(below.lines) > room || boardWidth(below.lines) > wideBoard*len(below.lines)
	if cramped := above.board.rows < rows/2; room < narrowestText || !cramped && wideIsBetter && below.scale <= render.Size1 {
		return
	}
	high := rows
	if rows >= roomyRows {
		high -= 2
	}
	// In a column that is only as wide as the board, the caption may take more rows, and so the board less.
	beside := s.fitted(page.Picture, room, high)
	beside = s.fitted(page.Picture, min(max(boardWidth(beside.lines), narrowestText), room), high)
	if beside.scale > render.Size1 && below.scale < beside.scale && above.board.rows >= lowestPicture {
		return
	}
	board := min(max(boardWidth(beside.lines), narrowestText), room)
	width := min(columns-board-gap-2, widestText)
	// The board's place goes by neither its caption nor the words, which change from page to page, unless they need the room.
	const usualCaption = 3
	top := min(margin(rows, beside.rows+usualCaption), max(rows-1-len(s.words(page, width, spacious))-2*spare, 0))
	for top > 0 && s.fitted(page.Picture, board, min(rows-top, high)).rows < beside.rows {
		top--
	}
	if height(width, compact)+spare < rows-top && widest(s.words(page, width, compact)) <= width {
		left := (columns - board - gap - width) / 2
		l.beside, l.board, l.text = true, area{left, top, board, min(rows-top, high)}, area{left + board + gap, top + 1, width, rows - top - 1}
	}
}

// A fit is a picture as it comes out in some room. The scale of one that a command draws is not known, and is Auto.
type fit struct {
	lines []string
	scale render.Scale
	rows  int // without the caption
}

func (s *Screen) fitted(item *player.Item, columns, rows int) fit {
	f := fit{lines: s.picture(item, area{columns: columns, rows: max(rows, lowestPicture)})}
	if f.rows = len(f.lines) - 2; item.Draw == nil {
		f.scale, f.rows = s.LastBoard()
	}
	return f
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

	words := s.words(page, l.text.columns, spacious)
	if page.Picture != nil && !l.beside {
		words = s.words(page, l.text.columns, packed)
	} else if l.text.top+len(words)+outputRows+1 > rows && page.Attempt != nil || l.text.top+len(words) > rows {
		words = s.words(page, l.text.columns, compact)
	}
	free := area{left: l.text.left, columns: l.text.columns}
	s.board = area{}
	if page.Picture != nil && l.board.rows >= lowestPicture {
		page.Picture = s.zoomed(page.Picture, l.board)
		picture := s.unshrunk(page.Picture, l.board)
		if scale, _ := s.LastBoard(); !l.beside && page.Picture.Draw == nil && scale > render.Size1 && l.spare > 0 {
			picture = s.fitted(page.Picture, l.board.columns, l.board.rows+l.spare).lines
		}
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
	if !fits && free.rows < 1 && !l.beside && s.board != (area{}) { // one line may take the caption's place, and so hides no cell
		free.top, free.rows = rows-1, 1
		if short, fits = s.shortOutput(free); fits {
			body[free.top] = ""
		}
	}
	if s.outputOpen = !fits; fits {
		put(short, free.left, free.top)
	} else {
		long := s.longOutput(columns, rows-rowsAboveOutput)
		if len(long) > rows/2 { // the words are of more use than a strip of the board
			s.board = area{}
			clear(body)
			put(s.words(player.Page{Items: lastParagraph(page.Items), Conditions: page.Conditions}, columns-2, packed), 1, 0)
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

// picture returns a picture that fits an area.
func (s *Screen) picture(item *player.Item, in area) []string {
	if item.Draw == nil {
		scene := item.Scene
		scene.Lit = true
		return s.Show(scene, item.Frame, in.columns, in.rows)
	}
	defer s.Console.Terminal.Confine(in.columns, in.rows+PromptRows)()
	var drawn strings.Builder
	if err := item.Draw(&drawn); err != nil {
		return s.style(in.columns).Prose(s.Language.Text("lesson.error", "error", err))
	}
	return slices.Collect(strings.SplitSeq(strings.TrimSuffix(drawn.String(), "\n"), "\n"))
}

// unshrunk is picture, but keeps the size of the cells when a check marks misses and so makes the key longer.
func (s *Screen) unshrunk(item *player.Item, in area) []string {
	if !s.layout.beside || item.Scene.Misses.Empty() {
		return s.picture(item, in)
	}
	unmarked := *item
	unmarked.Scene.Misses = engine.Grid{}
	const missKeys = 2 // for a live cell and a dead one
	wanted := s.fitted(&unmarked, in.columns, in.rows).scale
	for extra := 0; ; extra++ {
		if f := s.fitted(item, in.columns, in.rows+extra); f.scale <= wanted || extra == missKeys {
			return f.lines
		}
	}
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
