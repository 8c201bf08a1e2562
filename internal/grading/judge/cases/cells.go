package cases

import (
	"slices"

	"life/engine"
)

// Cells are live cells in reading order, each once.
type Cells []engine.Point

// Sorted returns the given cells as Cells.
func Sorted(cells []engine.Point) Cells {
	return slices.Compact(slices.SortedFunc(slices.Values(cells), engine.Point.Compare))
}

// Has reports whether p is one of the cells.
func (c Cells) Has(p engine.Point) bool {
	_, found := slices.BinarySearchFunc(c, p, engine.Point.Compare)
	return found
}

// Bounds returns the smallest rectangle that holds the cells.
func (c Cells) Bounds() engine.Rect {
	var bounds engine.Rect
	for _, p := range c {
		bounds = bounds.Union(engine.Box(p.X, p.Y, 1, 1))
	}
	return bounds
}

// Map returns the places that f gives for the cells.
func (c Cells) Map(f func(engine.Point) engine.Point) Cells {
	moved := make([]engine.Point, len(c))
	for i, p := range c {
		moved[i] = f(p)
	}
	return Sorted(moved)
}

// Moved returns the cells moved by dx,dy.
func (c Cells) Moved(dx, dy int64) Cells { return c.Map(engine.Point{X: dx, Y: dy}.Add) }

// Normalized returns the cells with the top left of their bounds at 0,0.
func (c Cells) Normalized() Cells {
	corner := c.Bounds().Min
	return c.Moved(-corner.X, -corner.Y)
}

// Transposed returns the cells with x and y exchanged.
func (c Cells) Transposed() Cells { return c.Map(transpose) }

func transpose(p engine.Point) engine.Point { return engine.Point{X: p.Y, Y: p.X} }

// Within returns the cells that lie in r.
func (c Cells) Within(r engine.Rect) Cells {
	return slices.DeleteFunc(slices.Clone(c), func(p engine.Point) bool { return !r.Contains(p) })
}

// Xor returns the cells that are in just one of c and d.
func (c Cells) Xor(d Cells) Cells {
	return Sorted(slices.DeleteFunc(slices.Concat(c, d), func(p engine.Point) bool { return c.Has(p) && d.Has(p) }))
}
