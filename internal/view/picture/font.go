package picture

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"life/internal/system/text"
)

// The typeface is built in, so a picture is the same on every machine. An SVG
// asks for Helvetica or Arial instead, whose letters have nearly the same widths.
var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic("picture: the built-in typeface is damaged: " + err.Error())
	}
	return f
})

func textWidth(s string, size int) int {
	var buffer sfnt.Buffer
	var width fixed.Int26_6
	for _, r := range s {
		// A letter that the typeface lacks may be a wide one in an SVG.
		advance := fixed.I(size)
		if glyph, err := typeface().GlyphIndex(&buffer, r); err == nil && glyph != 0 {
			advance, _ = typeface().GlyphAdvance(&buffer, glyph, fixed.I(size), font.HintingNone)
		}
		width += advance
	}
	return width.Ceil()
}

// MissingLetters returns the letters of a heading that only an SVG can show.
func MissingLetters(heading string) string {
	var buffer sfnt.Buffer
	return strings.Map(func(r rune) rune {
		if glyph, err := typeface().GlyphIndex(&buffer, r); err == nil && glyph != 0 {
			return -1
		}
		return r
	}, oneLine(heading))
}

// oneLine makes users' text fit to be drawn.
func oneLine(s string) string { return strings.Join(strings.Fields(text.Printable(s)), " ") }

// shorten returns users' text on one line, cut to the given width.
func shorten(s string, size, width int) string {
	runes := []rune(oneLine(s))
	runes = runes[:min(len(runes), width)]
	if textWidth(string(runes), size) <= width {
		return string(runes)
	}
	kept := 0
	for room := width - textWidth("…", size); kept < len(runes); kept++ {
		room -= textWidth(string(runes[kept]), size)
		if room < 0 {
			break
		}
	}
	return string(runes[:kept]) + "…"
}
