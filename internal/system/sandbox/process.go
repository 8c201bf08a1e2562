package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"life/internal/words"
)

// A Cause is the way in which a job failed.
type Cause int

// The causes of failure.
const (
	Ended     Cause = iota // by itself: with an error, or without answering
	TimedOut               // it was stopped at the time limit
	OverLimit              // it was stopped at a limit on memory, processes or output
)

// ErrBadAddress is among the causes of a Failure if the job used memory that is not its own.
var ErrBadAddress = errors.New("segmentation fault")

// A Failure is an error for which the job is to blame.
type Failure struct {
	Cause  Cause
	What   words.Sentence // completes "The program …"
	Status int            // its exit status, or -1 after a signal
	Stderr string         // the start and the end of its standard error
}

func (f *Failure) Error() string { return "the program " + f.What.Error() }

// A Process is a running job that answers a line with a line. It is not for
// concurrent use.
type Process struct {
	cmd     *exec.Cmd
	tree    processTree
	scratch string // a folder to remove at the end
	stdin   io.WriteCloser
	stdout  answers
	stderr  errorOutput
	excess  chan words.Sentence // the first limit that the job passed
	done    chan struct{}       // closed when all its processes are gone and all output is read
}

// Start starts a job, which the caller must Close.
func (s Sandbox) Start(job Job) (*Process, error) {
	job.Memory = cmp.Or(job.Memory, DefaultMemory)
	p := &Process{excess: make(chan words.Sentence, 1), done: make(chan struct{})}
	p.stdout = answers{line: make(chan struct{}, 1), overflow: p.exceeded}
	p.stderr = errorOutput{overflow: p.exceeded}

	args, home := limited(job), cmp.Or(job.Dir, isolatedScratch)
	if s.Isolated() {
		args = s.isolate(job, home, args)
	} else if job.Dir == "" {
		var err error
		if p.scratch, err = os.MkdirTemp("", "life-scratch-"); err != nil {
			return nil, err
		}
		home = p.scratch
	}
	p.cmd = exec.Command(args[0], args[1:]...)
	p.cmd.Env = environment(job, home)
	if !s.Isolated() {
		p.cmd.Dir = home
		p.tree.home = home
	}
	if err := p.launch(job.Memory, cmp.Or(job.Watch, watchInterval)); err != nil {
		removeAll(p.scratch)
		return nil, fmt.Errorf("cannot start %s: %w", job.Args[0], err)
	}
	return p, nil
}

func (p *Process) launch(memory int64, watch time.Duration) (err error) {
	if p.stdin, err = p.cmd.StdinPipe(); err != nil {
		return err
	}
	// With pipes of its own making, exec would wait for every child that holds them.
	var copying sync.WaitGroup
	var readers []*os.File
	for stream, sink := range map[*io.Writer]io.Writer{&p.cmd.Stdout: &p.stdout, &p.cmd.Stderr: &p.stderr} {
		r, w, err := os.Pipe()
		if err != nil {
			return err
		}
		defer func() { _ = w.Close() }()
		*stream, readers = w, append(readers, r)
		copying.Go(func() {
			_, _ = io.Copy(sink, r) // ends when the pipe does
			_ = r.Close()
		})
	}
	if err := p.tree.start(p.cmd, memory); err != nil {
		return err
	}
	go func() {
		p.supervise(memory, watch)
		p.tree.end()
		// Without isolation a child may have got away, and still hold the pipes.
		giveUp := time.AfterFunc(2*time.Second, func() {
			for _, r := range readers {
				_ = r.Close()
			}
		})
		copying.Wait()
		giveUp.Stop()
		close(p.done)
	}()
	return nil
}

// supervise watches what the job uses until its first process ends.
func (p *Process) supervise(memory int64, watch time.Duration) {
	ended := make(chan struct{})
	go func() {
		_ = p.cmd.Wait() // how it ended is in ProcessState
		close(ended)
	}()
	tick := time.NewTicker(watch)
	defer tick.Stop()
	for {
		select {
		case <-ended:
			return
		case <-tick.C:
		}
		switch used, processes := p.tree.usage(); {
		case processes > maxProcesses:
			p.exceeded(words.Of("ending.processes", "most", maxProcesses))
		case used > memory:
			p.exceeded(words.Of("ending.memory", "most", memory>>20))
		}
	}
}

func (p *Process) exceeded(what words.Sentence) {
	select {
	case p.excess <- what:
		_ = p.cmd.Process.Kill() // fails only if it has ended already
	default:
	}
}

// Ask sends a line and returns the line that answers it. After an error the
// process has ended. Where the job is to blame, the error is a *Failure.
func (p *Process) Ask(ctx context.Context, line []byte, limit time.Duration) ([]byte, error) {
	p.stderr.take()
	// If the write fails, the process has ended, and await reports that.
	go func() { _, _ = p.stdin.Write(append(line, '\n')) }()
	if err := p.await(ctx, limit, p.stdout.line); err != nil {
		return nil, err
	}
	if answer := p.stdout.take(); len(answer) > 0 {
		return answer, nil
	}
	p.Close()
	return nil, p.failure(Ended, describeExit(p.cmd.ProcessState))
}

// Tell sends a line that has no answer. It may be called while Ask waits.
func (p *Process) Tell(line []byte) {
	go func() { _, _ = p.stdin.Write(append(line, '\n')) }() // Ask reports a process that has ended
}

// await returns nil when ready delivers or the job ends within its limits.
// Otherwise it ends the job.
func (p *Process) await(ctx context.Context, limit time.Duration, ready <-chan struct{}) error {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	select {
	case <-ready:
		return nil
	case <-p.done:
		if len(p.excess) > 0 {
			return p.failure(OverLimit, words.Of("ending.stopped", "excess", <-p.excess))
		}
		return nil
	case <-timer.C:
		p.Close()
		return p.failure(TimedOut, words.Of("ending.slow", "seconds", limit.Seconds()))
	case <-ctx.Done():
		p.Close()
		return ctx.Err()
	}
}

func (p *Process) failure(cause Cause, what words.Sentence) *Failure {
	return &Failure{Cause: cause, What: what, Status: p.cmd.ProcessState.ExitCode(), Stderr: strings.TrimRight(p.stderr.take(), " \r\n")}
}

// DropFolder removes the scratch folder of a job that writes nothing, so that none stays behind if
// this program is killed. The job goes on seeing it as empty. Windows keeps it until Close.
func (p *Process) DropFolder() {
	if os.Remove(p.scratch) == nil {
		p.scratch = ""
	}
}

// Close ends the job with all its processes, and removes its scratch folder.
func (p *Process) Close() {
	_ = p.cmd.Process.Kill() // fails only if it has ended already
	<-p.done
	removeAll(p.scratch)
}

// removeAll removes a scratch folder, even if the job has locked parts of it.
func removeAll(folder string) {
	if folder == "" || os.RemoveAll(folder) == nil {
		return
	}
	_ = os.Chmod(folder, 0o700)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if entry.IsDir() {
			removeAll(folder + string(os.PathSeparator) + entry.Name())
		}
	}
	_ = os.RemoveAll(folder) // what still resists is left to the system's own clearing up
}
