// Package paper prints sheets of exercises, worksheets and pictures as PDF.
package paper

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/text/unicode/norm"

	"life/internal/system/text"
	"life/internal/view/picture"
	"life/internal/words"
)

// Sizes returns the names of the sizes of paper.
func Sizes() []string { return []string{"a4", "letter"} }

// Lengths are in tenths of a millimetre, as those of a picture.Page.
var sizes = map[string]image.Point{"a4": {2100, 2970}, "letter": {2159, 2794}}

// A Document is a PDF that is being made.
type Document struct {
	Language words.Language
	pdf      *fpdf.Fpdf
	size     image.Point
	lacking  []rune
}

const (
	family  = "go"
	regular = ""
	bold    = "B"
)

// New returns a document with no pages, on paper that Sizes names.
func New(size, title string, language words.Language) *Document {
	d := &Document{Language: language, size: sizes[size]}
	d.pdf = fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: mm(d.size.X), Ht: mm(d.size.Y)}})
	d.pdf.AddUTF8FontFromBytes(family, regular, goregular.TTF)
	d.pdf.AddUTF8FontFromBytes(family, bold, gobold.TTF)
	d.pdf.SetTitle(d.legible(title), true)
	d.pdf.SetAutoPageBreak(false, 0)
	return d
}

func mm(tenths int) float64 { return float64(tenths) / 10 }

// Save writes the document.
func (d *Document) Save(w io.Writer) error { return d.pdf.Output(w) }

// Lacking returns the letters that the typeface does not have, and so were printed without an accent or as a box.
func Lacking(documents ...*Document) string {
	var all []rune
	for _, d := range documents {
		all = addNew(all, d.lacking)
	}
	return string(all)
}

func addNew(set, more []rune) []rune {
	for _, r := range more {
		if !slices.Contains(set, r) {
			set = append(set, r)
		}
	}
	return set
}

// Name returns what is printed for the name at a place of the roster, counted from 1, and whether that is the name itself.
// Where letters become boxes, the place tells whose sheet it is.
func Name(name string, place int) (printed string, exact bool) {
	printed, lacking := withStandIns(name)
	if strings.ContainsRune(printed, box) {
		printed = fmt.Sprintf("%s (%d)", printed, place)
	}
	return printed, len(lacking) == 0
}

const box = '□'

func (d *Document) legible(s string) string {
	printed, lacking := withStandIns(s)
	d.lacking = addNew(d.lacking, lacking)
	return printed
}

// withStandIns returns users' text on one line, with a stand-in for each letter that the typeface lacks.
func withStandIns(s string) (printed string, lacking []rune) {
	printed = strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII || picture.MissingLetters(string(r)) == "" {
			return r
		}
		lacking = append(lacking, r)
		for parts := []rune(norm.NFD.String(string(r))); len(parts) > 0; parts = parts[:len(parts)-1] {
			if plainer := norm.NFC.String(string(parts)); picture.MissingLetters(plainer) == "" {
				return []rune(plainer)[0]
			}
		}
		return box
	}, text.OneLine(text.Normalize(s)))
	return printed, lacking
}

// Fill is for a picture.Page.
func (d *Document) Fill(colour color.RGBA, rects []image.Rectangle) {
	d.pdf.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
	for _, r := range rects {
		d.pdf.Rect(mm(r.Min.X), mm(r.Min.Y), mm(r.Dx()), mm(r.Dy()), "F")
	}
}

// Write is for a picture.Page.
func (d *Document) Write(s string, at image.Point, size int, colour color.RGBA) {
	d.write(s, at, font{regular, size}, colour)
}

type font struct {
	style string
	size  int
}

func (d *Document) use(f font) { d.pdf.SetFont(family, f.style, d.pdf.UnitToPointConvert(mm(f.size))) }

func (d *Document) write(s string, at image.Point, f font, colour color.RGBA) {
	d.use(f)
	d.pdf.SetTextColor(int(colour.R), int(colour.G), int(colour.B))
	d.pdf.SetFillColor(int(colour.R), int(colour.G), int(colour.B))
	d.pdf.Text(mm(at.X), mm(at.Y), d.legible(s))
}

func (d *Document) width(s string, f font) int {
	d.use(f)
	return int(math.Ceil(10 * d.pdf.GetStringWidth(d.legible(s))))
}

// Worksheets adds a page for each name, or one with room for a name; or else the key.
func (d *Document) Worksheets(p picture.Picture, instructions, names []string, key bool) error {
	paint, err := p.WorksheetPainter(d.size, instructions)
	if len(names) == 0 || key {
		names = []string{""}
	}
	for i := 0; err == nil && i < len(names); i++ {
		d.pdf.AddPage()
		paint(d, names[i], key)
	}
	return err
}

// Picture adds a page that a picture fills, turned sideways if it is wide.
func (d *Document) Picture(ctx context.Context, p picture.Picture) error {
	figure, err := p.SlideFigure(ctx)
	if err != nil {
		return err
	}
	page := d.size
	if figure.Size.X > figure.Size.Y {
		page = image.Pt(page.Y, page.X)
	}
	d.pdf.AddPageFormat("P", fpdf.SizeType{Wd: mm(page.X), Ht: mm(page.Y)})
	const mostEnlarged = 3
	scale := min(float64(page.X-2*margin)/float64(figure.Size.X), float64(page.Y-2*margin)/float64(figure.Size.Y), mostEnlarged)
	d.pdf.TransformBegin()
	d.pdf.TransformTranslate((mm(page.X)-scale*mm(figure.Size.X))/2, mm(margin))
	d.pdf.TransformScaleXY(100*scale, 0, 0)
	figure.Paint(d, image.Point{})
	d.pdf.TransformEnd()
	return ctx.Err()
}
