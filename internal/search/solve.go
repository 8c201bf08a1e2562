package search

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"github.com/crillab/gophersat/solver"

	"life/engine"
)

// solve returns the live cells of an answer, if there is one. It uses the
// encoding up, cannot be stopped, and must not run twice at once in a process.
func (e *encoding) solve(seed string) (alive []engine.Point, ok bool) {
	names := renaming(e.variables, seed)
	for _, clause := range e.clauses {
		for i, l := range clause {
			if l > 0 {
				clause[i] = names[l]
			} else {
				clause[i] = -names[-l]
			}
		}
	}
	problem := solver.ParseSliceNb(e.clauses, e.variables)
	e.clauses = nil
	sat := solver.New(problem)
	if sat.Solve() != solver.Sat {
		return nil, false
	}
	values := sat.Model()
	return slices.DeleteFunc(e.answer.cells(), func(p engine.Point) bool {
		l := e.answer[p]
		if l == yes || l == no {
			return l == no
		}
		name := names[l]
		return values[max(name, -name)-1] != (name > 0)
	}), true
}

// renaming returns the literal that the solver sees for each variable. The
// solver has no seed, but starts from the first variables and tries false first,
// so shuffling them and negating some leads it to another answer.
func renaming(variables int, seed string) []literal {
	names := make([]literal, variables+1)
	for i := range names {
		names[i] = i
	}
	if seed == "" {
		return names
	}
	random, used := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(seed)))), names[1:]
	random.Shuffle(variables, func(i, j int) { used[i], used[j] = used[j], used[i] })
	for i := range used {
		if random.IntN(4) == 0 {
			used[i] = -used[i]
		}
	}
	return names
}

// improve takes a search one stage on: from nothing to an answer or None, from an
// answer to one with fewer cells, and from None to GardenOfEden if that is so.
func (p Problem) improve(earlier Result) Result {
	rule := newRuleCases(p.Space.Rule)
	switch earlier.Outcome {
	case Found:
		return Result{Found, p.thin(rule, earlier.Cells)}
	case None:
		if _, ok := p.encodeUnbounded(rule).solve(""); !ok {
			return Result{Outcome: GardenOfEden}
		}
	default:
		if cells, ok := p.encode(rule).solve(p.Seed); ok {
			return Result{Found, cells}
		}
	}
	return Result{Outcome: None}
}
