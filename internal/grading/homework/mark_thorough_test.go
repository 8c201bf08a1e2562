//go:build linux && thorough && !race

package homework

import (
	"os"
	"runtime"
	"testing"
	"time"

	"life/internal/teach/lesson"
)

// TestMain lets the test binary stand in for a marker that takes memory behind the engine's back.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "marker" {
		os.Exit(m.Run())
	}
	_ = Serve(os.Stdin, os.Stdout, func(r Request) (Mark, error) {
		if string(r.Answer) == "greedy" {
			hoard := make([]byte, 2*Memory+Memory/2)
			for i := 0; i < len(hoard); i += os.Getpagesize() {
				hoard[i] = 1
			}
			time.Sleep(10 * time.Second) // for the limit to be noticed
			runtime.KeepAlive(hoard)
		}
		if string(r.Answer) == "sudden" {
			runtime.KeepAlive(make([]byte, 16*Memory))
		}
		if string(r.Answer) == "bug" {
			panic("invalid memory address")
		}
		return Mark{Verdict: Pass}, nil
	})
}

func TestProcessMemoryIsLimited(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	students := []Student{{Answers: []Answer{{Path: "greedy"}, {Path: "modest"}, {Path: "sudden"}, {Path: "bug"}}}}
	marker := Marker{Command: []string{program, "marker"}, Limit: time.Minute, Progress: func(_, _ int64) {}}
	if err := marker.MarkAll(t.Context(), &Class{Students: students, Tasks: []*lesson.Exercise{{Name: "a"}, {Name: "b"}, {Name: "c"}, {Name: "d"}}}); err != nil {
		t.Fatal(err)
	}
	greedy, modest := students[0].Answers[0], students[0].Answers[1]
	if greedy.Verdict != Timeout || greedy.Reason != "it needs too much memory" || modest.Verdict != Pass {
		t.Errorf("the marks are %+v and %+v", greedy.Mark, modest.Mark)
	}
	if sudden, bug := students[0].Answers[2], students[0].Answers[3]; sudden.Verdict != Timeout || bug.Verdict != Unreadable {
		t.Errorf("the marks are %+v and %+v", sudden.Mark, bug.Mark)
	}
}
