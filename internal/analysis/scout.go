package analysis

import (
	"cmp"

	"life/engine"
	"life/internal/plane"
)

// A scout runs ahead of a watch and gives it each generation's population, several
// times sooner than the engine could give the cells. The zero scout knows nothing.
type scout struct {
	plane    *plane.Plane
	maxTiles int
	ahead    []int
}

// start has the scout go on from g, which has cells in so many squares of 64×64, or rest if it cannot.
func (s *scout) start(l Lab, g engine.Grid, squares int64) {
	const maxSide, tileBytes = 1 << 30, 1 << 10
	s.ahead, s.maxTiles = nil, int(min(cmp.Or(l.Memory, engine.DefaultMemory)/4/tileBytes, 1<<20))
	// The margin leaves it to the engine to notice a pattern that leaves the plane.
	fits := max(g.Bounds().Width(), g.Bounds().Height()) < maxSide && engine.Plane().Grow(-MaxLimit).Covers(g.Bounds())
	if !l.unbounded() || !fits || !atMost(g, maxListed) || squares > int64(s.maxTiles/8) {
		s.plane = nil
		return
	}
	if s.plane == nil {
		s.plane = plane.New(l.Space.Rule)
	}
	s.plane.Load(g)
}

// cells returns the generation whose population came last, if the scout is not beyond it.
func (s *scout) cells(memory int64) (engine.Grid, bool) {
	if s.plane == nil || len(s.ahead) > 0 {
		return engine.Grid{}, false
	}
	g, err := s.plane.Grid(memory)
	return g, err == nil
}

// outgrows reports whether the scout's cells reach further than those of g could within a round.
func (s *scout) outgrows(g engine.Grid) bool {
	return uint64(s.plane.LeastSide()) > max(g.Bounds().Width(), g.Bounds().Height())+2*plane.Round
}

// next returns the population of one more generation, unless the scout rests.
func (s *scout) next() (population int64, ok bool) {
	if s.plane == nil || s.plane.Tiles() > s.maxTiles {
		s.plane = nil
		return 0, false
	}
	if len(s.ahead) == 0 {
		counts := s.plane.Count()
		s.ahead = counts[:]
	}
	population, s.ahead = int64(s.ahead[0]), s.ahead[1:]
	return population, true
}
