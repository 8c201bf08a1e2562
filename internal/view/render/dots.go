package render

import "life/engine"

// The bit of each dot of a character, by row and column.
var (
	halfBits    = [][]rune{{1}, {2}}
	brailleBits = [][]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	halfBlocks  = []rune(" ▀▄█")
)

// Blocks reports whether half blocks must stand in for braille.
func (v *Viewer) Blocks() bool { return v.NoBraille && v.Cell != Braille }

// Dots returns the scale whose legend is true of a picture at the given one. A
// half block is twice as wide and high as a dot of braille.
func (v *Viewer) Dots(scale Scale) Scale {
	if v.Blocks() && scale >= Braille {
		return scale + 1
	}
	return scale
}

// dotChar returns the character that shows some dots. All braille comes from here.
func (v View) dotChar(dots rune) rune {
	const upper, lower = 0x1b, 0xe4 // the four dots of each half
	switch {
	case v.Scale == Half || dots == 0:
		return halfBlocks[dots]
	case v.Blocks:
		return halfBlocks[min(dots&upper, 1)+2*min(dots&lower, 1)]
	}
	return '⠀' + dots
}

// drawDots draws at the scales with several cells in a character. Only the background can tell trails and marks.
func (c *Canvas) drawDots(scene Scene, v View, within engine.Rect) {
	alive, wrong, trail := packDots(scene.Cells, v, within), packDots(scene.wrong(), v, within), packDots(scene.trail(), v, within)
	lane, ghost := packDots(scene.Lane, v, within), packDots(scene.Hand.Ghost, v, within)
	board := v.characters(within)
	var marked []area
	for _, h := range scene.Highlights {
		marked = append(marked, v.characters(h.Bounds(scene.Space)))
	}
	for i, dots := range alive {
		column, row := v.Left+i%v.Columns, v.Top+i/v.Columns
		if !board.holds(column, row) {
			continue
		}
		ink := smallDead
		if trail[i] != 0 {
			ink = Trail
		}
		if lane[i] != 0 {
			ink = Lane
		}
		if scene.Lit && dots != 0 && v.Scale >= Braille && !v.Blocks {
			ink = lit
		}
		for _, a := range marked {
			if a.holds(column, row) {
				ink = Marked
			}
		}
		g := glyph{char: v.dotChar(dots), ink: ink | dotted}
		if ghost[i] != 0 {
			g = glyph{char: v.dotChar(dots | ghost[i]), ink: Marked | legible}
		}
		switch {
		case wrong[i] == 0:
		case scene.against != nil:
			g = glyph{char: 'X', inColour: g.char, ink: Wrong | dotted}
		default:
			g = glyph{char: 'X', ink: Wrong}
		}
		c.set(column, row, g)
		c.used[g.ink.meaning()] = true
	}
}

// packDots returns the dots of each character in view.
func packDots(g engine.Grid, v View, within engine.Rect) []rune {
	packed := make([]rune, v.Columns*v.Rows)
	if g.Empty() {
		return packed
	}
	bits := brailleBits
	if v.Scale == Half {
		bits = halfBits
	}
	if !within.Covers(g.Bounds()) {
		g = g.Clip(within)
	}
	width := v.Columns * len(bits[0])
	for i, alive := range g.Sample(v.Origin, v.Scale.Zoom(), width, v.Rows*len(bits)) {
		if alive {
			x, y := i%width, i/width
			packed[y/len(bits)*v.Columns+x/len(bits[0])] |= bits[y%len(bits)][x%len(bits[0])]
		}
	}
	return packed
}
