package search

import (
	"maps"
	"slices"

	"life/engine"
)

// The fewest cells cannot be proved in any useful time, so an answer is thinned
// in overlapping windows, each small enough to be solved at once.
const windowSide, windowStep = 8, 4

// thins reports whether fewer cells make a better answer to p.
func (p Problem) thins() bool { return p.isParent() || p.Period == 1 && len(p.Cells) > 0 }

// thin returns an answer to p after one pass over all the windows. It has fewer cells, or is the same.
func (p Problem) thin(rule *ruleCases, alive []engine.Point) []engine.Point {
	answer, given := layerOf(alive), layerOf(p.Cells)
	for y := p.Box.Min.Y; y == p.Box.Min.Y || y+windowSide-windowStep < p.Box.Max.Y; y += windowStep {
		for x := p.Box.Min.X; x == p.Box.Min.X || x+windowSide-windowStep < p.Box.Max.X; x += windowStep {
			window := cellsIn(p.Space, engine.Box(x, y, windowSide, windowSide).Intersect(p.Box))
			for p.thinWindow(rule, answer, given, window) {
			}
		}
	}
	return answer.cells()
}

// thinWindow changes answer to one with fewer cells in the window, if there is one.
func (p Problem) thinWindow(rule *ruleCases, answer, given layer, window []engine.Point) bool {
	count := 0
	for _, cell := range window {
		if answer.at(cell) == yes {
			count++
		}
	}
	if count == 0 {
		return false
	}
	e := &encoding{space: p.Space, rule: rule}
	e.answer = e.unknown(window)
	whole := maps.Clone(answer)
	maps.Copy(whole, e.answer)
	next := given
	if !p.isParent() {
		next = whole
		for _, cell := range p.Cells {
			e.require(whole.at(cell))
		}
	}
	e.follows(whole, next, around(p.Space, window))
	e.atMost(count-1, slices.Sorted(maps.Values(e.answer)))
	fewer, ok := e.solve(p.Seed)
	if ok {
		for _, cell := range window {
			delete(answer, cell)
		}
		maps.Copy(answer, layerOf(fewer))
	}
	return ok
}
