package soups

import (
	"slices"

	"life/engine"
	"life/internal/plane"
)

const (
	// Cells that are further apart than this cannot come into contact within a round.
	clearance = 2*plane.Round + plane.Contact
	// Larger spaceships are too rare to be worth looking for.
	maxShipCells, maxShipSide = 20, 8
)

// A shipPlane is a plane from which spaceships are taken out while nothing is near them, since
// their place can be worked out. Otherwise most of the work on a soup goes to gliders that have left it.
type shipPlane struct {
	rest   *plane.Plane
	ships  []body // no two of them ever come into contact
	cycles *cycles
	cells  []point

	history plane.History
	saved   []savedShip
	// shipVisits is the work done on ships, like the plane's Visits.
	shipVisits int
}

type savedShip struct {
	body
	generation int
}

func newShipPlane(rule engine.Rule) *shipPlane {
	rest := plane.New(rule)
	return &shipPlane{rest: rest, cycles: &cycles{stepper: rest.Stepper, known: map[string]*cycle{}}}
}

func (p *shipPlane) load(cells engine.Grid) {
	p.rest.Load(cells)
	p.history.Clear()
	p.ships, p.saved, p.shipVisits = p.ships[:0], p.saved[:0], 0
}

func (p *shipPlane) generation() int { return p.rest.Generation }

func (p *shipPlane) visits() int { return p.rest.Visits + p.shipVisits }

func (p *shipPlane) population() int {
	return p.rest.Population + populationOf(p.ships, p.generation())
}

// holds reports whether all cells of a body are alive.
func (p *shipPlane) holds(b body) bool {
	phase, shift := b.at(p.generation())
	if p.rest.Alive(phase.cells, shift) || slices.Contains(p.ships, b) {
		return true
	}
	// A ship that has been taken out again is another body with the same cells.
	p.cells = p.cells[:0]
	for _, ship := range p.ships {
		p.cells = ship.appendCells(p.cells, p.generation())
	}
	for i, cell := range phase.cells {
		if !slices.Contains(p.cells, cell.Add(shift)) && !p.rest.Alive(phase.cells[i:i+1], shift) {
			return false
		}
	}
	return true
}

// step goes on by up to a round of generations.
func (p *shipPlane) step(generations int) {
	p.putBack()
	p.rest.Step(generations)
	if generations == plane.Round {
		p.takeOut()
	}
}

// around counts the cells in the plane that are within the clearance of a rectangle.
func (p *shipPlane) around(least, most point) int {
	margin := point{X: clearance, Y: clearance}
	return p.rest.Within(least.Sub(margin), most.Add(margin))
}

func (p *shipPlane) putBack() {
	p.shipVisits += len(p.ships)
	p.ships = slices.DeleteFunc(p.ships, func(ship body) bool {
		phase, shift := ship.at(p.generation())
		if p.around(phase.least.Add(shift), phase.most.Add(shift)) == 0 {
			return false
		}
		p.cells = ship.appendCells(p.cells[:0], p.generation())
		p.rest.Toggle(p.cells)
		return true
	})
}

func (p *shipPlane) takeOut() {
	now := p.generation()
	for cells := range p.rest.Moved(maxShipCells, &p.cells) {
		least, most := bounds(cells)
		if max(most.X-least.X, most.Y-least.Y) >= maxShipSide || p.around(least, most) > len(cells) {
			continue
		}
		ship, ok := p.cycles.bodyOf(cells, now)
		meets := func(other body) bool {
			last, ever := near(ship, other)
			return ever && last >= float64(now)
		}
		if ok && ship.moves() && !slices.ContainsFunc(p.ships, meets) {
			p.rest.Toggle(cells)
			p.ships = append(p.ships, ship)
		}
	}
}

// save keeps the present generation, which must begin a round.
func (p *shipPlane) save() {
	p.history.Save(p.rest)
	for _, ship := range p.ships {
		p.saved = append(p.saved, savedShip{ship, p.generation()})
	}
}

// restore goes back to a generation that began a round.
func (p *shipPlane) restore(generation int) {
	p.history.Restore(p.rest, generation)
	p.ships = p.ships[:0]
	for _, s := range p.saved {
		if s.generation == p.generation() {
			p.ships = append(p.ships, s.body)
		}
	}
	for p.generation() < generation {
		p.step(plane.Round)
	}
}
