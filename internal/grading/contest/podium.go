package contest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"life/internal/grading/judge"
	"life/internal/system/text"
	"life/internal/words"
)

// standingsScreen returns the podium, the ranking, and everyone else with the reason.
func standingsScreen(standings []Standing, runs int, style judge.Style) []string {
	l := style.Viewer.Language
	split := slices.IndexFunc(append(slices.Clip(standings), Standing{}), func(s Standing) bool { return s.Rank == 0 })
	winners, others := standings[:split], standings[split:]
	lines := []string{l.Text("contest.none")}
	if len(winners) > 0 {
		lines = slices.Concat([]string{""}, podium(winners, style), []string{""}, ranking(winners, runs, style))
	}
	if len(others) > 0 {
		lines = append(lines, "", judge.Paint(style.Bold, l.Text("contest.not_ranked")))
	}
	for _, s := range others {
		lines = append(lines, "  "+style.Headline(s.Name, s.Verdict, s.Bug))
		for _, line := range text.Wrap(s.reason(l), style.Columns()-4) {
			lines = append(lines, "    "+line)
		}
	}
	return lines
}

// podium draws the first three on their steps, with the winner in the middle.
func podium(winners []Standing, style judge.Style) []string {
	const places = 3
	width := min(style.Columns()/places, 24)
	centred := func(s string, width int) string {
		return text.Pad(strings.Repeat(" ", max(width-text.Width(s), 0)/2)+s, width)
	}
	numerals := [places][3]string{{" /| ", "  | ", " _|_"}, {" __ ", " __)", "(___"}, {"___ ", " __)", "___)"}}
	var lines []string
	for _, place := range []int{1, 0, 2} {
		if place >= len(winners) {
			continue
		}
		name := judge.Paint(style.Bold, ansi.TruncateWc(text.OneLine(winners[place].Name), width-2, "..."))
		crown := ""
		if place == 0 {
			crown = judge.Paint(style.Good, `* \o/ *`)
		}
		edge := "+" + strings.Repeat("-", max(width-2, 0)) + "+"
		column := slices.Concat(make([]string, place), []string{crown, name, style.Viewer.Language.Text("contest.characters", "count", winners[place].Characters), edge})
		for _, face := range append(numerals[place][:], make([]string, places-1-place)...) {
			column = append(column, "|"+centred(judge.Paint(style.Good, face), width-2)+"|")
		}
		column = append(column, edge)
		lines = append(lines, make([]string, len(column)-len(lines))...)
		for i, part := range column {
			lines[i] += centred(part, width)
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

func ranking(winners []Standing, runs int, style judge.Style) []string {
	rows := [][]string{style.Headings(words.Of("heading.rank"), words.Of("heading.name"), words.Of("heading.characters"), words.Of("heading.seconds"))}
	for _, s := range winners {
		row := []string{fmt.Sprintf("%4d", s.Rank), text.OneLine(s.Name), fmt.Sprintf("%10d", s.Characters), fmt.Sprintf("%7.4f", s.seconds())}
		if slices.ContainsFunc(winners, func(rival Standing) bool { return rival.Rank != s.Rank && rival.Characters == s.Characters }) {
			row = append(row, style.Viewer.Language.Text("contest.tie"))
		}
		rows = append(rows, row)
	}
	return append(text.Table(rows), "", style.Viewer.Language.Text("contest.runs", "count", runs))
}

func (s Standing) seconds() float64 { return math.Round(s.Time.Seconds()*1e4) / 1e4 }
