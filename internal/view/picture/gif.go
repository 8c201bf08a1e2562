package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
	"time"
)

// GIF shows the shots one after another, over and over.
func (p Picture) GIF(delay time.Duration) (Encoder, error) {
	s, err := p.slide(1, len(p.Shots))
	// Browsers slow anything faster than two hundredths down to a tenth of a second.
	hundredths := int(min(max(delay.Round(10*time.Millisecond)/(10*time.Millisecond), 2), 0xffff))
	return func(ctx context.Context, w io.Writer) error {
		var film gif.GIF
		var shown *image.Paletted
		for i := range p.Shots {
			c := newRaster(s.size, p.Theme)
			if err := s.paint(ctx, c, p.Shots[i:i+1]); err != nil {
				return err
			}
			film.Image, shown = append(film.Image, changes(shown, c.Paletted)), c.Paletted
			film.Delay, film.Disposal = append(film.Delay, hundredths), append(film.Disposal, gif.DisposalNone)
		}
		film.Config = image.Config{ColorModel: film.Image[0].Palette, Width: s.size.X, Height: s.size.Y}
		return gif.EncodeAll(interruptible{ctx, w}, &film)
	}, err
}

// changes returns the frame that makes next of what is shown: the smallest
// rectangle with all that differs, and transparent elsewhere. The grid's lines
// are most of a whole frame's bytes, and they never change.
func changes(shown, next *image.Paletted) *image.Paletted {
	palette := append(slices.Clip(next.Palette), color.Transparent)
	if shown == nil {
		return &image.Paletted{Pix: next.Pix, Stride: next.Stride, Rect: next.Rect, Palette: palette}
	}
	row := func(p *image.Paletted, y int) []uint8 { return p.Pix[y*p.Stride:][:p.Rect.Dx()] }
	var area image.Rectangle
	for y := range next.Rect.Dy() {
		if before, after := row(shown, y), row(next, y); !bytes.Equal(before, after) {
			first, last := 0, len(after)-1
			for before[first] == after[first] {
				first++
			}
			for before[last] == after[last] {
				last--
			}
			area = area.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	if area.Empty() {
		area = image.Rect(0, 0, 1, 1) // a frame needs a pixel
	}
	frame := image.NewPaletted(area, palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			ink := row(next, y)[x]
			if ink == row(shown, y)[x] {
				ink = uint8(len(palette) - 1)
			}
			frame.SetColorIndex(x, y, ink)
		}
	}
	return frame
}
