package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"life/engine"
	"life/internal/formats"
	"life/internal/library"
)

// An object with a longer side, or with more cells in all its phases together,
// gets no apgcode: it would be too long to be of use.
const (
	maxCodeSide  = 256
	maxCodeCells = 200_000
)

// A knownPattern is a pattern of the built-in library. Folders of the user's are
// left out, so that marking is the same everywhere.
type knownPattern struct {
	library.Entry
	cells engine.Grid
	rule  engine.Rule
}

var knownPatterns = sync.OnceValue(func() []knownPattern {
	var all []knownPattern
	for _, entry := range library.BuiltIn() {
		// The library's own tests load every entry.
		if p, err := entry.Load(context.Background()); err == nil {
			all = append(all, knownPattern{entry, p.Cells, *cmp.Or(p.Rule, new(engine.Conway()))})
		}
	}
	return all
})

// An outline is what stays the same when a pattern is moved or turned.
type outline struct{ population, long, short uint64 }

func outlineOf(g engine.Grid) outline {
	width, height := g.Bounds().Width(), g.Bounds().Height()
	return outline{g.Population().Uint64(), max(width, height), min(width, height)}
}

var knownByOutline = sync.OnceValue(func() map[outline][]knownPattern {
	index := map[outline][]knownPattern{}
	for _, s := range knownPatterns() {
		index[outlineOf(s.cells)] = append(index[outlineOf(s.cells)], s)
	}
	return index
})

// knownWithShape returns the known patterns that are g, moved or turned.
func (l Lab) knownWithShape(g engine.Grid) (found []knownPattern) {
	for _, s := range knownByOutline()[outlineOf(g)] {
		if slices.ContainsFunc(l.orientations(s.cells), func(turned engine.Grid) bool {
			_, same := l.inPlane().repeats(turned, g)
			return same
		}) {
			found = append(found, s)
		}
	}
	return found
}

// nameOfShape returns the name of the library's pattern for this rule that has the shape of g.
func (l Lab) nameOfShape(g engine.Grid) string {
	for _, s := range l.knownWithShape(g) {
		if s.rule == l.Space.Rule {
			return s.Name
		}
	}
	return ""
}

// orientations returns g turned and mirrored in every way that makes no
// difference to the rule: eight, or four if the rule is hexagonal. Under a MAP
// or W rule each orientation is a pattern of its own.
func (l Lab) orientations(g engine.Grid) []engine.Grid {
	if l.Space.Rule.ByArrangement() {
		return []engine.Grid{g}
	}
	half, transposed := g.FlipX().FlipY(), g.Rotate().FlipX()
	all := []engine.Grid{g, half, transposed, transposed.FlipX().FlipY()}
	if count(l.Space.Rule.Neighbours()) != 6 {
		for _, turned := range all[:4] {
			all = append(all, turned.FlipX())
		}
	}
	return all
}

// apgcode returns the canonical code of a cycle in the plane: the shortest, then
// the first in ASCII order, over all its phases and orientations.
func (l Lab) apgcode(c cycle, phases []engine.Grid) string {
	best := ""
	for _, phase := range phases {
		if outlineOf(phase).long > maxCodeSide {
			return ""
		}
		for _, turned := range l.orientations(phase) {
			if code := formats.Apgcode(turned); best == "" || cmp.Or(cmp.Compare(len(code), len(best)), cmp.Compare(code, best)) < 0 {
				best = code
			}
		}
	}
	switch c.kind() {
	case Spaceship:
		return fmt.Sprintf("xq%d_%s", c.period, best)
	case Oscillator:
		return fmt.Sprintf("xp%d_%s", c.period, best)
	}
	return fmt.Sprintf("xs%v_%s", c.cells.Population(), best)
}

// identify returns the name and the apgcode of a cycle in the plane, where it has them.
func (l Lab) identify(ctx context.Context, c cycle) (name, apgcode string, err error) {
	if !atMost(c.cells, maxCodeCells/c.period) {
		return "", "", nil
	}
	phases, err := l.phases(ctx, c)
	if err != nil {
		return "", "", err
	}
	apgcode = l.apgcode(c, phases)
	for _, phase := range phases {
		for _, s := range l.knownWithShape(phase) {
			if same, err := l.behavesAsUnderItsRule(ctx, s, c.period); same || err != nil {
				return s.Name, apgcode, err
			}
		}
	}
	return "", apgcode, nil
}

// behavesAsUnderItsRule reports whether a known pattern goes through the same generations
// here as under its own rule, as a glider does under HighLife.
func (l Lab) behavesAsUnderItsRule(ctx context.Context, s knownPattern, period int64) (bool, error) {
	if s.rule == l.Space.Rule {
		return true, nil
	}
	// One generation more than the period also compares the way back to the start.
	c := cycle{cells: s.cells, period: period + 1}
	here, err := l.phases(ctx, c)
	if err != nil {
		return false, err
	}
	home, err := Lab{Space: engine.Space{Rule: s.rule}}.phases(ctx, c)
	return slices.EqualFunc(here, home, engine.Grid.Equal), err
}

// identifyWhole names a whole world that repeats. Between edges it has a name
// only if it would also repeat without them.
func (l Lab) identifyWhole(ctx context.Context, c cycle) (name, apgcode string, err error) {
	if !l.unbounded() {
		const longest = 256 // of the periods in the library
		alone, ok, err := l.cycleWithoutEdges(ctx, c.cells, min(c.period, longest))
		if !ok || c.period%alone.period != 0 {
			return "", "", err
		}
		c = alone
	}
	return l.inPlane().identify(ctx, c)
}
