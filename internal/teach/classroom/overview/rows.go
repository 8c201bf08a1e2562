package overview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/classroom"
	"life/internal/view/render"
)

// A layout is how much room the parts of a row get.
type layout struct {
	name   int
	gap    int
	solved bool // has a column, though the marks show it too
	dense  bool // the marks have one character each, and so no totals
}

// layouts go from the roomiest to the tightest.
var layouts = []layout{
	{name: 30, gap: 2, solved: true}, {name: 16, gap: 2, solved: true}, {name: 12, gap: 1, solved: true}, {name: 10, gap: 1}, {name: 10, gap: 1, dense: true},
}

// Rows returns the heading, a row for each pupil, and any totals, in the roomiest layout that fits.
func (t Table) Rows() (rows []string) {
	for _, l := range layouts {
		if rows = t.rows(l); !slices.ContainsFunc(rows, func(row string) bool { return text.Width(row) > t.Columns }) {
			break
		}
	}
	for i, row := range rows {
		rows[i] = ansi.Truncate(row, t.Columns, "…")
	}
	return rows
}

func (t Table) rows(l layout) []string {
	say := t.Language
	heading := []string{say.Text("overview.page"), say.Text("overview.minutes"), say.Text("overview.tries"), say.Text("overview.hints")}
	if l.solved {
		heading = append(heading, say.Text("overview.solved"))
	}
	// Widths depend on nobody's state, so that nothing moves when that changes.
	nameWidth, stateWidth := text.Width(say.Text("overview.total")), max(text.Width(say.Text("overview.stuck")), text.Width(say.Text("overview.away")))
	for _, p := range t.Pupils {
		nameWidth = max(nameWidth, min(text.Width(p.Name), l.name))
	}
	markWidth, markGap := len(strconv.Itoa(max(len(t.exercises), len(t.Pupils), 10))), " "
	if l.dense {
		markWidth, markGap = 1, ""
	}
	row := func(name, state string, figures []string, mark func(i int, exercise string) string) string {
		cells := []string{text.Pad(ansi.Truncate(name, nameWidth, "…"), nameWidth), text.Pad(state, stateWidth)}
		if t.Lesson != nil {
			for i, title := range heading {
				cells = append(cells, flushRight(figures[i], text.Width(title)))
			}
			var marks []string
			for i, exercise := range t.exercises {
				marks = append(marks, flushRight(mark(i, exercise), markWidth))
			}
			cells = append(cells, strings.Join(marks, markGap))
		}
		return strings.TrimRight(strings.Join(cells, strings.Repeat(" ", l.gap)), " ")
	}

	rows := []string{t.Palette.Paint(render.Faint, row(say.Text("overview.pupil"), "", heading, func(i int, _ string) string {
		number := strconv.Itoa(i + 1)
		return number[max(len(number)-markWidth, 0):]
	}))}
	for _, p := range t.Pupils {
		rows = append(rows, row(t.Name(p), t.state(p), t.figures(p), func(_ int, exercise string) string { return t.mark(p, exercise) }))
	}
	if len(t.exercises) > 0 && !l.dense {
		rows = append(rows, row(t.Palette.Paint(render.Faint, say.Text("overview.total")), "", make([]string, len(heading)), t.solvers))
	}
	return rows
}

func flushRight(s string, width int) string {
	return strings.Repeat(" ", max(width-text.Width(s), 0)) + s
}

func (t Table) state(p classroom.Pupil) string {
	switch {
	case t.stuck(p):
		return t.Palette.Paint(render.Bad, t.Language.Text("overview.stuck"))
	case !p.Present:
		return t.Palette.Paint(render.Hint, t.Language.Text("overview.away"))
	}
	return ""
}

// figures returns a pupil's page, minutes, tries, hints and solved exercises.
func (t Table) figures(p classroom.Pupil) []string {
	page, solved, inHand := strconv.Itoa(max(p.Page, 1)), 0, p.Tallies[p.Exercise]
	if t.Lesson != nil && p.Page > len(t.Lesson.Pages) {
		page = t.Language.Text("overview.end")
	}
	for _, tally := range p.Tallies {
		if tally.Solved {
			solved++
		}
	}
	unlessZero := func(n int) string {
		if n == 0 {
			return t.Palette.Paint(render.Faint, "0")
		}
		return strconv.Itoa(n)
	}
	minutes := min(int(t.Now.Sub(p.Since).Minutes()), 999)
	return []string{page, unlessZero(minutes), unlessZero(inHand.Tries), unlessZero(inHand.Hints), fmt.Sprintf("%d/%d", solved, len(t.exercises))}
}

func (t Table) solvers(_ int, exercise string) string {
	return strconv.Itoa(len(slices.DeleteFunc(slices.Clone(t.Pupils), func(p classroom.Pupil) bool { return !p.Tallies[exercise].Solved })))
}
