package analysis

import (
	"context"
	"fmt"
	"math/big"

	"life/engine"
	"life/internal/system/text"
)

// The checks in this file return "" if the pattern passes, and otherwise say in
// terms of cells why it does not. The pattern is at generation now.

// MaxPeriod is the greatest period that can be checked.
const MaxPeriod = 1_000_000_000

// explainLimit is how far a miss is followed one generation at a time.
const explainLimit = 2000

// CheckStill checks that g is a still life.
func (l Lab) CheckStill(ctx context.Context, g engine.Grid) (miss string, err error) {
	if g.Empty() {
		return "not still: the world is empty, and a still life has live cells", nil
	}
	next, err := l.after(ctx, g, 1)
	if err != nil || next.Equal(g) {
		return "", err
	}
	miss = "not still: " + Explain(g, l.Space, firstDifference(g, next)).String()
	switch others := new(big.Int).Sub(g.Xor(next).Population(), big.NewInt(1)); {
	case others.Sign() == 0:
	case others.Cmp(big.NewInt(1)) == 0:
		miss += ", and 1 other cell changes too"
	default:
		miss += fmt.Sprintf(", and %v other cells change too", others)
	}
	return miss, nil
}

// firstDifference returns a cell in which two grids differ: if it can, one of the
// first grid, since a cell that is drawn is easier to find than one that is not.
func firstDifference(g, h engine.Grid) engine.Point {
	differences := g.Minus(h)
	if differences.Empty() {
		differences = h.Minus(g)
	}
	var first engine.Point
	for first = range differences.Cells(differences.Bounds()) {
		break
	}
	return first
}

// CheckPeriod checks that g has its shape again after period generations and no
// sooner. A spaceship passes too.
func (l Lab) CheckPeriod(ctx context.Context, g engine.Grid, now, period int64) (miss string, err error) {
	prefix := fmt.Sprintf("not of period %d: ", period)
	if g.Empty() && !l.fillsVacuum() {
		return prefix + "the world is empty", nil
	}
	least, err := l.leastPeriod(ctx, g, period)
	switch {
	case err != nil || least == period:
		return "", err
	case least == 1:
		if c, _, err := l.findCycle(ctx, g, 1); err != nil || !c.moves() {
			return prefix + "no cell ever changes, so it is a still life", err
		}
		fallthrough
	case least > 0:
		return prefix + "it already repeats after " + text.Count(least, "generation"), nil
	}
	difference, err := l.explainDifference(ctx, g, now, period)
	if err != nil {
		return "", err
	}
	r, err := l.Analyze(ctx, g, l.briefLimit(g))
	if r.Kind != Unknown {
		difference += "; the pattern " + r.Summary(now)
	}
	return prefix + difference, err
}

// briefLimit returns the limit for an analysis that only serves an explanation.
func (l Lab) briefLimit(g engine.Grid) int64 {
	if l.Space.Rule != engine.Conway() { // many rules explode
		return max(1, explainLimit/10/(1+effortFor(g)/10))
	}
	return max(1, explainLimit/(1+effortFor(g)/10))
}

