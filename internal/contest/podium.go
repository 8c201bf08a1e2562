package contest

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"

	"life/internal/judge"
	"life/internal/text"
)

// Ceremony returns the podium, the ranking, and everyone else with the reason.
func Ceremony(standings []Standing, runs int, style judge.Style) []string {
	split := slices.IndexFunc(append(slices.Clip(standings), Standing{}), func(s Standing) bool { return s.Rank == 0 })
	winners, others := standings[:split], standings[split:]
	lines := []string{"No entry was both correct and in time."}
	if len(winners) > 0 {
		lines = slices.Concat([]string{""}, podium(winners, style), []string{""}, ranking(winners, runs, style))
	}
	if len(others) > 0 {
		lines = append(lines, "", judge.Paint(style.Bold, "Not ranked"))
	}
	for _, s := range others {
		lines = append(lines, "  "+style.Headline(s.Name, s.Verdict, s.Bug))
		for _, line := range text.Wrap(s.Reason, style.Columns()-4) {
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
		name := judge.Paint(style.Bold, runewidth.Truncate(judge.OneLine(winners[place].Name), width-2, "..."))
		crown := ""
		if place == 0 {
			crown = judge.Paint(style.Good, `* \o/ *`)
		}
		edge := "+" + strings.Repeat("-", max(width-2, 0)) + "+"
		column := slices.Concat(make([]string, place), []string{crown, name, text.Count(winners[place].Characters, "character"), edge})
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
	rows := [][]string{style.Headings("rank", "name", "characters", "seconds")}
	for _, s := range winners {
		row := []string{fmt.Sprintf("%4d", s.Rank), judge.OneLine(s.Name), fmt.Sprintf("%10d", s.Characters), fmt.Sprintf("%7.4f", s.seconds())}
		if slices.ContainsFunc(winners, func(rival Standing) bool { return rival.Rank != s.Rank && rival.Characters == s.Characters }) {
			row = append(row, "tie decided by time")
		}
		rows = append(rows, row)
	}
	return append(text.Table(rows), "", "Seconds are the mean of "+text.Count(runs, "run")+" on the same task.")
}

func (s Standing) seconds() float64 { return math.Round(s.Time.Seconds()*1e4) / 1e4 }

// Timekeeping says what the deadline was and where the times of receipt came from.
func Timekeeping(standings []Standing, deadline time.Time, receiptsFile string) string {
	due := "There was no deadline"
	if !deadline.IsZero() {
		due = "Entries were due before " + deadline.Format(time.DateTime)
	}
	var unlisted []string
	for _, s := range standings {
		if s.ByFileTime {
			unlisted = append(unlisted, judge.OneLine(s.Name))
		}
	}
	source := "file times"
	if receiptsFile != "" {
		if source = judge.OneLine(receiptsFile); len(unlisted) > 0 {
			source += ", and from file times for " + text.List(unlisted, "and")
		}
	}
	return fmt.Sprintf("%s. Times of receipt come from %s.", due, source)
}

// JSON returns a standing as one line.
func (s Standing) JSON() string {
	object := struct {
		Name       string        `json:"name"`
		Rank       *int          `json:"rank"`
		Verdict    judge.Verdict `json:"verdict"`
		Characters int           `json:"characters"`
		Seconds    *float64      `json:"seconds"`
	}{Name: s.Name, Verdict: s.Verdict, Characters: s.Characters}
	if s.Rank > 0 {
		object.Rank, object.Seconds = &s.Rank, new(s.seconds())
	}
	return judge.JSONLine(object)
}

// Rows returns the standings for a spreadsheet, with a heading.
func Rows(standings []Standing) [][]string {
	rows := [][]string{{"name", "rank", "verdict", "characters", "seconds", "bug", "received", "received by", "reason"}}
	for _, s := range standings {
		var rank, seconds, received, by string
		if s.Rank > 0 {
			rank, seconds = strconv.Itoa(s.Rank), fmt.Sprintf("%.4f", s.seconds())
		}
		if !s.Received.IsZero() {
			received, by = s.Received.Local().Format(time.DateTime), map[bool]string{false: "list", true: "file time"}[s.ByFileTime]
		}
		rows = append(rows, []string{s.Name, rank, string(s.Verdict), strconv.Itoa(s.Characters), seconds, s.Bug, received, by, s.Reason})
	}
	return rows
}
