package plane

import (
	"iter"
	"math/bits"
)

// Contact is how far apart two cells can be, along both axes, and still affect each other.
const Contact = 2

// Clusters yields the live cells in sets that are out of contact with each other.
// It uses buffer for each of them in turn.
func (p *Plane) Clusters(buffer *[]Point) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		// Between steps the second buffer of each tile is free to hold the cells that are left.
		for _, t := range p.tiles {
			if t.population > 0 {
				t.next = t.now
			}
		}
		for _, t := range p.tiles {
			for y := int32(0); y < side && t.population > 0; y++ {
				for t.next[y] != 0 {
					first := t.next[y] & -t.next[y]
					*buffer = t.take((*buffer)[:0], y, first)
					p.spread(buffer, t)
					if !yield(*buffer) {
						return
					}
				}
			}
		}
	}
}

// take moves the cells that are left in the given columns of a row to a list.
func (t *tile) take(list []Point, y int32, columns uint64) []Point {
	found := t.next[y] & columns
	t.next[y] &^= columns
	return t.appendRow(list, y, found)
}

func (t *tile) appendRow(list []Point, y int32, row uint64) []Point {
	for ; row != 0; row &= row - 1 {
		list = append(list, Point{t.place.X*side + int32(bits.TrailingZeros64(row)), t.place.Y*side + y})
	}
	return list
}

// spread adds to a list, whose first cell is in t, all that is in contact with it.
func (p *Plane) spread(list *[]Point, t *tile) {
	const window = 1<<(2*Contact+1) - 1
	for i := 0; i < len(*list); i++ {
		place, cell := split((*list)[i])
		if place != t.place {
			t = p.byPlace[place]
		}
		for dy := int32(-Contact); dy <= Contact; dy++ {
			down, y := FloorDivide(cell.Y+dy, side)
			row := t.around[middle+3*down-1:]
			if left := row[0]; cell.X < Contact && left.population > 0 {
				*list = left.take(*list, y, window<<(cell.X+side-Contact))
			}
			if here := row[1]; here.population > 0 {
				*list = here.take(*list, y, window<<cell.X>>Contact)
			}
			if right := row[2]; cell.X >= side-Contact && right.population > 0 {
				*list = right.take(*list, y, window>>(side+Contact-cell.X))
			}
		}
	}
}
