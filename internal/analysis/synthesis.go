package analysis

import (
	"context"
	"maps"
	"slices"

	"life/engine"
	"life/internal/words"
)

const (
	gliderPeriod, gliderCells = 4, 5
	maxSynthesisGliders       = 2000
)

// A Salvo is a world seen as gliders.
type Salvo struct {
	Gliders int
	// Strays are the islands that are not made of gliders.
	Strays engine.Grid
	// Blocked are gliders that would have disturbed each other on their way here, so many generations Ago.
	Blocked []engine.Grid
	Ago     int64
}

// A flyingGlider is one phase of a glider, at some place.
type flyingGlider struct {
	// ages are its cells in reading order, from the first, in this generation and those of the next period.
	ages  [gliderPeriod + 1][]engine.Point
	step  engine.Point // in one period
	first engine.Point // where its first cell is now
}

// cells returns the glider at some age within the period that began so many periods ago.
func (g flyingGlider) cells(periods int64, age int) (cells []engine.Point) {
	for _, p := range g.ages[age] {
		cells = append(cells, p.Add(g.first).Sub(times(g.step, periods)))
	}
	return cells
}

// Salvo takes g apart into gliders and, if it holds nothing else, follows them back for ever. Edges are disregarded.
func (l Lab) Salvo(ctx context.Context, g engine.Grid) (Salvo, error) {
	if err := l.checkCensus(g); err != nil {
		return Salvo{}, err
	}
	plane := l.inPlane()
	shapes, err := plane.gliderShapes(ctx)
	if err != nil {
		return Salvo{}, err
	}
	var gliders []flyingGlider
	var strays []engine.Point
	for _, island := range plane.islands(list(g)) {
		if found := coverWith(shapes, island); found != nil {
			gliders = append(gliders, found...)
		} else {
			strays = append(strays, island...)
		}
	}
	s := Salvo{Gliders: len(gliders), Strays: engine.NewGrid(strays...)}
	switch bounds := g.Bounds(); {
	case len(strays) > 0:
	case len(gliders) > maxSynthesisGliders || max(bounds.Width(), bounds.Height()) > maxProofSide:
		err = words.Of("synthesis.too_large", "limit", maxSynthesisGliders)
	default:
		s.Blocked, s.Ago, err = plane.firstBlocked(ctx, gliders)
	}
	return s, err
}

// gliderShapes returns the glider in each phase and direction in which it flies under the rule.
func (l Lab) gliderShapes(ctx context.Context) (shapes []flyingGlider, err error) {
	g := engine.NewGrid(engine.Point{X: 1}, engine.Point{X: 2, Y: 1}, engine.Point{Y: 2}, engine.Point{X: 1, Y: 2}, engine.Point{X: 2, Y: 2})
	for range 4 {
		g = g.Rotate()
		phases, step, err := l.shipPhases(ctx, g, gliderPeriod)
		if err != nil {
			return nil, err
		}
		if len(phases) != gliderPeriod || slices.ContainsFunc(phases, func(phase engine.Grid) bool { return len(list(phase)) != gliderCells }) {
			continue
		}
		for start := range phases {
			shape, first := flyingGlider{step: step}, list(phases[start])[0]
			for age := range shape.ages {
				turns, phase := (start+age)/gliderPeriod, phases[(start+age)%gliderPeriod]
				for _, p := range list(phase) {
					shape.ages[age] = append(shape.ages[age], p.Sub(first).Add(times(step, int64(turns))))
				}
			}
			shapes = append(shapes, shape)
		}
	}
	if shapes == nil {
		return nil, words.Of("synthesis.no_glider", "rule", l.Space.Rule)
	}
	return shapes, nil
}

// shipPhases returns the phases of g and its step in one period, if it is a spaceship with a period of at most limit.
func (l Lab) shipPhases(ctx context.Context, g engine.Grid, limit int64) (phases []engine.Grid, step engine.Point, err error) {
	c, repeats, err := l.findCycle(ctx, g, limit)
	if repeats && c.moves() {
		phases, err = l.phases(ctx, c)
	}
	return phases, c.shift, err
}

