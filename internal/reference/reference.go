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
	for cell, alive := range cells {
		if !alive {
			continue
		}
		for bit := range int64(9) {
			viewer := cell.Sub(engine.Point{X: bit%3 - 1, Y: bit/3 - 1})
			sees[wrap(viewer, s)] |= 1 << bit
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

// wrap brings a point just outside a torus back in on the other side.
func wrap(p engine.Point, s engine.Space) engine.Point {
	if s.Edges != engine.Wrap {
		return p
	}
	width, height := int64(s.Board.Width()), int64(s.Board.Height())
	p = p.Sub(s.Board.Min)
	return s.Board.Min.Add(engine.Point{X: (p.X + width) % width, Y: (p.Y + height) % height})
}

func habitable(p engine.Point, s engine.Space) bool {
	switch s.Edges {
	case engine.Open:
		return true
	case engine.Border:
		return s.Board.Grow(-1).Contains(p)
	default:
		return s.Board.Contains(p)
	}
}
