package main

import (
	"os"
	"runtime/debug"
	"syscall"
)

// forgetPeakMemory makes this process small, because Linux starts a child's
// peak at its parent's.
func forgetPeakMemory() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // without it, small peaks read too high
}

func peakMemory(p *os.ProcessState) int64 {
	return int64(p.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it has 32 bits on some processors
}
