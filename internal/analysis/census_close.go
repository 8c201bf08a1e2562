package analysis

import (
	"context"
	"slices"

	"life/engine"
)

// objectsOf is separate for a census. Oscillators of different periods may affect each other
// only once in their common period, so it watches those for that long.
func (l Lab) objectsOf(ctx context.Context, g engine.Grid) (pieces []piece, rest []engine.Point, err error) {
	pieces, rest, err = l.separate(ctx, list(g), 1, censusHorizon)
	common, longest := int64(1), int64(1)
	for _, p := range pieces {
		if longest = max(longest, p.period); p.shift == (engine.Point{}) {
			common = lcm(common, p.period)
		}
	}
	if err != nil || common <= longest {
		return pieces, rest, err
	}
	return l.separate(ctx, list(g), min(common, censusHorizon), censusHorizon)
}

// takeArrivals finds the clusters that are small spaceships in the last generations before they
// hit each other or an object. It returns the objects in those, and the cells of the other clusters.
func (l Lab) takeArrivals(ctx context.Context, cells []engine.Point) (pieces []piece, rest []engine.Point, err error) {
	if len(cells) == 0 || len(cells) > maxGunWorld {
		return nil, cells, nil
	}
	ships, err := l.smallShips(ctx, engine.NewGrid(cells...))
	if err != nil || len(ships) == 0 {
		return nil, cells, err
	}
	for _, cluster := range clusters(l.Space, cells) {
		var found []piece
		others := engine.NewGrid(cluster...)
		for _, p := range cluster {
			if ship, starts := ships[p]; starts {
				found, others = append(found, ship), others.Minus(engine.NewGrid(ship.cells...))
			}
		}
		unsettled := cluster
		if found != nil {
			var hit []piece
			if hit, unsettled, err = l.quiet().separate(ctx, list(others), 1, minTracked/2); err != nil {
				return nil, nil, err
			}
			found = append(found, hit...)
		}
		if len(unsettled) == 0 {
			pieces = append(pieces, found...)
		} else {
			rest = append(rest, cluster...)
		}
	}
	slices.SortFunc(rest, engine.Point.Compare)
	return pieces, rest, nil
}

// smallShips finds the library's small spaceships wherever nothing touches them, by their first cells.
func (l Lab) smallShips(ctx context.Context, g engine.Grid) (map[engine.Point]piece, error) {
	const mostCells, longestPeriod = 18, 4 // up to the heavyweight spaceship
	ships, f := map[engine.Point]piece{}, l.newFinder(g)
	for _, known := range knownPatterns() {
		if known.Kind != "spaceship" || !atMost(known.cells, mostCells) {
			continue
		}
		phases, _, err := l.shipPhases(ctx, known.cells, longestPeriod)
		if err != nil {
			return nil, err
		}
		copies, err := l.takeAll(ctx, f, phases)
		if err != nil {
			return nil, err
		}
		for _, cells := range copies {
			ships[cells[0]] = piece{cells: cells, period: int64(len(phases))}
		}
	}
	return ships, nil
}

// asOneIfUnsettled returns the objects of a world that repeats as a whole. Nothing in it is
// unsettled, so parts that were not seen to repeat on their own make it one object.
func asOneIfUnsettled(r Report) []Tally {
	if !slices.ContainsFunc(r.Objects, func(t Tally) bool { return t.Kind == Changing }) {
		return r.Objects
	}
	whole := Tally{Name: r.Name, Apgcode: r.Apgcode, Count: 1, Kind: r.Kind, Period: r.Period, Shift: r.Shift, Escapes: r.Kind == Spaceship}
	if whole.Label() == "" {
		whole.Name = LargeObject
	}
	return []Tally{whole}
}
