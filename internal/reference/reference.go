// Package reference computes generations in the plainest way there is, on a
// set of cells. It is slow, and it is what the tests hold the engines to.
package reference

import "life/engine"

// Step returns the generation that follows cells in s.
func Step(cells map[engine.Point]bool, s engine.Space) map[engine.Point]bool {
	// Only a cell that sees a live one can be alive next, unless the rule
	// gives birth from nothing.
	sees := map[engine.Point]engine.Neighbourhood{}
	if s.Rule.Next(0) {
		for y := s.Board.Min.Y; y < s.Board.Max.Y; y++ {
			for x := s.Board.Min.X; x < s.Board.Max.X; x++ {
				sees[engine.Point{X: x, Y: y}] = 0
			}
		}
	}
	show := func(place engine.Point) {
		for bit := range int64(9) {
			sees[place.Sub(engine.Point{X: bit%3 - 1, Y: bit/3 - 1})] |= 1 << bit
		}
	}
	for cell, alive := range cells {
		if !alive {
			continue
		}
		show(cell)
		for _, place := range copiesBeyond(cell, s) {
			show(place)
		}
	}
	next := map[engine.Point]bool{}
	for cell, neighbourhood := range sees {
		if s.Rule.Next(neighbourhood) && habitable(cell, s) {
			next[cell] = true
		}
	}
	return next
}

func habitable(p engine.Point, s engine.Space) bool {
	inColumns, inRows := s.Board.Min.X <= p.X && p.X < s.Board.Max.X, s.Board.Min.Y <= p.Y && p.Y < s.Board.Max.Y
	switch s.Edges {
	case engine.Open:
		return true
	case engine.Border:
		return s.Board.Grow(-1).Contains(p)
	case engine.Cylinder, engine.Strip.Turned():
		return inColumns
	case engine.Strip, engine.Cylinder.Turned():
		return inRows
	default:
		return inColumns && inRows
	}
}
