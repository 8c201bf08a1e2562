// Package plane steps the unbounded plane in place, for work that looks at every
// generation or at thousands of small worlds. An engine.Engine would spend most
// of that time on handing Grids to and fro.
package plane

import (
	"math/bits"

	"life/engine"
	"life/internal/blocks"
)

// Round is the most generations in one step.
const Round = blocks.Halo

const (
	side       = blocks.TileSide
	allColumns = 1<<side - 1
	middle     = 4 // of nine tiles in reading order
)

// A Point is a cell, or the place of a tile.
type Point struct{ X, Y int32 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p moved back by q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// FloorDivide rounds down, so that the remainder is never negative.
func FloorDivide(n, by int32) (quotient, remainder int32) {
	quotient, remainder = n/by, n%by
	if remainder < 0 {
		return quotient - 1, remainder + by
	}
	return quotient, remainder
}

type tile struct {
	now, next  blocks.Tile
	around     [9]*tile
	nine       [9]*blocks.Tile // the cells of those around it
	place      Point
	population int
	gained     int    // with its last change
	wakes      uint16 // a bit for each tile around it that its last change can reach
	isAwake    bool
	counts     [Round]int16 // its population after each generation of the last Count
}

// A worker is what one goroutine needs to step tiles.
type worker struct {
	block   blocks.Block
	Stepper blocks.Stepper
	gains   [Round]int // what its tiles have added to the counts
}

// A Plane holds cells whose coordinates fit an int32, under a rule without B0.
type Plane struct {
	worker
	rule    engine.Rule
	helpers []*worker // for Count

	void          *tile // stands for all that do not exist yet
	tiles, unused []*tile
	byPlace       map[Point]*tile
	least, most   Point        // the bounds of the tiles' places
	origin        engine.Point // of the first tile, in the Grid that was loaded
	// Only these tiles can change in the next step, if that is as long as the last.
	awake, stepped []*tile
	stride         int

	// These are only for reading. Generation and Visits, the work done, count from the Load.
	Generation, Population, Visits int
	// counts are the sums of those of the tiles.
	counts [Round]int
}

// New returns an empty plane.
func New(rule engine.Rule) *Plane {
	return &Plane{worker: worker{Stepper: blocks.NewStepper(rule)}, rule: rule, void: new(tile), byPlace: map[Point]*tile{}}
}

// Load starts anew, with the cells moved so that their middle is that of a tile.
func (p *Plane) Load(cells engine.Grid) {
	p.unused, p.tiles, p.awake = append(p.unused, p.tiles...), p.tiles[:0], p.awake[:0]
	clear(p.byPlace)
	p.stride, p.Generation, p.Population, p.Visits = 0, 0, 0, 0
	p.counts, p.least, p.most = [Round]int{}, Point{}, Point{}
	bounds, t := cells.Bounds(), p.tileAt(Point{})
	p.origin = bounds.Min.Add(engine.Point{X: int64(bounds.Width()/2) - side/2, Y: int64(bounds.Height()/2) - side/2})
	for cell := range cells.Cells(bounds) {
		place, within := split(Point{int32(cell.X - p.origin.X), int32(cell.Y - p.origin.Y)})
		if place != t.place {
			t = p.tileAt(place)
		}
		t.now[within.Y] |= 1 << within.X
		t.population++
		p.Population++
	}
}

// Grid returns the cells, in the coordinates of the Grid that was loaded.
func (p *Plane) Grid(memory int64) (engine.Grid, error) {
	builder := engine.Builder{Memory: memory}
	for _, t := range p.tiles {
		corner := p.origin.Add(engine.Point{X: int64(t.place.X) * side, Y: int64(t.place.Y) * side})
		for y := int64(0); y < side && t.population > 0; y++ {
			if err := builder.AddBits(corner.Add(engine.Point{Y: y}), t.now[y]); err != nil {
				return engine.Grid{}, err
			}
		}
	}
	return builder.Grid(), nil
}

// LeastSide returns a length that the longer side of the cells' bounds is sure to have.
func (p *Plane) LeastSide() int64 {
	var places engine.Rect
	for _, t := range p.tiles {
		if t.population > 0 {
			places = places.Union(engine.Box(int64(t.place.X), int64(t.place.Y), 1, 1))
		}
	}
	return max(int64(max(places.Width(), places.Height()))-2, 0) * side
}

// split returns the place of a cell's tile, and that of the cell within it.
func split(cell Point) (place, within Point) {
	place.X, within.X = FloorDivide(cell.X, side)
	place.Y, within.Y = FloorDivide(cell.Y, side)
	return place, within
}

// Alive reports whether all cells live, when moved by shift.
func (p *Plane) Alive(cells []Point, shift Point) bool {
	var t *tile
	for _, cell := range cells {
		place, within := split(cell.Add(shift))
		if t == nil || t.place != place {
			t = p.byPlace[place]
		}
		if t == nil || t.now[within.Y]>>within.X&1 == 0 {
			return false
		}
	}
	return true
}

func towards(i int) Point { return Point{int32(i%3 - 1), int32(i/3 - 1)} }

func (p *Plane) tileAt(place Point) *tile {
	t := p.byPlace[place]
	if t != nil {
		return t
	}
	if last := len(p.unused) - 1; last >= 0 {
		t, p.unused = p.unused[last], p.unused[:last]
		*t = tile{}
	} else {
		t = new(tile)
	}
	t.place = place
	p.byPlace[place], p.tiles = t, append(p.tiles, t)
	p.least = Point{min(p.least.X, place.X), min(p.least.Y, place.Y)}
	p.most = Point{max(p.most.X, place.X), max(p.most.Y, place.Y)}
	for i := range t.around {
		t.link(i, p.void)
		if neighbour := p.byPlace[place.Add(towards(i))]; neighbour != nil {
			t.link(i, neighbour)
			neighbour.link(8-i, t)
		}
	}
	return t
}

func (t *tile) link(i int, neighbour *tile) { t.around[i], t.nine[i] = neighbour, &neighbour.now }

// Tiles returns how many tiles the plane has. Each takes a kilobyte.
func (p *Plane) Tiles() int { return len(p.tiles) }

// Step takes the plane on by up to a round of generations.
func (p *Plane) Step(generations int) {
	p.begin(generations)
	for _, t := range p.awake {
		p.gather(t)
		p.Stepper.Step(&p.block, generations)
		p.scatter(t)
	}
	p.finish(generations)
}

func (p *Plane) begin(generations int) {
	if generations != p.stride {
		p.stride = generations
		p.wakeAll()
	}
}

func (w *worker) gather(t *tile) {
	w.Stepper.Gather(&w.block, &t.nine, side, side, side, side)
}

func (w *worker) scatter(t *tile) {
	t.wakes, t.isAwake = reach(w.Stepper.Scatter(&w.block, &t.next, &t.now, allColumns)), false
}

// finish makes the changes that the tiles have waiting, and wakes those that they can reach.
func (p *Plane) finish(generations int) {
	p.stepped, p.awake = p.awake, p.stepped[:0]
	for _, t := range p.stepped {
		if t.wakes != 0 {
			t.now = t.next
			p.recount(t)
			p.wake(t, t.wakes)
		}
	}
	p.Generation += generations
	p.Visits += len(p.stepped)
}

func (p *Plane) recount(t *tile) {
	count := p.Stepper.Population(&t.now, allColumns)
	t.gained, t.population = count-t.population, count
	p.Population += t.gained
}

// reach returns a bit for each of nine tiles that can be affected, within a
// Round, by the given columns of the middle one's top, all and bottom rows.
func reach(top, all, bottom uint64) uint16 {
	const west, east = 1<<Round - 1, (1<<Round - 1) << (side - Round)
	band := func(columns uint64) uint16 {
		return uint16(min(columns&west, 1) | min(columns, 1)<<1 | min(columns&east, 1)<<2)
	}
	return band(top) | band(all)<<3 | band(bottom)<<6
}

func (p *Plane) wake(t *tile, which uint16) {
	for ; which != 0; which &= which - 1 {
		i := bits.TrailingZeros16(which)
		neighbour := t.around[i]
		if neighbour == p.void {
			neighbour = p.tileAt(t.place.Add(towards(i)))
		}
		if !neighbour.isAwake {
			neighbour.isAwake, p.awake = true, append(p.awake, neighbour)
		}
	}
}

// wakeAll wakes every tile in which a cell may come to live.
func (p *Plane) wakeAll() {
	columns := func(rows []uint64) (all uint64) {
		for _, row := range rows {
			all |= row
		}
		return all
	}
	for _, t := range p.tiles {
		if t.population > 0 {
			p.wake(t, reach(columns(t.now[:Round]), columns(t.now[:]), columns(t.now[side-Round:])))
		}
	}
}
