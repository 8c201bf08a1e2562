package formats_test

import (
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

// gliderPNG draws a glider at 1,1 in a picture of 5x4 pixels.
func gliderPNG(alive, dead color.Color) string {
	picture := image.NewPaletted(image.Rect(0, 0, 5, 4), color.Palette{dead, alive})
	for _, p := range []image.Point{{2, 1}, {3, 2}, {1, 3}, {2, 3}, {3, 3}} {
		picture.SetColorIndex(p.X, p.Y, 1)
	}
	var file strings.Builder
	must(0, png.Encode(&file, picture))
	return file.String()
}

func TestAPixelIsACell(t *testing.T) {
	const plain = "P1\n# a glider\n5 4\n00000\n00100\n00010\n01110"
	for content, warning := range map[string]string{
		gliderPNG(color.Black, color.White):                               "",
		gliderPNG(color.White, color.Transparent):                         "",
		gliderPNG(color.RGBA{200, 0, 0, 255}, color.RGBA{0, 102, 0, 255}): "f: the light pixels",
		gliderPNG(color.White, color.Black):                               "f: the light pixels are read as live cells",
		plain:                                                             "",
		"\ufeff" + lineEnds("\r\n")(plain):                                "",
		"P4\n5 4\n\x00\x20\x10\x70":                                       "",
		"P2 5 4 9 9 9 9 9 8 9 9 0 9 9 9 9 9 1 9 9 0 0 0 9":                "f: the picture has more than two colours",
		"P5 5 4 255 \x00\x00\x00\x00\x00\x00\x00\r\x00\x00\x00\x00\x00\r\x00\x00\r\r\r\x00": "f: the light pixels",
	} {
		p, err := read(t, content)
		if err != nil || describe(p) != "4,3 5,4 3,5 4,5 5,5 on 0,0 9x8" || !hasWarning(p, warning) {
			t.Errorf("%q: got %q, %v, %q", content, describe(p), err, p.Warnings)
		}
	}
}
