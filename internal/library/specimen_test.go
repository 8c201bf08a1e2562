package library_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"life/engine"
	"life/internal/library"
)

// A specimen is a pattern of the library under test.
type specimen struct {
	*testing.T
	cells  engine.Grid
	space  engine.Space
	engine engine.Engine
}

func load(t *testing.T, name string) *specimen {
	t.Helper()
	entry, found := library.Find(name)
	if !found {
		t.Fatalf("%s is not in the library", name)
	}
	p, err := entry.Load(t.Context())
	if err != nil || p.Placed || !p.Board.Empty() || len(p.Warnings) > 0 {
		t.Fatalf("%s: %v, placed %v on %v, %q", name, err, p.Placed, p.Board, p.Warnings)
	}
	s := &specimen{T: t, cells: p.Cells, space: engine.Space{Rule: engine.Conway()}}
	if p.Rule != nil {
		s.space.Rule = *p.Rule
	}
	return s
}

func (s *specimen) advance(g engine.Grid, generations int64) engine.Grid {
	g, _, err := s.engine.Advance(s.Context(), g, s.space, generations)
	if err != nil {
		s.Fatal(err)
	}
	return g
}

func (s *specimen) at(generation int64) engine.Grid { return s.advance(s.cells, generation) }

func (s *specimen) want(what string, got, want int64) {
	s.Helper()
	if got != want {
		s.Errorf("the %s is %d, not %d", what, got, want)
	}
}

// wantRepeat checks when g first has its shape again, and how fast it has moved.
func (s *specimen) wantRepeat(g engine.Grid, period int64, wantSpeed string) {
	s.Helper()
	later := g
	for generation := int64(1); generation <= period; generation++ {
		later = s.advance(later, 1)
		if normal(later).Equal(normal(g)) && generation < period {
			s.Errorf("it repeats after only %d generations", generation)
		}
	}
	got := speed(later.Bounds().Min.Sub(g.Bounds().Min), period)
	if !normal(later).Equal(normal(g)) || got != wantSpeed {
		s.Errorf("it does not have period %d and speed %q: its bounds move at %q", period, wantSpeed, got)
	}
}

func (s *specimen) wantGain(cells, period int64) {
	s.Helper()
	g := s.at(10 * period)
	for range 5 {
		next := s.advance(g, period)
		s.want("gain", population(next)-population(g), cells)
		g = next
	}
}

// speed spells a speed as the summaries do, or returns "" for no movement.
func speed(shift engine.Point, generations int64) string {
	x, y := max(shift.X, -shift.X), max(shift.Y, -shift.Y)
	far, near := max(x, y), min(x, y)
	ratio := big.NewRat(far, generations)
	fraction := strings.TrimSuffix(strings.TrimPrefix(fmt.Sprintf("%vc/%v", ratio.Num(), ratio.Denom()), "1"), "/1")
	switch {
	case far == 0:
		return ""
	case near == 0:
		return fraction + " orthogonal"
	case near == far:
		return fraction + " diagonal"
	}
	return fmt.Sprintf("(%d,%d)c/%d", far, near, generations)
}

func population(g engine.Grid) int64 { return g.Population().Int64() }

func common(g, h engine.Grid) engine.Grid { return g.Minus(g.Minus(h)) }

// The patterns here stay far from the limit of the plane, so moving cannot fail.
func moved(g engine.Grid, x, y int64) engine.Grid {
	g, _ = g.Translate(engine.Point{X: x, Y: y})
	return g
}

func normal(g engine.Grid) engine.Grid { return moved(g, -g.Bounds().Min.X, -g.Bounds().Min.Y) }

func orientations(g engine.Grid) (all []engine.Grid) {
	for range 4 {
		g = g.Rotate()
		all = append(all, normal(g), normal(g.FlipX()))
	}
	return all
}
