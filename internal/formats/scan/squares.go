package scan

import "life/engine"

// squares estimates the memory that the upper levels of a quadtree will take.
//
// In a crowd of cells it is next to none. But a cell far from all others hangs
// on a chain of some fifty branches, which outweighs its leaf eightfold, and
// the tree is built only when it is too late to refuse. So at every fourth
// level the squares with cells in them are noted, and each new one is charged
// for the four branches that may lead up from it.
type squares struct {
	seen   map[square]struct{}
	recent square
}

type square struct{ level, x, y int64 }

const (
	lowestLevel = 10
	levelStep   = 4
	squareBytes = levelStep*112 + 64 // the branches, and the entry in seen
)

// enter notes a cell at p, and returns the bytes that this adds.
func (s *squares) enter(p engine.Point) (bytes int64) {
	at := square{lowestLevel, p.X >> lowestLevel, p.Y >> lowestLevel}
	if at == s.recent {
		return 0
	}
	for s.recent = at; at.level < 64; at = (square{at.level + levelStep, at.x >> levelStep, at.y >> levelStep}) {
		if _, seen := s.seen[at]; seen {
			break
		}
		s.seen[at] = struct{}{}
		bytes += squareBytes
	}
	return bytes
}
