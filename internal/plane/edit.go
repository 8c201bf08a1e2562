package plane

import (
	"iter"
	"math/bits"
)

// Toggle turns cells over, between two steps.
func (p *Plane) Toggle(cells []Point) {
	for _, cell := range cells {
		place, within := split(cell)
		t, column := p.tileAt(place), uint64(1)<<within.X
		t.now[within.Y] ^= column
		gain := 2*int(t.now[within.Y]>>within.X&1) - 1
		t.population, p.Population = t.population+gain, p.Population+gain
		var top, bottom uint64
		if within.Y < Round {
			top = column
		} else if within.Y >= side-Round {
			bottom = column
		}
		p.wake(t, reach(top, column, bottom))
	}
}

// Within counts the live cells in a rectangle, given two corners that belong to it.
func (p *Plane) Within(least, most Point) (count int) {
	first, _ := split(least)
	last, _ := split(most)
	for y := max(first.Y, p.least.Y); y <= min(last.Y, p.most.Y); y++ {
		for x := max(first.X, p.least.X); x <= min(last.X, p.most.X); x++ {
			t := p.byPlace[Point{x, y}]
			if t == nil || t.population == 0 {
				continue
			}
			columns := uint64(2)<<min(most.X-x*side, side-1) - 1<<max(least.X-x*side, 0)
			for _, row := range t.now[max(least.Y-y*side, 0):min(most.Y-y*side+1, side)] {
				count += bits.OnesCount64(row & columns)
			}
		}
	}
	return count
}

// Moved yields the cells of each tile that has up to most of them, and that the last step
// changed without changing their number. It uses buffer for each in turn.
func (p *Plane) Moved(most int, buffer *[]Point) iter.Seq[[]Point] {
	return func(yield func([]Point) bool) {
		for _, t := range p.stepped {
			if t.wakes == 0 || t.gained != 0 || t.population == 0 || t.population > most {
				continue
			}
			*buffer = (*buffer)[:0]
			for y, row := range &t.now {
				if row != 0 {
					*buffer = t.appendRow(*buffer, int32(y), row)
				}
			}
			if !yield(*buffer) {
				return
			}
		}
	}
}
