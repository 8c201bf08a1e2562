package render

import (
	"strconv"

	"life/engine"
)

// A Closeup is one cell among its neighbours, and what becomes of it.
type Closeup struct {
	// Places are the nine cells in reading order.
	Places [9]engine.Point
	// Alive says which of them live. Those that are not Counted are left blank.
	Alive, Counted engine.Neighbourhood
	Next           bool
}

// Closeup draws a neighbourhood large, with an arrow to the middle cell's next state.
func (v *Viewer) Closeup(n Closeup) []string {
	width, height := 3, 1
	alive := Mark{Shape: "   ", Label: 'O'}
	chosen := [2]Mark{{Shape: "[ ]", Label: '.'}, {Shape: "[ ]", Label: 'O'}}
	if v.Pictures {
		width, height, alive = 6, 3, AliveMark
		chosen = [2]Mark{{Shape: "| |", Label: '.', Ink: Cursor}, cursorMark(true)}
	}
	rows := engine.Rect{Min: engine.Point{Y: min(n.Places[0].Y, n.Places[4].Y, n.Places[8].Y)}}
	rows.Max.Y = max(n.Places[0].Y, n.Places[4].Y, n.Places[8].Y) + 1
	left, pitch := RulerWidth(rows), width+1
	c := NewCanvas(left+3*pitch+width+24, 1+3*height)
	for i, p := range n.Places {
		column, row, bit := left+i%3*pitch, 1+i/3*height, engine.Neighbourhood(1)<<i
		switch {
		case bit == engine.Centre:
			c.drawMark(chosen[n.Alive>>i&1], 0, column, row, width, height)
		case n.Counted&bit == 0:
		case n.Alive&bit != 0:
			c.drawMark(alive, 0, column, row, width, height)
		default:
			c.drawMark(deadMark, 0, column, row, width, height)
		}
		if label := strconv.FormatInt(p.Y, 10); i%3 == 0 {
			c.Write(left-1-len(label), row+height/2, Ruler, label)
		}
		// Three long numbers would run together.
		if label := strconv.FormatInt(p.X, 10); i == 1 || i < 3 && labelWidth(n.Places[0].X, n.Places[2].X+1) <= width {
			c.Write(max(column+(width-len(label)+1)/2, 0), 0, Ruler, label)
		}
	}
	column := c.Write(left+3*pitch+1, 1+height+height/2, Strong, "-->") + 2
	next := deadMark
	if n.Next {
		next = alive
	}
	c.drawMark(next, 0, column, 1+height, width, height)
	c.Write(column+(width-3)/2, height-height/3, Strong, v.Language.Text("key.next"))
	return c.Lines(&v.Palette)
}
