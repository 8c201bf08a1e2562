//go:build unix

package live

import (
	"context"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"

	"life/engine"
	"life/internal/system/term"
	"life/internal/view/render"
	"life/internal/workspace"
	"life/internal/world"
)

// The view's keys are tested through the whole program, in internal/e2e. These
// tests need what cannot be had from outside: a bug, and a terminal that is stuck.

// testHost returns a host on a pseudo-terminal, that terminal's other end, and a
// function that ends the program's side.
func testHost(t testing.TB) (host Host, master *os.File, hangUp func()) {
	t.Helper()
	t.Setenv("TERM", "xterm")
	master, slave, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = master.Close() })
	host = Host{Workspace: workspace.New(), Terminal: term.Open(slave, slave)}
	host.Delay, host.Palette = 0, render.NewPalette("dark", true)
	return host, master, func() { _, _ = slave.WriteString("\x00") }
}

// record returns all that is written to the terminal up to the hang-up.
func record(master io.Reader) <-chan string {
	recorded := make(chan string, 1)
	go func() {
		var all strings.Builder
		buffer := make([]byte, 1<<16)
		for !strings.HasSuffix(all.String(), "\x00") {
			n, err := master.Read(buffer)
			if all.Write(buffer[:n]); err != nil {
				break
			}
		}
		recorded <- all.String()
	}()
	return recorded
}

type stepperFunc func(engine.Grid)

func (f stepperFunc) Advance(_ context.Context, g engine.Grid, _ engine.Space, n int64) (engine.Grid, int64, error) {
	f(g)
	return g, n, nil
}

func TestAPanicLeavesTheFullScreen(t *testing.T) {
	host, master, hangUp := testHost(t)
	recorded := record(master)
	host.Counts = func(*world.State) render.Overlay { panic("bug") }
	view := New(host)
	_, _ = master.WriteString("c")
	func() {
		defer func() {
			if fault := recover(); fault != "bug" {
				t.Errorf("recovered %v", fault)
			}
		}()
		_ = view.Open(context.Background())
	}()
	hangUp()
	if output := <-recorded; !strings.HasSuffix(output, "\x1b[?25h\x1b[?1049l\x00") {
		t.Errorf("the output ends in %q", output[max(len(output)-50, 0):])
	}
}

func TestAPanicInAStepIsAnError(t *testing.T) {
	host, master, hangUp := testHost(t)
	defer hangUp()
	record(master)
	host.World.Stepper = stepperFunc(func(engine.Grid) { panic("bug") })
	view := New(host)
	view.Play(1)
	if err := view.Open(context.Background()); err == nil || !strings.Contains(err.Error(), "bug") {
		t.Errorf("got %v", err)
	}
}

func TestAStuckTerminalHoldsUpNeitherStepsNorKeys(t *testing.T) {
	host, master, hangUp := testHost(t)
	defer hangUp()
	// One frame of this size is more than a pseudo-terminal buffers.
	if err := pty.Setsize(master, &pty.Winsize{Cols: 1000, Rows: 400}); err != nil {
		t.Fatal(err)
	}
	host.Cell = render.Size1
	done := make(chan string, 10)
	host.Observer = func(a workspace.Action) { done <- a.Command }
	view := New(host)
	closed := make(chan error)
	go func() { closed <- view.Open(context.Background()) }()
	for _, want := range []string{"step 1", "step 1", "back 1"} {
		_, _ = master.WriteString(map[string]string{"step 1": "n", "back 1": "b"}[want])
		if got := <-done; got != want {
			t.Errorf("did %q, want %q", got, want)
		}
	}
	record(master)
	_, _ = master.WriteString("q")
	if err := <-closed; err != nil {
		t.Error(err)
	}
}
