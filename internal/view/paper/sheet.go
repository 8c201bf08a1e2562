package paper

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"life/internal/view/picture"
)

// A Sheet is a lesson for one student, or its key.
type Sheet struct {
	Title   string
	Student string // or "" to leave room for a name
	Key     bool
	Parts   []Part
}

// A Part is a heading, a paragraph or an exercise, by which of its fields are set. It stays on one page if it can.
type Part struct {
	Heading string
	Points  *int
	Text    string // after a | it keeps its spaces
	Bullets []string
	Grid    *picture.Picture
	Room    bool     // for an answer in words
	Answer  []string // paragraphs of the key
}

const (
	margin = 170
	gap    = 24
)

var (
	titleFont   = font{bold, 64}
	headingFont = font{bold, 42}
	bodyFont    = font{regular, 37}
	smallFont   = font{regular, 28}
)

func (f font) leading() int { return f.size * 14 / 10 }

// A strip is something that is never split between pages.
type strip struct {
	height int
	paint  func(top int)
	grid   bool
}

func space(height int) strip { return strip{height: height, paint: func(int) {}} }

func heightOf(strips []strip) (sum int) {
	for _, s := range strips {
		sum += s.height
	}
	return sum
}

// paginate shares a sheet's strips out among pages.
func (d *Document) paginate(s Sheet) [][]strip {
	room := d.size.Y - 2*margin
	pages := [][]strip{d.head(s)}
	var above *picture.Picture // the last grid on this page, unless it is to be drawn on
	set := func(part Part, left int) []strip {
		if part.Room && sameGrid(part.Grid, above) {
			if short := d.part(part, s.Key, true); heightOf(short) <= left {
				return short
			}
		}
		return d.part(part, s.Key, false)
	}
	for n, part := range s.Parts {
		left := room - heightOf(pages[len(pages)-1])
		strips := set(part, left)
		needed := heightOf(strips)
		if part.Heading != "" && part.Points == nil && part.Text == "" && n+1 < len(s.Parts) { // a heading does not end a page
			needed += max(heightOf(set(s.Parts[n+1], left-needed)), room/10)
		}
		for i, next := range strips {
			last := &pages[len(pages)-1]
			if left := room - heightOf(*last); next.height > left || i == 0 && needed > left && needed <= room && left < room*2/3 {
				pages, above = append(pages, nil), nil
				last = &pages[len(pages)-1]
			}
			if *last = append(*last, next); next.grid && part.Room {
				above = part.Grid
			} else if next.grid {
				above = nil
			}
		}
	}
	return pages
}

func sameGrid(a, b *picture.Picture) bool {
	return a != nil && b != nil && a.Space == b.Space && a.Frame == b.Frame && a.Shots[0].Cells.Equal(b.Shots[0].Cells) && slices.Equal(a.Marks, b.Marks)
}

// Add prints a sheet, from a new page on.
func (d *Document) Add(s Sheet) {
	pages := d.paginate(s)
	_, faint, _ := picture.Light.Inks()
	for i, page := range pages {
		d.pdf.AddPage()
		top := margin
		for _, s := range page {
			s.paint(top)
			top += s.height
		}
		baseline, number := d.size.Y-margin+80, d.Language.Text("paper.page", "page", i+1, "all", len(pages))
		d.write(d.wrap(d.owner(s), smallFont, d.size.X*2/3)[0], image.Pt(margin, baseline), smallFont, faint)
		d.write(number, image.Pt(d.size.X-margin-d.width(number, smallFont), baseline), smallFont, faint)
	}
}

// owner says whose sheet or key it is.
func (d *Document) owner(s Sheet) string {
	switch {
	case s.Key && s.Student != "":
		return d.Language.Text("paper.key_for", "name", s.Student)
	case s.Key:
		return d.Language.Text("paper.answers")
	}
	return s.Student
}

func (d *Document) head(s Sheet) []strip {
	ink, line, accent := picture.Light.Inks()
	width, total := d.size.X-2*margin, 0
	for _, part := range s.Parts {
		if part.Points != nil {
			total += *part.Points
		}
	}
	points := d.Language.Text("paper.total", "all", total)
	nameWidth := width - d.width(points, bodyFont) - 4*gap
	name := d.paragraph(d.owner(s), headingFont, 0, nameWidth, ink)
	if d.owner(s) == "" {
		name = []strip{space(gap), d.lineToWriteOn(d.Language.Text("paper.name"), nameWidth)}
	}
	return slices.Concat(d.paragraph(s.Title, titleFont, 0, width, accent), []strip{space(gap)}, name, []strip{{height: 2 * gap, paint: func(top int) {
		if !s.Key && total > 0 {
			d.write(points, image.Pt(d.size.X-margin-d.width(points, bodyFont), top-bodyFont.leading()+bodyFont.size), bodyFont, ink)
		}
		d.Fill(line, []image.Rectangle{image.Rect(margin, top+gap, margin+width, top+gap+3)})
	}}})
}

