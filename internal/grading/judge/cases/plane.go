package cases

import (
	"slices"

	"life/engine"
	"life/internal/words"
)

// maxRounds is the most rounds that a program is asked for.
const maxRounds = 10_000

// ForPlane returns the cases for a program that plays on the unbounded plane,
// in the order of their stages.
//
// Two kinds of correct program must get through in time. One is quadratic in the
// population, so long cases have few cells. The other scans the bounding box, so
// cells that lie far apart do so along one axis only.
func ForPlane(seed string) []Case {
	random := seeded(seed)
	var all []Case
	add := func(stage Stage, about words.Sentence, rounds int, parts ...Cells) {
		all = append(all, onPlane(slices.Concat(parts...), rounds).about(about, stage))
	}
	add(Quick, words.Of("case.blinker"), 1, drawn(blinker).Moved(3, 4))
	add(Quick, words.Of("case.block"), 1, drawn(block).Moved(5, 3))
	add(Quick, words.Of("case.glider"), 3, drawn(glider).Moved(3, 5))
	add(Quick, words.Of("case.no_cells"), 0)
	add(Quick, words.Of("case.no_cells"), 2)
	add(Quick, words.Of("case.cell_that_dies"), 1, drawn("O").Moved(4, 6))
	add(Quick, words.Of("case.cells_that_die_out"), 4, drawn("O.. .O. ..O").Moved(5, 4))
	add(Quick, words.Of("case.zero_rounds"), 0, drawn(glider).Moved(4, 7))
	add(Quick, words.Of("case.zero_rounds"), 0, drawn("..O O..").Moved(2, 1))
	for _, rounds := range []int{1, 2, 5} {
		add(Quick, words.Of("case.random_cells"), rounds, soup(random, 6, 5, 45).Moved(5, 6))
	}
	add(Quick, words.Of("case.pattern_that_grows"), 13, drawn(pentomino).Moved(9, 8))
	// Strip by strip, no answer has more than the 100 items that node's console.log prints.
	for _, strip := range ribbon() {
		add(Quick, words.Of("case.neighbourhoods"), 1, strip.Moved(2, 2))
	}

	add(Quick, words.Of("case.growth_past_origin"), 1, drawn("OOO O.. O.."))
	add(Quick, words.Of("case.growth_past_origin"), 10, drawn(upGlider))
	add(Quick, words.Of("case.negative_coordinates"), 0, drawn(glider).Moved(-7, -4))
	add(Quick, words.Of("case.negative_coordinates"), 2, drawn(pentomino).Moved(-2, -1), drawn(block).Moved(-9, 4))
	// These fit in 32 bits, but not in a float32.
	far := func() int64 { return 500_000_000 + random.Int64N(500_000_000) }
	add(Quick, words.Of("case.far_coordinates"), 2, drawn(glider).Moved(far(), far()))
	add(Quick, words.Of("case.far_coordinates"), 1, drawn(pentomino).Moved(-far(), -far()))

	// More than 16 bits apart.
	apart := Sorted(slices.Concat(drawn(blinker), drawn(blinker).Moved(66_000+random.Int64N(1000), 0)))
	add(Wide, words.Of("case.cells_far_apart"), 1, apart)
	add(Wide, words.Of("case.cells_far_apart"), 1, apart.Transposed())

	parting := Sorted(slices.Concat(drawn(backGlider), drawn(glider).Moved(6, 0)))
	add(Long, words.Of("case.gliders_flying_apart"), 401+4*random.IntN(25), parting)
	add(Long, words.Of("case.gliders_flying_apart"), 202+4*random.IntN(25), parting.Transposed().Map(func(p engine.Point) engine.Point {
		return engine.Point{X: -p.X, Y: p.Y}
	}))
	add(Long, words.Of("case.blinker"), maxRounds-1, drawn(blinker).Moved(3, 4))
	add(Long, words.Of("case.glider"), maxRounds, drawn(upGlider))
	// The first has the fewest cells, and the second the smallest bounding box.
	add(Spot, words.Of("case.glider_leaving_a_blinker"), maxRounds, drawn(blinker), drawn(glider).Moved(5, 5))
	add(Spot, words.Of("case.gliders_flying_apart"), maxRounds, parting)
	return all
}

// ForScanners returns a spot case for programs that scan the bounding box, and so
// cannot follow objects that part. It stays small, and its period of 14 shows up
// the skipping of a round number of rounds, which gliders and blinkers do not.
func ForScanners() Case {
	return onPlane(drawn(tumbler), maxRounds).about(words.Of("case.tumbler"), Spot)
}

// Race returns the task on which a contest times its entries.
func Race() Case { return onPlane(drawn(pentomino), 50).about(words.Of("case.r_pentomino"), Long) }
