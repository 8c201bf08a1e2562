//go:build thorough

package judge

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"life/internal/grading/judge/program"
)

func TestProgramsAtAndPastTheLimits(t *testing.T) {
	read := func(name string) string {
		code, _ := os.ReadFile(student(t, name)) // it has just been written
		return string(code)
	}
	padded := func(name string, size int) program.Entry {
		return source(t, name, read(name)+strings.Repeat("\n", size-len(read(name))))
	}
	files := func(count int) program.Entry {
		folder := filepath.Dir(student(t, "marks.py"))
		for i := range count - 1 {
			write(t, filepath.Join(folder, fmt.Sprint("part", i, ".py")), "")
		}
		return program.ProjectEntry(folder)
	}
	functions := func(count int) program.Entry {
		var code strings.Builder
		for i := range count - 1 {
			fmt.Fprintf(&code, "def f%d(): pass\n", i)
		}
		return source(t, "many.py", code.String()+read("marks.py"))
	}
	for _, c := range []struct {
		at, past program.Entry
		says     string
	}{
		{padded("marks.py", 1<<20), padded("marks.py", 1<<20+1), "larger than 1 MB"},
		{padded("sets.ipynb", 32<<20), padded("sets.ipynb", 32<<20+1), "larger than 32 MB"},
		{files(100), files(101), "more than 100 source files"},
		{functions(200), functions(201), "more than 200 functions"},
	} {
		if r := judged(t, shared(), c.at); r.Verdict != Pass {
			t.Errorf("just short of %q: %s", c.says, report(r))
		}
		if r := judged(t, shared(), c.past); r.Verdict != Unreadable || !strings.Contains(r.Message(), c.says) {
			t.Errorf("want %q, got: %s", c.says, report(r))
		}
	}
}