func (d *Document) lineToWriteOn(label string, width int) strip {
	ink, line, _ := picture.Light.Inks()
	return strip{height: bodyFont.leading(), paint: func(top int) {
		baseline := top + bodyFont.size
		d.write(label, image.Pt(margin, baseline), bodyFont, ink)
		d.Fill(line, []image.Rectangle{image.Rect(margin+d.width(label, bodyFont)+gap, baseline+4, margin+width, baseline+6)})
	}}
}

// part sets a part, with only a word for its grid if that is above.
func (d *Document) part(p Part, key, gridAbove bool) []strip {
	const indent = 50
	ink, faint, accent := picture.Light.Inks()
	width := d.size.X - 2*margin
	strips := []strip{space(gap / 2)}
	if p.Heading != "" {
		strips = append(strips, space(gap), strip{height: 0, paint: func(top int) {
			if p.Points != nil {
				points := d.Language.Text("paper.points", "count", *p.Points)
				d.write(points, image.Pt(margin+width-d.width(points, bodyFont), top+headingFont.size), bodyFont, faint)
			}
		}})
		strips = append(strips, d.paragraph(p.Heading, headingFont, 0, width*5/6, ink)...)
	}
	strips = append(strips, d.paragraph(p.Text, bodyFont, 0, width, ink)...)
	for _, bullet := range p.Bullets {
		strips = append(strips, strip{height: 0, paint: func(top int) { d.write("•", image.Pt(margin+indent/3, top+bodyFont.size), bodyFont, ink) }})
		strips = append(strips, d.paragraph(bullet, bodyFont, indent, width, ink)...)
	}
	if gridAbove {
		strips = append(strips, d.paragraph(d.Language.Text("paper.board_above"), smallFont, 0, width, ink)...)
	} else if p.Grid != nil {
		strips = append(strips, d.grid(*p.Grid, key)...)
	}
	if p.Room {
		strips = append(strips, space(2*gap), d.lineToWriteOn(d.Language.Text("paper.answer_here"), width))
	}
	for _, paragraph := range p.Answer {
		strips = append(strips, d.paragraph(paragraph, bodyFont, 0, width, accent)...)
	}
	return strips
}

func (d *Document) grid(p picture.Picture, key bool) []strip {
	const forPencil, forReading = 52, 34
	cell := forPencil
	if key {
		cell = forReading
	}
	room := image.Pt(d.size.X-2*margin, d.size.Y*3/5)
	figure, fits := p.GridFigure(room, cell)
	if !fits {
		_, faint, _ := picture.Light.Inks()
		return d.paragraph(d.Language.Text("paper.too_large", "width", p.Frame.Width(), "height", p.Frame.Height()), bodyFont, 0, room.X, faint)
	}
	return []strip{{grid: true, height: figure.Size.Y + gap*3/2, paint: func(top int) { figure.Paint(d, image.Pt(margin, top+gap*2/3)) }}}
}

func (d *Document) paragraph(s string, f font, indent, width int, colour color.RGBA) (strips []strip) {
	if s == "" {
		return nil
	}
	if code, verbatim := strings.CutPrefix(s, "|"); verbatim {
		return []strip{{height: f.leading() - gap/2, paint: func(top int) {
			for i, letter := range []rune(code) { // in columns, as on a terminal
				d.write(string(letter), image.Pt(margin+i*f.size*6/10+(f.size*6/10-d.width(string(letter), f))/2, top+f.size), f, colour)
			}
		}}}
	}
	for _, line := range d.wrap(s, f, width-indent) {
		strips = append(strips, strip{height: f.leading(), paint: func(top int) { d.write(line, image.Pt(margin+indent, top+f.size), f, colour) }})
	}
	return strips
}

func (d *Document) wrap(s string, f font, width int) []string {
	lines := picture.Wrap(s, func(line string) bool { return d.width(line, f) <= width })
	return append(lines, make([]string, max(1-len(lines), 0))...)
}
