package analysis

import (
	"context"
	"slices"

	"life/engine"
	"life/internal/words"
)

// A Split says whether the islands of a still life fall into groups that are each still.
type Split struct {
	// Groups is 1 for a strict still life, and otherwise the number in one such split.
	Groups int
	// Smallest is the group with the fewest cells.
	Smallest engine.Grid
	// Apart is set if some groups do not even crowd a dead cell together, as those of a pseudo still life all do.
	Apart bool
}

// Strict reports whether there is no split.
func (s Split) Strict() bool { return s.Groups == 1 }

// Pseudo reports whether the still life looks like one object, and is several.
func (s Split) Pseudo() bool { return s.Groups > 1 && !s.Apart }

// maxSplitWork bounds the gaps that the search for a split looks at.
const maxSplitWork = 30_000_000

// SplitStill looks for a way to split a still life. Two groups need not be enough: some split only into three or four.
//
// A live cell has all its live neighbours in its own island, so a group can fail only
// by a birth in a gap between islands. The search starts with every island alone. Where
// a group gives birth it must be joined to another at that gap, and each is tried in turn.
func (l Lab) SplitStill(ctx context.Context, g engine.Grid) (Split, error) {
	if err := l.checkCensus(g); err != nil {
		return Split{}, err
	}
	all := l.islands(list(g))
	s := splitter{rule: l.Space.Rule, gaps: l.gapsBetween(all), groups: newPartition(len(all))}
	for _, gap := range s.gaps {
		for _, side := range gap {
			s.groups.join(gap[0].island, side.island)
		}
	}
	apart := s.groups.count() > 1
	if !apart {
		s.groups.undoTo(0)
		if found, err := s.search(ctx); !found {
			return Split{Groups: 1, Smallest: g}, err
		}
	}
	members := make([][]engine.Point, len(all))
	for i, island := range all {
		members[s.groups.of(i)] = append(members[s.groups.of(i)], island...)
	}
	members = slices.DeleteFunc(members, func(cells []engine.Point) bool { return cells == nil })
	smallest := slices.MinFunc(members, func(a, b []engine.Point) int { return len(a) - len(b) })
	return Split{len(members), engine.NewGrid(smallest...), apart}, nil
}

// islands splits cells into sets that do not touch. Both are in reading order.
func (l Lab) islands(cells []engine.Point) (all [][]engine.Point) {
	index, touching := make(map[engine.Point]int, len(cells)), newPartition(len(cells))
	for i, p := range cells {
		index[p] = i
	}
	for i, p := range cells {
		for bit := range 9 {
			neighbour, _ := Neighbour(l.Space, p, bit)
			if j, alive := index[neighbour]; alive && l.Space.Rule.Neighbours()>>bit&1 != 0 {
				touching.join(i, j)
			}
		}
	}
	number := map[int]int{}
	for i, p := range cells {
		n, known := number[touching.of(i)]
		if !known {
			n, number[touching.of(i)], all = len(all), len(all), append(all, nil)
		}
		all[n] = append(all[n], p)
	}
	return all
}

// A gap is a dead cell that some of its live neighbours would bring to life without the others.
type gap []gapSide

// A gapSide is the neighbours that a gap has in one island.
type gapSide struct {
	island int
	cells  engine.Neighbourhood
}

func (g gap) with(island int, cells engine.Neighbourhood) gap {
	if i := slices.IndexFunc(g, func(side gapSide) bool { return side.island == island }); i >= 0 {
		g[i].cells |= cells
		return g
	}
	return append(g, gapSide{island, cells})
}

func (l Lab) gapsBetween(islands [][]engine.Point) (gaps []gap) {
	islandOf, seen := map[engine.Point]int{}, map[engine.Point]bool{}
	for i, island := range islands {
		for _, p := range island {
			islandOf[p], seen[p] = i, true
		}
	}
	living := livingArea(l.Space)
	for _, p := range slices.Concat(islands...) {
		for bit := range 9 {
			if dead, ok := Neighbour(l.Space, p, bit); ok && !seen[dead] && living.Contains(dead) {
				seen[dead] = true
				if g := l.gapAt(dead, islandOf); g != nil {
					gaps = append(gaps, g)
				}
			}
		}
	}
	return gaps
}

// gapAt returns nil for a dead cell that is no gap.
func (l Lab) gapAt(dead engine.Point, islandOf map[engine.Point]int) (g gap) {
	var live engine.Neighbourhood
	for bit := range 9 {
		neighbour, _ := Neighbour(l.Space, dead, bit)
		if island, alive := islandOf[neighbour]; alive && l.Space.Rule.Neighbours()>>bit&1 != 0 {
			g, live = g.with(island, 1<<bit), live|1<<bit
		}
	}
	for some := live; some != 0 && len(g) > 1; some = (some - 1) & live {
		if l.Space.Rule.Next(some) {
			return g
		}
	}
	return nil
}

type splitter struct {
	rule   engine.Rule
	gaps   []gap
	groups *partition
	tried  [][2]int // pairs of islands whose joining has led to no split
	work   int
}

// search reports whether joining further groups can give a split, and leaves that in groups.
func (s *splitter) search(ctx context.Context) (found bool, err error) {
	island, choices, possible := s.joinForced()
	switch {
	case s.work > maxSplitWork:
		return false, words.Of("strict.too_hard", "count", len(s.groups.parent))
	case ctx.Err() != nil || !possible:
		return false, ctx.Err()
	case choices == nil:
		return true, nil
	}
	joins, tried := len(s.groups.joined), len(s.tried)
	for _, other := range choices {
		s.groups.join(island, other)
		if found, err := s.search(ctx); found || err != nil {
			return found, err
		}
		s.groups.undoTo(joins)
		s.tried = append(s.tried, [2]int{island, other})
	}
	s.tried = s.tried[:tried]
	return false, nil
}

// joinForced joins the groups that have no choice. It returns one that still gives birth, with its choices.
func (s *splitter) joinForced() (island int, choices []int, possible bool) {
	for joined := true; joined && s.work <= maxSplitWork; {
		joined, choices = false, nil
		s.work += len(s.gaps)
		for _, g := range s.gaps {
			parent, others, born := s.birthAt(g)
			switch {
			case !born:
			case len(others) == 0:
				return 0, nil, false
			case len(others) == 1:
				s.groups.join(parent, others[0])
				joined = true
			case choices == nil || len(others) < len(choices):
				island, choices = parent, others
			}
		}
	}
	return island, choices, s.groups.count() > 1
}

// birthAt returns a group that gives birth in a gap, and the others there that it may still be joined to.
func (s *splitter) birthAt(g gap) (parent int, others []int, born bool) {
	byGroup := make(gap, 0, 8)
	for _, side := range g {
		byGroup = byGroup.with(s.groups.of(side.island), side.cells)
	}
	i := slices.IndexFunc(byGroup, func(side gapSide) bool { return s.rule.Next(side.cells) })
	if i < 0 {
		return 0, nil, false
	}
	parent = byGroup[i].island
	for _, side := range byGroup {
		s.work += len(s.tried)
		if side.island != parent && !slices.ContainsFunc(s.tried, func(pair [2]int) bool {
			a, b := s.groups.of(pair[0]), s.groups.of(pair[1])
			return a == parent && b == side.island || a == side.island && b == parent
		}) {
			others = append(others, side.island)
		}
	}
	return parent, others, true
}
