package render

import (
	"math/bits"
	"strconv"

	"life/engine"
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
func paintedCloseup(l words.Language, n Closeup) closeupStyle {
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
	return closeupStyle{6, 3, 6, AliveMark, centre.Labelled('0' + rune(count)), " -->", l.Text("key.next")}
}

// Closeup draws a neighbourhood large, with an arrow to the middle cell's next state.
func (v *Viewer) Closeup(n Closeup, columns int) []string {
	style := plainCloseup(v.Language, n)
	if v.Pictures {
		style = paintedCloseup(v.Language, n)
	}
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
	if !v.Pictures {
		return c.Lines(&v.Palette)
	}
	key := append(FateKey(), markedMark.Means(words.Of("key.stays_dead")))
	key[0] = AliveMark.Means(words.Of("key.alive"))
	return append(c.Lines(&v.Palette), v.keyLines(c.inUse(key), columns)...)
}
