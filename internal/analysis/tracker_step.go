package analysis

import (
	"math"
	"slices"

	"life/engine"
)

// A view is a neighbourhood together with the group of each live cell in it.
type view struct {
	alive  engine.Neighbourhood
	count  int
	bits   [9]engine.Neighbourhood
	groups [9]int32
}

// sweep visits, in reading order, every place with a live cell in its neighbourhood.
func (t *tracker) sweep(visit func(engine.Point, *view)) {
	sweepRows(withRim(t.space, t.cells), visit)
}

func (t *tracker) mergeTouching() {
	t.sweep(func(_ engine.Point, v *view) {
		if v.alive&engine.Centre != 0 {
			t.mergeAll(v)
		}
	})
}

// step computes the next generation, merging the groups that affect each other.
func (t *tracker) step() {
	living := livingArea(t.space)
	next := make([]member, 0, len(t.cells)+len(t.cells)/4)
	t.sweep(func(p engine.Point, v *view) {
		if living.Contains(p) {
			if owner, alive := t.decide(v); alive {
				next = append(next, member{p, owner})
			}
		}
	})
	t.cells = next
}

// decide says whether the cell in the middle of v lives next, and whose it is.
func (t *tracker) decide(v *view) (owner int32, alive bool) {
	rule := t.space.Rule
	owner, alive = v.groups[0], rule.Next(v.alive)
	if !slices.ContainsFunc(v.groups[1:v.count], func(g int32) bool { return g != owner }) {
		return owner, alive
	}
	for i, g := range v.groups[:v.count] {
		v.groups[i] = t.root(g)
	}
	parents := 0 // the groups that would have a live cell here if they were alone
	for i, g := range v.groups[:v.count] {
		var alone engine.Neighbourhood
		for j, other := range v.groups[:v.count] {
			if other == g {
				alone |= v.bits[j]
			}
		}
		if rule.Next(alone) && !slices.Contains(v.groups[:i], g) {
			owner, parents = g, parents+1
		}
	}
	if parents > 1 || alive != (parents == 1) {
		t.mergeAll(v)
	}
	return owner, alive
}

func (t *tracker) mergeAll(v *view) {
	counted := t.space.Rule.Neighbours() | engine.Centre
	first := int32(-1)
	for i, g := range v.groups[:v.count] {
		switch {
		case v.bits[i]&counted == 0:
		case first < 0:
			first = g
		default:
			t.merge(first, g)
		}
	}
}

func sweepRows(cells []member, visit func(engine.Point, *view)) {
	v := new(view)
	for y := int64(math.MinInt64); len(cells) > 0; {
		y = max(y+1, cells[0].Y-1)
		var rows [3][]member
		rest := cells
		for i := range rows {
			n := 0
			for n < len(rest) && rest[n].Y == y+int64(i)-1 {
				n++
			}
			rows[i], rest = rest[:n], rest[n:]
		}
		cells = cells[len(rows[0]):]
		sweepRow(y, rows, v, visit)
	}
}

func sweepRow(y int64, rows [3][]member, v *view, visit func(engine.Point, *view)) {
	for x := int64(math.MinInt64); ; {
		leftmost := int64(math.MaxInt64)
		for i := range rows {
			if len(rows[i]) > 0 && rows[i][0].X < x {
				rows[i] = rows[i][1:]
			}
			if len(rows[i]) > 0 {
				leftmost = min(leftmost, rows[i][0].X)
			}
		}
		if leftmost == math.MaxInt64 {
			return
		}
		x = max(x+1, leftmost-1)
		v.alive, v.count = 0, 0
		for i := range rows {
			for _, c := range rows[i] {
				if c.X > x+1 {
					break
				}
				bit := engine.Neighbourhood(1) << (int64(3*i) + c.X - x + 1)
				v.alive, v.bits[v.count], v.groups[v.count] = v.alive|bit, bit, c.group
				v.count++
			}
		}
		visit(engine.Point{X: x, Y: y}, v)
	}
}

// clusters splits cells, which are in reading order, into sets so far apart that
// no place has members of two sets in its neighbourhood.
func clusters(s engine.Space, cells []engine.Point) [][]engine.Point {
	// Under a rule that counts all eight neighbours, mergeAll merges all it sees.
	s.Rule = engine.Conway()
	t := newTracker(s, cells)
	t.sweep(func(_ engine.Point, v *view) { t.mergeAll(v) })
	var sets [][]engine.Point
	for _, g := range t.groups {
		if len(g.origin) > 0 {
			sets = append(sets, t.shapeOf(g.origin))
		}
	}
	return sets
}
