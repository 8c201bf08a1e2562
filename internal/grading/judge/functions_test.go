package judge

import (
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
)

// A found is a student's program, and the verdict, score and function that the judge must give.
type found struct {
	name, want string
	edits      []string
	options    Options
}

func finds(name, want string, edits ...string) found { return found{name, want, edits, patient} }

func (f found) within(limits cases.Limits) found {
	f.options.Limits = limits
	return f
}

func (f found) calling(function string) found {
	f.options.Function = function
	return f
}

func outline(r Result) string {
	return strings.TrimSpace(fmt.Sprint(r.Verdict, " ", r.Bug+r.edgesKept(), " ", r.Score(), " ", r.Function))
}

func checkFinds(t *testing.T, all []found) {
	for _, f := range all {
		t.Run(f.name+" "+f.want, func(t *testing.T) {
			t.Parallel()
			j := shared()
			if f.options.Function != "" || f.options.Limits != (cases.Limits{}) {
				j = New(box(), f.options)
			}
			r := judged(t, j, program.FileEntry(student(t, f.name, f.edits...)))
			t.Log("\n" + report(r))
			if got := outline(r); got != f.want {
				t.Errorf("got %q, want %q", got, f.want)
			}
		})
	}
}

// TestFindingTheStep has the commonest shapes. The others are behind the tag thorough.
func TestFindingTheStep(t *testing.T) {
	checkFinds(t, []found{
		finds("boards.py", "fail negative-index 8 weiter", "0 <= i < len(brett) and 0 <= j", "i < len(brett) and j"),
		finds("leet.py", "fail unchanged 0 Solution.gameOfLife", "board[:] =", "board ="),
		finds("world.py", "pass dead 10 World.age"),
	})
}

func TestAutograderFiles(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "guarded.py", "0 <= n", "0 < n")))
	r.Name = "<a & \x1b>"
	var junit, gradescope strings.Builder
	if err := errors.Join(WriteJUnit(&junit, []Result{r, {Name: "ben", Verdict: Unreadable, Obstacle: errors.New("no")}}), WriteGradescope(&gradescope, r)); err != nil {
		t.Fatal(err)
	}
	var suites struct {
		Cases []struct {
			Name    string `xml:"name,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	var results struct {
		Score int
		Tests []struct {
			Score  int
			Output string
		}
	}
	if err := errors.Join(xml.Unmarshal([]byte(junit.String()), &suites), json.Unmarshal([]byte(gradescope.String()), &results)); err != nil {
		t.Fatal(err)
	}
	var failed []string
	for _, c := range suites.Cases {
		if c.Failure != "" {
			failed = append(failed, c.Name)
		}
	}
	if fmt.Sprint(failed) != "[edges program]" || !strings.Contains(suites.Cases[1].Failure, "expected") {
		t.Errorf("got %s", &junit)
	}
	if results.Score != 8 || results.Tests[1].Score != 0 || !strings.Contains(results.Tests[1].Output, "[.]") && !strings.Contains(results.Tests[1].Output, "[O]") {
		t.Errorf("got %s", &gradescope)
	}
}

func TestWatchingJudgesEachChangeOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.py")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var seen []string
	err := errors.Join(os.WriteFile(path, []byte("old"), 0o644), Watch(ctx, program.FileEntry(path), func(e program.Entry) error {
		code, _ := e.Source()
		if seen = append(seen, code); len(seen) == 2 {
			cancel()
		}
		return os.WriteFile(path, []byte("new"), 0o644)
	}))
	if err != nil || fmt.Sprint(seen) != "[old new]" {
		t.Errorf("got %q, %v", seen, err)
	}
}

func TestLimitsOnSizeKeepAllNeighbourhoods(t *testing.T) {
	for _, limits := range []cases.Limits{{Size: engine.Point{X: 3, Y: 3}}, {Size: engine.Point{X: 5, Y: 4}}, {Square: true}} {
		seen := map[string]bool{}
		for _, c := range limits.Boards("") {
			if !limits.Allow(c) {
				t.Fatalf("%+v: there is a board of %v", limits, c.Board)
			}
			for i := int64(0); i < (c.Board.Max.X-2)*(c.Board.Max.Y-2) && len(seen) < 512; i++ {
				x, y := i%(c.Board.Max.X-2), i/(c.Board.Max.X-2)
				seen[fmt.Sprint(c.Cells.Within(engine.Box(x, y, 3, 3)).Moved(-x, -y))] = true
			}
		}
		if len(seen) != 512 {
			t.Errorf("%+v: there are %d neighbourhoods", limits, len(seen))
		}
	}
}
