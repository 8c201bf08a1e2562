package picture

import (
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A raster is the canvas for PNG and GIF. Its palette is the theme's inks and
// then shades from paper to text, for the edges of letters.
type raster struct {
	*image.Paletted
	faces map[int]font.Face
}

const shades = 10

func newRaster(size image.Point, theme Theme) raster {
	var palette color.Palette
	for i := range inks {
		palette = append(palette, theme.colour(i))
	}
	paper, text := theme.colour(paperInk), theme.colour(textInk)
	for shade := 1; shade <= shades; shade++ {
		mix := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*shade/shades) }
		palette = append(palette, color.RGBA{mix(paper.R, text.R), mix(paper.G, text.G), mix(paper.B, text.B), 0xff})
	}
	return raster{image.NewPaletted(image.Rectangle{Max: size}, palette), map[int]font.Face{}}
}

func (c raster) fill(i ink, rects []image.Rectangle) {
	for _, r := range rects {
		r = r.Intersect(c.Rect)
		for y := r.Min.Y; y < r.Max.Y; y++ {
			row := c.Pix[c.PixOffset(r.Min.X, y):][:r.Dx()]
			for x := range row {
				row[x] = uint8(i)
			}
		}
	}
}

func (c raster) write(text string, at image.Point, size int, align alignment) {
	if c.faces[size] == nil {
		c.faces[size], _ = opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	}
	width := textWidth(text, size)
	at.X -= width * int(align) / 2
	cover := image.NewAlpha(image.Rect(-size, -2*size, width+size, size).Add(at).Intersect(c.Rect))
	(&font.Drawer{Dst: cover, Src: image.Opaque, Face: c.faces[size], Dot: fixed.P(at.X, at.Y)}).DrawString(text)
	for y := cover.Rect.Min.Y; y < cover.Rect.Max.Y; y++ {
		for x := cover.Rect.Min.X; x < cover.Rect.Max.X; x++ {
			if shade := (int(cover.AlphaAt(x, y).A)*shades + 0x7f) / 0xff; shade > 0 {
				c.SetColorIndex(x, y, uint8(int(inks)+shade-1))
			}
		}
	}
}
