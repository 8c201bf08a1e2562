package analysis

import (
	"context"
	"slices"
	"sync"

	"life/engine"
)

// Guns are looked for only in worlds of this size, and only with these periods.
const (
	maxGunWorld  = 50_000
	minGunCells  = 20
	maxGunCells  = 500
	minGunPeriod = 8
	maxGunPeriod = 256
)

// A finder looks for shapes in a world. A shape is there if each of its cells has
// the same neighbourhood in the world as in the shape, so that nothing touches
// it. Cells are indexed by neighbourhood, and a search starts from the rarest.
type finder struct {
	space  engine.Space
	world  engine.Grid
	around map[engine.Point]engine.Neighbourhood
	places [512][]engine.Point
}

func (l Lab) newFinder(world engine.Grid) *finder {
	f := &finder{space: l.Space, world: world, around: map[engine.Point]engine.Neighbourhood{}}
	for p := range world.Cells(world.Bounds()) {
		f.around[p] = around(world, l.Space, p)
		f.places[f.around[p]] = append(f.places[f.around[p]], p)
	}
	return f
}

// take finds the copies of shape. It returns their cells, which no later search finds.
func (f *finder) take(shape engine.Grid) (copies [][]engine.Point) {
	x, y := seams(f.space)
	if board := f.space.Board; x && shape.Bounds().Width() > board.Width() || y && shape.Bounds().Height() > board.Height() {
		return nil // it would meet itself, and one cell would stand for two
	}
	cells := list(shape)
	wanted := make([]engine.Neighbourhood, len(cells))
	rarest := 0
	for i, p := range cells {
		wanted[i] = around(shape, engine.Space{}, p)
		if len(f.places[wanted[i]]) < len(f.places[wanted[rarest]]) {
			rarest = i
		}
		if len(f.places[wanted[i]]) == 0 && !twisted(f.space) {
			return nil
		}
	}
	try := func(shift engine.Point) {
		if found := f.takeAt(cells, wanted, shift); found != nil {
			copies = append(copies, found)
		}
	}
	for _, anchor := range f.places[wanted[rarest]] {
		try(anchor.Sub(cells[rarest]))
	}
	// Beyond a twisted seam the index has a cell's mirrored or turned neighbourhood,
	// so any cell of the shape may be the one on this side.
	for i := 0; i < len(cells) && twisted(f.space); i++ {
		for _, anchor := range f.places[wanted[i]] {
			if nearEdge(f.space, anchor) {
				try(anchor.Sub(cells[i]))
			}
		}
	}
	return copies
}

// takeAt returns the world's cells at the shifted places, if all have the wanted neighbourhoods.
func (f *finder) takeAt(places []engine.Point, wanted []engine.Neighbourhood, shift engine.Point) (found []engine.Point) {
	for i, place := range places {
		place = place.Add(shift)
		cell, _ := f.space.Locate(place)
		seen, free := f.around[cell]
		if free && cell != place {
			seen = around(f.world, f.space, place)
		}
		if seen != wanted[i] {
			return nil
		}
		found = append(found, cell)
	}
	if twisted(f.space) && meetsItself(found) {
		return nil
	}
	for _, p := range found {
		delete(f.around, p)
	}
	return found
}

// Orientation returns 0 if the whole of g is shape, wherever it lies and across any
// seam; 1 to 7 if it is that shape turned or mirrored; and otherwise -1.
func (l Lab) Orientation(g, shape engine.Grid) (int, error) {
	x, y := seams(l.Space)
	mayCross := (x || y) && shape.Population().Cmp(g.Population()) == 0 && atMost(g, maxListed)
	f := sync.OnceValue(func() *finder { return l.newFinder(g) })
	found, err := g.Normalize()
	for i := 0; i < 8 && err == nil; i++ {
		shape, err = shape.Normalize()
		if shape.Equal(found) || mayCross && len(f().take(shape)) > 0 {
			return i, err
		}
		shape = shape.Rotate()
		if i == 3 {
			shape = shape.FlipX()
		}
	}
	return -1, err
}

// takeAll finds the copies of a pattern in any of its phases and orientations.
func (l Lab) takeAll(ctx context.Context, f *finder, phases []engine.Grid) (copies [][]engine.Point, err error) {
	for _, phase := range phases {
		for _, turned := range l.orientations(phase) {
			copies = append(copies, f.take(turned)...)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return copies, nil
}

// phasesInPlace returns the generations of g until it is there again, perhaps
// with more cells, as a gun is. If it never is, it has just the one.
func (l Lab) phasesInPlace(ctx context.Context, g engine.Grid) ([]engine.Grid, error) {
	r := l.inPlane().start(g)
	var phases []engine.Grid
	for len(phases) < maxGunPeriod && atMost(r.cells, maxGunWorld) {
		phases = append(phases, r.cells)
		if err := r.advance(ctx, 1); err != nil || g.Minus(r.cells).Empty() {
			return phases, err
		}
	}
	return []engine.Grid{g}, nil
}

// takeGuns counts the library's guns in g and returns the other cells.
func (c *counter) takeGuns(ctx context.Context, g engine.Grid) (engine.Grid, error) {
	if atMost(g, minGunCells) || !atMost(g, maxGunWorld) {
		return g, nil
	}
	f := c.newFinder(g)
	for _, s := range knownPatterns() {
		if s.Kind != "gun" || s.rule != c.Space.Rule || !atMost(s.cells, maxGunCells) {
			continue
		}
		phases, err := c.phasesInPlace(ctx, s.cells)
		if err != nil {
			return g, err
		}
		copies, err := c.takeAll(ctx, f, phases)
		if err != nil {
			return g, err
		}
		for range copies {
			c.add(Tally{Name: s.Name, Kind: Gun, Period: int64(len(phases))})
		}
		g = g.Minus(engine.NewGrid(slices.Concat(copies...)...))
	}
	return g, nil
}

// Count returns how often pattern occurs in g, in any phase and orientation,
// with the census of g. An object counts as it does in the census, so a pulsar
// contains no blinker. Any other pattern, such as a traffic light or a gun,
// counts wherever it lies with nothing touching it.
func (l Lab) Count(ctx context.Context, g, pattern engine.Grid) (n int64, census []Tally, err error) {
	if census, err = l.Census(ctx, g); err != nil || pattern.Empty() {
		return 0, census, err
	}
	plane := l.inPlane()
	parts, err := plane.Census(ctx, pattern)
	if err != nil {
		return 0, nil, err
	}
	if len(parts) == 1 && parts[0].Count == 1 && parts[0].Apgcode != "" {
		if i := slices.IndexFunc(census, func(t Tally) bool { return t.Apgcode == parts[0].Apgcode }); i >= 0 {
			n = census[i].Count
		}
		return n, census, nil
	}
	phases, err := plane.phasesInPlace(ctx, pattern)
	if err != nil {
		return 0, nil, err
	}
	copies, err := l.takeAll(ctx, l.newFinder(g), phases)
	return int64(len(copies)), census, err
}
