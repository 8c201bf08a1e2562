// Package picture draws generations for slides and worksheets, as PNG, SVG or
// animated GIF. One layout serves every format: it paints rectangles and text on
// a canvas, and only the canvas knows the file format.
package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"time"

	"life/engine"
	"life/internal/view/render"
	"life/internal/words"
)

// The limits of a picture.
const (
	MaxSide      = 16384    // pixels
	MaxPixels    = 64 << 20 // in one picture
	MaxGIFPixels = 256 << 20
	MaxFrames    = 1000
	MaxStrip     = 100
	MaxCell      = 200 // pixels
)

// A Shot is one generation.
type Shot struct {
	Title      string // stands in its caption in place of the generation
	Cells      engine.Grid
	Generation int64
	Wrong      engine.Grid // the places to mark as such
	Trail      engine.Grid // the cells that have been alive
}

// A Picture is one or more generations, all seen through the same frame.
type Picture struct {
	Shots []Shot
	Space engine.Space
	Frame engine.Rect

	// Name describes an SVG without being drawn. Heading is drawn above the grids.
	Name, Heading string
	Theme         Theme
	// Cell is the side of a cell in pixels. With 0 it is chosen to suit a slide,
	// and a frame that is too large even for one pixel a cell is scaled down.
	Cell int
	// Captions adds generation and population. A strip always has them.
	Rulers, Captions bool
	// Marks point at cells. A key beneath the grids, in Language, has their labels.
	Marks    []render.Highlight
	Language words.Language
}

// FrameShots sets the Frame to hold all Shots, and the board too unless it is to be cropped.
func (p *Picture) FrameShots(crop bool) {
	var live engine.Rect
	for _, shot := range p.Shots {
		live = live.Union(shot.Cells.Bounds()).Union(shot.Wrong.Bounds()).Union(shot.Trail.Bounds())
	}
	for _, mark := range p.Marks {
		live = live.Union(mark.Bounds(p.Space).Intersect(p.Space.Area()))
	}
	p.Frame = p.Space.Frame(live)
	if crop && !live.Empty() {
		p.Frame = p.Frame.Intersect(live.Grow(engine.Margin))
	}
}

// A Theme is a set of colours.
type Theme int

// The themes. Mono is for printing: it uses no colour and little ink.
const (
	Light Theme = iota
	Dark
	Mono
)

// ThemeNames returns the names of the themes, in the order of their values.
func ThemeNames() []string { return []string{"light", "dark", "mono"} }

// An ink is one of the colours of a theme.
type ink uint8

const (
	paperInk ink = iota
	borderInk
	cellInk
	lineInk
	strongLineInk
	textInk
	wrongInk
	wrongDeadInk
	trailInk
	markedInk
	joinInk
	inks
)

// colour gives cells the colours that they have on a terminal.
func (t Theme) colour(i ink) color.RGBA {
	switch name := ThemeNames()[t]; {
	case t == Mono:
	case i == cellInk:
		return render.RGB(name, render.Survivor).Even
	case i == wrongInk:
		return render.RGB(name, render.Wrong).Even
	case i == wrongDeadInk:
		return render.RGB(name, render.WrongDead).Even
	case i == trailInk:
		return render.RGB(name, render.Trail).Even
	case i == markedInk:
		return render.RGB(name, render.Marked).Even
	case i == joinInk:
		return render.RGB(name, render.Outline).Label
	case i == borderInk:
		return render.RGB(name, render.Border).Even
	case i == paperInk && t == Dark:
		return render.RGB(name, render.Dead).Even
	}
	grey := [...][inks]uint8{
		Light: {paperInk: 0xff, lineInk: 0xd4, strongLineInk: 0x94, textInk: 0x30},
		Dark:  {lineInk: 0x44, strongLineInk: 0x76, textInk: 0xe4},
		Mono:  {0xff, 0xe4, 0x00, 0xa0, 0x50, 0x11, 0x60, 0xc8, 0xec, 0xb4, 0x11},
	}[t][i]
	return color.RGBA{grey, grey, grey, 0xff}
}

// A canvas is what a layout paints on. Its unit is the pixel.
type canvas interface {
	fill(i ink, rects []image.Rectangle)
	// write puts text on the baseline at.Y, and by its alignment at at.X.
	write(text string, at image.Point, size int, align alignment)
}

type alignment int

const (
	left alignment = iota
	centre
	right
)

// An Encoder writes a picture that is known to be within the limits.
type Encoder func(ctx context.Context, w io.Writer) error

// Writes reports whether a lower-case extension is that of a picture.
func Writes(extension string) bool {
	return extension == ".png" || extension == ".svg" || extension == ".gif" || extension == ".pdf"
}

// Encoder returns the encoder for an extension that Writes knows, but for .pdf, which is package paper's.
// The delay is for a GIF.
func (p Picture) Encoder(extension string, delay time.Duration) (Encoder, error) {
	switch extension {
	case ".png":
		return p.PNG()
	case ".svg":
		return p.SVG()
	}
	return p.GIF(delay)
}

// PNG lays the shots out side by side, in rows.
func (p Picture) PNG() (Encoder, error) {
	s, err := p.slide(len(p.Shots), 1)
	return func(ctx context.Context, w io.Writer) error {
		c := newRaster(s.size, p.Theme)
		if err := s.paint(ctx, c, p.Shots); err != nil {
			return err
		}
		return png.Encode(interruptible{ctx, w}, c.Paletted)
	}, err
}

// SVG has the same layout as PNG.
func (p Picture) SVG() (Encoder, error) {
	s, err := p.slide(len(p.Shots), 1)
	return func(ctx context.Context, w io.Writer) error {
		c := beginSVG(w, p, s.size, fmt.Sprint(s.size.X), fmt.Sprint(s.size.Y))
		if err := s.paint(ctx, c, p.Shots); err != nil {
			return err
		}
		return c.end()
	}, err
}

// interruptible lets Ctrl-C stop the standard encoders, which take no context.
type interruptible struct {
	ctx context.Context
	io.Writer
}

func (w interruptible) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.Writer.Write(data)
}
