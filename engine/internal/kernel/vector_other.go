//go:build !amd64 || purego

package kernel

import "unsafe"

func vectorSets() []*Set { return nil }

// prefetchLines reads the bytes, in a loop so short that many reads are under
// way at once. Without the result, or inlined, they would be optimised away.
//
//go:noinline
//go:norace
func prefetchLines(base *byte, size uintptr, places []uint32) (sum byte) {
	for _, place := range places {
		sum += *(*byte)(unsafe.Add(unsafe.Pointer(base), uintptr(place)*size))
	}
	return sum
}
