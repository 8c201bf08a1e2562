package picture

import (
	"context"
	"image"
	"image/color"
)

// A Page is a canvas of another package's, measured in tenths of a millimetre.
type Page interface {
	Fill(colour color.RGBA, rects []image.Rectangle)
	// Write starts text at a point of its baseline, in the built-in typeface.
	Write(text string, at image.Point, size int, colour color.RGBA)
}

type onPage struct {
	Page
	theme Theme
}

func (c onPage) fill(i ink, rects []image.Rectangle) { c.Fill(c.theme.colour(i), rects) }

func (c onPage) write(text string, at image.Point, size int, align alignment) {
	at.X -= textWidth(text, size) * int(align) / int(right)
	c.Write(text, at, size, c.theme.colour(textInk))
}

// Inks returns the theme's colours for text, for lines to write on, and for live cells.
func (t Theme) Inks() (text, line, cell color.RGBA) {
	return t.colour(textInk), t.colour(strongLineInk), t.colour(cellInk)
}

// A Figure is a picture that has been laid out for a Page.
type Figure struct {
	Size  image.Point
	Paint func(page Page, topLeft image.Point)
}

// GridFigure returns the first shot with the largest cells that fit the room, unless those are too small to make out.
func (p Picture) GridFigure(room image.Point, largestCell int) (f Figure, fits bool) {
	const smallestCell = 12
	for cell := largestCell; cell >= smallestCell; cell-- {
		g := p.grid(0, cell)
		g.line = 1 + cell/minSheetCell/2
		if size := g.size(); size.X <= room.X && size.Y <= room.Y {
			return Figure{size, func(page Page, at image.Point) { g.paint(onPage{page, p.Theme}, at, p.Shots[0]) }}, true
		}
	}
	return Figure{}, false
}

// SlideFigure has the same layout as PNG, a pixel for a unit. It is to be painted at 0,0.
func (p Picture) SlideFigure(ctx context.Context) (Figure, error) {
	s, err := p.slide(len(p.Shots), 1)
	return Figure{s.size, func(page Page, _ image.Point) {
		c := onPage{page, p.Theme}
		c.fill(paperInk, []image.Rectangle{{Max: s.size}})
		_ = s.paint(ctx, c, p.Shots) // only ctx fails, which the caller sees
	}}, err
}

// WorksheetPainter returns what paints Worksheet on a page of any size: with a student's name or room for one, or as the key.
func (p Picture) WorksheetPainter(size image.Point, instructions []string) (func(page Page, name string, key bool), error) {
	s, err := p.sheet(size, instructions)
	return func(page Page, name string, key bool) { s.paint(onPage{page, p.Theme}, name, key) }, err
}
