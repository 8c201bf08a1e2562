package search

import (
	"slices"
)

// A literal is a variable's number, negated where it must be false, as in
// DIMACS. Two values that are no variable stand for what is known already.
type literal = int

const (
	yes literal = 1 << 30
	no          = -yes
)

// A formula holds if each of its clauses has a true literal.
type formula struct {
	variables int
	clauses   [][]literal
}

func (f *formula) variable() literal {
	f.variables++
	return f.variables
}

// require adds a clause, less what is known. On a tiny torus a cell is its own
// neighbour, so a variable may come twice.
func (f *formula) require(anyOf ...literal) {
	clause := make([]literal, 0, len(anyOf))
	for _, l := range anyOf {
		switch {
		case l == yes || slices.Contains(clause, -l):
			return
		case l != no && !slices.Contains(clause, l):
			clause = append(clause, l)
		}
	}
	f.clauses = append(f.clauses, clause)
}

// either returns a literal that is true if a or b is.
func (f *formula) either(a, b literal) literal {
	if a == no {
		return b
	}
	union := f.variable()
	f.require(union, -a)
	f.require(union, -b)
	f.require(-union, a, b)
	return union
}

// differing returns a literal that can be true only if a and b differ.
func (f *formula) differing(a, b literal) literal {
	differ := f.variable()
	f.require(-differ, a, b)
	f.require(-differ, -a, -b)
	return differ
}

// atMost lets no more than n of the literals be true.
func (f *formula) atMost(n int, literals []literal) {
	counted := f.count(literals, n+1)
	if len(counted) > n {
		f.require(-counted[n])
	}
}

// count returns literals, no more than limit, of which the first k are true if k of the given ones are.
func (f *formula) count(literals []literal, limit int) []literal {
	if len(literals) <= 1 {
		return literals
	}
	half := len(literals) / 2
	left := append([]literal{yes}, f.count(literals[:half], limit)...)
	right := append([]literal{yes}, f.count(literals[half:], limit)...)
	sum := make([]literal, min(len(literals), limit))
	for i := range sum {
		sum[i] = f.variable()
	}
	for i, a := range left {
		for j, b := range right {
			if i+j > 0 && i+j <= len(sum) {
				f.require(-a, -b, sum[i+j-1])
			}
		}
	}
	return sum
}
