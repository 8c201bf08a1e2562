package render

import (
	"math/bits"
	"strconv"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// A Closeup is one cell among its neighbours, and what becomes of it.
type Closeup struct {
	// Places are the nine cells in reading order.
	Places [9]engine.Point
	// Alive says which of them live. Those that are not Counted are left blank.
	Alive, Counted engine.Neighbourhood
	Next           bool
}

// A closeupStyle is the size and the marks of a Closeup's cells.
type closeupStyle struct {
	width, height, pitch int
	alive, centre        Mark
	arrow, next          string
}

func plainCloseup(l words.Language, n Closeup) closeupStyle {
	style := closeupStyle{3, 1, 4, Mark{Shape: "   ", Label: 'O'}, Mark{Shape: "[ ]", Label: '.'}, "-->", l.Text("key.next")}
	if n.Alive&engine.Centre != 0 {
		style.centre.Label = 'O'
	}
	return style
}

// paintedCloseup gives the middle cell the colour of its fate, and its number of live neighbours.
func paintedCloseup(l words.Language, n Closeup, height int) closeupStyle {
	centre := markedMark
	switch alive := n.Alive&engine.Centre != 0; {
	case alive && n.Next:
		centre = AliveMark
	case alive:
		centre = DeathMark
	case n.Next:
		centre = BirthMark
	}
	count := bits.OnesCount16(uint16(n.Alive & n.Counted &^ engine.Centre))
	return closeupStyle{2 * height, height, 2 * height, AliveMark, centre.Labelled('0' + rune(count)), " -->", l.Text("key.next")}
}

// Closeup draws a neighbourhood large, with an arrow to the middle cell's next state. In a terminal's
// picture a sentence stands beside it if there is room; told reports whether it does.
func (v *Viewer) Closeup(n Closeup, sentence string, columns, rows int) (lines []string, told bool) {
	if !v.Pictures {
		return drawCloseup(n, plainCloseup(v.Language, n)).Lines(&v.Palette), false
	}
	height := 3
	if columns >= 100 && rows >= 24 {
		height = 5
	}
	c := drawCloseup(n, paintedCloseup(v.Language, n, height))
	key := append(FateKey(), markedMark.Means(words.Of("key.stays_dead")))
	key[0] = AliveMark.Means(words.Of("key.alive"))
	lines = append(c.Lines(&v.Palette), v.keyLines(c.inUse(key), columns)...)
	room := columns - blockGap - 2
	for _, line := range lines {
		room = min(room, columns-blockGap-2-text.Width(line))
	}
	if room < wordColumns {
		return lines, false
	}
	prose := text.Wrap(sentence, min(room, 50))
	above := make([]string, max(1+(3*height-len(prose))/2, 0)) // level with the middle cell
	return text.Beside(columns, lines, append(above, prose...)), true
}

func drawCloseup(n Closeup, style closeupStyle) *Canvas {
	width, height, pitch := style.width, style.height, style.pitch
	rows := engine.Rect{Min: engine.Point{Y: min(n.Places[0].Y, n.Places[4].Y, n.Places[8].Y)}}
	rows.Max.Y = max(n.Places[0].Y, n.Places[4].Y, n.Places[8].Y) + 1
	left := RulerWidth(rows)
	c := NewCanvas(left+3*pitch+width+24, 1+3*height)
	for i, p := range n.Places {
		column, row, bit := left+i%3*pitch, 1+i/3*height, engine.Neighbourhood(1)<<i
		shade := Ink(i%2) * odd
		switch {
		case bit == engine.Centre:
			c.drawMark(style.centre, shade, column, row, width, height)
		case n.Counted&bit == 0:
		case n.Alive&bit != 0:
			c.drawMark(style.alive, shade, column, row, width, height)
		default:
			c.drawMark(deadMark, shade, column, row, width, height)
		}
		if label := strconv.FormatInt(p.Y, 10); i%3 == 0 {
			c.Write(left-1-len(label), row+height/2, Ruler, label)
		}
		// Three long numbers would run together.
		if label := strconv.FormatInt(p.X, 10); i == 1 || i < 3 && labelWidth(n.Places[0].X, n.Places[2].X+1) < pitch {
			c.Write(max(column+(width-len(label)+1)/2, 0), 0, Ruler, label)
		}
	}
	column := c.Write(left+3*pitch+1, 1+height+height/2, Strong, style.arrow) + 2
	next := deadMark
	if n.Next {
		next = style.alive
	}
	c.drawMark(next, odd, column, 1+height, width, height)
	c.Write(column+(width-3)/2, height, Strong, style.next)
	return c
}
