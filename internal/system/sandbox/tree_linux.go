package sandbox

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const watchInterval = 25 * time.Millisecond

func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// usage returns the tree's memory in bytes and its number of processes. It
// stops counting above maxProcesses. Errors are ignored throughout: they mean
// that a process has just ended.
func (t *processTree) usage() (memory int64, processes int) {
	queue := []string{strconv.Itoa(t.leader)}
	for i := 0; i < len(queue) && len(queue) <= maxProcesses; i++ {
		folder := "/proc/" + queue[i]
		var size, resident int64
		statm, _ := os.ReadFile(folder + "/statm")
		_, _ = fmt.Sscan(string(statm), &size, &resident)
		memory += resident * int64(os.Getpagesize())
		threads, _ := os.ReadDir(folder + "/task")
		for _, thread := range threads {
			children, _ := os.ReadFile(folder + "/task/" + thread.Name() + "/children")
			queue = append(queue, strings.Fields(string(children))...)
		}
	}
	return memory, len(queue)
}

// killDetached kills the children that left the process group. They are known by
// the job's own folder in their environment. An isolated job has none: its
// processes end with their namespace.
func (t *processTree) killDetached() {
	if t.home == "" {
		return
	}
	mark := []byte("TMPDIR=" + t.home + "\x00")
	const sweeps = 10 // one may start another during a sweep
	for range sweeps {
		found := false
		entries, _ := os.ReadDir("/proc")
		for _, entry := range entries {
			pid, err := strconv.Atoi(entry.Name())
			if err != nil || pid == t.leader {
				continue
			}
			if env, _ := os.ReadFile("/proc/" + entry.Name() + "/environ"); bytes.Contains(env, mark) {
				found = syscall.Kill(pid, syscall.SIGKILL) == nil || found
			}
		}
		if !found {
			return
		}
	}
}
