package render

import "life/engine"

// An outline has the character for each side of a board, or 0 where it has no end.
type outline struct{ top, bottom, left, right rune }

// outlineOf gives a wall a solid line, and a side that cells pass straight through
// a broken one. Sides that are joined in another way have arrows, which would point
// the same way if the board were glued together.
func outlineOf(edges engine.Edges) outline {
	kind, turned, _ := edges.Parts()
	switch {
	case kind == engine.Open:
		return outline{}
	case kind == engine.Wrap:
		return outline{'~', '~', ':', ':'}
	case kind == engine.Cylinder && turned:
		return outline{top: '~', bottom: '~'}
	case kind == engine.Cylinder:
		return outline{left: ':', right: ':'}
	case kind == engine.Strip && turned:
		return outline{left: '|', right: '|'}
	case kind == engine.Strip:
		return outline{top: '-', bottom: '-'}
	case kind == engine.Klein && turned:
		return outline{'>', '<', ':', ':'}
	case kind == engine.Klein:
		return outline{'~', '~', 'v', '^'}
	case kind == engine.CrossSurface:
		return outline{'>', '<', 'v', '^'}
	case kind == engine.Sphere:
		return outline{'>', '>', 'v', 'v'}
	}
	return outline{'-', '-', '|', '|'}
}

// needsOutline reports whether the name of the edges alone would not tell a reader where cells go.
func needsOutline(edges engine.Edges) bool { return edges < engine.Open || edges > engine.Wrap }

// withRing returns the view with a character taken off each side of its area, for an outline.
func (v View) withRing() View {
	v.Left, v.Top, v.Columns, v.Rows, v.ring = v.Left+1, v.Top+1, v.Columns-2, v.Rows-2, 1
	return v
}

// DrawOutline draws a line around a board with edges, just outside it. Where a
// join is not straight across, equal letters stand beside two cells that touch.
func (c *Canvas) DrawOutline(v View, space engine.Space) {
	sides := outlineOf(space.Edges)
	if sides == (outline{}) {
		return
	}
	x, y := v.Scale.axes()
	board := space.Board
	left, top := v.Locate(board.Min)
	right, bottom := v.Locate(board.Max.Sub(engine.Point{X: 1, Y: 1}))
	left, top, right, bottom = left-1, top-1, right+x.chars, bottom+y.chars
	room := area{v.Left - v.ring, v.Top - v.ring, v.Left + v.Columns + v.ring, v.Top + v.Rows + v.ring}
	put := func(column, row int, char rune, ink Ink) {
		if char != 0 && room.holds(column, row) {
			c.set(column, row, glyph{char: char, ink: ink})
		}
	}
	for column := room.left; column < room.right; column++ {
		if sides.left == 0 || left < column && column < right {
			put(column, top, sides.top, Outline)
			put(column, bottom, sides.bottom, Outline)
		}
	}
	for row := room.top; row < room.bottom; row++ {
		if sides.top == 0 || top < row && row < bottom {
			put(left, row, sides.left, Outline)
			put(right, row, sides.right, Outline)
		}
	}
	if sides.top == 0 || sides.left == 0 {
		return
	}
	for _, row := range []int{top, bottom} {
		put(left, row, '+', Outline)
		put(right, row, '+', Outline)
	}

	level := func(p engine.Point) (column, row int) {
		column, row = v.Locate(p)
		return column + x.chars/2, row + (y.chars-1)/2
	}
	// The letters start from the two sides of the bottom left cell.
	corner := engine.Point{X: board.Min.X, Y: board.Max.Y - 1}
	cornerColumn, cornerRow := level(corner)
	beyondLeft, _ := space.Locate(corner.Sub(engine.Point{X: 1}))
	beyondBottom, _ := space.Locate(corner.Add(engine.Point{Y: 1}))
	leftColumn, leftRow := level(beyondLeft)
	bottomColumn, bottomRow := level(beyondBottom)
	if space.Edges == engine.Sphere {
		put(left, cornerRow, 'A', Strong)
		put(leftColumn, top, 'A', Strong)
		put(cornerColumn, bottom, 'B', Strong)
		put(right, bottomRow, 'B', Strong)
		return
	}
	if beyondLeft.Y != corner.Y {
		put(left, cornerRow, 'A', Strong)
		put(right, leftRow, 'A', Strong)
	}
	if beyondBottom.X != corner.X {
		put(cornerColumn, bottom, 'B', Strong)
		put(bottomColumn, top, 'B', Strong)
	}
}