// coverWith returns the gliders that cells, in reading order, consist of, or nil. Gliders
// may touch in the last generation before they disturb each other, but only a few at a time.
func coverWith(shapes []flyingGlider, cells []engine.Point) []flyingGlider {
	const mostTouching = 8
	if len(cells) == 0 || len(cells)%gliderCells != 0 || len(cells) > mostTouching*gliderCells {
		return nil
	}
	for _, shape := range shapes {
		shape.first = cells[0]
		placed := shape.cells(0, 0)
		rest := slices.DeleteFunc(slices.Clone(cells), func(p engine.Point) bool { return slices.Contains(placed, p) })
		if len(rest) != len(cells)-gliderCells {
			continue
		}
		if others := coverWith(shapes, rest); others != nil || len(rest) == 0 {
			return append(others, shape)
		}
	}
	return nil
}

// firstBlocked follows gliders back to the latest generation in which some would have disturbed each other.
// Only the periods in which two are close need to be computed, however far apart they are now.
func (l Lab) firstBlocked(ctx context.Context, gliders []flyingGlider) (blocked []engine.Grid, ago int64, err error) {
	// A glider's cells stay within 3 of where its first was at the start of the period.
	const near = 2*3 + reach
	closeAt := map[int64]map[int]bool{} // by periods ago
	abreast := map[int]bool{}           // close to one that flies the same way, and so at all times
	lastMeeting := int64(0)
	for i, a := range gliders {
		for j, b := range gliders[:i] {
			d, u := a.first.Sub(b.first), a.step.Sub(b.step)
			firstX, lastX := multiplesIn(u.X, d.X-near, d.X+near)
			firstY, lastY := multiplesIn(u.Y, d.Y-near, d.Y+near)
			first, last := max(firstX, firstY, 1), min(lastX, lastY)
			if a.step == b.step && first <= last {
				abreast[i], abreast[j], last = true, true, 0
			}
			for periods := first; periods <= last; periods++ {
				if closeAt[periods] == nil {
					closeAt[periods] = map[int]bool{}
				}
				closeAt[periods][i], closeAt[periods][j], lastMeeting = true, true, max(lastMeeting, periods)
			}
		}
	}
	for _, periods := range []int64{1, lastMeeting + 1} { // those abreast, now and with no other near
		if closeAt[periods] == nil {
			closeAt[periods] = map[int]bool{}
		}
	}
	for _, periods := range slices.Sorted(maps.Keys(closeAt)) {
		maps.Copy(closeAt[periods], abreast)
		var together []flyingGlider
		for i := range closeAt[periods] {
			together = append(together, gliders[i])
		}
		if blocked, ago, err = l.blockedIn(ctx, together, periods); blocked != nil || err != nil {
			break
		}
	}
	return blocked, ago, err
}

// blockedIn computes the period that began so many periods ago. It returns the gliders,
// as they are now, that do not get through it as they would alone.
func (l Lab) blockedIn(ctx context.Context, gliders []flyingGlider, periods int64) (blocked []engine.Grid, ago int64, err error) {
	var world *run
	for age := range gliderPeriod + 1 {
		var all, wrong []engine.Point
		for _, g := range gliders {
			all = append(all, g.cells(periods, age)...)
		}
		slices.SortFunc(all, engine.Point.Compare)
		for i := 1; i < len(all); i++ {
			if all[i] == all[i-1] {
				wrong = append(wrong, all[i])
			}
		}
		expected := engine.NewGrid(all...)
		if age == 0 {
			world = l.start(expected)
		} else if err := world.advance(ctx, 1); err != nil {
			return blocked, 0, err
		}
		disturbed := world.cells.Xor(expected).Union(engine.NewGrid(wrong...))
		if disturbed.Empty() {
			continue
		}
		for _, g := range gliders {
			if !disturbed.Clip(engine.NewGrid(g.cells(periods, age)...).Bounds().Grow(reach)).Empty() {
				blocked = append(blocked, engine.NewGrid(g.cells(0, 0)...))
			}
		}
		return blocked, max(periods*gliderPeriod-int64(age), 1), nil
	}
	return blocked, 0, nil
}
