package engine

import (
	"iter"
	"math/big"

	"life/engine/internal/quad"
	"life/internal/words"
)

// ErrRange says that a cell or a generation would lie beyond Limit.
var ErrRange = error(new(words.Of("space.range")))

// A Grid is an immutable set of live cells: cheap to copy and to keep, and safe
// for concurrent use. The zero Grid is empty. Equal parts can share their
// memory, so a Grid may hold far more cells than the machine has bits.
// Compare grids with Equal.
type Grid struct {
	_    [0]func() // forbids ==, under which equal grids could differ
	tree quad.Tree
}

// NewGrid returns the grid with the given cells, which may repeat. It panics if
// one lies outside Plane; a Builder returns an error instead.
func NewGrid(cells ...Point) Grid {
	var canvas quad.Canvas
	for _, p := range cells {
		if !Plane().Contains(p) {
			panic("engine.NewGrid: " + p.String() + " lies outside the plane")
		}
		canvas.AddRow(p.X, p.Y, 1)
	}
	return Grid{tree: canvas.Tree()}
}

// box returns the part of r that lies in the plane.
func (r Rect) box() quad.Box {
	r = r.Intersect(Plane())
	return quad.Box{Left: r.Min.X, Top: r.Min.Y, Right: r.Max.X - 1, Bottom: r.Max.Y - 1}
}

func inPlane(t quad.Tree) bool {
	return quad.Box{Left: -Limit, Top: -Limit, Right: Limit, Bottom: Limit}.Covers(t.Bounds())
}

// Empty reports whether no cell is alive.
func (g Grid) Empty() bool { return g.tree.Empty() }

// Population returns the number of live cells, in constant time. The caller
// may change the result.
func (g Grid) Population() *big.Int { return g.tree.Population() }

// Bounds returns the smallest rectangle around the live cells, in constant time.
// For an empty grid it is the zero Rect.
func (g Grid) Bounds() Rect {
	b := g.tree.Bounds()
	return Rect{Point{b.Left, b.Top}, Point{b.Right + 1, b.Bottom + 1}}
}

// Alive reports whether the cell at p is alive.
func (g Grid) Alive(p Point) bool { return g.tree.Alive(p.X, p.Y) }

// Equal reports whether g and h have the same cells at the same places.
func (g Grid) Equal(h Grid) bool { return g.tree.Equal(h.tree) }

// Cells yields the live cells within a rectangle, sorted by y and then x.
// Cells(Plane()) yields them all.
func (g Grid) Cells(within Rect) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		g.tree.Cells(within.box(), func(x, y int64) bool { return yield(Point{x, y}) })
	}
}

// Sample returns width×height dots in reading order. Dot i,j is true if any cell
// lives in the square of side 2^zoom whose top left is origin + (i,j)·2^zoom,
// and zoom must not be negative. The time depends on the dots and not on the
// population, and is least where origin is a multiple of 2^zoom.
func (g Grid) Sample(origin Point, zoom, width, height int) []bool {
	return g.tree.Sample(origin.X, origin.Y, zoom, width, height)
}

// Union returns the cells that are alive in g or h.
func (g Grid) Union(h Grid) Grid { return Grid{tree: g.tree.Combine(quad.Union, h.tree)} }

// Xor returns the cells that are alive in g or h but not in both.
func (g Grid) Xor(h Grid) Grid { return Grid{tree: g.tree.Combine(quad.Xor, h.tree)} }

// Toggle returns g with the cell at p flipped, or ErrRange if p is outside Plane.
func (g Grid) Toggle(p Point) (Grid, error) {
	if !Plane().Contains(p) {
		return Grid{}, ErrRange
	}
	return Grid{tree: g.tree.Toggle(p.X, p.Y)}, nil
}

// Minus returns the cells that are alive in g but not in h.
func (g Grid) Minus(h Grid) Grid { return Grid{tree: g.tree.Combine(quad.Minus, h.tree)} }

// Clip returns the cells of g that lie in r.
func (g Grid) Clip(r Rect) Grid { return Grid{tree: g.tree.Clip(r.box())} }

// Translate returns g moved by d, or ErrRange if a cell would leave the plane.
func (g Grid) Translate(d Point) (Grid, error) {
	b := g.tree.Bounds()
	if !g.Empty() && (leavesPlane(b.Left, b.Right, d.X) || leavesPlane(b.Top, b.Bottom, d.Y)) {
		return Grid{}, ErrRange
	}
	return Grid{tree: g.tree.Translate(d.X, d.Y)}, nil
}

// leavesPlane reports whether moving first and last by d takes one of them
// beyond Limit. It is arranged so that nothing overflows.
func leavesPlane(first, last, d int64) bool {
	if d > 0 {
		return last > Limit-d
	}
	return first < -Limit-d
}

// Normalize returns g with the top left of its bounds at 0,0, or ErrRange if g
// is too large for that.
func (g Grid) Normalize() (Grid, error) { return g.Translate(Point{}.Sub(g.Bounds().Min)) }

// FlipX mirrors left and right: x becomes -x.
func (g Grid) FlipX() Grid { return Grid{tree: g.tree.FlipX()} }

// FlipY mirrors top and bottom: y becomes -y.
func (g Grid) FlipY() Grid { return Grid{tree: g.tree.FlipY()} }

// Rotate turns g a quarter clockwise about 0,0: x,y becomes -y,x.
func (g Grid) Rotate() Grid { return Grid{tree: g.tree.Transpose().FlipX()} }
