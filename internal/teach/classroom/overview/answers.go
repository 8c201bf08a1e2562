package overview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/view/render"
	"life/internal/words"
)

// Questions returns the columns of the table, from 1, that somebody has replied to.
func (t Table) Questions() (columns []int) {
	for i, name := range t.exercises {
		if len(t.replies(name)) > 0 {
			columns = append(columns, i+1)
		}
	}
	return columns
}

const widestReply = 24

type reply struct {
	text  string
	count int
	right bool
}

// replies returns the first replies to a question, the commonest first. Later ones are mostly the right one.
func (t Table) replies(name string) (all []reply) {
	for _, p := range t.Pupils {
		tally := p.Tallies[name]
		if tally.First == "" {
			continue
		}
		said := strings.ToLower(text.OneLine(tally.First))
		i := slices.IndexFunc(all, func(r reply) bool { return r.text == said && r.right == tally.FirstRight })
		if i < 0 {
			i, all = len(all), append(all, reply{text: said, right: tally.FirstRight})
		}
		all[i].count++
	}
	slices.SortFunc(all, func(a, b reply) int { return cmp.Or(b.count-a.count, strings.Compare(a.text, b.text)) })
	return all
}

// Answers returns a chart of the replies to the question in a column of the table. It names nobody.
func (t Table) Answers(column int) ([]string, error) {
	if !slices.Contains(t.Questions(), column) {
		return nil, words.Of("overview.no_replies_to", "number", column)
	}
	const longestBar, most = 36, 12
	question, checked := t.asked(column-1), column > len(t.Lesson.Exercises) || !t.Lesson.Exercises[column-1].Unchecked()
	replies, total := t.replies(t.exercises[column-1]), 0
	var rows [][]string
	for _, r := range replies {
		total += r.count
		mark, ink := "", render.Hint
		if checked {
			mark, ink = t.Mark(r.right), render.Bad
		}
		if r.right {
			ink = render.Good
		}
		bar := t.Palette.Paint(ink, strings.Repeat("█", max(r.count*longestBar/max(replies[0].count, 6), 1)))
		rows = append(rows, []string{mark, ansi.Truncate(r.text, widestReply, "…"), bar + " " + strconv.Itoa(r.count)})
	}
	heading := t.Demand(t.Language.Text("overview.question", "number", column, "text", lesson.Unstarred(question)))
	foot := t.Palette.Paint(render.Faint, t.Language.Text("overview.first_replies", "replied", total, "all", len(t.Pupils)))
	return slices.Concat(heading, []string{""}, text.Table(rows[:min(len(rows), most)]), []string{"", foot}), nil
}
