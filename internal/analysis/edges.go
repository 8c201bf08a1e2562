package analysis

import (
	"cmp"
	"slices"

	"life/engine"
)

// beside returns the place that is the given bit of the neighbourhood of p.
func beside(p engine.Point, bit int) engine.Point {
	return p.Add(engine.Point{X: int64(bit%3 - 1), Y: int64(bit/3 - 1)})
}

// Neighbour returns the cell that is the given bit of the neighbourhood of p, if
// there is one. On a torus it may lie at the opposite side, and on a tiny one be p itself.
func Neighbour(s engine.Space, p engine.Point, bit int) (cell engine.Point, ok bool) {
	return s.Locate(beside(p, bit))
}

func onBoard(s engine.Space, p engine.Point) bool {
	cell, ok := s.Locate(p)
	return ok && cell == p
}

func atEdge(s engine.Space, p engine.Point) bool {
	return !onBoard(s, beside(p, 0)) || !onBoard(s, beside(p, 8))
}

// livingArea returns where the cells of a new generation can lie.
func livingArea(s engine.Space) engine.Rect {
	if s.Edges == engine.Border {
		return s.Board.Grow(-1)
	}
	return s.Area()
}

// seams reports, for each axis, whether the edges at its ends are joined.
func seams(s engine.Space) (x, y bool) {
	left, above := beside(s.Board.Min, 3), beside(s.Board.Min, 1)
	fromLeft, _ := s.Locate(left)
	fromAbove, _ := s.Locate(above)
	return fromLeft != left, fromAbove != above
}

// withRim adds to cells, in reading order, their copies just beyond the seams.
func withRim(s engine.Space, cells []member) []member {
	if x, y := seams(s); !x && !y {
		return cells
	}
	all := slices.Clone(cells)
	for _, c := range cells {
		if !atEdge(s, c.Point) {
			continue
		}
		// A copy of c lies beside one of the neighbours of c.
		for i := range 9 {
			neighbour, _ := Neighbour(s, c.Point, i)
			for j := 0; j < 9 && neighbour != beside(c.Point, i); j++ {
				place := beside(neighbour, j)
				if cell, _ := s.Locate(place); cell == c.Point {
					all = append(all, member{place, c.group})
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b member) int { return a.Compare(b.Point) })
	return slices.Compact(all)
}

// unwrap returns cells in reading order. It puts together what the seams have
// cut, by cutting through the widest gaps instead.
func unwrap(s engine.Space, cells []engine.Point) []engine.Point {
	if twisted(s) {
		return untwist(s, cells)
	}
	cells = slices.Clone(cells)
	x, y := seams(s)
	if x {
		unwrapAxis(cells, int64(s.Board.Width()), func(p *engine.Point) *int64 { return &p.X })
	}
	if y {
		unwrapAxis(cells, int64(s.Board.Height()), func(p *engine.Point) *int64 { return &p.Y })
	}
	slices.SortFunc(cells, engine.Point.Compare)
	return cells
}

func unwrapAxis(cells []engine.Point, size int64, of func(*engine.Point) *int64) {
	slices.SortFunc(cells, func(p, q engine.Point) int { return cmp.Compare(*of(&p), *of(&q)) })
	cut, widest := 0, *of(&cells[0])+size-*of(&cells[len(cells)-1])
	for i := 1; i < len(cells); i++ {
		if gap := *of(&cells[i]) - *of(&cells[i-1]); gap > widest {
			cut, widest = i, gap
		}
	}
	for i := range cut {
		*of(&cells[i]) += size
	}
}
