package addressspace

import (
	"fmt"
	"math"
	"os"

	"golang.org/x/sys/unix"
)

// Left returns the bytes that are left, or math.MaxInt64 if there is no limit.
func Left() int64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur > math.MaxInt64 {
		return math.MaxInt64
	}
	// Go reserves over a gigabyte before it has used any. Without /proc that goes uncounted.
	var pages int64
	statm, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(statm), &pages)
	return int64(limit.Cur) - pages*int64(os.Getpagesize())
}
