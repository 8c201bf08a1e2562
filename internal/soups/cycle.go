package soups

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"life/internal/analysis"
	"life/internal/blocks"
	"life/internal/plane"
)

// A cluster that is larger, or takes longer to repeat, is left to package analysis.
const (
	maxShapeSide = blocks.Side - 4
	maxPeriod    = 60
)

type point = plane.Point

// A shape is cells with their top left at 0,0, a word for each row.
type shape []uint64

// shapeOf writes cells into the rows of buffer, and returns their top left too.
func shapeOf(cells []point, buffer *blocks.Block) (s shape, corner point, fits bool) {
	corner, last := cells[0], cells[0]
	for _, p := range cells {
		corner, last = point{X: min(corner.X, p.X), Y: min(corner.Y, p.Y)}, point{X: max(last.X, p.X), Y: max(last.Y, p.Y)}
	}
	if max(last.X-corner.X, last.Y-corner.Y) >= maxShapeSide {
		return nil, corner, false
	}
	s = buffer[:last.Y-corner.Y+1]
	clear(s)
	for _, p := range cells {
		s[p.Y-corner.Y] |= 1 << (p.X - corner.X)
	}
	return s, corner, true
}

func (s shape) appendKey(key []byte) []byte {
	for _, row := range s {
		key = binary.AppendUvarint(key, row)
	}
	return key
}

func (s shape) appendCells(cells []point, corner point) []point {
	for y, row := range s {
		for ; row != 0; row &= row - 1 {
			cells = append(cells, corner.Add(point{X: int32(bits.TrailingZeros64(row)), Y: int32(y)}))
		}
	}
	return cells
}

// A cycle is a shape that, left alone, comes back moved by shift.
type cycle struct {
	phases []phase
	shift  point
	// At any time t it lies between least and most, both moved by t times its velocity.
	least, most, velocity [2]float64
}

type phase struct {
	cells   []point
	objects []analysis.Tally // nil until they are needed
}

// findCycle returns nil for a shape that is not seen to repeat.
func findCycle(stepper blocks.Stepper, first shape) *cycle {
	const margin = 2 // one for growth, and one that the step spoils
	var block, buffer blocks.Block
	c, now, corner := new(cycle), first, point{}
	cells := first.appendCells(nil, corner)
	for range maxPeriod {
		c.phases = append(c.phases, phase{cells: cells})
		block = blocks.Block{}
		for y, row := range now {
			block[y+margin] = row << margin
		}
		stepper.Step(&block, 1)
		inner := shape(block[1 : len(now)+2*margin-1])
		for y := range inner {
			inner[y] = inner[y] << 1 >> 2
		}
		cells = inner.appendCells(make([]point, 0, 2*len(cells)), corner.Add(point{X: 1 - margin, Y: 1 - margin}))
		if len(cells) == 0 {
			return nil
		}
		var fits bool
		if now, corner, fits = shapeOf(cells, &buffer); !fits {
			return nil
		}
		if slices.Equal(now, first) {
			c.shift = corner
			c.measure()
			return c
		}
	}
	return nil
}

func floats(p point) [2]float64 { return [2]float64{float64(p.X), float64(p.Y)} }

func (c *cycle) measure() {
	for axis, shift := range floats(c.shift) {
		c.velocity[axis] = shift / float64(len(c.phases))
		c.least[axis], c.most[axis] = math.Inf(1), math.Inf(-1)
		for t, phase := range c.phases {
			for _, p := range phase.cells {
				at := floats(p)[axis] - float64(t)*c.velocity[axis]
				c.least[axis], c.most[axis] = min(c.least[axis], at), max(c.most[axis], at)
			}
		}
	}
}

// A body is a cycle at its place at time 0.
type body struct {
	*cycle
	corner point
}

// at returns the phase of b at a time, which may be negative, and by how much its cells are moved.
func (b body) at(t int) (*phase, point) {
	if len(b.phases) == 1 && b.shift == (point{}) {
		return &b.phases[0], b.corner
	}
	turns, i := plane.FloorDivide(int32(t), int32(len(b.phases)))
	return &b.phases[i], b.corner.Add(point{X: b.shift.X * turns, Y: b.shift.Y * turns})
}

// near returns the last time at which the bounds of two bodies are in contact, if they ever are.
func near(a, b body) (last float64, ever bool) {
	const rounding = 0.01
	first, last := math.Inf(-1), math.Inf(1)
	for axis, apart := range floats(point{X: b.corner.X - a.corner.X, Y: b.corner.Y - a.corner.Y}) {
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
