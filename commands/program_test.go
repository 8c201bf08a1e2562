package commands_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"life/commands"
)

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestProgramStopsFromOutside(t *testing.T) {
	const endless = "repeat 1e15; echo on; end"
	interrupts := make(chan os.Signal, 1)
	life := commands.Program{Interrupts: interrupts, Stdout: writerFunc(func(p []byte) (int, error) {
		select {
		case interrupts <- os.Interrupt:
		default:
		}
		return len(p), nil
	})}
	if status := life.Run(t.Context(), "-c", endless); status != 130 {
		t.Errorf("an interrupt gave status %d", status)
	}

	ctx, cancel := context.WithCancel(t.Context())
	life = commands.Program{Stdout: writerFunc(func(p []byte) (int, error) {
		cancel()
		return len(p), nil
	})}
	if status := life.Run(ctx, "-c", endless); status != 130 {
		t.Errorf("the end of the context gave status %d", status)
	}
}

func TestLostOutputIsAnError(t *testing.T) {
	for _, args := range []string{"--help", "--version", "--man", "--completion zsh", "--coords 1,1", "cells"} {
		var stderr strings.Builder
		life := commands.Program{Stderr: &stderr, Stdout: writerFunc(func([]byte) (int, error) { return 0, errors.New("disk full") })}
		if status := life.Run(t.Context(), strings.Fields(args)...); status != 2 || !strings.Contains(stderr.String(), "disk full") {
			t.Errorf("%s: status %d, %q", args, status, &stderr)
		}
	}
}

func TestTabOnTheCommandLine(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("LIFE_PATH", "")
	if err := os.CopyFS(".", fstest.MapFS{"my class/a b.rle": {}, "analysis.life": {}}); err != nil {
		t.Fatal(err)
	}
	// The bar is where the shell's word starts.
	for line, want := range map[string]string{
		"life |--kee":              "--keep-going",
		"life |--ma":               "--man",
		"life |--tab":              "",
		"life --color |a":          "always|auto",
		"life --color=|n":          "never",
		"life |--completion=z":     "--completion=zsh",
		"life -c |":                "",
		"life --coords -1,2 |--r":  "--rounds",
		"life --coords 1,2 |an":    "",
		"life --safe |analy":       "analysis.life|analyze",
		"life --check |analy":      "analysis.life",
		"life glider |analy":       "analysis.life",
		"life |acor":               "acorn",
		"life |homew":              "homework",
		"life set edges |":         "border|cross-surface|cylinder|dead|klein|open|sphere|strip|wrap",
		"life save x |--cr":        "--crop",
		"life load lib:|acor":      "acorn",
		"life load |my":            "my class/",
		`life load |my\ class/`:    "my class/a b.rle",
		`life load "my class/|a b`: "a b.rle",
		"|li":                      "",
	} {
		kept, word, _ := strings.Cut(line, "|")
		var out strings.Builder
		status := commands.Program{Stdout: &out, Stderr: &out}.Run(t.Context(), "--tab-kept="+kept, "--tab-word="+word)
		if got := strings.ReplaceAll(strings.TrimSuffix(out.String(), "\n"), "\n", "|"); status != 0 || got != want {
			t.Errorf("%s: status %d and %q, want %q", line, status, got, want)
		}
	}
}
