// Package render draws cells as text: in colour for a terminal, and as
// Plaintext for anything else.
package render

import (
	"strings"

	"github.com/fatih/color"
)

// An Ink is a meaning that a Palette gives a colour. Shapes carry every such
// meaning too, so nothing is lost without colour.
type Ink uint8

// The inks. Those from Dead to CursorAlive are for cells, and they, Bar and Notice fill the background.
const (
	Text Ink = iota
	Dead
	smallDead // a softer chequer, for cells of one row
	lit       // behind the braille of a Lit scene
	Border
	Trail    // a dead cell that has been alive
	Survivor // any live cell that is not set apart
	Newborn
	Dying
	Marked // a dead cell that is pointed at
	MarkedAlive
	Wrong // a live cell that differs from what it is held against
	WrongDead
	Lane  // a dead cell that a spaceship will pass through
	Ghost // a cell of a part that is being carried
	Cursor
	CursorAlive
	Bar    // a title or a status line
	Notice // a message over the board
	Ruler
	Outline
	secondLine // of a chart that compares two worlds
	Good       // a tick
	Bad        // a cross
	Hint
	Faint
	Strong
	inkCount
)

// What is added to a cell's ink for one of its characters. With none of the
// last two, the character is tone on tone.
const (
	odd     Ink = 1 << 5 // the other colour of the chequer
	legible Ink = 1 << 6 // in full contrast
	dotted  Ink = 1 << 7 // in the colour of live cells, which are smaller than a character
)

func (i Ink) meaning() Ink { return i & (odd - 1) }

func (i Ink) fills() bool { return i.meaning() >= Dead && i.meaning() <= Notice }

const resetInk = "\x1b[0m"

// A Palette holds the escape code that switches to each ink, made once because
// asking the color package for each cell is a hundred times slower. The zero
// Palette has no colour.
type Palette [dotted + odd]string

// NewPalette returns the palette of one of the Themes, for a terminal with 256 colours or with 16.
func NewPalette(theme string, has256 bool) (palette Palette) {
	table := basicTints[theme]
	if has256 {
		table = terminalTints(theme)
	}
	for i := range palette {
		ink := Ink(i)
		switch meaning := ink.meaning(); {
		case meaning >= inkCount || ink != meaning && !ink.fills():
		case table == nil || meaning == Text || meaning == Strong:
			palette[ink] = escapeCode(monoStyles[meaning])
		default:
			palette[ink] = escapeCode(styleOf(ink, table))
		}
	}
	return palette
}

func styleOf(ink Ink, table *[inkCount]tint) []color.Attribute {
	t := table[ink.meaning()]
	if !ink.fills() {
		return foreground(t.label)
	}
	fill, tone := t.even, t.odd
	if ink&odd != 0 {
		fill, tone = tone, fill
	}
	switch {
	case ink&dotted != 0 && ink.meaning() == Wrong:
		fill, tone = table[Dead].even, t.even
	case ink&dotted != 0 && (ink.meaning() == Marked || ink.meaning() == lit):
		tone = t.label // the usual green would drown in these
	case ink&dotted != 0:
		tone = table[Survivor].even
	case ink&legible != 0 || ink >= Bar && ink <= Notice:
		return append(append(foreground(t.label), background(fill)...), color.Bold)
	case ink.meaning() > smallDead && (fill == table[Dead].even || fill == table[Dead].odd):
		tone = t.label // sixteen colours have no fill to spare for it, so its characters must show
	case ink.meaning() == Trail && isGrey(fill):
		tone = table[Survivor].odd
	case tone == fill && fill == black:
		tone = bright + black
	}
	return append(foreground(tone), background(fill)...)
}

func foreground(n uint8) []color.Attribute {
	return colourAttributes(n, color.FgBlack, color.FgHiBlack)
}
func background(n uint8) []color.Attribute {
	return colourAttributes(n, color.BgBlack, color.BgHiBlack)
}

func colourAttributes(n uint8, first, firstBright color.Attribute) []color.Attribute {
	const extended, indexed = 8, 5 // as in 38;5;N and 48;5;N
	switch {
	case n < bright:
		return []color.Attribute{first + color.Attribute(n)}
	case n < 2*bright:
		return []color.Attribute{firstBright + color.Attribute(n-bright)}
	}
	return []color.Attribute{first + extended, indexed, color.Attribute(n)}
}

func escapeCode(style []color.Attribute) string {
	c := color.New(color.Reset).Add(style...)
	c.EnableColor()
	code, _, _ := strings.Cut(c.Sprint("|"), "|")
	return code
}

// Paint returns s in the given ink.
func (p *Palette) Paint(ink Ink, s string) string {
	if p[ink] == "" {
		return s
	}
	return p[ink] + s + resetInk
}
