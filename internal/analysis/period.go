package analysis

import (
	"context"

	"life/engine"
)

// explainLimit is how far a pattern is followed one generation at a time, only to explain it.
const explainLimit = 2000

// BriefLimit returns the limit for an analysis that only serves an explanation.
func (l Lab) BriefLimit(g engine.Grid) int64 {
	if l.Space.Rule != engine.Conway() { // many rules explode
		return max(1, explainLimit/10/(1+effortFor(g)/10))
	}
	return max(1, explainLimit/(1+effortFor(g)/10))
}

// LeastPeriod returns the least period of g if that divides multiple, and otherwise 0.
func (l Lab) LeastPeriod(ctx context.Context, g engine.Grid, multiple int64) (int64, error) {
	isPeriod := func(n int64) (bool, error) {
		later, err := l.After(ctx, g, n)
		_, ok := l.repeats(g, later)
		return ok && err == nil, err
	}
	if ok, err := isPeriod(multiple); !ok {
		return 0, err
	}
	least := multiple
	for rest, factor := multiple, int64(2); rest > 1; factor++ {
		if factor*factor > rest {
			factor = rest
		}
		for ; rest%factor == 0; rest /= factor {
			ok, err := isPeriod(least / factor)
			if err != nil {
				return 0, err
			}
			if ok {
				least /= factor
			}
		}
	}
	return least, nil
}

// LastChange returns the fate of the cell at p when it last changes within n
// generations, and how many have passed by then. That is 0 if n is too many to follow.
func (l Lab) LastChange(ctx context.Context, g engine.Grid, p engine.Point, n int64) (last Fate, age int64, err error) {
	r := l.start(g)
	for i := int64(1); i <= n && n <= explainLimit && err == nil; i++ {
		if f := Explain(r.cells, l.Space, p); f.Alive != f.Next {
			last, age = f, i
		}
		err = r.advance(ctx, 1)
	}
	return last, age, err
}

// AnalyzeFlight is Analyze, except that between edges a pattern is a Spaceship
// if it completes one period there just as it would in the plane.
func (l Lab) AnalyzeFlight(ctx context.Context, g engine.Grid) (Report, error) {
	if l.unbounded() {
		return l.Analyze(ctx, g, 0)
	}
	c, ok, err := l.cycleWithoutEdges(ctx, g, min(maxGunPeriod, l.BriefLimit(g)))
	if err != nil {
		return Report{}, err
	}
	if ok && c.moves() {
		moved := list(c.cells)
		for i, p := range moved {
			moved[i], _ = l.Space.Locate(p.Add(c.shift))
		}
		if later, err := l.After(ctx, g, c.period); err != nil || later.Equal(engine.NewGrid(moved...)) {
			return Report{Kind: Spaceship, Period: c.period, Shift: c.shift, Proved: true}, err
		}
	}
	return l.Analyze(ctx, g, 0)
}
