package formats

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	_ "image/png" // for image.Decode
	"io"
	"strings"

	_ "github.com/spakin/netpbm" // likewise

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/system/text"
	"life/internal/words"
)

const (
	pngMagic  = "\x89PNG"
	maxPixels = 4096 * 4096
)

// isPicture reports whether a file starts as PNG or Netpbm does.
func isPicture(head []byte) bool {
	return bytes.HasPrefix(head, []byte(pngMagic)) ||
		len(head) > 3 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' && strings.IndexByte(" \t\r\n", head[2]) >= 0 &&
			bytes.ContainsAny(bytes.TrimSpace(head[2:])[:min(len(bytes.TrimSpace(head[2:])), 1)], "#0123456789")
}

// readPicture reads a pixel to a cell, placed as Plaintext is.
func (r *reader) readPicture(file io.Reader) error {
	picture, format, err := r.decodePicture(file)
	if err != nil {
		return err
	}
	box := picture.Bounds()
	shades, err := r.shadesOf(picture)
	if err != nil {
		return err
	}
	darkAlive, err := r.isDarkAlive(shades, format)
	if err != nil {
		return err
	}
	for y := range box.Dy() {
		for x := range box.Dx() {
			if shades.isDark(shadeOf(picture.At(box.Min.X+x, box.Min.Y+y))) != darkAlive {
				continue
			}
			if err := r.cells.Add(int64(x)+engine.Margin, int64(y)+engine.Margin, 1); err != nil {
				return err
			}
		}
	}
	r.pattern.Placed, r.pattern.Board = true, engine.Box(0, 0, int64(box.Dx())+2*engine.Margin, int64(box.Dy())+2*engine.Margin)
	r.pattern.Cells, err = r.cells.Grid()
	return err
}

func (r *reader) decodePicture(file io.Reader) (picture image.Image, format string, err error) {
	content, err := io.ReadAll(io.LimitReader(file, scan.MaxBytes+1))
	if err != nil {
		return nil, "", err
	}
	if len(content) > scan.MaxBytes {
		return nil, "", scan.ErrTooLong
	}
	content = append(content, '\n') // the decoder needs one after the last number
	config, format, err := image.DecodeConfig(bytes.NewReader(content))
	const bytesPerPixel = 8
	switch width, height := int64(config.Width), int64(config.Height); {
	case err != nil, width < 1, height < 1:
		return nil, "", words.Of("read.picture.damaged")
	case max(width, height) > maxPixels || width*height > maxPixels:
		return nil, "", words.Of("read.picture.large", "width", width, "height", height)
	case width*height*bytesPerPixel > cmp.Or(r.memory, engine.DefaultMemory):
		return nil, "", engine.ErrMemory
	}
	if format != "png" && content[1] > '3' { // in the raw forms that would be a pixel
		content = content[:len(content)-1]
	}
	if picture, _, err = image.Decode(bytes.NewReader(content)); err != nil {
		return nil, "", words.Of("read.picture.damaged")
	}
	return picture, format, nil
}

// A shade orders colours by brightness, and keeps apart those that are equally bright.
type shade int64

const (
	brightnessShift       = 24
	white           shade = 255<<brightnessShift | 0xffffff
	transparent           = white + 1
)

func shadeOf(c color.Color) shade {
	n := color.NRGBAModel.Convert(c).(color.NRGBA)
	if n.A < 128 {
		return transparent
	}
	brightness := color.GrayModel.Convert(color.RGBA{n.R, n.G, n.B, 255}).(color.Gray).Y
	return shade(brightness)<<brightnessShift | shade(n.R)<<16 | shade(n.G)<<8 | shade(n.B)
}

// shades is what a picture's colours have to say about which cells are alive.
type shades struct {
	darkest, lightest shade
	dark, light       int  // pixels
	mixed             bool // there are more than two colours
}

// isDark divides halfway between the extremes, which in a picture of one colour are black and white.
func (s shades) isDark(c shade) bool {
	if s.darkest == s.lightest {
		return c < white/2
	}
	return c-s.darkest < s.lightest-c
}

func (r *reader) shadesOf(picture image.Image) (shades, error) {
	box, pixels := picture.Bounds(), map[shade]int{}
	const most = 1 << 16 // of a photograph's colours, a sample will do
	for y := box.Min.Y; y < box.Max.Y && len(pixels) < most && r.ctx.Err() == nil; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixels[shadeOf(picture.At(x, y))]++
		}
	}
	s := shades{darkest: transparent, mixed: len(pixels) > 2}
	for c := range pixels {
		s.darkest, s.lightest = min(s.darkest, c), max(s.lightest, c)
	}
	for c, count := range pixels {
		if s.isDark(c) {
			s.dark += count
		} else {
			s.light += count
		}
	}
	return s, r.ctx.Err()
}

// isDarkAlive takes ink on paper as obvious, and otherwise the rarer shade.
func (r *reader) isDarkAlive(s shades, format string) (bool, error) {
	if s.mixed {
		r.notes.Warnings = append(r.notes.Warnings, words.Of("read.picture.colours"))
	}
	switch strings.ToLower(r.alive) {
	case "dark", "black":
		return true, nil
	case "light", "white":
		return false, nil
	case "":
	default:
		return false, words.Of("read.picture.alive", "symbol", text.Quote(r.alive))
	}
	if s.dark <= s.light || s.lightest == transparent {
		return true, nil
	}
	if format == "pbm" { // there 1 is black
		r.notes.Warnings = append(r.notes.Warnings, words.Of("read.picture.dark"))
		return true, nil
	}
	r.notes.Warnings = append(r.notes.Warnings, words.Of("read.picture.light"))
	return false, nil
}
