//go:build !linux

package hashlife

// A region is room for a table without pointers. Here it is an ordinary slice
// that is copied to grow.
type region[T any] struct{}

func reserve[T any](int) *region[T] { return &region[T]{} }

func (*region[T]) extend(items []T, count int) []T { return copied(items, count) }

func (*region[T]) wipe(items []T, from int) { clear(items[from:]) }

func (*region[T]) release() {}
