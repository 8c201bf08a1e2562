package analysis

// A partition is the numbers below some n, in sets that can be joined and parted again.
type partition struct {
	parent, size []int
	joined       []int // the sets that have gone into others, in order
}

func newPartition(n int) *partition {
	p := &partition{parent: make([]int, n), size: make([]int, n)}
	for i := range n {
		p.parent[i], p.size[i] = i, 1
	}
	return p
}

// of returns the member that stands for the set of i.
func (p *partition) of(i int) int {
	for p.parent[i] != i {
		i = p.parent[i]
	}
	return i
}

func (p *partition) count() int { return len(p.parent) - len(p.joined) }

func (p *partition) join(a, b int) {
	a, b = p.of(a), p.of(b)
	if p.size[a] < p.size[b] {
		a, b = b, a
	}
	if a != b {
		p.parent[b], p.size[a], p.joined = a, p.size[a]+p.size[b], append(p.joined, b)
	}
}

// undoTo takes back all but the first n joins.
func (p *partition) undoTo(n int) {
	for len(p.joined) > n {
		b := p.joined[len(p.joined)-1]
		p.size[p.parent[b]] -= p.size[b]
		p.parent[b], p.joined = b, p.joined[:len(p.joined)-1]
	}
}
