package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"life/internal/grading/judge/bugs"
	"life/internal/grading/results"
	"life/internal/system/text"
)

// Results returns what was found out about a class, in every form.
func Results(found []Result, s Style) results.Set {
	set := results.Set{Screen: summary(found, s), Rows: [][]string{{"name", "verdict", "bug", "kind", "edges", "message"}}}
	for _, r := range found {
		set.JSON = append(set.JSON, r.JSON())
		set.Rows = append(set.Rows, []string{r.Name, string(r.Verdict), r.Bug, string(r.Kind), r.edgesKept(), r.Message()})
		feedback := results.Feedback{Name: r.Name, ID: r.ID, Lines: r.Report(Style{}), MaxPoints: 1, Summary: r.Message()}
		if r.Verdict == Pass {
			feedback.Points = 1
		}
		set.Feedback = append(set.Feedback, feedback)
	}
	return set
}

// summary returns a table of a class's results, and how many made each mistake.
func summary(found []Result, s Style) []string {
	rows := [][]string{s.Headings("name", "kind", "verdict", "bug", "edges")}
	passed, made := 0, map[string][]string{}
	for _, r := range found {
		rows = append(rows, []string{text.OneLine(r.Name), cmp.Or(string(r.Kind), "?"), s.verdict(r.Verdict), r.Bug, r.edgesKept()})
		if r.Verdict == Pass {
			passed++
		} else {
			made[r.mistake()] = append(made[r.mistake()], text.OneLine(r.Name))
		}
	}
	lines := append(text.Table(rows), "", fmt.Sprintf("%d of %d passed.", passed, len(found)))

	mistakes := slices.SortedFunc(maps.Keys(made), func(a, b string) int { return cmp.Or(len(made[b])-len(made[a]), strings.Compare(a, b)) })
	rows = nil
	for _, mistake := range mistakes {
		const taken = 30 // by the first two columns
		row := []string{fmt.Sprintf("%3d", len(made[mistake])), mistake}
		for _, names := range text.Wrap(strings.Join(made[mistake], ", "), s.Columns()-taken) {
			rows, row = append(rows, append(row, names)), []string{"", ""}
		}
	}
	if len(rows) > 0 {
		lines = append(append(lines, "", Paint(s.Bold, "Mistakes")), text.Table(rows)...)
	}
	var obstacles []string
	for _, r := range found {
		if r.Obstacle != nil {
			obstacles = append(obstacles, text.Wrap(text.OneLine(r.Name)+": "+r.Message(), s.Columns())...)
		}
	}
	if len(obstacles) > 0 {
		lines = slices.Concat(lines, []string{"", Paint(s.Bold, "Not run")}, obstacles)
	}
	return lines
}

// mistake returns the bug's name or, failing that, the way in which the program failed.
func (r Result) mistake() string {
	if r.Bug == bugs.Unknown && r.Verdict != Fail {
		return string(r.Verdict)
	}
	return r.Bug
}
