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
		set.Feedback = append(set.Feedback, results.Feedback{Name: s.Name, ID: s.ID, Lines: s.feedback(), Points: s.points(), MaxPoints: 1})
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
func Timekeeping(standings []Standing, deadline time.Time, receiptsFile string) string {
	due := "There was no deadline"
	if !deadline.IsZero() {
		due = "Entries were due before " + deadline.Format(time.DateTime)
	}
	var unlisted []string
	for _, s := range standings {
		if s.ByFileTime {
			unlisted = append(unlisted, text.OneLine(s.Name))
		}
	}
	source := "file times"
	if receiptsFile != "" {
		source = text.OneLine(receiptsFile)
		if len(unlisted) > 0 {
			source += ", and from file times for " + text.List(unlisted, "and")
		}
	}
	return fmt.Sprintf("%s. Times of receipt come from %s.", due, source)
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
	return []string{s.Name, rank, string(s.Verdict), strconv.Itoa(s.Characters), seconds, s.Bug, s.Reason, received, from}
}

// feedback returns the judge's report on an entry that was run, and its place if it has one.
func (s Standing) feedback() []string {
	var plain judge.Style
	switch {
	case s.Verdict == lateVerdict:
		return []string{plain.Headline(s.Name, lateVerdict, ""), s.Reason}
	case s.Rank == 0:
		return s.judged.Report(plain)
	}
	return append(s.judged.Report(plain), "", fmt.Sprintf("It has rank %d, and took %.4f seconds on average.", s.Rank, s.seconds()))
}

// points are for a correct entry that came in time, whatever its rank.
func (s Standing) points() float64 { return float64(min(s.Rank, 1)) }
