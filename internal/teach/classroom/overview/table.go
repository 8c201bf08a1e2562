// Package overview is what the teacher sees of a classroom in the terminal: the
// address, the table of pupils by exercises, and how a question's answers are spread.
package overview

import (
	"maps"
	"slices"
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

// Name returns a pupil's, unless names are hidden.
func (t Table) Name(p classroom.Pupil) string {
	if t.Anonymous {
		return "·····"
	}
	return p.Name
}

// Detail returns a line on what a pupil is working at.
func (t Table) Detail(p classroom.Pupil) string {
	i := slices.Index(t.exercises, p.Exercise)
	if i < 0 {
		return ""
	}
	asked := lesson.Unstarred(text.OneLine(t.asked(i)))
	if tally := p.Tallies[p.Exercise]; tally.Last != "" {
		return t.Language.Text("overview.replied", "reply", text.Quote(ansi.Truncate(tally.Last, widestReply, "…")), "number", i+1, "text", asked)
	}
	return t.Language.Text("overview.at", "number", i+1, "text", asked)
}

// asked returns the words of an exercise, or the name of one that a loop has set.
func (t Table) asked(i int) string {
	if i < len(t.Lesson.Exercises) {
		return t.Lesson.Exercises[i].Text
	}
	return t.exercises[i]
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