// leastPeriod returns the least period of g if that divides multiple, and otherwise 0.
func (l Lab) leastPeriod(ctx context.Context, g engine.Grid, multiple int64) (int64, error) {
	isPeriod := func(n int64) (bool, error) {
		later, err := l.after(ctx, g, n)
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

// explainDifference names a cell that is not the same n generations on, and says what happens to it.
func (l Lab) explainDifference(ctx context.Context, g engine.Grid, now, n int64) (string, error) {
	later, err := l.after(ctx, g, n)
	if err != nil {
		return "", err
	}
	p := firstDifference(g, later)
	state := "alive"
	if g.Alive(p) {
		state = "dead"
	}
	difference := fmt.Sprintf("after %s %v is %s", text.Count(n, "generation"), p, state)
	if n > explainLimit {
		return difference, nil
	}
	var cause string
	r := l.start(g)
	for age := range n {
		if f := Explain(r.cells, l.Space, p); f.Alive != f.Next {
			cause = fmt.Sprintf(" (it %s in generation %d)", f.phrase(), now+age+1)
		}
		if err := r.advance(ctx, 1); err != nil {
			return "", err
		}
	}
	return difference + cause, nil
}

// CheckOscillator checks that g changes and comes back to the same place. With
// a period other than 0, that must be its least.
func (l Lab) CheckOscillator(ctx context.Context, g engine.Grid, now, period int64) (miss string, err error) {
	if period > 0 {
		if miss, err := l.CheckPeriod(ctx, g, now, period); miss != "" || err != nil {
			return miss, err
		}
		later, err := l.after(ctx, g, period)
		if err != nil || later.Equal(g) && period > 1 {
			return "", err
		}
	}
	r, err := l.Analyze(ctx, g, period)
	if err != nil || r.Kind == Oscillator {
		return "", err
	}
	return l.explainKind(ctx, "not an oscillator", g, now, r)
}

// CheckGrowth checks that g is proved to grow for ever.
func (l Lab) CheckGrowth(ctx context.Context, g engine.Grid, now int64) (miss string, err error) {
	r, err := l.Analyze(ctx, g, 0)
	switch {
	case err != nil || r.Kind == Grows && r.Proved:
		return "", err
	case r.Kind == Grows:
		return "the pattern " + r.Summary(now) + ", but that is only observed, not proved", nil
	}
	return "expected growth for ever, but the pattern " + r.Summary(now), nil
}

// CheckSpaceship checks that g is a spaceship and, unless shift is nil, that it
// moves so far in its period. On a torus it must be one that would fly in the plane.
func (l Lab) CheckSpaceship(ctx context.Context, g engine.Grid, now int64, shift *engine.Point) (miss string, err error) {
	c, flies, err := l.flight(ctx, g)
	if err != nil {
		return "", err
	}
	if !flies {
		r, err := l.Analyze(ctx, g, 0)
		if err != nil {
			return "", err
		}
		if r.Kind != Spaceship {
			return l.explainKind(ctx, "not a spaceship", g, now, r)
		}
		c = cycle{g, r.Period, r.Shift}
	}
	if shift != nil && *shift != c.shift {
		return fmt.Sprintf("not a spaceship that moves by %v: it moves by %v (%s) %s", *shift, c.shift, Direction(c.shift), every(c.period)), nil
	}
	return "", nil
}

// flight returns the cycle of a spaceship on a board with edges, if it completes
// one period there just as it would in the plane.
func (l Lab) flight(ctx context.Context, g engine.Grid) (c cycle, ok bool, err error) {
	if l.Space.Edges == engine.Open || l.fillsVacuum() || g.Empty() || !atMost(g, maxCodeCells) {
		return c, false, nil
	}
	c, ok, err = l.inPlane().findCycle(ctx, engine.NewGrid(unwrap(l.Space, list(g))...), min(maxGunPeriod, l.briefLimit(g)))
	if !ok || !c.moves() {
		return c, false, err
	}
	moved := list(c.cells)
	for i := range moved {
		if moved[i] = moved[i].Add(c.shift); l.Space.Edges == engine.Wrap {
			moved[i] = wrap(moved[i], l.Space.Board)
		}
	}
	later, err := l.after(ctx, g, c.period)
	return c, err == nil && later.Equal(engine.NewGrid(moved...)), err
}

// explainKind says what g is instead and, if it never comes back, how it starts to change.
func (l Lab) explainKind(ctx context.Context, prefix string, g engine.Grid, now int64, r Report) (string, error) {
	miss := prefix + ": the pattern " + r.Summary(now)
	switch {
	case r.Kind == Empty:
		return prefix + ": the world is empty", nil
	case r.Kind == StillLife:
		return miss + ", so no cell ever changes", nil
	case r.Kind == Oscillator:
		return miss + ", so it comes back to the same place", nil
	case r.Kind == Spaceship:
		return miss + ", so it comes back in another place", nil
	case r.Kind == Settles && r.From == 0:
		return prefix + ": its parts move apart (" + ListTallies(r.Objects) + ")", nil
	}
	next, err := l.after(ctx, g, 1)
	return fmt.Sprintf("%s; to begin with, %v", miss, Explain(g, l.Space, firstDifference(g, next))), err
}
