package render

import (
	"strconv"
	"unicode/utf8"

	"life/internal/system/text"
)

// A Canvas is a rectangle of characters. Drawing outside it does nothing.
type Canvas struct {
	Columns, Rows int
	glyphs        []glyph
	// What has been drawn, and so what a key must name and need not.
	used     [inkCount]bool
	labelled []Highlight
}

// A glyph with no character is the right half of a wide one.
type glyph struct {
	char rune
	ink  Ink
	// inColour, if set, takes the place of char where colour does its job.
	inColour rune
}

var blank = glyph{char: ' '}

func (g glyph) isBlank(palette *Palette) bool {
	return g.char == ' ' && (g.ink == Text || palette[g.ink] == palette[Text])
}

// NewCanvas returns a blank canvas.
func NewCanvas(columns, rows int) *Canvas {
	c := &Canvas{Columns: columns, Rows: rows, glyphs: make([]glyph, columns*rows)}
	for i := range c.glyphs {
		c.glyphs[i] = blank
	}
	return c
}

func (c *Canvas) set(column, row int, g glyph) {
	if g.char == ' ' && !g.ink.fills() {
		g = blank
	}
	if column >= 0 && column < c.Columns && row >= 0 && row < c.Rows {
		c.glyphs[row*c.Columns+column] = g
	}
}

// Write draws one line of any text, and returns the column after it.
func (c *Canvas) Write(column, row int, ink Ink, line string) int {
	for _, char := range text.Printable(line) {
		width := text.Width(string(char))
		if width == 0 || column+width > c.Columns {
			continue
		}
		c.set(column, row, glyph{char: char, ink: ink})
		if width == 2 {
			c.set(column+1, row, glyph{ink: ink})
		}
		column += width
	}
	return column
}

func (c *Canvas) row(row int) []glyph { return c.glyphs[row*c.Columns : (row+1)*c.Columns] }

// Lines returns the rows as text, without trailing blanks.
func (c *Canvas) Lines(palette *Palette) []string {
	lines := make([]string, c.Rows)
	for row := range lines {
		glyphs := c.row(row)
		for len(glyphs) > 0 && glyphs[len(glyphs)-1].isBlank(palette) {
			glyphs = glyphs[:len(glyphs)-1]
		}
		p := pen{palette: palette}
		p.write(glyphs)
		lines[row] = string(p.finish())
	}
	return lines
}

// Diff returns the escape codes that turn a screen showing old into one showing
// c. With no old canvas, or one of another size, they draw everything.
func (c *Canvas) Diff(old *Canvas, palette *Palette) []byte {
	// Repeating a few unchanged characters is shorter than moving past them.
	const shortestSkip = 5
	p := pen{palette: palette}
	if old == nil || old.Columns != c.Columns || old.Rows != c.Rows {
		p.out, old = append(p.out, "\x1b[2J"...), NewCanvas(c.Columns, c.Rows)
	}
	for row := range c.Rows {
		now, was := c.row(row), old.row(row)
		for start := 0; start < len(now); start++ {
			if now[start] == was[start] {
				continue
			}
			end := start + 1
			for i := end; i < len(now) && i < end+shortestSkip; i++ {
				if now[i] != was[i] {
					end = i + 1
				}
			}
			p.moveTo(start, row)
			p.write(now[start:end])
			start = end
		}
	}
	return p.finish()
}

// A pen writes glyphs, with an escape code only where the ink changes.
type pen struct {
	palette *Palette
	ink     Ink
	out     []byte
}

func (p *pen) write(glyphs []glyph) {
	for _, g := range glyphs {
		p.setInk(g.ink)
		if g.inColour != 0 && p.palette[g.ink] != "" {
			g.char = g.inColour
		}
		if g.char != 0 {
			p.out = utf8.AppendRune(p.out, g.char)
		}
	}
}

func (p *pen) setInk(ink Ink) {
	if ink != p.ink && p.palette[ink] != p.palette[p.ink] {
		p.out = append(p.out, p.palette[ink]...)
	}
	p.ink = ink
}

func (p *pen) moveTo(column, row int) {
	p.out = strconv.AppendInt(append(p.out, "\x1b["...), int64(row+1), 10)
	p.out = append(strconv.AppendInt(append(p.out, ';'), int64(column+1), 10), 'H')
}

func (p *pen) finish() []byte {
	p.setInk(Text)
	return p.out
}
