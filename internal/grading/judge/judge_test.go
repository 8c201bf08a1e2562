package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"life/internal/grading/judge/cases"
	"life/internal/grading/judge/program"
	"life/internal/system/sandbox"
)

func source(t *testing.T, name, code string) program.Entry {
	t.Helper()
	return program.FileEntry(write(t, filepath.Join(t.TempDir(), name), code))
}

func needIsolation(t *testing.T) {
	t.Helper()
	if !box().Isolated() && os.Getenv("CI") == "" {
		t.Skip(box().Warning())
	}
}

func TestReport(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "trying.py", ") - me", ")")))
	const want = `trying: fail (counts-itself)

A live cell counts itself as one of its neighbours. Leave out the middle of the
3x3 square: only the 8 cells around it count.

The smallest failing input found is this board, 3 wide and 3 high:

  input         expected      actual
     0  1  2       0  1  2       0  1  2
   0 .  .  .     0 .  .  .     0 .  .  .
   1 .  O  O     1 .  .  .     1 . [O][O]
   2 .  .  .     2 .  .  .     2 .  .  .

Brackets mark your wrong cells. The one at x=1, y=1 was alive with 1 live
neighbour, so it must die. (Expected is for dead edges: everything beyond the
board is dead.)`
	if got := report(r); got != want {
		t.Errorf("got:\n%s", got)
	}
	if got := r.JSON(); !strings.HasPrefix(got, `{"name":"trying","verdict":"fail","bug":"counts-itself",`) {
		t.Errorf("got %s", got)
	}
}

func TestACrashShowsOnlyTheStudentsTraceback(t *testing.T) {
	got := report(judged(t, shared(), source(t, "anna.py", "import not_there as m\ndef step(grid, new_grid):\n    m.go()\n")))
	if !strings.Contains(got, `File "anna.py", line 1`) || !strings.Contains(got, "No module named 'not_there'") || strings.Contains(got, "adapter") {
		t.Errorf("got:\n%s", got)
	}
}

func TestStudentsTextStaysText(t *testing.T) {
	entry := source(t, "a.py", `def c(p, r): raise Exception("\x1b[2J\x9b1m\u202e")`)
	entry.Name = "\x1b]0;title\a\u009b\nben"
	r := judged(t, shared(), entry)
	for _, shown := range []string{report(r), r.JSON(), strings.Join(summary([]Result{r}, Style{}), "\n")} {
		if strings.ContainsAny(shown, "\x1b\a\u009b\u202e") || strings.Contains(shown, "\nben") || !strings.Contains(shown, "ben") {
			t.Errorf("got %q", shown)
		}
	}
}

func TestCancelling(t *testing.T) {
	entry := source(t, "loop.py", "import time\ndef c(p, r): time.sleep(60)\n")
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := shared().All(ctx, []program.Entry{entry}, func(int) {}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestAnEntryCannotUseAnother(t *testing.T) {
	needIsolation(t)
	honest := student(t, "guarded.py")
	copycat := program.FileEntry(write(t, filepath.Join(filepath.Dir(honest), "copycat.py"),
		fmt.Sprintf("def step(grid, new_grid):\n    exec(open(%q).read().replace('width = 40', '').replace('height = 30', ''), globals())\n"+
			"    step(grid, new_grid)\n", honest)))
	checkResult(t, judged(t, shared(), copycat), "crash unknown")
	checkResult(t, judged(t, New(sandbox.Sandbox{}, patient), copycat), "pass dead")
}

func TestStateKeptBetweenCalls(t *testing.T) {
	r := judged(t, shared(), program.FileEntry(student(t, "counter.py", "r):\n    live = set(p or [])", "r, live=set()):\n    live |= set(p or [])")))
	if r.Verdict != Fail || !strings.Contains(r.Advice.Error(), "keeps something from one call to the next") {
		t.Errorf("got:\n%s", report(r))
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	entry := source(t, "a.py", "c = lambda p, r: p") // first, as it may skip the test
	defer func() {
		if cause := recover(); !strings.Contains(fmt.Sprint(cause), "no cases") {
			t.Errorf("recovered %v", cause)
		}
	}()
	j := New(box(), patient)
	j.forPlane = func() []cases.Case { panic("no cases") }
	_, _ = j.All(t.Context(), []program.Entry{entry}, func(int) {})
}

func TestProgressIsShownBeforeAnyEntryIsDone(t *testing.T) {
	entry := source(t, "loop.py", "import time\ndef c(p, r): time.sleep(600)\n")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var seen []int
	_, _ = shared().All(ctx, []program.Entry{entry}, func(done int) {
		seen = append(seen, done)
		cancel()
	})
	if seen[0] != 0 {
		t.Errorf("got %v", seen)
	}
}
