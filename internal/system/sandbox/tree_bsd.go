//go:build unix && !linux

package sandbox

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const watchInterval = 250 * time.Millisecond

// Only Linux can tie a process to its parent, or find one that left its group.
func dieWithParent(*syscall.SysProcAttr) {}
func (*processTree) killDetached()       {}

// usage returns the process group's memory in bytes and its number of processes.
func (t *processTree) usage() (memory int64, processes int) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	for line := range strings.Lines(string(table)) {
		var group int
		var kilobytes int64
		if _, err := fmt.Sscan(line, &group, &kilobytes); err == nil && group == t.leader {
			memory += kilobytes << 10
			processes++
		}
	}
	return memory, processes
}
