//go:build unix

package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"life/internal/words"
)

// A processTree is a job's first process and all that descend from it.
type processTree struct {
	leader int
	home   string // the job's folder, if it is not isolated
}

// limited returns the job's command line behind a shell that sets the limits
// which the kernel enforces. The one on memory is generous, because it counts
// what is only reserved too. It catches what is too sudden for the watch.
func limited(job Job) []string {
	const block = 512
	script := fmt.Sprintf(`{ ulimit -c 0; ulimit -f %d; ulimit -d %d; } 2>/dev/null; exec "$@"`,
		maxFiles/block, (job.Memory+DefaultMemory)>>10)
	return append([]string{"/bin/sh", "-c", script, "sh"}, job.Args...)
}

func (t *processTree) start(cmd *exec.Cmd, _ int64) error {
	// In a session of its own, the job cannot reach the terminal.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return err
	}
	t.leader = cmd.Process.Pid
	return nil
}

// end kills all that are left.
func (t *processTree) end() {
	_ = syscall.Kill(-t.leader, syscall.SIGKILL) // fails if none is left
	t.killDetached()
}

// describeExit completes "The program …" for one that has ended.
func describeExit(state *os.ProcessState) words.Sentence {
	status, _ := state.Sys().(syscall.WaitStatus)
	signal := status.Signal()
	// Bubblewrap, like a shell, reports a signal as an exit status.
	if code := state.ExitCode(); code > 128 && code < 128+32 {
		signal = syscall.Signal(code - 128)
	}
	if signal == syscall.SIGSEGV {
		return words.Of("ending.crashed", "cause", ErrBadAddress)
	}
	if signal > 0 {
		return words.Of("ending.crashed", "cause", signal)
	}
	return words.Of("ending.status", "status", state.ExitCode())
}
