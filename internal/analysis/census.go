package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"life/engine"
	"life/internal/words"
)

// How long an object's period may be, and how long it may take for its parts to
// affect each other.
const censusHorizon = 1024

// checkCensus says why g cannot be split into objects, if it cannot.
func (l Lab) checkCensus(g engine.Grid) error {
	switch {
	case l.FillsEmptySpace():
		return words.Of("census.no_space", "rule", l.Space.Rule)
	case !atMost(g, maxListed):
		return words.Of("census.too_large", "count", g.Population(), "limit", maxListed)
	}
	return nil
}

// Census splits g into objects and counts them, the commonest first.
func (l Lab) Census(ctx context.Context, g engine.Grid) ([]Tally, error) {
	if err := l.checkCensus(g); err != nil {
		return nil, err
	}
	l.Identified = cmp.Or(l.Identified, new(sync.Map))
	c := counter{Lab: l, tallies: []Tally{}, byLabel: map[string]int{}}
	if err := c.count(ctx, g); err != nil {
		return nil, err
	}
	slices.SortFunc(c.tallies, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Label(), b.Label()), cmp.Compare(a.Period, b.Period))
	})
	return c.tallies, nil
}

func (l Lab) censusIfPossible(ctx context.Context, g engine.Grid) ([]Tally, error) {
	if l.checkCensus(g) != nil {
		return nil, nil
	}
	return l.Census(ctx, g)
}

type counter struct {
	Lab
	tallies []Tally
	byLabel map[string]int // indexes into tallies
}

func (c *counter) add(t Tally) {
	key := fmt.Sprint(t.Name, t.Apgcode, t.Period)
	i, known := c.byLabel[key]
	if !known {
		i, c.byLabel[key] = len(c.tallies), len(c.tallies)
		c.tallies = append(c.tallies, t)
	}
	c.tallies[i].Count++
}

func (c *counter) count(ctx context.Context, g engine.Grid) error {
	pieces, rest, err := c.objectsOf(ctx, g)
	if err != nil {
		return err
	}
	// A gun never repeats by itself, and with an eater it is one large oscillator.
	if len(rest) > 0 || slices.ContainsFunc(pieces, func(p piece) bool { return p.period >= minGunPeriod && len(p.cells) >= minGunCells }) {
		remaining, err := c.takeGuns(ctx, g)
		if err == nil && !remaining.Equal(g) {
			pieces, rest, err = c.objectsOf(ctx, remaining)
		}
		if err != nil {
			return err
		}
		g = remaining
	}
	// Some patterns that do not repeat, such as the diehard, are in several pieces.
	if len(rest) > 0 && c.unbounded() {
		if name := c.nameOfShape(g); name != "" {
			c.add(Tally{Name: name, Kind: Changing})
			return nil
		}
	}
	if err := c.addPieces(ctx, pieces); err != nil {
		return err
	}
	return c.addRest(ctx, rest)
}

func (c *counter) addPieces(ctx context.Context, pieces []piece) error {
	for _, p := range pieces {
		key := shapeKey(p.cells)
		t, known := c.Identified.Load(key)
		if !known {
			var err error
			if t, err = c.tallyFor(ctx, p); err != nil {
				return err
			}
			c.Identified.Store(key, t)
		}
		c.add(t.(Tally))
	}
	return nil
}

func (c *counter) tallyFor(ctx context.Context, p piece) (t Tally, err error) {
	plane, shape := c.inPlane(), atOrigin(p.cells)
	limit := p.period
	if twisted(c.Space) && p.shift != (engine.Point{}) {
		limit *= 4 // what was seen again may have been its mirrored or turned image
	}
	alone, ok, err := plane.findCycle(ctx, shape, limit)
	if !ok {
		return Tally{Name: HeldByEdges, Kind: cycle{cells: shape, period: p.period}.kind(), Period: p.period}, err
	}
	t = Tally{Kind: alone.kind(), Period: alone.period, Shift: alone.shift, Escapes: alone.moves() && c.unbounded()}
	t.Name, t.Apgcode, err = plane.identify(ctx, alone)
	if t.Label() == "" {
		t.Name = LargeObject
	}
	return t, err
}

// addRest counts the cells that were not seen to repeat where they are. Among
// them are objects that were about to be hit, so each cluster gets a second
// chance, far from the others.
func (c *counter) addRest(ctx context.Context, rest []engine.Point) error {
	const spacing = 1 << 32
	var apart []engine.Point
	for i, cluster := range clusters(c.Space, rest) {
		shift := engine.Point{Y: int64(i) * spacing}.Sub(cluster[0])
		for _, p := range cluster {
			apart = append(apart, p.Add(shift))
		}
	}
	plane := c.inPlane()
	pieces, rest, err := plane.separate(ctx, apart, 1, minTracked/2)
	if err != nil {
		return err
	}
	arrivals, rest, err := plane.takeArrivals(ctx, rest)
	if err != nil {
		return err
	}
	pieces = append(pieces, arrivals...)
	for _, cluster := range clusters(plane.Space, rest) {
		c.add(Tally{Name: cmp.Or(c.nameOfShape(atOrigin(cluster)), Unsettled), Kind: Changing})
	}
	return c.addPieces(ctx, pieces)
}

// atOrigin returns the grid of cells, moved so that the first is at 0,0.
func atOrigin(cells []engine.Point) engine.Grid {
	moved := make([]engine.Point, len(cells))
	for i, p := range cells {
		moved[i] = p.Sub(cells[0])
	}
	return engine.NewGrid(moved...)
}
