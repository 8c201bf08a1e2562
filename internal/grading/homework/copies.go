package homework

import (
	"cmp"
	"context"
	"maps"
	"math/big"
	"slices"
	"time"

	"life/engine"
	"life/internal/analysis"
	"life/internal/library"
	"life/internal/system/text"
	"life/internal/teach/handin"
	"life/internal/teach/player"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

// A Likeness is what tells whether two drawings are the same, and how easily they could be by chance.
type Likeness struct {
	Shape, Exact string // digests of the cells, anywhere and in their place
	// ShapeBits and PlaceBits say how many halvings of the chance it takes for
	// two students to choose this shape, and then this place. They are estimates.
	ShapeBits, PlaceBits int
}

// suspectBits is a chance of 1 in 16,000, for a class of 26 that has 325 pairs.
const suspectBits = 14

// likenessOf weighs what a student has made of a task's start.
func likenessOf(ctx context.Context, a *player.Attempt, cells engine.Grid) Likeness {
	start := a.Start
	const manyCells, fewChanges = 1000, 6
	changed := new(big.Int).Add(cells.Minus(start.Cells).Population(), start.Cells.Minus(cells).Population())
	shape, err := cells.Normalize()
	if err != nil || changed.Sign() == 0 || cells.Empty() {
		return Likeness{}
	}
	l := Likeness{Shape: handin.Digest(shape), Exact: handin.Digest(cells)}
	own := cells.Minus(start.Cells)
	switch corner := own.Bounds().Min; {
	case changed.Cmp(big.NewInt(manyCells)) > 0:
		l.ShapeBits = 1 // a soup or a large pattern of the library's; nobody draws that many
	case !start.Cells.Empty() && changed.Int64() <= fewChanges: // such a task has few answers
		l.ShapeBits = 1
	case !start.Cells.Empty():
		l.ShapeBits = min(shapeBits(ctx, start.Space, own), suspectBits/2) // its place follows from the setup
	default:
		l.ShapeBits, l.PlaceBits = shapeBits(ctx, start.Space, own), 5
		if centred, _, _ := world.Centre(shape, start.Space); centred.Equal(cells) || corner == (engine.Point{X: engine.Margin, Y: engine.Margin}) {
			l.PlaceBits = 0 // where load or draw puts it
		} else if corner.X == corner.Y {
			l.PlaceBits = 3
		}
		if slices.ContainsFunc(a.Conditions, func(c *shell.Call) bool { return c.Has("X Y") || c.Has("X,Y") || c.Has("X Y W H") }) {
			l.PlaceBits = min(l.PlaceBits, 1) // the task says where
		}
	}
	return l
}

// shapeBits is low for what everybody knows, and otherwise grows with the cells.
func shapeBits(ctx context.Context, space engine.Space, cells engine.Grid) int {
	ctx, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	const fewCells = 4
	population := int(cells.Population().Int64())
	if population <= fewCells {
		return 1
	}
	census, err := analysis.Lab{Space: engine.Space{Rule: space.Rule}, Memory: Memory}.Census(ctx, cells)
	objects := 0
	for _, tally := range census {
		if _, known := library.Find(tally.Name); !known {
			return 3 * (population - fewCells)
		}
		objects += int(tally.Count)
	}
	if err != nil || objects == 0 {
		return 1
	}
	return 1 + 5*(objects-1) // for each further one and where it lies
}

// weigh returns the bits of having the same shape as another drawing, and whether that counts at all.
func (l Likeness) weigh(other Likeness, common bool) (bits int, counts bool) {
	bits = l.ShapeBits
	if common {
		bits = min(bits, 1)
	}
	switch {
	case l.Exact == other.Exact:
		return bits + l.PlaceBits, true
	case bits < suspectBits/2:
		return 0, false
	}
	return bits, true
}

// FindCopies notes the students whose drawings are equal where that is unlikely to be chance.
func (c *Class) FindCopies() {
	type pair struct{ a, b int }
	bits, equal := map[pair]int{}, map[pair][]int{}
	// What more than a few have is what the class was shown, or the only answer.
	few := min(max(4, len(c.Students)/4), 20)
	for t := range c.Tasks {
		shapes, places := map[string][]int{}, map[string][]int{}
		for i, s := range c.Students {
			if l := s.Answers[t].Likeness; l.Shape != "" {
				shapes[l.Shape], places[l.Exact] = append(shapes[l.Shape], i), append(places[l.Exact], i)
			}
		}
		for i, s := range c.Students {
			l := s.Answers[t].Likeness
			alike, common := shapes[l.Shape], len(shapes[l.Shape]) > few
			if common {
				alike = places[l.Exact]
			}
			if len(alike) > few {
				continue
			}
			for _, j := range alike {
				// The same cells may be the plain answer in one variant, and far from chance in another.
				other := c.Students[j].Answers[t].Likeness
				weight, counts := l.weigh(other, common)
				otherWeight, otherCounts := other.weigh(l, common)
				if j != i && (counts || otherCounts) {
					bits[pair{i, j}], equal[pair{i, j}] = bits[pair{i, j}]+max(weight, otherWeight), append(equal[pair{i, j}], t)
				}
			}
		}
	}
	for _, p := range slices.SortedFunc(maps.Keys(bits), func(x, y pair) int { return cmp.Or(x.a-y.a, x.b-y.b) }) {
		s, other := &c.Students[p.a], c.Students[p.b]
		if bits[p] < suspectBits && (s.Signed == "" || text.NameKey(s.Signed) != text.NameKey(other.Signed) || s.Name == other.Name) {
			continue
		}
		var tasks []string
		for _, t := range equal[p] {
			s.Answers[t].SameAs, tasks = append(s.Answers[t].SameAs, other.Name), append(tasks, c.Tasks[t].Name)
		}
		if p.a < p.b {
			s.Warnings = append(s.Warnings, words.Of("remark.same", "name", other.Name, "tasks", words.And(tasks)))
		}
	}
}
