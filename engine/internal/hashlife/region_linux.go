package hashlife

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A region is room for a table without pointers.
//
// On Linux it is mapped outside Go's heap. It then grows without being copied,
// goes back to the system the moment it is released, and can have huge pages,
// without which nearly every look-up in a large table also misses the TLB.
type region[T any] struct {
	items   []T
	mapping []byte
	cleanup runtime.Cleanup
}

const (
	leastMapping = 128 << 10
	// smallPages is the part of a region that is not worth huge pages: the TLB
	// copes with it, and they are dearer to obtain.
	smallPages = 2 << 20
)

// reserve returns a region for up to count items.
func reserve[T any](count int) *region[T] {
	r := &region[T]{}
	size := count * int(unsafe.Sizeof(r.items[0]))
	if size < leastMapping {
		return r
	}
	mapping, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON|unix.MAP_NORESERVE)
	if err != nil {
		return r // the heap will have to do
	}
	if size > smallPages {
		_ = unix.Madvise(mapping[smallPages:], unix.MADV_HUGEPAGE) // only a hint
	}
	r.items, r.mapping = unsafe.Slice((*T)(unsafe.Pointer(&mapping[0])), count), mapping
	r.cleanup = runtime.AddCleanup(r, unmap, mapping)
	return r
}

// extend returns the region's items, so far as they exist, and then zeros up to count.
func (r *region[T]) extend(items []T, count int) []T {
	if count > len(r.items) {
		defer r.release()
		return copied(items, count)
	}
	return r.items[:count]
}

// wipe zeroes items, which extend returned, from a place on, and gives their
// pages back to the system.
func (r *region[T]) wipe(items []T, from int) {
	if r.mapping != nil {
		size, page := int(unsafe.Sizeof(items[0])), unix.Getpagesize()
		start := (from*size + page - 1) / page * page
		if start < len(items)*size && unix.Madvise(r.mapping[start:], unix.MADV_DONTNEED) == nil {
			items = items[:start/size]
		}
	}
	clear(items[from:])
}

// release frees the region, whose items must not be used again.
func (r *region[T]) release() {
	if r != nil && r.mapping != nil {
		r.cleanup.Stop()
		unmap(r.mapping)
		*r = region[T]{}
	}
}

func unmap(mapping []byte) { _ = unix.Munmap(mapping) } // it fails only for what was never mapped
