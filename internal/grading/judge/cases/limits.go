package cases

import (
	"math/rand/v2"
	"slices"

	"life/engine"
	"life/internal/words"
)

// The sides that a board may have. The smallest keeps a cell from being its own neighbour on a torus.
const (
	SmallestSide = 3
	LargestSide  = 300
)

// Limits are what an assignment does not ask for. The zero value rules out nothing.
type Limits struct {
	Size      engine.Point // of every board
	Square    bool
	MaxRounds int
	Near      bool // the cells must lie close together, since a program gets the dead ones too
}

// Allow reports whether a case keeps within the limits.
func (l Limits) Allow(c Case) bool {
	size := c.Board.Max
	switch {
	case l.MaxRounds > 0 && c.Rounds > l.MaxRounds:
		return false
	case c.Board.Empty():
		return !l.Near || c.Stage != Wide
	case l.Size != engine.Point{}:
		return size == l.Size
	}
	return !l.Square || size.X == size.Y
}

// Plane returns the cases for the plane, with no more rounds than the limits allow.
func (l Limits) Plane(all []Case) []Case {
	var kept []Case
	for _, c := range all {
		if l.MaxRounds > 0 && c.Rounds > l.MaxRounds {
			if c.Stage == Spot {
				continue
			}
			c = onPlane(c.Cells, l.MaxRounds).about(c.About, c.Stage)
		}
		if l.Allow(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// Boards is ForBoards for limits on the size or the shape.
func (l Limits) Boards(seed string) []Case {
	random := seeded(seed)
	small, large := []engine.Point{{X: 6, Y: 6}, {X: 5, Y: 5}, {X: 8, Y: 8}, {X: 7, Y: 7}}, []engine.Point{{X: 13, Y: 13}, {X: 21, Y: 21}, {X: 37, Y: 37}, {X: 60, Y: 60}}
	if l.Size != (engine.Point{}) {
		small, large = []engine.Point{l.Size}, []engine.Point{l.Size}
	}
	width, height := small[0].X, small[0].Y
	all := []Case{
		OnBoard(width, height, drawn(blinker).Moved((width-3)/2, height/2)).about(words.Of("case.blinker"), Quick),
		OnBoard(width, height, nil).about(words.Of("case.no_cells"), Quick),
		OnBoard(width, height, soup(random, width, height, 100)).about(words.Of("case.full_board"), Quick),
	}
	all = slices.Concat(all, gliderSteps(l.roomForGlider()), edgeCases(random, small))
	seen := map[int]bool{}
	for i := 0; len(seen) < 512 || len(all) < Enough; i++ {
		size := large[i%len(large)]
		c := OnBoard(size.X, size.Y, withUnseen(random, size, seen)).about(words.Of("case.random_board"), Quick)
		c.Busy = true
		all = append(all, c)
	}
	return all
}

func (l Limits) roomForGlider() engine.Point {
	if l.Size != (engine.Point{}) {
		return l.Size
	}
	return engine.Point{X: 8, Y: 8}
}

// withUnseen returns a random board that has a neighbourhood not seen before, and notes all that it has.
func withUnseen(random *rand.Rand, size engine.Point, seen map[int]bool) Cells {
	unseen := 511
	for unseen > 0 && seen[unseen] {
		unseen--
	}
	square := engine.Box((size.X-3)/2, (size.Y-3)/2, 3, 3)
	place := func(bit int) engine.Point { return engine.Point{X: int64(bit % 3), Y: int64(bit / 3)} }
	cells := slices.DeleteFunc(soup(random, size.X, size.Y, 30+random.IntN(30)), square.Contains)
	for bit := range 9 {
		if unseen>>bit&1 != 0 {
			cells = append(cells, square.Min.Add(place(bit)))
		}
	}
	cells = Sorted(cells)
	for i := int64(0); i < (size.X-2)*(size.Y-2) && len(seen) < 512; i++ {
		corner, neighbourhood := engine.Point{X: i % (size.X - 2), Y: i / (size.X - 2)}, 0
		for bit := range 9 {
			if cells.Has(corner.Add(place(bit))) {
				neighbourhood |= 1 << bit
			}
		}
		seen[neighbourhood] = true
	}
	return cells
}

// SeveralRounds returns cases for a function that can be asked for more than one
// round on a board. They show up one that hands its own board back to itself.
func (l Limits) SeveralRounds(seed string) []Case {
	random, size := seeded(seed), l.Size
	if size == (engine.Point{}) {
		size = engine.Point{X: 20, Y: 20}
	}
	var all []Case
	for _, rounds := range []int{2, 3, 4} {
		// Where there is room, the cells keep clear of the edges throughout.
		width, height := min(size.X, 6), min(size.Y, 6)
		cells := soup(random, width, height, 45).Moved((size.X-width)/2, (size.Y-height)/2)
		if c := onBoardFor(size.X, size.Y, cells, rounds).about(words.Of("case.several_rounds"), Quick); l.Allow(c) {
			c.InSeries = true
			all = append(all, c)
		}
	}
	return all
}

// Samples returns a few boards on which to see whether some code plays Life at all.
// Where there is room they keep clear of the edges, on which programs differ.
func Samples(size engine.Point) []Case {
	random, margin, count := seeded("samples"), int64(2), 2
	if min(size.X, size.Y) < 10 {
		margin, count = 0, 4
	}
	var all []Case
	for len(all) < count {
		c := OnBoard(size.X, size.Y, soup(random, size.X-2*margin, size.Y-2*margin, 40).Moved(margin, margin))
		// A board that is all border has no sample that lives on.
		if want := c.Want(engine.Border); len(want) > 0 && len(want) != len(c.Cells) || min(size.X, size.Y) < SmallestSide {
			all = append(all, c)
		}
	}
	return all
}

// Random returns a board that is busy up to its edges.
func Random(size engine.Point) Case {
	return OnBoard(size.X, size.Y, soup(seeded("random"), size.X, size.Y, 40))
}

// PlaneSamples is Samples for the unbounded plane.
func PlaneSamples() []Case {
	return []Case{onPlane(drawn(pentomino).Moved(3, 4), 1), onPlane(drawn("OOOO O..O .OO.").Moved(2, 5), 1)}
}
