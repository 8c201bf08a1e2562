package render

import "life/engine"

// A Side is one of a board's four.
type Side int

// The sides.
const (
	Top Side = iota
	Bottom
	Left
	Right
)

// Sides has the character for each Side of a board, or 0 where it has no end.
type Sides [4]rune

// OutlineOf gives a wall a solid line, and a side that cells pass straight through
// a broken one. Sides that are joined in another way have arrows, which would point
// the same way if the board were glued together.
func OutlineOf(edges engine.Edges) Sides {
	kind, turned, _ := edges.Parts()
	switch {
	case kind == engine.Open:
		return Sides{}
	case kind == engine.Wrap:
		return Sides{'~', '~', ':', ':'}
	case kind == engine.Cylinder && turned:
		return Sides{Top: '~', Bottom: '~'}
	case kind == engine.Cylinder:
		return Sides{Left: ':', Right: ':'}
	case kind == engine.Strip && turned:
		return Sides{Left: '|', Right: '|'}
	case kind == engine.Strip:
		return Sides{Top: '-', Bottom: '-'}
	case kind == engine.Klein && turned:
		return Sides{'>', '<', ':', ':'}
	case kind == engine.Klein:
		return Sides{'~', '~', 'v', '^'}
	case kind == engine.CrossSurface:
		return Sides{'>', '<', 'v', '^'}
	case kind == engine.Sphere:
		return Sides{'>', '>', 'v', 'v'}
	}
	return Sides{'-', '-', '|', '|'}
}

// needsOutline reports whether the name of the edges alone would not tell a reader where cells go.
func needsOutline(edges engine.Edges) bool { return edges < engine.Open || edges > engine.Wrap }

// wraps reports whether the board is a plain torus, whose outline is drawn only where there is room to spare.
func (s Scene) wraps() bool { return s.Space.Edges == engine.Wrap }

// withRing returns the view with a character taken off each side of its area, for an outline.
func (v View) withRing() View {
	v.Left, v.Top, v.Columns, v.Rows, v.ring = v.Left+1, v.Top+1, v.Columns-2, v.Rows-2, 1
	return v
}

// DrawOutline draws a line around a board with edges, just outside it. Where a
// join is not straight across, equal letters stand beside two cells that touch.
func (c *Canvas) DrawOutline(v View, space engine.Space) {
	sides := OutlineOf(space.Edges)
	if sides == (Sides{}) {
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
		if sides[Left] == 0 || left < column && column < right {
			put(column, top, sides[Top], Outline)
			put(column, bottom, sides[Bottom], Outline)
		}
	}
	for row := room.top; row < room.bottom; row++ {
		if sides[Top] == 0 || top < row && row < bottom {
			put(left, row, sides[Left], Outline)
			put(right, row, sides[Right], Outline)
		}
	}
	if sides[Top] == 0 || sides[Left] == 0 {
		return
	}
	for _, row := range []int{top, bottom} {
		put(left, row, '+', Outline)
		put(right, row, '+', Outline)
	}

	for _, letter := range JoinLetters(space) {
		column, row := v.Locate(letter.Cell)
		column, row = column+x.chars/2, row+(y.chars-1)/2
		at := [...][2]int{Top: {column, top}, Bottom: {column, bottom}, Left: {left, row}, Right: {right, row}}[letter.Side]
		put(at[0], at[1], letter.Letter, Strong)
	}
}

// A JoinLetter stands outside a board, level with a cell. Cells beside equal letters touch.
type JoinLetter struct {
	Letter rune
	Side   Side
	Cell   engine.Point
}

// JoinLetters returns a pair of letters for each join of a closed surface that is not straight across.
func JoinLetters(space engine.Space) (letters []JoinLetter) {
	if sides := OutlineOf(space.Edges); sides[Top] == 0 || sides[Left] == 0 || !needsOutline(space.Edges) {
		return nil
	}
	// The letters start from the two sides of the bottom left cell.
	corner := engine.Point{X: space.Board.Min.X, Y: space.Board.Max.Y - 1}
	beyondLeft, _ := space.Locate(corner.Sub(engine.Point{X: 1}))
	beyondBottom, _ := space.Locate(corner.Add(engine.Point{Y: 1}))
	if space.Edges == engine.Sphere {
		return []JoinLetter{{'A', Left, corner}, {'A', Top, beyondLeft}, {'B', Bottom, corner}, {'B', Right, beyondBottom}}
	}
	if beyondLeft.Y != corner.Y {
		letters = append(letters, JoinLetter{'A', Left, corner}, JoinLetter{'A', Right, beyondLeft})
	}
	if beyondBottom.X != corner.X {
		letters = append(letters, JoinLetter{'B', Bottom, corner}, JoinLetter{'B', Top, beyondBottom})
	}
	return letters
}
