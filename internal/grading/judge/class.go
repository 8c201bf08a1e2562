package judge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/program"
	"life/internal/grading/results"
	"life/internal/system/text"
	"life/internal/words"
)

// Results returns what was found out about a class, in every form.
func Results(found []Result, s Style) results.Set {
	set := results.Set{Screen: summary(toldApart(found), s), Rows: [][]string{{"name", "verdict", "bug", "kind", "edges", "message"}}}
	for _, r := range found {
		set.JSON = append(set.JSON, r.JSON())
		set.Rows = append(set.Rows, []string{r.Name, string(r.Verdict), r.Bug, string(r.Kind), r.edgesKept(), r.MessageIn(words.English)})
		set.Feedback = append(set.Feedback, r.Feedback())
	}
	return set
}

// toldApart adds their IDs to the names of namesakes.
func toldApart(found []Result) []Result {
	named := slices.Clone(found)
	for i, r := range found {
		if r.ID != "" && slices.ContainsFunc(found, func(other Result) bool { return other.Name == r.Name && other.ID != r.ID }) {
			named[i].Name += " (" + r.ID + ")"
		}
	}
	return named
}

// summary returns a table of a class's results, and how many made each mistake.
func summary(found []Result, s Style) []string {
	rows := [][]string{s.Headings(words.Of("heading.name"), words.Of("heading.kind"), words.Of("heading.verdict"), words.Of("heading.bug"), words.Of("heading.edges"))}
	// The table for the four prescribed kinds stays as it was released.
	marked := slices.ContainsFunc(found, func(r Result) bool { return r.Kind == program.Function || r.harnessed })
	if marked {
		rows[0] = append(rows[0], s.Headings(words.Of("heading.score"), words.Of("heading.function"))...)
	}
	passed, made := 0, map[string][]string{}
	for _, r := range found {
		rows = append(rows, []string{text.OneLine(r.Name), cmp.Or(string(r.Kind), "?"), s.verdict(r.Verdict), r.Bug, r.edgesKept()})
		if marked {
			rows[len(rows)-1] = append(rows[len(rows)-1], fmt.Sprintf("%2d/%d", r.Score(), MaxScore), r.Function)
		}
		if r.Verdict == Pass {
			passed++
		} else {
			mistake := cmp.Or(s.Viewer.Language.Say(Verdict(r.mistake()).said()), r.mistake())
			made[mistake] = append(made[mistake], text.OneLine(r.Name))
		}
	}
	lines := append(text.Table(rows), "", s.Viewer.Language.Text("report.passed", "passed", passed, "all", len(found)))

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
		lines = append(append(lines, "", Paint(s.Bold, s.Viewer.Language.Text("report.mistakes"))), text.Table(rows)...)
	}
	if obstacles := notRun(found, s); len(obstacles) > 0 {
		lines = slices.Concat(lines, []string{"", Paint(s.Bold, s.Viewer.Language.Text("report.not_run"))}, obstacles)
	}
	for _, warning := range MissingModules(found) {
		lines = slices.Concat(lines, []string{""}, text.Wrap(warning, s.Columns()))
	}
	return lines
}

// notRun gives each reason why programs were not run once, after all whom it holds for.
func notRun(found []Result, s Style) []string {
	var reasons, lines []string
	who := map[string][]Result{}
	for _, r := range found {
		if r.Obstacle == nil {
			continue
		}
		reason := r.Message()
		if errors.Is(r.Obstacle, program.ErrNoStep) {
			reason = r.language.Text("judge.no_step_several")
		} else if errors.Is(r.Obstacle, program.ErrNoMain) {
			reason = r.language.Text("judge.no_main_several")
		}
		if who[reason] == nil {
			reasons = append(reasons, reason)
		}
		who[reason] = append(who[reason], r)
	}
	for _, reason := range reasons {
		all := who[reason]
		if len(all) == 1 {
			reason = all[0].Message()
		}
		lines = append(lines, text.Wrap(names(all)+": "+reason, s.Columns())...)
	}
	return lines
}

func names(found []Result) string {
	var all []string
	for _, r := range found {
		all = append(all, text.OneLine(r.Name))
	}
	return strings.Join(all, ", ")
}

// MissingModules returns a warning for each module that programs need and their interpreter lacks.
func MissingModules(found []Result) []string {
	needs := map[string][]Result{}
	for _, r := range found {
		if module := r.MissingModule(); module != "" {
			needs[module] = append(needs[module], r)
		}
	}
	var warnings []string
	for _, module := range slices.Sorted(maps.Keys(needs)) {
		first := needs[module][0]
		warnings = append(warnings, first.language.Text("judge.missing_module",
			"module", module, "interpreter", text.OneLine(first.Interpreter), "names", names(needs[module])))
	}
	return warnings
}

// mistake returns the bug's name or, failing that, the way in which the program failed.
func (r Result) mistake() string {
	if r.Bug == bugs.Unknown && r.Verdict != Fail {
		return string(r.Verdict)
	}
	return r.Bug
}
