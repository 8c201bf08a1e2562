package cases

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"life/engine"
	"life/internal/reference"
)

func set(cells Cells) map[engine.Point]bool {
	live := map[engine.Point]bool{}
	for _, p := range cells {
		live[p] = true
	}
	return live
}

// neighbourhood reads the cells around p, with find saying where each is looked for.
func neighbourhood(live map[engine.Point]bool, p engine.Point, find func(engine.Point) engine.Point) (n engine.Neighbourhood) {
	for bit := range int64(9) {
		if live[find(engine.Point{X: p.X + bit%3 - 1, Y: p.Y + bit/3 - 1})] {
			n |= 1 << bit
		}
	}
	return n
}

func direct(p engine.Point) engine.Point { return p }

func inside(r engine.Rect) (all []engine.Point) {
	for i := range int64(r.Width() * r.Height()) {
		all = append(all, r.Min.Add(engine.Point{X: i % int64(r.Width()), Y: i / int64(r.Width())}))
	}
	return all
}

func TestRightAnswersAgreeWithTheReference(t *testing.T) {
	for _, c := range slices.Concat(ForBoards(""), ForPlane(""), []Case{Race()}) {
		choices := BoardEdges()
		if c.Board.Empty() {
			choices = []engine.Edges{engine.Open}
		}
		for _, edges := range choices {
			live := set(c.Cells)
			for range c.Rounds {
				live = reference.Step(live, engine.Space{Rule: engine.Conway(), Edges: edges, Board: c.Board})
			}
			want := Sorted(slices.Collect(maps.Keys(live)))
			if edges == engine.Open {
				want = want.Normalized()
			}
			if !slices.Equal(c.Want(edges), want) {
				t.Errorf("%s, %s edges: got %v, want %v", c.About, edges, c.Want(edges), want)
			}
		}
	}
}

func TestAll512Neighbourhoods(t *testing.T) {
	for name, suite := range map[string][]Case{"boards": ForBoards(""), "plane": ForPlane("")} {
		seen := map[engine.Neighbourhood]bool{}
		for _, c := range suite {
			if c.About.Error() == "the 512 neighbourhoods" {
				live := set(c.Cells)
				for _, p := range inside(engine.Box(1, 1, CampWidth-2, CampHeight-2)) {
					seen[neighbourhood(live, p, direct)] = true
				}
			}
		}
		if len(seen) != 512 {
			t.Errorf("%s: %d neighbourhoods", name, len(seen))
		}
	}
}

// A program that is wrong about just one neighbour at just one edge or corner must
// give a wrong answer, whatever the seed.
func TestEveryNeighbourAtEveryEdgeMatters(t *testing.T) {
	for seed := range 5 {
		type slip struct {
			side engine.Point
			bit  int
			wrap bool
		}
		caught := map[slip]bool{}
		for _, c := range edgeCases(seeded(strconv.Itoa(seed)), edgeSizes()) {
			w, h := c.Size()
			live := set(c.Cells)
			for _, p := range inside(c.Board) {
				dead := neighbourhood(live, p, direct)
				wrapped := neighbourhood(live, p, func(n engine.Point) engine.Point { return engine.Point{X: (n.X + w) % w, Y: (n.Y + h) % h} })
				for _, bit := range []int{0, 1, 2, 3, 5, 6, 7, 8} {
					side, one := engine.Point{X: sideOf(p.X, w), Y: sideOf(p.Y, h)}, wrapped&(1<<bit)
					if engine.Conway().Next(wrapped^one) != c.Want(engine.Wrap).Has(p) {
						caught[slip{side, bit, true}] = true
					}
					if engine.Conway().Next(dead^one) != c.Want(engine.Dead).Has(p) {
						caught[slip{side, bit, false}] = true
					}
				}
			}
		}
		if len(caught) != 9*8*2 {
			t.Errorf("seed %d: only %d slips are caught", seed, len(caught))
		}
	}
}

func TestSeeds(t *testing.T) {
	for _, suite := range []func(string) []Case{ForBoards, ForPlane} {
		if first := suite("a"); !reflect.DeepEqual(first, suite("a")) || reflect.DeepEqual(first, suite("b")) {
			t.Error("the cases must depend on the seed, and on nothing else")
		}
	}
}

func TestPlaneCasesSuitSlowPrograms(t *testing.T) {
	for _, c := range ForPlane("") {
		if c.Stage >= Long && len(c.Cells) > 12 || len(c.Want(engine.Open)) > 100 {
			t.Errorf("%s has %d cells, and %d in the end", c.About, len(c.Cells), len(c.Want(engine.Open)))
		}
		if b := c.Want(engine.Open).Bounds(); c.Stage < Spot && min(b.Width(), b.Height()) > 20 {
			t.Errorf("%s spreads over %v", c.About, b)
		}
	}
}

func TestShrink(t *testing.T) {
	anyBirth := func(c Case) (Answer, bool) {
		return Answer{Cells: c.Cells}, slices.ContainsFunc(c.Want(engine.Dead), func(p engine.Point) bool { return !c.Cells.Has(p) })
	}
	start := OnBoard(30, 20, soup(seeded(""), 30, 20, 40))
	if got := Shrink(Trial{start, Answer{Cells: start.Cells}}, engine.Dead, anyBirth).Case; got.Board != engine.Box(0, 0, 3, 3) || len(got.Cells) != 3 {
		t.Errorf("a birth needs three cells on the smallest board; got %v on %v", got.Cells, got.Board)
	}

	farLeft := func(c Case) (Answer, bool) { return Answer{}, c.Cells.Bounds().Min.X <= -50 && c.Rounds > 0 }
	got := Shrink(Trial{Case: onPlane(drawn(glider).Moved(-123456, 789), 77)}, engine.Open, farLeft).Case
	if !slices.Equal(got.Cells, Cells{{X: -50}}) || got.Rounds != 1 {
		t.Errorf("got %v for %d rounds", got.Cells, got.Rounds)
	}
}
