package engine

import (
	"math/rand/v2"
	"sync/atomic"

	"life/engine/internal/kernel"
)

// Variants returns, by name, an engine for every algorithm with every set of
// kernels that this processor runs.
func Variants() map[string]*Engine {
	variants := map[string]*Engine{}
	for _, set := range kernel.Sets() {
		for _, algorithm := range []Algorithm{Auto, Tiles, HashLife} {
			variants[algorithm.String()+"/"+set.Name] = &Engine{Algorithm: algorithm, kernels: set}
		}
	}
	return variants
}

// Faulty returns an engine whose kernels panic once, on whichever goroutine
// calls them for the given time.
func Faulty(algorithm Algorithm, call int64) *Engine {
	var calls atomic.Int64
	count := func() {
		if calls.Add(1) == call {
			panic("a fault")
		}
	}
	sound := kernel.Sets()[0]
	faulty := *sound
	faulty.Scatter = func(b *kernel.Block, next, previous *kernel.Tile, columns uint64) (top, all, bottom uint64) {
		count()
		return sound.Scatter(b, next, previous, columns)
	}
	faulty.MiddleLeaf = func(b *kernel.Block, leaf *kernel.Leaf) {
		count()
		sound.MiddleLeaf(b, leaf)
	}
	return &Engine{Algorithm: algorithm, kernels: &faulty}
}

// LastAlgorithm returns the algorithm that ended the last Advance.
func (e *Engine) LastAlgorithm() Algorithm {
	if e.tiles != nil {
		return Tiles
	}
	return HashLife
}

// RandomTable returns a rule with no symmetry at all. About one neighbourhood in
// oneIn gives a live cell.
func RandomTable(random *rand.Rand, oneIn int) Rule {
	return newRule(tabulate(func(Neighbourhood) bool { return random.IntN(oneIn) == 0 }))
}

// ConwayExcept returns Life with the opposite result for one neighbourhood.
func ConwayExcept(odd Neighbourhood) Rule {
	return newRule(tabulate(func(n Neighbourhood) bool { return conway.Next(n) != (n == odd) }))
}
