// Package sandbox runs programs that are not trusted: in a scratch folder, with
// a bare environment, and under limits on time, memory and output. On Linux
// with bubblewrap they are also cut off from the network and from all files
// but those that they are given.
package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// The limits on every job.
const (
	DefaultMemory = 1 << 30  // bytes in use, by all its processes together
	maxProcesses  = 64       // at one time
	maxAnswer     = 16 << 20 // bytes of standard output for one answer
	maxStderr     = 64 << 20 // bytes of standard error for one answer
	maxFiles      = 64 << 20 // bytes in an isolated scratch folder, and in any one file
)

// A Sandbox starts jobs. The zero value applies the limits but does not
// isolate. It is safe for concurrent use.
type Sandbox struct {
	bubblewrap string // the program's path; empty where there is no isolation
	sizedTmpfs bool   // whether it knows --size, which came in version 0.7
	obstacle   string // why there is no isolation
}

// A Job is a command and what it may use. All paths are absolute.
type Job struct {
	Args     []string // the program and its arguments
	Env      []string // NAME=VALUE, on top of the bare environment
	Dir      string   // a folder to work in that outlasts the job; if empty, a fresh scratch folder
	Readable []string // files and folders to show besides the system's
	Writable []string // folders that it may change besides its own
	Hidden   []string // folders to hide even where they lie in a readable one
	Memory   int64    // in bytes; 0 means DefaultMemory
	// Watch is the time between looks at its memory, where hundreds run at once. 0 is as often as is cheap for a few.
	Watch time.Duration
}

// New returns a sandbox that isolates if this machine can.
func New(ctx context.Context) Sandbox {
	if runtime.GOOS != "linux" {
		return Sandbox{obstacle: "Isolation needs Linux with bubblewrap."}
	}
	path, err := exec.LookPath("bwrap")
	if err != nil {
		return Sandbox{obstacle: "Install bubblewrap to isolate it."}
	}
	for _, sized := range []bool{true, false} {
		s := Sandbox{bubblewrap: path, sizedTmpfs: sized}
		if _, err = s.Run(ctx, Job{Args: []string{"/bin/sh", "-c", ":"}}, nil, 10*time.Second); err == nil {
			return s
		}
	}
	reason := err.Error()
	if failure, ok := errors.AsType[*Failure](err); ok && failure.Stderr != "" {
		reason, _, _ = strings.Cut(failure.Stderr, "\n")
	}
	return Sandbox{obstacle: whyBubblewrapFails(os.DirFS("/"), reason)}
}

// Isolated reports whether jobs are cut off from the network and the user's files.
func (s Sandbox) Isolated() bool { return s.bubblewrap != "" }

// Warning returns what the user must be told before a job runs, or "".
func (s Sandbox) Warning() string {
	if s.Isolated() {
		return ""
	}
	return strings.TrimSpace("students' code is not isolated: it can read and change your files and use the network. " + s.obstacle)
}

// Run runs a job to its end with the given standard input, and returns its
// standard output. Where the job is to blame, the error is a *Failure.
func (s Sandbox) Run(ctx context.Context, job Job, input []byte, limit time.Duration) ([]byte, error) {
	p, err := s.Start(job)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	go func() {
		// A program is free to leave its input unread.
		_, _ = p.stdin.Write(input)
		_ = p.stdin.Close()
	}()
	if err := p.await(ctx, limit, nil); err != nil {
		return nil, err
	}
	if !p.cmd.ProcessState.Success() {
		return nil, p.failure(Ended, describeExit(p.cmd.ProcessState))
	}
	return p.stdout.take(), nil
}

// environment returns the bare environment of a job that works in home.
func environment(job Job, home string) []string {
	folders := []string{filepath.Dir(job.Args[0]), "/usr/local/bin", "/usr/bin", "/bin"}
	env := []string{"HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"}
	if runtime.GOOS == "windows" {
		root := os.Getenv("SystemRoot")
		folders = []string{folders[0], filepath.Join(root, "System32")}
		env = []string{"SystemRoot=" + root, "USERPROFILE=" + home, "TEMP=" + home, "TMP=" + home}
	}
	env = append(env, "PATH="+strings.Join(folders, string(filepath.ListSeparator)))
	return append(env, job.Env...)
}
