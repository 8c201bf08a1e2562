package picture

import (
	"image"

	"life/engine"
	"life/internal/view/render"
)

// joinRoom returns the room on each side of a grid for the arrows and letters of twisted or shifted joins.
func (g grid) joinRoom() int {
	if g.line == 0 || len(render.JoinLetters(g.space)) == 0 {
		return 0
	}
	return min(max(g.cell*3/4, 18), 36)
}

// paintJoins marks the sides of the board that are in the picture as a terminal does: a broken line where
// cells pass straight through, and arrows and letters where they come back in another place.
func (g grid) paintJoins(c canvas, area image.Rectangle) {
	if g.space.Edges == engine.Open || g.space.Edges == engine.Border || g.space.Edges == engine.Dead {
		return
	}
	shown, board := engine.Box(g.origin.X, g.origin.Y, int64(g.dots.X), int64(g.dots.Y)), g.space.Board
	inSight := [4]bool{shown.Min.Y == board.Min.Y, shown.Max.Y == board.Max.Y, shown.Min.X == board.Min.X, shown.Max.X == board.Max.X}
	lines, room := outline(area, max(g.cell/10, 2)), g.joinRoom()
	outward := [4]image.Point{render.Top: {0, -1}, render.Bottom: {0, 1}, render.Left: {-1, 0}, render.Right: {1, 0}}
	for side, char := range render.OutlineOf(g.space.Edges) {
		switch line := lines[side]; {
		case !inSight[side] || char == 0:
		case char == '~' || char == ':':
			c.fill(joinInk, dashes(line, g.cell))
		case char == '-' || char == '|':
			c.fill(textInk, []image.Rectangle{line})
		default:
			c.fill(joinInk, append(arrowhead(line.Min.Add(line.Max).Div(2), char, min(room, g.cell)/2), line))
		}
	}
	for _, letter := range render.JoinLetters(g.space) {
		if inSight[letter.Side] && shown.Contains(letter.Cell) {
			cell := letter.Cell.Sub(g.origin)
			middle := area.Min.Add(image.Pt(int(cell.X)*g.cell+g.cell/2, int(cell.Y)*g.cell+g.cell/2))
			at, size := middle.Add(outward[letter.Side].Mul((g.cell+room)/2)), room*3/4
			c.write(string(letter.Letter), at.Add(image.Pt(0, size*3/8)), size, centre)
		}
	}
}

// dashes returns the middle half of each cell's part of a line.
func dashes(line image.Rectangle, cell int) (parts []image.Rectangle) {
	for at := cell / 4; at+cell/2 <= max(line.Dx(), line.Dy()); at += cell {
		if line.Dx() > line.Dy() {
			parts = append(parts, image.Rect(line.Min.X+at, line.Min.Y, line.Min.X+at+cell/2, line.Max.Y))
		} else {
			parts = append(parts, image.Rect(line.Min.X, line.Min.Y+at, line.Max.X, line.Min.Y+at+cell/2))
		}
	}
	return parts
}

// arrowhead returns a triangle, in slices, that points as one of the characters > < v ^ does.
func arrowhead(middle image.Point, char rune, reach int) (slices []image.Rectangle) {
	for i := range 2 * reach {
		along, half := i-reach, (2*reach-i+1)/2
		if char == '<' || char == '^' {
			along = -along
		}
		slice := image.Rect(along, -half, along+1, half)
		if char == 'v' || char == '^' {
			slice = image.Rect(-half, along, half, along+1)
		}
		slices = append(slices, slice.Add(middle))
	}
	return slices
}
