package analysis

import (
	"slices"

	"life/engine"
)

// twisted reports whether a shape comes out of a seam shifted, mirrored or turned.
func twisted(s engine.Space) bool {
	kind, _, shift := s.Edges.Parts()
	return shift != 0 || kind == engine.Klein || kind == engine.CrossSurface || kind == engine.Sphere
}

// The parts of a pattern are put together across a twisted seam if they are at
// most farGap apart, the nearest first.
const farGap = 8

func nearEdge(s engine.Space, p engine.Point) bool { return !s.Board.Grow(-farGap).Contains(p) }

// untwist is unwrap for twisted seams. It keeps the first cell where it is, and
// walks outwards from there over the copies of the board that cover the plane.
// So the shape is seen from that cell's side of the seam.
func untwist(s engine.Space, cells []engine.Point) []engine.Point {
	cells = slices.SortedFunc(slices.Values(cells), engine.Point.Compare)
	if !slices.ContainsFunc(cells, func(p engine.Point) bool { return nearEdge(s, p) }) {
		return cells
	}
	waiting := make(map[engine.Point]bool, len(cells))
	for _, p := range cells {
		waiting[p] = true
	}
	places := make([]engine.Point, 0, len(cells))
	takeAround := func(centre engine.Point, distance int64) {
		for y := -distance; y <= distance; y++ {
			for x := -distance; x <= distance; x++ {
				place := centre.Add(engine.Point{X: x, Y: y})
				if max(x, -x, y, -y) < distance {
					continue
				}
				if cell, _ := s.Locate(place); waiting[cell] {
					delete(waiting, cell)
					places = append(places, place)
				}
			}
		}
	}
	// For each distance, how many of the places have been searched that far.
	var searched [farGap + 1]int
	for next, distance := 0, 1; len(waiting) > 0; {
		switch {
		case distance > farGap:
			takeAround(cells[next], 0)
			next, distance = next+1, 1
		case searched[distance] == len(places):
			distance++
		default:
			takeAround(places[searched[distance]], int64(distance))
			searched[distance]++
			distance = 1
		}
	}
	slices.SortFunc(places, engine.Point.Compare)
	return places
}

// meetsItself reports whether a cell is listed twice, as happens to a shape that
// lies around a corner of a sphere or a cross-surface.
func meetsItself(cells []engine.Point) bool {
	return len(slices.Compact(slices.SortedFunc(slices.Values(cells), engine.Point.Compare))) < len(cells)
}
