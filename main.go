// Life is a shell for teaching Conway's Game of Life. See README.md.
package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"life/commands"
)

func main() {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	ctx, kill := untilKilled()
	self, _ := os.Executable() // without it, grade looks on the PATH

	life := commands.Program{Stdin: os.Stdin, Stdout: watch(os.Stdout, kill), Stderr: watch(os.Stderr, kill), Interrupts: interrupts, Executable: self}
	status := life.Run(ctx, os.Args[1:]...)
	if signalled, ok := errors.AsType[killed](context.Cause(ctx)); ok {
		status = int(signalled)
	}
	os.Exit(status)
}

// killed is the exit status for a fatal signal.
type killed int

func (killed) Error() string { return "killed by a signal" }

// untilKilled returns a context that ends at a fatal signal, or at kill. The running
// command then has a moment to tidy up before the process exits without it.
func untilKilled() (_ context.Context, kill func(syscall.Signal)) {
	ctx, cancel := context.WithCancelCause(context.Background())
	kill = func(by syscall.Signal) {
		cancel(killed(128 + by))
		time.AfterFunc(2*time.Second, func() { os.Exit(128 + int(by)) }) // Run has restored the terminal after one
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() { kill((<-signals).(syscall.Signal)) }()
	return ctx, kill
}

// watch has a closed pipe end the program through kill, and not at once. SIGPIPE
// itself cannot serve, as the pipe to a student's program raises it too.
func watch(output *os.File, kill func(syscall.Signal)) io.Writer {
	if info, err := output.Stat(); err != nil || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 {
		return output
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // children would inherit Ignore
	return pipe{output, kill}
}

type pipe struct {
	io.Writer
	kill func(syscall.Signal)
}

func (p pipe) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	if errors.Is(err, syscall.EPIPE) {
		p.kill(syscall.SIGPIPE)
	}
	return n, err
}
