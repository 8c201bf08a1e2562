//go:build !linux

package hashlife

// A region is room for a table without pointers. Here it is an ordinary slice
// that grows by append.
type region[T any] struct{ items []T }

func reserve[T any](int) *region[T] { return &region[T]{} }

func (r *region[T]) release() { r.items = nil }
