package commands

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"life/engine"
	"life/internal/cli"
)

type faultyStepper struct{}

func (faultyStepper) Advance(context.Context, engine.Grid, engine.Space, int64) (engine.Grid, int64, error) {
	panic("planted")
}

func TestTheWorldSurvivesAPanic(t *testing.T) {
	var stdout, stderr strings.Builder
	typed := "toggle 1,1 2,1\ntoggle 3,1\nrepeat 2; step; end\ncells\nundo\ncells\n"
	s := newSession(Program{Stdin: strings.NewReader(typed), Stdout: &stdout, Stderr: &stderr}, cli.Options{})
	s.World.Stepper = faultyStepper{}
	if err := s.shell.Interact(context.Background(), s.console, "life", nil); err != nil {
		t.Fatal(err)
	}
	if want := "error: step has hit a bug in life itself: planted (commands/survive_test.go:"; !strings.HasPrefix(stderr.String(), want) {
		t.Errorf("reported %q, want %q", &stderr, want)
	}
	if want := "1,1 2,1 3,1\n1,1 2,1\n"; stdout.String() != want {
		t.Errorf("printed %q, want %q", &stdout, want)
	}
}

// FuzzCommands starts from the examples in the help, and runs each script in safe mode.
func FuzzCommands(f *testing.F) {
	for _, command := range allCommands(testSession(f, io.Discard)) {
		for _, example := range command.Examples {
			f.Add(example)
		}
	}
	f.Fuzz(func(t *testing.T, script string) {
		ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
		defer cancel()
		var stderr strings.Builder
		Program{Stderr: &stderr}.Run(ctx, "--safe", "--keep-going", "-c", "set memory 16", "-c", script)
		if strings.Contains(stderr.String(), "has hit a bug") && !strings.Contains(script, "bug") {
			t.Error(&stderr)
		}
	})
}
