package commands

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"life/internal/cli"
	"life/internal/system/term"
	"life/internal/system/text"
	"life/shell"
)

// A Program is life, run inside the calling process. It shares that process's
// current folder and environment. The zero Program has no input and discards
// its output.
type Program struct {
	// Where these are the *os.File of a terminal, there are colours and a prompt.
	// A terminal whose keys have been read stays in use until the process ends.
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// Interrupts has the effect of Ctrl-C: each value stops the running command.
	Interrupts <-chan os.Signal

	// Executable is the life binary that grade starts to mark each answer. By
	// default it is looked for on the PATH.
	Executable string
}

// Run does what life does with the given arguments, starting from an empty
// world, and returns the exit status. When ctx ends it stops with 130, as if
// interrupted, and restores the terminal within a second even if a command is stuck.
func (p Program) Run(ctx context.Context, args ...string) int {
	o, err := cli.Parse(args, isCommand)
	s := newSession(p, o)
	defer s.terminal.Close()
	defer s.close()
	if err != nil {
		fmt.Fprintf(s.program.Stderr, "life: %s\n", text.Printable(s.Language.Explain(err)))
		return shell.Status(err)
	}
	done := make(chan struct{})
	defer close(done)
	go p.relay(ctx, s.terminal, done)
	status := s.start(ctx, o)
	if ctx.Err() != nil {
		return shell.Status(context.Canceled)
	}
	return status
}

func (p Program) withDefaults() Program {
	if p.Stdin == nil {
		p.Stdin = strings.NewReader("")
	}
	if p.Stdout == nil {
		p.Stdout = io.Discard
	}
	if p.Stderr == nil {
		p.Stderr = io.Discard
	}
	p.Executable = cmp.Or(p.Executable, "life")
	return p
}

// relay passes interrupts and the end of ctx on to the terminal, until done.
func (p Program) relay(ctx context.Context, terminal *term.Terminal, done <-chan struct{}) {
	for interrupts := p.Interrupts; ; {
		select {
		case _, open := <-interrupts:
			if open {
				terminal.Interrupt()
			} else {
				interrupts = nil
			}
		case <-ctx.Done():
			time.AfterFunc(time.Second, terminal.Close)
			return
		case <-done:
			return
		}
	}
}

// fileOf returns the file behind a stream, or nil, which is no terminal.
func fileOf(stream any) *os.File {
	file, _ := stream.(*os.File)
	return file
}

// stdinIsTyped reports whether standard input is a terminal.
func (s *session) stdinIsTyped() bool { return term.IsTerminal(fileOf(s.program.Stdin)) }
