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

// The inks. Those from Survivor to Bar fill a cell's background.
const (
	Text Ink = iota
	Survivor
	Newborn
	Wrong // also for a cell about to die
	Cursor
	Bar
	Dead
	Border
	Ruler
	Outline
	Dots // live cells drawn smaller than a character
	WrongDots
	Strong
	inkCount
)

// Themes lists the themes that NewPalette knows, the default first.
func Themes() []string { return []string{"dark", "light", "mono"} }

type attributes = []color.Attribute

// Only the sixteen colours that every terminal has.
var themes = map[string][inkCount]attributes{
	"dark": {
		Survivor:  {color.FgBlack, color.BgHiGreen},
		Newborn:   {color.FgBlack, color.BgHiYellow},
		Wrong:     {color.FgHiWhite, color.BgRed},
		Cursor:    {color.FgHiWhite, color.BgMagenta},
		Bar:       {color.ReverseVideo},
		Dead:      {color.FgWhite},
		Border:    {color.FgHiBlue},
		Ruler:     {color.FgCyan},
		Outline:   {color.FgHiBlue, color.Bold},
		Dots:      {color.FgHiGreen},
		WrongDots: {color.FgHiRed},
		Strong:    {color.Bold},
	},
	"light": {
		Survivor:  {color.FgHiWhite, color.BgBlue},
		Newborn:   {color.FgBlack, color.BgGreen},
		Wrong:     {color.FgHiWhite, color.BgRed},
		Cursor:    {color.FgHiWhite, color.BgMagenta},
		Bar:       {color.ReverseVideo},
		Dead:      {color.FgBlack},
		Border:    {color.FgCyan},
		Ruler:     {color.FgBlue},
		Outline:   {color.FgMagenta, color.Bold},
		Dots:      {color.FgBlue},
		WrongDots: {color.FgRed},
		Strong:    {color.Bold},
	},
	"mono": {
		Survivor: {color.ReverseVideo},
		Newborn:  {color.ReverseVideo},
		Wrong:    {color.Bold, color.Underline},
		Cursor:   {color.Bold, color.Underline},
		Bar:      {color.ReverseVideo},
		Strong:   {color.Bold},
	},
}

const resetInk = "\x1b[0m"

// A Palette holds the escape code that switches to each ink, made once because
// asking the color package for each cell is a hundred times slower. The zero
// Palette has no colour.
type Palette [inkCount]string

// NewPalette returns the palette of one of the Themes.
func NewPalette(theme string) Palette {
	var palette Palette
	for ink, style := range themes[theme] {
		c := color.New(append(attributes{color.Reset}, style...)...)
		c.EnableColor()
		palette[ink], _, _ = strings.Cut(c.Sprint("|"), "|")
	}
	return palette
}

// Paint returns s in the given ink.
func (p *Palette) Paint(ink Ink, s string) string {
	if p[ink] == "" {
		return s
	}
	return p[ink] + s + resetInk
}
