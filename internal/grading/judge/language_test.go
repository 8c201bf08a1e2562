package judge

import (
	"strings"
	"testing"

	"life/engine"
	"life/internal/grading/judge/bugs"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
)

func TestReportIsGermanAndDataStaysEnglish(t *testing.T) {
	var trials []cases.Trial
	for _, c := range cases.ForBoards("") {
		trials = append(trials, cases.Trial{Case: c, Answer: cases.Answer{Cells: c.Cells}})
	}
	d := bugs.Diagnose(trials, []engine.Edges{engine.Dead})
	r := Result{Name: "ada", Kind: program.Step, Verdict: Fail, Bug: d.Bug, Advice: d.Advice, Edges: d.Edges, Example: trials[0], language: "de"}
	set := Results([]Result{r}, Style{})

	report := strings.Join(set.Feedback[0].Lines, " ")
	for _, want := range []string{"ada: nicht bestanden (unchanged)", "Deine Zellen ändern sich nie.", "erwartet", "geboren werden"} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q: %s", want, report)
		}
	}
	for _, data := range []string{set.JSON[0], strings.Join(set.Rows[1], ",")} {
		if !strings.Contains(data, "fail") || !strings.Contains(data, "Your cells never change.") {
			t.Errorf("this is not English: %s", data)
		}
	}
}
