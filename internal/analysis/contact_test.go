package analysis

import (
	"maps"
	"math/rand/v2"
	"testing"

	"life/engine"
)

// A ray must be exact, and a cone must never overlook a meeting.
func TestMeetingsAgreeWithTryingEveryTime(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	point := func(most int64) engine.Point {
		return engine.Point{X: random.Int64N(2*most+1) - most, Y: random.Int64N(2*most+1) - most}
	}
	clearCones := 0
	for n := range 3000 {
		c, p, q := course{start: point(3), u: point(6)}, point(12), point(12)
		if n%2 == 0 {
			c.v = point(6)
		}
		want := int64(never)
		for i := int64(40); i >= 0; i-- {
			for j := range int64(40) {
				if d := p.Add(c.start).Add(times(c.u, i)).Add(times(c.v, j)).Sub(q); max(abs(d.X), abs(d.Y)) <= 2 {
					want = i
				}
			}
		}
		got := int64(never)
		c.meetings(engine.NewGrid(p), engine.NewGrid(q), func(turns int64) { got = turns })
		if c.v == (engine.Point{}) && got != want || want != never && got == never {
			t.Fatalf("%v on course %v meets %v after %d, not %d", p, c, q, want, got)
		}
		if c.v != (engine.Point{}) && got == never {
			clearCones++
		}
	}
	if clearCones < 750 {
		t.Errorf("only %d of 1500 cones were found clear", clearCones)
	}
}

func TestMeetingsOfManyCellsAreThoseOfEachPair(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	point := func(most int64) engine.Point {
		return engine.Point{X: random.Int64N(2*most+1) - most, Y: random.Int64N(2*most+1) - most}
	}
	for n := range 8 {
		c := course{start: point(3), u: point(6), v: point(int64(n % 2 * 6))}
		var a, b []engine.Point
		for range 150 {
			a, b = append(a, point(100)), append(b, point(100).Add(engine.Point{X: 90}))
		}
		got, want := map[int64]int{}, map[int64]int{}
		c.meetings(engine.NewGrid(a...), engine.NewGrid(b...), func(turns int64) { got[turns]++ })
		var targets []engine.Grid
		for _, q := range list(engine.NewGrid(b...)) {
			targets = append(targets, engine.NewGrid(q))
		}
		for _, p := range list(engine.NewGrid(a...)) {
			one := engine.NewGrid(p)
			for _, other := range targets {
				c.meetings(one, other, func(turns int64) { want[turns]++ })
			}
		}
		if len(want) == 0 || !maps.Equal(got, want) {
			t.Errorf("course %v: %v, want %v", c, got, want)
		}
	}
}
