package quad

import "math/bits"

// Sample returns width×height dots in reading order. Each tells whether a cell
// lives in a square of side 2^zoom; the first square begins at x,y.
func (t Tree) Sample(x, y int64, zoom, width, height int) []bool {
	if width <= 0 || height <= 0 {
		return nil
	}
	s := sampler{ruler{x, uint(zoom), width}, ruler{y, uint(zoom), height}, make([]bool, width*height)}
	if !t.Empty() {
		s.sample(t.placed())
	}
	return s.dots
}

// A ruler divides one axis into dots.
type ruler struct {
	origin int64
	zoom   uint
	dots   int
}

// dot returns the dot of a coordinate: -1 before the first, r.dots after the last.
func (r ruler) dot(at int64) int {
	if at < r.origin {
		return -1
	}
	return int(min(uint64(at-r.origin)>>r.zoom, uint64(r.dots)))
}

type sampler struct {
	across, down ruler
	dots         []bool
}

func (s *sampler) set(column, row int) {
	if 0 <= column && column < s.across.dots && 0 <= row && row < s.down.dots {
		s.dots[row*s.across.dots+column] = true
	}
}

func (s *sampler) sample(p placed) {
	b := p.bounds()
	left, right := s.across.dot(b.Left), s.across.dot(b.Right)
	top, bottom := s.down.dot(b.Top), s.down.dot(b.Bottom)
	switch {
	case right < 0 || bottom < 0 || left == s.across.dots || top == s.down.dots:
	case right-left+bottom-top <= 1:
		// A cell lies on each side of the bounds, so if they span two dots, both
		// are lit. Only nodes on a corner of a dot are ever opened further.
		s.set(left, top)
		s.set(right, bottom)
	case p.level == LeafLevel:
		s.sampleLeaf(p)
	default:
		for i, q := range &p.quadrants {
			if q != nil {
				s.sample(p.quadrant(i))
			}
		}
	}
}

func (s *sampler) sampleLeaf(p placed) {
	var merged uint64
	for y := p.top; y <= p.bottom; y++ {
		merged |= p.bits[y]
		row := s.down.dot(p.y + int64(y))
		if y < p.bottom && s.down.dot(p.y+int64(y)+1) == row {
			continue
		}
		for ; merged != 0; merged &= merged - 1 {
			s.set(s.across.dot(p.x+int64(bits.TrailingZeros64(merged))), row)
		}
	}
}
