package bugs

import (
	"cmp"
	"fmt"
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// A variant is one way of having a bug.
type variant struct {
	bug    string
	advice words.Sentence
	turn   func(*model)
}

// catalogue returns the variants of the bugs that have models, with the likelier
// first where two behave alike.
func catalogue(onBoard bool) []variant {
	if onBoard {
		return slices.Concat(countingBugs(), inPlaceBugs(diesAfter, diesInTurn, stays), edgeBugs(), guardBugs(), sharedRows(), []variant{{
			"off-by-one-round", words.Of("bug.two_generations"),
			func(m *model) { m.rounds = func(int) int { return 2 } },
		}}, roundBugs())
	}
	return slices.Concat(countingBugs(), inPlaceBugs(diesAfter), roundBugs(), planeBugs())
}

var shortRange = words.Of("bug.short_range")

func counting(keep func(d engine.Point) bool) func(*model) {
	return func(m *model) { m.neighbours = offsets(keep) }
}

func countingBugs() []variant {
	return []variant{
		{
			"four-neighbours", words.Of("bug.no_diagonals"),
			counting(func(d engine.Point) bool { return d.X == 0 || d.Y == 0 }),
		},
		{
			"four-neighbours", words.Of("bug.only_diagonals"),
			counting(func(d engine.Point) bool { return d.X != 0 && d.Y != 0 }),
		},
		{"short-range", shortRange, counting(func(d engine.Point) bool { return d.X < 1 && d.Y < 1 })},
		{"short-range", shortRange, counting(func(d engine.Point) bool { return d.X < 1 })},
		{"short-range", shortRange, counting(func(d engine.Point) bool { return d.Y < 1 })},
		// A program in which each live cell adds to the counts around it misses the other side.
		{"short-range", shortRange, counting(func(d engine.Point) bool { return d.X > -1 && d.Y > -1 })},
		{"short-range", shortRange, counting(func(d engine.Point) bool { return d.X > -1 })},
		{"short-range", shortRange, counting(func(d engine.Point) bool { return d.Y > -1 })},
		{
			"counts-itself", words.Of("bug.counts_itself"),
			func(m *model) { m.neighbours = append(slices.Clip(m.neighbours), engine.Point{}) },
		},
	}
}

// slips are the ways of getting a written-out list of the neighbours wrong.
func slips() []variant {
	var all []variant
	for _, missed := range offsets(nil) {
		rest := offsets(func(d engine.Point) bool { return d != missed })
		advice := words.Of("bug.missing_neighbour", "missed", relative(missed))
		all = append(all, variant{"missing-neighbour", advice, func(m *model) { m.neighbours = rest }})
		for _, twice := range rest {
			all = append(all, variant{
				"missing-neighbour", words.Of("bug.neighbour_twice", "missed", relative(missed), "twice", relative(twice)),
				func(m *model) { m.neighbours = append(slices.Clip(rest), twice) },
			})
		}
	}
	return all
}

func relative(d engine.Point) string {
	signs := map[int64]string{-1: "-1", 1: "+1"}
	return fmt.Sprintf("(x%s, y%s)", signs[d.X], signs[d.Y])
}

func inPlaceBugs(fates ...fate) []variant {
	byColumns := func(a, b engine.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }
	var all []variant
	for _, skipped := range fates {
		all = append(all,
			variant{"in-place", words.Of("bug.in_place", "columns", false), func(m *model) { m.inPlace, m.skipped = engine.Point.Compare, skipped }},
			variant{"in-place", words.Of("bug.in_place", "columns", true), func(m *model) { m.inPlace, m.skipped = byColumns, skipped }})
	}
	return all
}

// finding returns a variant for a fault on both axes, and one for each axis alone.
func finding(bug string, advice words.Sentence, faulty axis, more func(*model)) []variant {
	var all []variant
	for _, find := range []finder{byAxis(faulty, faulty), byAxis(faulty, nowhere), byAxis(nowhere, faulty)} {
		all = append(all, variant{bug, advice, func(m *model) {
			m.find = find
			if more != nil {
				more(m)
			}
		}})
	}
	return all
}

func edgeBugs() []variant {
	var (
		negative = words.Of("bug.negative_index")
		clamp    = words.Of("bug.clamped_edge")
	)
	all := slices.Concat(
		finding("negative-index", negative, fromTheEnd, nil),
		// A try around the whole cell, or loops that stop short to escape the IndexError.
		finding("negative-index", negative, fromTheEnd, func(m *model) { m.skips.high = one }),
		finding("clamped-edge", clamp, clamped, nil),
		finding("clamped-edge", clamp, clampedLow, nil),
		finding("clamped-edge", clamp, clampedHigh, nil),
		finding("clamped-edge", clamp, clamped, func(m *model) {
			find := m.find
			m.find = func(size, p, n engine.Point) (engine.Point, bool) {
				n, found := find(size, p, n)
				return n, found && n != p
			}
		}),
	)
	for _, ends := range []axis{nowhere, around, fromTheEnd} {
		all = append(all,
			variant{"row-leak", words.Of("bug.row_leak", "columns", false), func(m *model) { m.find = flat(ends, false) }},
			variant{"row-leak", words.Of("bug.row_leak", "columns", true), func(m *model) { m.find = flat(ends, true) }})
	}
	return append(all,
		variant{"mixed-edges", words.Of("bug.wraps_across"), func(m *model) { m.find = byAxis(around, nowhere) }},
		variant{"mixed-edges", words.Of("bug.wraps_down"), func(m *model) { m.find = byAxis(nowhere, around) }},
		variant{
			"frozen-edge", words.Of("bug.frozen_edge"),
			func(m *model) { m.skips, m.skipped = ring{one, one}, stays },
		})
}

func guardBugs() []variant {
	var (
		first     = words.Of("bug.first_not_counted")
		last      = words.Of("bug.last_not_counted")
		firstLeft = words.Of("bug.first_dead")
		lastLeft  = words.Of("bug.last_dead")
	)
	subtracting := func(m *model) { m.subtractsSelf = true }
	// With a check such as x - 1 > 0, a cell still sees the rest of its own row and column.
	sideways := func(m *model) {
		find := m.find
		m.find = func(size, p, n engine.Point) (engine.Point, bool) {
			probe := n
			if n.X == p.X {
				probe.X = 1
			}
			if n.Y == p.Y {
				probe.Y = 1
			}
			_, found := find(size, p, probe)
			return n, found
		}
	}
	two := one.Add(one)
	return slices.Concat(
		finding("skips-first", first, notFirst, sideways), finding("skips-last", last, notLast, sideways),
		finding("skips-first", first, notFirst, nil), finding("skips-first", first, notFirst, subtracting),
		finding("skips-last", last, notLast, nil), finding("skips-last", last, notLast, subtracting),
		[]variant{
			{"skips-first", firstLeft, func(m *model) { m.skips.low = one }},
			{"skips-last", lastLeft, func(m *model) { m.skips.high = one }},
			{
				"wide-border", words.Of("bug.wide_border"),
				func(m *model) { m.skips = ring{two, two} },
			},
		})
}

// sharedRows are the boards made as [[0] * n] * m. Their one list ends up with
// what was written last or, if only live cells are written, with all of those.
func sharedRows() []variant {
	advice := words.Of("bug.shared_rows")
	copied := func(cells cases.Cells, width, from int64) cases.Cells {
		var all []engine.Point
		for _, p := range cells {
			if p.X >= from {
				all = append(all, places(engine.Box(0, p.Y, width, 1))...)
			}
		}
		return cases.Sorted(all)
	}
	var all []variant
	for _, written := range []int64{1, 2, engine.MaxBoardSide} { // how many of the last lists count
		for _, spoils := range []func(cases.Cells, engine.Rect) cases.Cells{
			func(cells cases.Cells, board engine.Rect) cases.Cells {
				return copied(cells, board.Max.X, board.Max.X-written)
			},
			func(cells cases.Cells, board engine.Rect) cases.Cells {
				return copied(cells.Transposed(), board.Max.Y, board.Max.Y-written).Transposed()
			},
		} {
			all = append(all, variant{"shared-rows", advice, func(m *model) { m.spoils = spoils }})
		}
	}
	return all
}

func roundBugs() []variant {
	playing := func(rounds func(int) int) func(*model) { return func(m *model) { m.rounds = rounds } }
	const offByOne = "off-by-one-round"
	return []variant{
		{
			offByOne, words.Of("bug.round_too_many"),
			playing(func(r int) int { return r + 1 }),
		},
		{
			offByOne, words.Of("bug.round_too_few"),
			playing(func(r int) int { return r - 1 }),
		},
		{
			offByOne, words.Of("bug.round_for_none"),
			playing(func(r int) int { return max(r, 1) }),
		},
		{
			"ignores-rounds", words.Of("bug.at_most_one_round"),
			playing(func(r int) int { return min(r, 1) }),
		},
		{"ignores-rounds", words.Of("bug.always_one_round"), playing(func(int) int { return 1 })},
	}
}

func planeBugs() []variant {
	grow := words.Of("bug.does_not_grow")
	lowSide := func(m *model) {
		m.visits = func(live world, _ engine.Rect, p engine.Point) bool {
			return slices.ContainsFunc(places(engine.Box(p.X, p.Y, 2, 2)), func(q engine.Point) bool { return live[q] })
		}
	}
	scanning := func(low, high engine.Point) func(*model) {
		return func(m *model) {
			m.visits = func(_ world, bounds engine.Rect, p engine.Point) bool {
				return engine.Rect{Min: bounds.Min.Sub(low), Max: bounds.Max.Add(high)}.Contains(p)
			}
		}
	}
	all := []variant{
		{
			"swapped-axes", words.Of("bug.swapped_pairs"),
			func(m *model) {
				m.spoils = func(cells cases.Cells, _ engine.Rect) cases.Cells { return cells.Transposed() }
			},
		},
		{"short-range", shortRange, lowSide},
		{"short-range", shortRange, func(m *model) {
			lowSide(m)
			m.neighbours = offsets(func(d engine.Point) bool { return d.X < 1 && d.Y < 1 })
		}},
		{
			"short-range", words.Of("bug.short_scan"),
			scanning(one, engine.Point{}),
		},
		{"fixed-world", grow, scanning(engine.Point{}, engine.Point{})},
		{"fixed-world", grow, scanning(engine.Point{}, one)},
	}
	for _, pad := range []int64{0, 1, 2, 3, 4, 5, 8, 9, 10, 15, 16, 20, 25, 30, 32, 40, 50, 60, 64, 99, 100, 128, 200, 500, 999, 1000} {
		all = append(all, variant{"fixed-world", grow, func(m *model) { m.pad = pad }})
	}
	return all
}
