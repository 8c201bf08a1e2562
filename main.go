// Life is a shell for teaching Conway's Game of Life. See README.md.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"life/commands"
)

func main() {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	ctx := untilKilled()
	self, _ := os.Executable() // without it, grade looks on the PATH

	life := commands.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Interrupts: interrupts, Executable: self}
	status := life.Run(ctx, os.Args[1:]...)
	if signalled, ok := errors.AsType[killed](context.Cause(ctx)); ok {
		status = int(signalled)
	}
	os.Exit(status)
}

// killed is the exit status for a fatal signal.
type killed int

func (killed) Error() string { return "killed by a signal" }

// untilKilled returns a context that a fatal signal ends. The running command
// then has a moment to tidy up before the process exits without it.
func untilKilled() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		status := killed(128 + (<-signals).(syscall.Signal))
		cancel(status)
		time.Sleep(2 * time.Second) // Run has restored the terminal after one
		os.Exit(int(status))
	}()
	return ctx
}
