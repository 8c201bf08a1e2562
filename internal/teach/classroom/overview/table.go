// Package overview is what the teacher sees of a classroom in the terminal: the
// address, the table of pupils by exercises, and how a question's answers are spread.
package overview

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/teach/classroom/wire"
	"life/internal/teach/lesson"
	"life/internal/view/render"
)

// A pupil is stuck on an unsolved exercise after so many tries and hints together, or so long on its page.
const (
	stuckTries = 3
	stuckTime  = 5 * time.Minute
)

// A Table is a class at one moment, with those who need the teacher first.
type Table struct {
	lesson.Style
	classroom.Class
	Lesson    *lesson.File // or nil
	Now       time.Time
	Anonymous bool
	exercises []string
}

// NewTable returns the table of a class.
func NewTable(style lesson.Style, class classroom.Class, file *lesson.File, now time.Time) Table {
	t := Table{Style: style, Class: class, Lesson: file, Now: now}
	if file != nil {
		for _, e := range file.Exercises {
			t.exercises = append(t.exercises, e.Name)
		}
	}
	met := map[string]bool{} // those that a loop sets are known only when they are reached
	for _, p := range class.Pupils {
		for name := range p.Tallies {
			met[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(met)) {
		if !slices.Contains(t.exercises, name) {
			t.exercises = append(t.exercises, name)
		}
	}
	t.Pupils = slices.Clone(class.Pupils)
	slices.SortStableFunc(t.Pupils, func(a, b classroom.Pupil) int { return t.urgency(b) - t.urgency(a) })
	return t
}

func finished(tally wire.Tally) bool { return tally.Solved || tally.Seen || tally.Answered }

func (t Table) stuck(p classroom.Pupil) bool {
	tally := p.Tallies[p.Exercise]
	return p.Present && p.Exercise != "" && !finished(tally) && (tally.Tries+tally.Hints >= stuckTries || t.Now.Sub(p.Since) >= stuckTime)
}

func (t Table) urgency(p classroom.Pupil) int {
	switch {
	case t.stuck(p):
		return 2
	case !p.Present:
		return 1
	}
	return 0
}

// Summary returns one line on the whole class.
func (t Table) Summary() string {
	here, stuck := 0, 0
	for _, p := range t.Pupils {
		if p.Present {
			here++
		}
		if t.stuck(p) {
			stuck++
		}
	}
	return t.Language.Text("overview.summary", "here", here, "stuck", stuck, "away", len(t.Pupils)-here)
}

// Rows returns the heading, a row for each pupil, and the totals.
func (t Table) Rows() []string {
	l := t.Language
	rows := [][]string{{l.Text("overview.pupil"), ""}}
	if t.Lesson != nil {
		rows[0] = append(rows[0], l.Text("overview.page"), l.Text("overview.minutes"), l.Text("overview.solved"), l.Text("overview.tries"), l.Text("overview.hints"), t.marks(func(i int, _ string) string { return strconv.Itoa(i + 1) }))
	}
	for i := range rows[0] {
		rows[0][i] = t.Palette.Paint(render.Faint, rows[0][i])
	}
	for _, p := range t.Pupils {
		rows = append(rows, t.row(p))
	}
	if t.Lesson != nil {
		rows = append(rows, []string{t.Palette.Paint(render.Faint, l.Text("overview.total")), "", "", "", "", "", "", t.marks(func(_ int, name string) string {
			return strconv.Itoa(len(slices.DeleteFunc(slices.Clone(t.Pupils), func(p classroom.Pupil) bool { return !p.Tallies[name].Solved })))
		})})
	}
	return text.Table(rows)
}

// Name returns a pupil's, unless names are hidden.
func (t Table) Name(p classroom.Pupil) string {
	if t.Anonymous {
		return "·····"
	}
	return p.Name
}

func (t Table) row(p classroom.Pupil) []string {
	const widestName = 16
	l, state := t.Language, ""
	switch {
	case t.stuck(p):
		state = t.Palette.Paint(render.Bad, l.Text("overview.stuck"))
	case !p.Present:
		state = t.Palette.Paint(render.Hint, l.Text("overview.away"))
	}
	row := []string{ansi.Truncate(t.Name(p), widestName, "…"), state}
	if t.Lesson == nil {
		return row
	}
	page, solved := strconv.Itoa(max(p.Page, 1)), 0
	if p.Page > len(t.Lesson.Pages) {
		page = l.Text("overview.end")
	}
	for _, tally := range p.Tallies {
		if tally.Solved {
			solved++
		}
	}
	inHand := p.Tallies[p.Exercise]
	return append(row, page, strconv.Itoa(int(t.Now.Sub(p.Since).Minutes())), fmt.Sprintf("%d/%d", solved, len(t.exercises)),
		strconv.Itoa(inHand.Tries), strconv.Itoa(inHand.Hints), t.marks(func(_ int, name string) string { return t.mark(p, name) }))
}

// marks sets something for each exercise.
func (t Table) marks(of func(i int, name string) string) string {
	width := len(strconv.Itoa(max(len(t.exercises), len(t.Pupils), 10)))
	var all []string
	for i, name := range t.exercises {
		mark := of(i, name)
		all = append(all, strings.Repeat(" ", max(width-text.Width(mark), 0))+mark)
	}
	return strings.Join(all, " ")
}

func (t Table) mark(p classroom.Pupil, name string) string {
	switch tally := p.Tallies[name]; {
	case tally.Solved:
		return t.Mark(true)
	case tally.Answered:
		return "?"
	case tally.Seen:
		return t.Palette.Paint(render.Hint, "s")
	case p.Exercise == name:
		return t.Palette.Paint(render.Strong, ">")
	case tally.Tries > 0:
		return t.Mark(false)
	}
	return t.Palette.Paint(render.Faint, "·")
}

// Footnotes returns the key to the marks, and what the teacher must know.
func (t Table) Footnotes() (lines []string) {
	if t.Lesson != nil {
		lines = append(lines, t.Palette.Paint(render.Faint, t.Language.Text("overview.key")))
	}
	if t.Paused {
		lines = append(lines, t.Palette.Paint(render.Strong, t.Language.Text("overview.paused")))
	}
	if t.Fault != nil {
		lines = append(lines, t.Palette.Paint(render.Bad, t.Language.Text("overview.not_kept", "error", t.Fault.Error())))
	}
	return lines
}

// Lines returns the whole table, to be printed.
func (t Table) Lines() []string {
	if len(t.Pupils) == 0 {
		return []string{t.Language.Text("overview.nobody")}
	}
	return slices.Concat([]string{t.Summary()}, t.Rows(), t.Footnotes())
}
