package soups

import (
	"encoding/binary"
	"iter"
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

// bounds returns the top left and the bottom right corner of some cells.
func bounds(cells []point) (least, most point) {
	least, most = cells[0], cells[0]
	for _, p := range cells {
		least, most = point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}, point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return least, most
}

// shapeOf writes cells into the rows of buffer, and returns their top left too.
func shapeOf(cells []point, buffer *blocks.Block) (s shape, corner point, fits bool) {
	corner, last := bounds(cells)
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
	// No cell of any phase is further than this from 0,0, along either axis.
	radius int32
}

type phase struct {
	cells       []point
	least, most point            // their bounds
	objects     []analysis.Tally // nil until they are needed
}

// generations yields a shape and those that follow it, each with its top left,
// until one is empty or too large. All but the first share a buffer.
func (s shape) generations(stepper blocks.Stepper) iter.Seq2[shape, point] {
	return func(yield func(shape, point) bool) {
		const margin = 2 // one for growth, and one that the step spoils
		var block, buffer blocks.Block
		for now, corner := s, (point{}); yield(now, corner); {
			block = blocks.Block{}
			for y, row := range now {
				block[y+margin] = row << margin
			}
			stepper.Step(&block, 1)
			top, bottom, columns := blocks.Side, 0, uint64(0)
			for y := 1; y < len(now)+2*margin-1; y++ {
				if block[y] &= math.MaxUint64 >> 2 << 1; block[y] != 0 {
					top, bottom, columns = min(top, y), y+1, columns|block[y]
				}
			}
			left := bits.TrailingZeros64(columns)
			if columns == 0 || max(bottom-top, bits.Len64(columns)-left) > maxShapeSide {
				return
			}
			now, corner = buffer[:0], corner.Add(point{X: int32(left - margin), Y: int32(top - margin)})
			for _, row := range block[top:bottom] {
				now = append(now, row>>left)
			}
		}
	}
}

// findCycle returns nil for a shape that is not seen to repeat.
func findCycle(stepper blocks.Stepper, first shape) *cycle {
	// Listing cells costs more than stepping, so that waits until there is a period.
	var c *cycle
	period := 0
	for now, corner := range first.generations(stepper) {
		if period > 0 && slices.Equal(now, first) {
			c = &cycle{shift: corner}
			break
		}
		if period++; period > maxPeriod {
			break
		}
	}
	if c == nil {
		return nil
	}
	for now, corner := range first.generations(stepper) {
		cells := now.appendCells(nil, corner)
		least, most := bounds(cells)
		if c.phases = append(c.phases, phase{cells: cells, least: least, most: most}); len(c.phases) == period {
			break
		}
	}
	c.measure()
	return c
}

func floats(p point) [2]float64 { return [2]float64{float64(p.X), float64(p.Y)} }

func (c *cycle) measure() {
	for _, phase := range c.phases {
		c.radius = max(c.radius, -phase.least.X, -phase.least.Y, phase.most.X, phase.most.Y)
	}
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

func (c *cycle) moves() bool { return c.shift != point{} }

// A cycles keeps the cycles that it has found, by their first shape.
type cycles struct {
	stepper blocks.Stepper
	known   map[string]*cycle
	rows    blocks.Block
	key     []byte
}

// bodyOf returns the cells of a generation as a body, if they repeat when left alone.
func (c *cycles) bodyOf(cells []point, generation int) (b body, ok bool) {
	s, corner, fits := shapeOf(cells, &c.rows)
	if !fits {
		return b, false
	}
	c.key = s.appendKey(c.key[:0])
	found := c.known[string(c.key)]
	if found == nil {
		if found = findCycle(c.stepper, s); found == nil {
			return b, false
		}
		c.known[string(c.key)] = found
	}
	return body{found, corner, generation}, true
}
