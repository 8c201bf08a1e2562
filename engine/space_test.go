package engine_test

import (
	"testing"

	"life/engine"
)

func TestLocate(t *testing.T) {
	for _, c := range []struct {
		edges       engine.Edges
		place, cell engine.Point
		ok          bool
	}{
		{engine.Open, engine.Point{X: 99}, engine.Point{X: 99}, true},
		{engine.Dead, engine.Point{X: -2, Y: 1}, engine.Point{X: -2, Y: 1}, true},
		{engine.Dead, engine.Point{X: 3, Y: 1}, engine.Point{X: 3, Y: 1}, false},
		{engine.Border, engine.Point{}, engine.Point{}, false},
		{engine.Wrap, engine.Point{X: 3}, engine.Point{X: -2, Y: 3}, true},
		{engine.Wrap, engine.Point{X: -13, Y: 10}, engine.Point{X: 2, Y: 1}, true},
		{engine.Wrap, engine.Point{X: engine.Limit, Y: -engine.Limit}, engine.Point{X: -1, Y: 2}, true},
	} {
		s := engine.Space{Edges: c.edges, Board: engine.Box(-2, 1, 5, 3)}
		if cell, ok := s.Locate(c.place); cell != c.cell || ok != c.ok {
			t.Errorf("%v edges: %v is %v, %v; want %v, %v", c.edges, c.place, cell, ok, c.cell, c.ok)
		}
	}
}
