package contest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"life/internal/grading/judge"
	"life/internal/grading/results"
	"life/internal/system/text"
	"life/internal/words"
)

// Results returns the standings in every form. On the screen, any warning comes first and the words on timekeeping last.
func Results(standings []Standing, runs int, provisional, timekeeping string, style judge.Style) results.Set {
	var warning []string
	if provisional != "" {
		warning = text.Wrap(provisional, style.Columns())
	}
	set := results.Set{
		Screen: slices.Concat(warning, standingsScreen(standings, runs, style), []string{""}, text.Wrap(timekeeping, style.Columns())),
		Rows:   [][]string{{"name", "rank", "verdict", "characters", "seconds", "bug", "message", "received", "received_from"}},
	}
	for _, s := range standings {
		set.JSON, set.Rows = append(set.JSON, s.JSON()), append(set.Rows, s.row())
		set.Feedback = append(set.Feedback, s.feedback(style.Viewer.Language))
	}
	return set
}

// Provisional returns the warning that the ranking may change because a module is missing here, or "".
func Provisional(standings []Standing, l words.Language) string {
	var judged []judge.Result
	for _, s := range standings {
		judged = append(judged, s.judged)
	}
	missing := judge.MissingModules(judged)
	if len(missing) == 0 {
		return ""
	}
	return strings.Join(append([]string{l.Text("judge.provisional")}, missing...), " ")
}

// Timekeeping says what the deadline was and where the times of receipt came from.
func Timekeeping(standings []Standing, deadline time.Time, receiptsFile string, l words.Language) string {
	due := l.Text("contest.no_deadline")
	if !deadline.IsZero() {
		due = l.Text("contest.deadline", "time", deadline.Format(time.DateTime))
	}
	var unlisted []string
	for _, s := range standings {
		if s.ByFileTime && !s.Received.IsZero() {
			unlisted = append(unlisted, text.OneLine(s.Name))
		}
	}
	switch {
	case receiptsFile == "":
		return due + " " + l.Text("contest.file_times")
	case len(unlisted) == 0:
		return due + " " + l.Text("contest.listed_times", "file", text.OneLine(receiptsFile))
	}
	return due + " " + l.Text("contest.mixed_times", "file", text.OneLine(receiptsFile), "names", words.And(unlisted))
}

// JSON returns a standing as one line.
func (s Standing) JSON() string {
	object := struct {
		Name          string        `json:"name"`
		Rank          *int          `json:"rank"`
		Verdict       judge.Verdict `json:"verdict"`
		Characters    int           `json:"characters"`
		Seconds       *float64      `json:"seconds"`
		MissingModule *string       `json:"missing_module"`
		ID            string        `json:"id,omitempty"`
	}{Name: s.Name, ID: s.ID, Verdict: s.Verdict, Characters: s.Characters}
	if s.Rank > 0 {
		object.Rank, object.Seconds = &s.Rank, new(s.seconds())
	}
	if module := s.judged.MissingModule(); module != "" {
		object.MissingModule = &module
	}
	return text.JSONLine(object)
}

func (s Standing) row() []string {
	var rank, seconds, received, from string
	if s.Rank > 0 {
		rank, seconds = strconv.Itoa(s.Rank), fmt.Sprintf("%.4f", s.seconds())
	}
	if !s.Received.IsZero() {
		received, from = s.Received.Local().Format(time.DateTime), "list"
		if s.ByFileTime {
			from = "file"
		}
	}
	return []string{s.Name, rank, string(s.Verdict), strconv.Itoa(s.Characters), seconds, s.Bug, s.reason(words.English), received, from}
}

// reason says why an entry is not ranked.
func (s Standing) reason(l words.Language) string {
	switch {
	case s.Verdict == judge.Pass:
		return ""
	case s.Verdict == judge.Late:
		return l.Text("contest.received", "time", s.lateAt)
	case s.failedInRace:
		return l.Text("contest.while_timed", "reason", s.judged.MessageIn(l))
	}
	return s.judged.MessageIn(l)
}

// feedback returns the judge's report on an entry that was run, and its place if it has one.
// The one point is for a correct entry that came in time, whatever its rank.
func (s Standing) feedback(l words.Language) results.Feedback {
	if s.Verdict == judge.Late {
		var plain judge.Style
		plain.Viewer.Language = l
		return results.Feedback{Name: s.Name, ID: s.ID, Lines: []string{plain.Headline(s.Name, s.Verdict, ""), s.reason(l)}, MaxPoints: 1, Summary: s.reason(l)}
	}
	f := s.judged.Feedback()
	f.Points, f.MaxPoints = float64(min(s.Rank, 1)), 1
	if s.Rank > 0 {
		place := l.Text("contest.place", "rank", s.Rank, "seconds", fmt.Sprintf("%.4f", s.seconds()))
		f.Lines, f.Summary = append(f.Lines, "", place), f.Summary+" "+place
	}
	return f
}
