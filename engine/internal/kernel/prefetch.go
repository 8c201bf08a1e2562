package kernel

import "unsafe"

const cacheLine = 64

// Prefetch asks for the items at the given places to be brought into the cache.
// Fetching many at once takes little longer than waiting for one.
func Prefetch[T any](items []T, places []uint32) {
	if len(places) == 0 {
		return
	}
	size := unsafe.Sizeof(items[0])
	for offset := uintptr(0); offset < size; offset += cacheLine {
		prefetchLines((*byte)(unsafe.Add(unsafe.Pointer(&items[0]), offset)), size, places)
	}
}
