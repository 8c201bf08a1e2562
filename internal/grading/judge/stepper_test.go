package judge

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"life/engine"
)

func stepperFor(t *testing.T, path string) *Stepper {
	t.Helper()
	s, err := shared().Stepper(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func gliderAt(x, y int64) engine.Grid {
	g, _ := engine.NewGrid([]engine.Point{{X: 1}, {X: 2, Y: 1}, {Y: 2}, {X: 1, Y: 2}, {X: 2, Y: 2}}...).Translate(engine.Point{X: x, Y: y})
	return g
}

func space(edges engine.Edges) engine.Space {
	return engine.Space{Rule: engine.Conway(), Edges: edges, Board: engine.Box(-3, 2, 6, 5)}
}

func TestAGliderFliesUnderEveryKindOfStepper(t *testing.T) {
	for _, name := range []string{"camp.py", "rows.py", "counter.py", "argv.py"} {
		got, done, err := stepperFor(t, student(t, name)).Advance(t.Context(), gliderAt(-2, 3), space(engine.Open), 16)
		if err != nil || done != 16 || !got.Equal(gliderAt(2, 7)) {
			t.Errorf("%s: at %v after %d generations, %v", name, got.Bounds(), done, err)
		}
	}
}

func TestAStepperGetsTheBoardAsItIs(t *testing.T) {
	// On a 6×5 torus a glider is home after 4·lcm(6, 5) generations.
	got, _, err := stepperFor(t, student(t, "written.py")).Advance(t.Context(), gliderAt(-2, 3), space(engine.Wrap), 120)
	if err != nil || !got.Equal(gliderAt(-2, 3)) {
		t.Errorf("at %v, %v", got.Bounds(), err)
	}
}

func TestAStepperFollowsEditsAndSurvivesCrashes(t *testing.T) {
	path := student(t, "guarded.py")
	right, _ := os.ReadFile(path)
	s, start := stepperFor(t, path), gliderAt(0, 3)
	advance := func(code string) (engine.Grid, int64, error) {
		write(t, path, code)
		return s.Advance(t.Context(), start, space(engine.Open), 4)
	}
	if got, _, err := advance("def step(grid, new_grid): pass"); err != nil || !got.Empty() {
		t.Errorf("the edit was missed: %v", err)
	}
	got, done, err := advance("calls = [1, 2]\ndef step(grid, new_grid): new_grid[0][0] = calls.pop() > 5")
	if err == nil || !strings.Contains(err.Error(), `"guarded.py", line 2`) || done != 0 || !got.Equal(start) {
		t.Errorf("a crash in the third generation gave %d generations and %v", done, err)
	}
	if got, _, err := advance(string(right)); err != nil || !got.Equal(gliderAt(1, 4)) {
		t.Errorf("the repair was missed: %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := s.Advance(ctx, start, space(engine.Open), 1e9); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, _, err := s.Advance(t.Context(), gliderAt(1e9, 1e9), space(engine.Open), 1); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("got %v", err)
	}
}
