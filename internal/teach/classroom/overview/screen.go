package overview

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/teach/lesson"
	"life/internal/view/render"
)

// A Screen shows a room's table on the whole terminal, and keeps it up to date.
type Screen struct {
	lesson.Style
	Room     *classroom.Room
	Terminal *term.Terminal
	// Watch puts a pupil's board on the screen with a caption, until the teacher leaves it.
	Watch func(p classroom.Pupil, caption string) error

	// Anonymous hides the names.
	Anonymous bool

	table    Table
	chosen   string // the ID of the pupil under the cursor, who stays there when the order changes
	first    int    // of the pupils who are in view
	inviting bool
	question int // whose answers are shown, or 0
	message  string
	confirm  func() error // what y does
	painted  string
}

// Open returns when the teacher leaves the table.
func (s *Screen) Open(ctx context.Context) {
	const refresh = 500 * time.Millisecond
	keys := s.Terminal.Keyboard()
	defer keys.Hold()()
	s.Terminal.FullScreen(true)
	defer s.Terminal.FullScreen(false)
	for ctx.Err() == nil {
		s.paint()
		key, pressed := keys.Poll()
		if pressed && !s.press(key) {
			return
		}
		if !pressed {
			select {
			case <-keys.Ready():
			case <-time.After(refresh):
			case <-ctx.Done():
			}
		}
	}
}

func (s *Screen) cursor() int {
	return max(slices.IndexFunc(s.table.Pupils, func(p classroom.Pupil) bool { return p.ID == s.chosen }), 0)
}

// press reports whether the table stays open.
func (s *Screen) press(key term.Key) bool {
	switch key.Code {
	case term.Resized, term.Resumed, term.CtrlL:
		s.painted = ""
		return true
	case term.MouseMove, term.MouseDrag, term.MouseRelease:
		return true
	}
	confirm, covered := s.confirm, s.inviting || s.question > 0
	inviting, question := s.inviting, s.question
	s.message, s.confirm, s.inviting, s.question = "", nil, false, 0
	var err error
	switch key.Code {
	case term.CtrlC, term.CtrlD, term.Closed:
		return false
	case 'q', term.Escape:
		return covered || confirm != nil
	case 'y':
		if confirm != nil {
			err = confirm()
		}
	case 'n':
		s.Anonymous = s.Anonymous != (confirm == nil) // after a question it means no
	case 'p':
		s.Room.Pause(!s.table.Paused)
	case 'c':
		s.inviting = !inviting
	case 'a':
		s.nextQuestion(question)
	default:
		err = s.pressOnPupil(key.Code)
	}
	if err != nil {
		s.message = err.Error()
	}
	return true
}

func (s *Screen) nextQuestion(after int) {
	questions := s.table.Questions()
	if i := slices.IndexFunc(questions, func(column int) bool { return column > after }); i >= 0 {
		s.question = questions[i]
	} else if after == 0 {
		s.message = s.Language.Text("overview.no_replies")
	}
}

func (s *Screen) pressOnPupil(code rune) error {
	pupils, l := s.table.Pupils, s.Language
	if len(pupils) == 0 {
		return nil
	}
	step := map[rune]int{term.Up: -1, term.Down: 1, term.WheelUp: -1, term.WheelDown: 1, term.PageUp: -10, term.PageDown: 10}[code]
	p := pupils[min(max(s.cursor()+step, 0), len(pupils)-1)]
	s.chosen = p.ID
	switch {
	case code == term.Enter:
		defer s.Terminal.FullScreen(true)
		s.painted = ""
		s.Terminal.FullScreen(false)
		if s.Anonymous {
			return s.Watch(p, s.table.Detail(p))
		}
		return s.Watch(p, strings.TrimSpace(l.Text("overview.board_of", "name", p.Name)+" "+s.table.Detail(p)))
	case code == 'b' && s.Room.Lesson != nil:
		page := min(max(p.Page, 1), len(s.Room.Lesson.Pages))
		s.message, s.confirm = l.Text("overview.confirm_bring", "page", page), func() error { return s.Room.Bring(page) }
	case code == 'x':
		s.message, s.confirm = l.Text("overview.confirm_remove", "name", s.table.Name(p)), func() error { return s.Room.Remove(p.Name) }
	}
	return nil
}

func (s *Screen) paint() {
	columns, rows := s.Terminal.Window()
	s.Columns = columns - 2
	s.table = NewTable(s.Style, s.Room.Class(), s.Room.Lesson, time.Now())
	s.table.Anonymous = s.Anonymous

	title := s.Language.Text("pupil.free_play")
	if s.Room.Lesson != nil {
		title = lesson.Unstarred(s.Room.Lesson.Title)
	}
	room := max(columns-text.Width(s.Room.Address)-3, 0)
	bar := render.NewCanvas(columns, 1)
	bar.Write(0, 0, render.Bar, " "+text.Pad(ansi.Truncate(title, room, "…"), room)+" "+s.Room.Address+" ")
	foot := s.Palette.Paint(render.Faint, s.Language.Text("overview.keys"))
	if s.message != "" {
		foot = s.Palette.Paint(render.Strong, s.message)
	}
	lines := make([]string, max(rows, 2))
	for i, line := range s.body(rows - 2) {
		if i+1 < len(lines) {
			lines[i+1] = " " + line
		}
	}
	lines[0], lines[len(lines)-1] = bar.Lines(&s.Palette)[0], " "+foot

	var frame strings.Builder
	for i, line := range lines {
		frame.WriteString(ansi.CursorPosition(1, i+1) + ansi.Truncate(line, columns, ""))
		if text.Width(line) < columns {
			frame.WriteString(ansi.EraseLineRight)
		}
	}
	if frame.String() != s.painted {
		s.painted = frame.String()
		s.Terminal.Paint([]byte(s.painted))
	}
}

func (s *Screen) body(rows int) []string {
	t := s.table
	if answers, err := t.Answers(s.question); err == nil {
		return append([]string{""}, answers...)
	}
	if s.inviting || len(t.Pupils) == 0 {
		return append([]string{""}, Invitation(s.Style, s.Room, t.Summary())...)
	}
	const cursor = "▶ "
	t.Columns -= text.Width(cursor)
	table, notes := t.Rows(), t.Footnotes()
	for i := range table {
		if i == s.cursor()+1 {
			table[i] = s.Palette.Paint(render.Hint, cursor) + table[i]
		} else {
			table[i] = "  " + table[i]
		}
	}
	pupils, totals := table[1:1+len(t.Pupils)], table[1+len(t.Pupils):]
	room := max(rows-len(notes)-len(totals)-3, 1)
	s.first = min(max(s.first, s.cursor()-room+1), s.cursor(), max(len(pupils)-room, 0))
	summary := s.Palette.Paint(render.Strong, t.Summary())
	if len(pupils) > room {
		summary += "   " + s.Palette.Paint(render.Faint, s.Language.Text("overview.some", "first", s.first+1, "last", s.first+room, "all", len(pupils)))
	}
	shown := slices.Concat([]string{summary, table[0]}, pupils[s.first:min(s.first+room, len(pupils))], totals)
	detail := s.Palette.Paint(render.Hint, ansi.Truncate(t.Detail(t.Pupils[s.cursor()]), s.Columns, "…"))
	return slices.Concat(shown, make([]string, max(room-len(pupils), 0)), []string{detail}, notes)
}
