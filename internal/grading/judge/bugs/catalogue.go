package bugs

import (
	"cmp"
	"fmt"
	"slices"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// A variant is one way of having a bug.
type variant struct {
	bug, advice string
	turn        func(*model)
}

// catalogue returns the variants of the bugs that have models, with the likelier
// first where two behave alike.
func catalogue(onBoard bool) []variant {
	if onBoard {
		return slices.Concat(countingBugs(), inPlaceBugs(diesAfter, diesInTurn, stays), edgeBugs(), guardBugs(), sharedRows(), []variant{{
			"off-by-one-round", "Your program goes two generations on. It should go just one.",
			func(m *model) { m.rounds = func(int) int { return 2 } },
		}}, roundBugs())
	}
	return slices.Concat(countingBugs(), inPlaceBugs(diesAfter), roundBugs(), planeBugs())
}

const shortRange = "Your loop stops one too early and misses the +1 side. " +
	"range(-1, 1) gives only -1 and 0: you need range(-1, 2), or <= in place of <."

func counting(keep func(d engine.Point) bool) func(*model) {
	return func(m *model) { m.neighbours = offsets(keep) }
}

func countingBugs() []variant {
	return []variant{
		{
			"four-neighbours", "You count only the four neighbours above, below, left and right. Count the four diagonal ones too.",
			counting(func(d engine.Point) bool { return d.X == 0 || d.Y == 0 }),
		},
		{
			"four-neighbours", "You count only the four diagonal neighbours. To leave out just the cell itself, " +
				"test dx != 0 or dy != 0: with \"and\", its whole row and column are left out.",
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
			"counts-itself", "A live cell counts itself as one of its neighbours. Leave out the middle of the 3x3 square: only the 8 cells around it count.",
			func(m *model) { m.neighbours = append(slices.Clip(m.neighbours), engine.Point{}) },
		},
	}
}

// slips are the ways of getting a written-out list of the neighbours wrong.
func slips() []variant {
	var all []variant
	for _, missed := range offsets(nil) {
		rest := offsets(func(d engine.Point) bool { return d != missed })
		advice := fmt.Sprintf("You never count the neighbour at %s", relative(missed))
		const check = ". Check your list of the 8 neighbours."
		all = append(all, variant{"missing-neighbour", advice + check, func(m *model) { m.neighbours = rest }})
		for _, twice := range rest {
			all = append(all, variant{
				"missing-neighbour", advice + ", and count the one at " + relative(twice) + " twice" + check,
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
	const advice = "You change cells while you are still counting, %s, so later cells see neighbours from the new generation. " +
		"Read only from the old grid, and write only into a separate new one."
	byColumns := func(a, b engine.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) }
	var all []variant
	for _, skipped := range fates {
		all = append(all,
			variant{"in-place", fmt.Sprintf(advice, "row by row"), func(m *model) { m.inPlace, m.skipped = engine.Point.Compare, skipped }},
			variant{"in-place", fmt.Sprintf(advice, "column by column"), func(m *model) { m.inPlace, m.skipped = byColumns, skipped }})
	}
	return all
}

// finding returns a variant for a fault on both axes, and one for each axis alone.
func finding(bug, advice string, faulty axis, more func(*model)) []variant {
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
	const (
		negative = "At the top or left edge you use index -1, which is no error in Python: it means the last row or column. " +
			"So those edges wrap round and the others do not. Skip a neighbour whose x or y is below 0."
		clamp = "A neighbour beyond the edge is moved back onto the board, so cells on the edge are counted twice. " +
			"Skip such a neighbour instead of limiting its x and y with min and max."
		leak = "Your board is one long list, so the end of one %s touches the start of the next. " +
			"Check that a neighbour's x and y are each on the board before you work out its index."
		mixed = "Your board wraps round %s but not %s. Treat all four edges alike."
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
			variant{"row-leak", fmt.Sprintf(leak, "row"), func(m *model) { m.find = flat(ends, false) }},
			variant{"row-leak", fmt.Sprintf(leak, "column"), func(m *model) { m.find = flat(ends, true) }})
	}
	return append(all,
		variant{"mixed-edges", fmt.Sprintf(mixed, "left and right", "top and bottom"), func(m *model) { m.find = byAxis(around, nowhere) }},
		variant{"mixed-edges", fmt.Sprintf(mixed, "top and bottom", "left and right"), func(m *model) { m.find = byAxis(nowhere, around) }},
		variant{
			"frozen-edge", "The cells on the edge of your board never change. Work them out too, or leave them all dead.",
			func(m *model) { m.skips, m.skipped = ring{one, one}, stays },
		})
}

func guardBugs() []variant {
	const (
		first = "Cells in row 0 or column 0 are never counted as neighbours. Counting starts at 0, so your check needs >= 0, not > 0."
		last  = "Cells in the last row or column are never counted as neighbours. x may be as large as width - 1, " +
			"so your check needs x < width, and likewise for y."
		firstLeft = "Row 0 and column 0 are always dead, but the other edges are not. Start your loops at 0. " +
			"And a slice that starts at -1 is empty: start it at max(0, x - 1)."
		lastLeft = "The last row and column are always dead, but the other edges are not. Let your loops run over range(width) and range(height)."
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
				"wide-border", "The two outermost rings of your board are always dead, but only one may be. Loop over range(1, width - 1) and range(1, height - 1).",
				func(m *model) { m.skips = ring{two, two} },
			},
		})
}

// sharedRows are the boards made as [[0] * n] * m. Their one list ends up with
// what was written last or, if only live cells are written, with all of those.
func sharedRows() []variant {
	const advice = "All the rows of your new board are one and the same list. [[0] * n] * m repeats a single list: " +
		"write [[0] * n for _ in range(m)]."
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
			offByOne, "You play one round too many. range(r) already gives r rounds, and for r = 0 the cells must stay as they are.",
			playing(func(r int) int { return r + 1 }),
		},
		{
			offByOne, "You play one round too few. range(r) gives r rounds; range(1, r) gives one fewer.",
			playing(func(r int) int { return r - 1 }),
		},
		{
			offByOne, "You play a round even when asked for none. For 0 rounds, only normalize the cells.",
			playing(func(r int) int { return max(r, 1) }),
		},
		{
			"ignores-rounds", "You never play more than one round. Start each round from the result of the round before.",
			playing(func(r int) int { return min(r, 1) }),
		},
		{"ignores-rounds", "You always play exactly one round. Repeat it as often as you are asked to.", playing(func(int) int { return 1 })},
	}
}

func planeBugs() []variant {
	const grow = "Your world does not grow with the pattern, so cells that fly out of it are lost. " +
		"Keep the live cells in a set, and look at all their neighbours in every round."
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
			"swapped-axes", "Your cells are right, but with x and y the wrong way round. Give each as (x, y): first the column, then the row.",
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
			"short-range", "No cell is ever born to the right of your pattern or below it. range stops before its end, so go up to max + 2.",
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
