package homework

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/view/render"
	"life/internal/words"
)

// Table returns the marks for the screen, with the number who passed each task beneath.
// If it would be wider than a width other than 0, verdicts become signs and tasks numbers.
func (c *Class) Table(width int, palette render.Palette) []string {
	lines := text.Table(c.tableRows(c.taskNames(), func(v Verdict) string { return paint(palette, v, c.Language.Say(spell(v))) }))
	if width == 0 || widest(lines) <= width {
		return lines
	}
	sign := func(v Verdict) string { return paint(palette, v, signs[v]) }
	key := text.Wrap(c.Language.Text("marks.key"), width)
	if lines = text.Table(c.tableRows(c.taskNames(), sign)); widest(lines) <= width {
		return slices.Concat(lines, []string{""}, key)
	}
	var numbers, legend []string
	for i, task := range c.Tasks {
		numbers, legend = append(numbers, strconv.Itoa(i+1)), append(legend, fmt.Sprint(i+1, "=", task.Name))
	}
	rows := c.tableRows(numbers, sign)
	for i, passed := range rows[len(rows)-1] {
		rows[len(rows)-1][i], _, _ = strings.Cut(passed, "/")
	}
	return slices.Concat(inParts(rows, width), text.Wrap(strings.Join(legend, ", "), width), key)
}

var signs = map[Verdict]string{Pass: "✓", Fail: "✗", Missing: "-", Unreadable: "?", Timeout: "T"}

func paint(palette render.Palette, v Verdict, word string) string {
	switch v {
	case Pass:
		return palette.Paint(render.Good, word)
	case Missing:
		return palette.Paint(render.Faint, word)
	}
	return palette.Paint(render.Bad, word)
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, text.Width(line))
	}
	return width
}

// inParts sets a table as several, each with the first column and as many others as fit.
func inParts(rows [][]string, width int) (lines []string) {
	part := func(from, to int) []string {
		var cut [][]string
		for _, row := range rows {
			cut = append(cut, append([]string{ansi.Truncate(row[0], width/3, "…")}, row[from:to]...))
		}
		return text.Table(cut)
	}
	for from, columns := 1, len(rows[0]); from < columns; {
		to := from + 1
		for to < columns && widest(part(from, to+1)) <= width {
			to++
		}
		lines, from = append(append(lines, part(from, to)...), ""), to
	}
	return lines
}

func (c *Class) tableRows(headings []string, cell func(Verdict) string) [][]string {
	rows := [][]string{slices.Concat([]string{c.Language.Text("marks.student")}, headings, []string{c.Language.Text("marks.total")})}
	passed := make([]int, len(c.Tasks))
	for _, student := range c.Students {
		row := []string{text.OneLine(c.label(student))}
		for i, answer := range student.Answers {
			row = append(row, cell(answer.Verdict))
			if answer.Verdict == Pass {
				passed[i]++
			}
		}
		rows = append(rows, append(row, fmt.Sprint(c.points(student), "/", c.maxPoints())))
	}
	totals := []string{c.Language.Text("marks.passed")}
	for _, n := range passed {
		totals = append(totals, fmt.Sprint(n, "/", len(c.Students)))
	}
	return append(rows, append(totals, ""))
}

// label tells namesakes apart.
func (c *Class) label(s Student) string {
	if s.ID != "" && slices.ContainsFunc(c.Students, func(other Student) bool { return other.Name == s.Name && other.ID != s.ID }) {
		return s.Name + " (" + s.ID + ")"
	}
	return s.Name
}

// Hardest returns the tasks that most got wrong, each with its commonest miss.
func (c *Class) Hardest(width int) (lines []string) {
	const most = 3
	type tally struct {
		task, miss      string
		wrong, answered int
	}
	var tallies []tally
	for t, task := range c.Tasks {
		this, misses := tally{task: task.Name}, map[string][]string{}
		for _, student := range c.Students {
			answer := student.Answers[t]
			if answer.Verdict != Missing {
				this.answered++
			}
			if answer.Verdict == Fail {
				kind, said := answer.miss(c.Language, task)
				this.wrong, misses[kind] = this.wrong+1, append(misses[kind], said)
			}
		}
		if this.wrong > 0 {
			this.miss = commonest(c.Language, misses)
			tallies = append(tallies, this)
		}
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return b.wrong - a.wrong })
	var rows [][]string
	for _, t := range tallies[:min(len(tallies), most)] {
		rows = append(rows, []string{"  " + t.task, text.OneLine(c.Language.Text("hardest.task", "wrong", t.wrong, "all", t.answered, "miss", t.miss))})
	}
	if len(rows) == 0 {
		return nil
	}
	return append([]string{c.Language.Text("hardest.heading")}, text.Definitions(rows, width)...)
}

// miss returns the first thing that is wrong with an answer. Its kind is the same in every variant.
func (a Answer) miss(l words.Language, task *lesson.Exercise) (kind, said string) {
	i := slices.IndexFunc(a.Results, func(r lesson.Result) bool { return r.Miss != "" })
	switch {
	case a.Seen:
		return "seen", l.Text("hardest.seen")
	case i < 0:
		return a.Reason, l.Text("hardest.reason", "reason", a.Reason)
	case !task.IsTask():
		return "reply " + strings.ToLower(a.Reply), l.Text("hardest.reply", "reply", text.Quote(a.Reply))
	}
	return strconv.Itoa(i), l.Text("hardest.condition", "condition", a.Results[i].Condition)
}

func commonest(l words.Language, misses map[string][]string) string {
	kinds := slices.Sorted(maps.Keys(misses))
	said := misses[slices.MaxFunc(kinds, func(a, b string) int { return len(misses[a]) - len(misses[b]) })]
	varies := slices.ContainsFunc(said, func(s string) bool { return s != said[0] })
	return l.Text("hardest.commonest", "students", len(said), "miss", said[0], "varies", varies)
}
