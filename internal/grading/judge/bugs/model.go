package bugs

import (
	"maps"
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// A model is a plain Life program with a knob for every place where students go
// wrong. A bug is a setting of the knobs. Played on the same cases, the right
// model gives the student's very answers, whatever the language or style.
type model struct {
	birth, survival uint16         // neighbour counts, a bit each
	neighbours      []engine.Point // offsets of the cells that are counted
	inPlace         order          // if set, each new state is stored at once, in this order
	rounds          func(asked int) int
	spoils          func(cells cases.Cells, board engine.Rect) cases.Cells // what it does to its result

	// On a board:
	find          finder
	subtractsSelf bool // it counts a 3×3 square and takes off the middle, found or not
	skips         ring // the cells that it does not work out
	skipped       fate

	// On the plane:
	visits  func(live world, bounds engine.Rect, p engine.Point) bool
	unmoved bool  // it does not normalize
	pad     int64 // if not negative, the world ends this far from the first cells
}

type (
	world map[engine.Point]bool
	order func(a, b engine.Point) int
	// A finder says where a program looks for the neighbour n of the cell at p, if anywhere.
	finder func(size, p, n engine.Point) (engine.Point, bool)
	// A ring is a number of columns and rows at the top left, and at the bottom right.
	ring struct{ low, high engine.Point }
)

// A fate is what becomes of a skipped cell.
type fate int

const (
	diesAfter  fate = iota // once all others have been worked out
	diesInTurn             // which differs only in place
	stays
)

var one = engine.Point{X: 1, Y: 1}

// correct returns the model without a bug.
func correct(edges engine.Edges) model {
	m := model{birth: 1 << 3, survival: 1<<2 | 1<<3, neighbours: offsets(nil), find: byAxis(nowhere, nowhere), pad: -1}
	switch edges {
	case engine.Wrap:
		m.find = byAxis(around, around)
	case engine.Border:
		m.skips = ring{one, one}
	}
	return m
}

// offsets returns those of the eight neighbours that keep accepts; nil accepts all.
func offsets(keep func(d engine.Point) bool) []engine.Point {
	all := slices.DeleteFunc(places(engine.Box(-1, -1, 3, 3)), func(d engine.Point) bool { return d == engine.Point{} })
	return slices.DeleteFunc(all, func(d engine.Point) bool { return keep != nil && !keep(d) })
}

func places(r engine.Rect) []engine.Point {
	var all []engine.Point
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			all = append(all, engine.Point{X: x, Y: y})
		}
	}
	return all
}

// play returns the model's answer to a case.
func (m model) play(c cases.Case) cases.Cells {
	rounds := c.Rounds
	if m.rounds != nil {
		rounds = m.rounds(rounds)
	}
	live := worldOf(c.Cells)
	for range rounds {
		next := m.step(live, c)
		if maps.Equal(next, live) {
			break
		}
		live = next
	}
	cells := live.cells()
	if m.spoils != nil {
		cells = m.spoils(cells, c.Board)
	}
	if c.Board.Empty() && !m.unmoved {
		return cells.Normalized()
	}
	return cells
}

func worldOf(cells cases.Cells) world {
	live := make(world, len(cells))
	for _, p := range cells {
		live[p] = true
	}
	return live
}

func (w world) cells() cases.Cells { return cases.Sorted(slices.Collect(maps.Keys(w))) }

func (m model) step(live world, c cases.Case) world {
	next, seen := world{}, live
	todo := m.considered(live, c)
	if m.inPlace != nil {
		seen = maps.Clone(live)
		slices.SortFunc(todo, m.inPlace)
	}
	worked := engine.Rect{Min: m.skips.low, Max: c.Board.Max.Sub(m.skips.high)}
	for _, p := range todo {
		var alive bool
		switch {
		case c.Board.Empty() || worked.Contains(p):
			rule := m.birth
			if seen[p] {
				rule = m.survival
			}
			count := m.count(seen, c, p)
			alive = count >= 0 && rule>>count&1 != 0
		case m.skipped == stays:
			alive = seen[p]
		case m.skipped == diesAfter:
			continue
		}
		if alive {
			next[p] = true
		}
		if m.inPlace != nil {
			seen[p] = alive
		}
	}
	return next
}

// considered returns the places that the model looks at in a round.
func (m model) considered(live world, c cases.Case) []engine.Point {
	if !c.Board.Empty() {
		return places(c.Board)
	}
	bounds := live.cells().Bounds()
	if m.inPlace != nil {
		return places(bounds.Grow(1))
	}
	near := world{}
	for p := range live {
		for i := range int64(9) {
			near[engine.Point{X: p.X + i%3 - 1, Y: p.Y + i/3 - 1}] = true
		}
	}
	padded := c.Cells.Bounds().Grow(m.pad)
	return slices.DeleteFunc(slices.Collect(maps.Keys(near)), func(p engine.Point) bool {
		return m.visits != nil && !m.visits(live, bounds, p) || m.pad >= 0 && !padded.Contains(p)
	})
}

func (m model) count(live world, c cases.Case, p engine.Point) int {
	count := 0
	for _, d := range m.neighbours {
		n, found := p.Add(d), true
		if !c.Board.Empty() {
			n, found = m.find(c.Board.Max, p, n)
		}
		if found && live[n] {
			count++
		}
	}
	if m.subtractsSelf && live[p] {
		if _, found := m.find(c.Board.Max, p, p); !found {
			count--
		}
	}
	return count
}

// An axis says what a program makes of index i in a list of n, if anything.
type axis func(i, n int64) (int64, bool)

func nowhere(i, n int64) (int64, bool)     { return i, i >= 0 && i < n }
func around(i, n int64) (int64, bool)      { return (i + n) % n, true }
func fromTheEnd(i, n int64) (int64, bool)  { return (i + n) % n, i < n }
func clamped(i, n int64) (int64, bool)     { return max(0, min(i, n-1)), true }
func clampedLow(i, n int64) (int64, bool)  { return max(0, i), i < n }
func clampedHigh(i, n int64) (int64, bool) { return min(i, n-1), i >= 0 }
func notFirst(i, n int64) (int64, bool)    { return i, i > 0 && i < n }
func notLast(i, n int64) (int64, bool)     { return i, i >= 0 && i < n-1 }

func byAxis(across, down axis) finder {
	return func(size, _, n engine.Point) (engine.Point, bool) {
		x, foundX := across(n.X, size.X)
		y, foundY := down(n.Y, size.Y)
		return engine.Point{X: x, Y: y}, foundX && foundY
	}
}

// flat looks in one list that holds row after row, or column after column.
func flat(ends axis, byColumns bool) finder {
	return func(size, _, n engine.Point) (engine.Point, bool) {
		if byColumns {
			i, found := ends(n.X*size.Y+n.Y, size.X*size.Y)
			return engine.Point{X: i / size.Y, Y: i % size.Y}, found
		}
		i, found := ends(n.Y*size.X+n.X, size.X*size.Y)
		return engine.Point{X: i % size.X, Y: i / size.X}, found
	}
}
