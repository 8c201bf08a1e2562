package analysis

import (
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
		c.meetings([]engine.Point{p}, []engine.Point{q}, func(turns int64) { got = turns })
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
