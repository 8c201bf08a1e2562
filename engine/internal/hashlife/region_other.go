//go:build !linux

package hashlife

// A region is room for a table without pointers. Here it is an ordinary slice
// that grows by append.
type region[T any] struct{}

func reserve[T any](int) *region[T] { return &region[T]{} }

func (*region[T]) zeros(count int) []T { return make([]T, count) }

func (*region[T]) release() {}
