package analysis

import (
	"context"
	"errors"
	"math/big"

	"life/engine"
	"life/internal/words"
)

// Details are what takes a further look at a still life or an oscillator. The rest are zero.
type Details struct {
	Split Split
	// Rotor is the cells that change at some time, and Stator those that are always alive.
	Rotor, Stator engine.Grid
	// Heat is the mean number of cells that change from one generation to the next.
	Heat float64
}

// Detail fills in the Details of the report on g.
func (l Lab) Detail(ctx context.Context, g engine.Grid, r *Report) (err error) {
	switch r.Kind {
	case StillLife:
		r.Split, err = l.SplitStill(ctx, g)
		if _, pastLimit := errors.AsType[words.Sentence](err); pastLimit {
			r.Split, err = Split{}, nil
		}
	case Oscillator:
		var changes *big.Int
		r.Rotor, changes, err = l.differences(ctx, g, 1, r.Period)
		r.Stator = g.Minus(r.Rotor)
		r.Heat, _ = new(big.Rat).SetFrac(changes, big.NewInt(r.Period)).Float64()
	}
	return err
}

// differences compares each of so many generations with the one that comes lag later.
// It returns the cells that ever differ, and the number of differences in all.
func (l Lab) differences(ctx context.Context, g engine.Grid, lag, generations int64) (cells engine.Grid, total *big.Int, err error) {
	total = new(big.Int)
	earlier, later := l.start(g), l.start(g)
	err = later.advance(ctx, lag)
	for age := int64(0); age < generations && err == nil; age++ {
		differing := earlier.cells.Xor(later.cells)
		cells = cells.Union(differing)
		total.Add(total, differing.Population())
		l.report(age, generations)
		if err = earlier.advance(ctx, 1); err == nil {
			err = later.advance(ctx, 1)
		}
	}
	return cells, total, err
}

// maxFollowedPeriod is the longest period in which single cells are followed.
const maxFollowedPeriod = 1_000_000

// FullPeriod returns, of an oscillator with the given least period, the cells that repeat no sooner, and its rotor.
func (l Lab) FullPeriod(ctx context.Context, g engine.Grid, period int64) (full, rotor engine.Grid, err error) {
	if period > maxFollowedPeriod {
		return full, rotor, words.Of("nontrivial.too_long", "limit", maxFollowedPeriod)
	}
	rotor, _, err = l.differences(ctx, g, 1, period)
	full = rotor
	// Any shorter period of a cell divides the whole period over one of its primes.
	for rest, prime := period, int64(2); rest > 1 && err == nil; prime++ {
		if rest%prime != 0 {
			continue
		}
		for rest%prime == 0 {
			rest /= prime
		}
		var slower engine.Grid
		slower, _, err = l.differences(ctx, g, period/prime, period)
		full = full.Minus(full.Minus(slower))
	}
	return full, rotor, err
}
