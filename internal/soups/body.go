package soups

import (
	"math"

	"life/internal/plane"
)

// A body is a cycle whose first phase is at corner in the generation since.
type body struct {
	*cycle
	corner point
	since  int
}

// at returns the phase of b in a generation, which may be before since, and by how much its cells are moved.
func (b body) at(generation int) (*phase, point) {
	if len(b.phases) == 1 && !b.moves() {
		return &b.phases[0], b.corner
	}
	turns, i := plane.FloorDivide(int32(generation-b.since), int32(len(b.phases)))
	return &b.phases[i], b.corner.Add(point{X: b.shift.X * turns, Y: b.shift.Y * turns})
}

func (b body) appendCells(cells []point, generation int) []point {
	phase, shift := b.at(generation)
	for _, cell := range phase.cells {
		cells = append(cells, cell.Add(shift))
	}
	return cells
}

func populationOf(bodies []body, generation int) (count int) {
	for _, b := range bodies {
		phase, _ := b.at(generation)
		count += len(phase.cells)
	}
	return count
}

// farApart is a quick way to tell, of most pairs of a soup's objects, that they are never near.
func farApart(a, b *body) bool {
	apart := b.corner.Sub(a.corner)
	return max(apart.X, -apart.X, apart.Y, -apart.Y) > a.radius+b.radius+plane.Contact && !a.moves() && !b.moves()
}

// near returns the last generation in which the bounds of two bodies are in contact, if they ever are.
func near(a, b body) (last float64, ever bool) {
	const rounding = 0.01
	first, last := math.Inf(-1), math.Inf(1)
	for axis, apart := range floats(b.corner.Sub(a.corner)) {
		apart += a.velocity[axis]*float64(a.since) - b.velocity[axis]*float64(b.since)
		// They are in contact along this axis while a has gained on b from low to high.
		low := apart + b.least[axis] - a.most[axis] - plane.Contact - rounding
		high := apart + b.most[axis] - a.least[axis] + plane.Contact + rounding
		if speed := a.velocity[axis] - b.velocity[axis]; speed != 0 {
			first, last = max(first, min(low/speed, high/speed)), min(last, max(low/speed, high/speed))
		} else if low > 0 || high < 0 {
			return 0, false
		}
	}
	return last, first <= last
}

// touch reports whether the cells of two bodies of the same velocity are ever in contact.
func touch(a, b body) bool {
	for t := 0; t == 0 || t%len(a.phases) != 0 || t%len(b.phases) != 0; t++ {
		phaseA, shiftA := a.at(t)
		phaseB, shiftB := b.at(t)
		for _, p := range phaseA.cells {
			for _, q := range phaseB.cells {
				x, y := p.X+shiftA.X-q.X-shiftB.X, p.Y+shiftA.Y-q.Y-shiftB.Y
				if max(x, -x, y, -y) <= plane.Contact {
					return true
				}
			}
		}
	}
	return false
}
