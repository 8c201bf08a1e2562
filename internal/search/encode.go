package search

import (
	"maps"
	"slices"

	"life/engine"
)

// A layer is one generation. The cells that it does not list are dead.
type layer map[engine.Point]literal

func layerOf(alive []engine.Point) layer {
	l := layer{}
	for _, p := range alive {
		l[p] = yes
	}
	return l
}

func (l layer) at(p engine.Point) literal {
	if value, ok := l[p]; ok {
		return value
	}
	return no
}

// cells is in reading order, so that a problem always has the same formula.
func (l layer) cells() []engine.Point { return slices.SortedFunc(maps.Keys(l), engine.Point.Compare) }

// An encoding is a formula about cells.
type encoding struct {
	formula
	space  engine.Space
	rule   *ruleCases
	answer layer // the generation that is sought
}

// cellsIn returns, in reading order, the cells that the places in the boxes stand for.
func cellsIn(space engine.Space, boxes ...engine.Rect) []engine.Point {
	cells := layer{}
	for _, box := range boxes {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				if cell, ok := space.Locate(engine.Point{X: x, Y: y}); ok {
					cells[cell] = yes
				}
			}
		}
	}
	return cells.cells()
}

// around returns the cells and their neighbours.
func around(space engine.Space, cells []engine.Point) []engine.Point {
	boxes := make([]engine.Rect, len(cells))
	for i, p := range cells {
		boxes[i] = engine.Box(p.X-1, p.Y-1, 3, 3)
	}
	return cellsIn(space, boxes...)
}

func (e *encoding) unknown(cells []engine.Point) layer {
	l := layer{}
	for _, p := range cells {
		l[p] = e.variable()
	}
	return l
}

// follows requires that in the given cells next is the generation after now.
func (e *encoding) follows(now, next layer, cells []engine.Point) {
	for _, p := range cells {
		if e.space.Edges == engine.Border && !e.space.Board.Grow(-1).Contains(p) {
			e.require(-next.at(p))
			continue
		}
		var nine [9]literal
		for i := range nine {
			// Beyond an edge with no cell this is a place that no layer lists.
			neighbour, _ := e.space.Locate(p.Add(engine.Point{X: int64(i%3 - 1), Y: int64(i/3 - 1)}))
			nine[i] = now.at(neighbour)
		}
		e.rule.require(&e.formula, &nine, next.at(p))
	}
}

// followsEverywhere requires that next is the generation after now.
func (e *encoding) followsEverywhere(now, next layer) {
	if e.space.Rule.Next(0) {
		e.follows(now, next, cellsIn(e.space, e.space.Board))
	} else {
		e.follows(now, next, around(e.space, now.cells()))
	}
}

// moved returns l after a shift, and the literals of the cells that this takes off the board.
func (e *encoding) moved(l layer, shift engine.Point) (moved layer, lost []literal) {
	moved = layer{}
	for _, p := range l.cells() {
		if cell, ok := e.space.Locate(p.Add(shift)); ok {
			moved[cell] = e.either(moved.at(cell), l[p])
		} else {
			lost = append(lost, l[p])
		}
	}
	return moved, lost
}

// encode returns the formula that the answers to p make true.
func (p Problem) encode(rule *ruleCases) *encoding {
	e := &encoding{space: p.Space, rule: rule}
	e.answer = e.unknown(cellsIn(p.Space, p.Box))
	if p.isParent() {
		e.followsEverywhere(e.answer, layerOf(p.Cells))
	} else {
		e.cycle(p)
	}
	return e
}

func (e *encoding) cycle(p Problem) {
	cells := e.answer.cells()
	generations := []layer{e.answer}
	for range p.Period - 1 {
		generations = append(generations, e.unknown(cells))
	}
	last, lost := e.moved(e.answer, p.Shift)
	generations = append(generations, last)
	for t := range p.Period {
		e.followsEverywhere(generations[t], generations[t+1])
	}
	reached := layerOf(around(e.space, cells))
	for _, cell := range last.cells() {
		if reached.at(cell) == no && !e.space.Rule.Next(0) {
			lost = append(lost, last[cell])
		}
	}
	for _, l := range lost {
		e.require(-l)
	}
	for _, cell := range p.Cells {
		e.require(e.answer.at(cell))
	}
	e.differs(e.answer, layer{}, nil)
	for _, shorter := range p.shorter() {
		moved, lost := e.moved(e.answer, shorter.Shift)
		e.differs(generations[shorter.Period], moved, lost)
	}
}

// differs requires that two layers differ, or else that one of the literals is true.
func (e *encoding) differs(a, b layer, orElse []literal) {
	both := maps.Clone(a)
	maps.Copy(both, b)
	for _, p := range both.cells() {
		orElse = append(orElse, e.differing(a.at(p), b.at(p)))
	}
	e.require(orElse...)
}

// encodeUnbounded returns a formula that every parent makes true, however far it
// reaches: it asks only that the child is right within the box.
func (p Problem) encodeUnbounded(rule *ruleCases) *encoding {
	e := &encoding{space: p.Space, rule: rule}
	inside := cellsIn(p.Space, p.Box)
	e.answer = e.unknown(around(p.Space, inside))
	e.follows(e.answer, layerOf(p.Cells), inside)
	return e
}
