package picture

import (
	"context"
	"image"
	"io"
	"strings"

	"life/engine"
	"life/internal/words"
)

// A worksheet is measured in tenths of a millimetre.
const (
	pageWidth, pageHeight = 2100, 2970
	pageMargin            = 160
	pageGap               = 70
	titleSize             = 68
	titleLeading          = 84
	nameWidth             = 700
	bodySize              = 38
	leading               = 54
	// A pencil needs this much room, and gains nothing from more.
	minSheetCell, maxSheetCell = 30, 120
)

type sheet struct {
	Picture
	grid                grid
	page                image.Point
	title, instructions []string // wrapped
	columns             int
}

// Task says what to do with a worksheet, which has two shots or more.
func (p Picture) Task() string {
	if every := p.Shots[1].Generation - p.Shots[0].Generation; every > 1 {
		return p.Language.Text("picture.task_every", "every", every)
	}
	return p.Language.Text("picture.task")
}

// Worksheet returns an A4 page on which only the first shot is filled in, and
// its answer key, both as SVG. The instructions are paragraphs for the top of the page.
func (p Picture) Worksheet(instructions []string) (blank, key Encoder, err error) {
	s, err := p.sheet(image.Pt(pageWidth, pageHeight), instructions)
	if err != nil {
		return nil, nil, err
	}
	page := func(answers bool) Encoder {
		return func(_ context.Context, w io.Writer) error {
			c := beginSVG(w, p, image.Pt(pageWidth, pageHeight), "210mm", "297mm")
			s.paint(c, "", answers)
			return c.end()
		}
	}
	return page(false), page(true), nil
}

func (p Picture) sheet(page image.Point, instructions []string) (*sheet, error) {
	const mostTitleLines = 4
	s, width := &sheet{Picture: p, page: page}, page.X-2*pageMargin
	s.title = wrap(oneLine(p.Heading), titleSize, width-nameWidth-pageGap)
	if len(s.title) > mostTitleLines {
		rest := strings.Join(s.title[mostTitleLines-1:], " ")
		s.title = append(s.title[:mostTitleLines-1], shorten(rest, titleSize, width-nameWidth-pageGap))
	}
	for _, paragraph := range instructions {
		s.instructions = append(s.instructions, wrap(paragraph, bodySize, width)...)
	}
	if !s.fit() {
		return nil, words.Of("export.crowded", "grids", len(p.Shots), "width", p.Frame.Width(), "height", p.Frame.Height(),
			"a4", page.X == pageWidth, "mm", minSheetCell/10)
	}
	return s, nil
}

// fit chooses the largest cells with which all grids fit on the page.
func (s *sheet) fit() bool {
	for cell := maxSheetCell; cell >= minSheetCell; cell-- {
		s.grid = s.Picture.grid(0, cell)
		s.grid.line = 2
		pitch := s.pitch()
		s.columns = min((s.page.X-2*pageMargin+pageGap)/pitch.X, len(s.Shots))
		if s.columns > 0 && s.top()+(len(s.Shots)+s.columns-1)/s.columns*pitch.Y-pageGap <= s.page.Y-pageMargin {
			return true
		}
	}
	return false
}

// pitch returns the distance from one grid to the next.
func (s *sheet) pitch() image.Point {
	size := s.grid.size()
	widest := s.grid.inset().X + textWidth(caption(s.Language, s.Shots[len(s.Shots)-1])[0], bodySize)
	return image.Pt(max(size.X, widest)+pageGap, size.Y+3*bodySize+pageGap)
}

// top returns where the grids begin.
func (s *sheet) top() int {
	return pageMargin + titleSize + max(len(s.title)-1, 0)*titleLeading + pageGap/2 + len(s.instructions)*leading + pageGap
}

func (s *sheet) paint(c canvas, name string, answers bool) {
	baseline := pageMargin + titleSize
	for i, line := range s.title {
		c.write(line, image.Pt(pageMargin, baseline+i*titleLeading), titleSize, left)
	}
	if answers {
		c.write(s.Language.Text("paper.answers"), image.Pt(s.page.X-pageMargin, baseline), titleSize, right)
	} else if name != "" {
		size := min(leading, leading*nameWidth/max(textWidth(name, leading), 1))
		c.write(name, image.Pt(s.page.X-pageMargin, baseline), size, right)
	} else {
		start := s.page.X - pageMargin - nameWidth
		label := s.Language.Text("paper.name")
		c.write(label, image.Pt(start, baseline), bodySize, left)
		c.fill(strongLineInk, []image.Rectangle{image.Rect(start+textWidth(label+" ", bodySize), baseline, s.page.X-pageMargin, baseline+2)})
	}
	baseline += max(len(s.title)-1, 0) * titleLeading
	for i, line := range s.instructions {
		c.write(line, image.Pt(pageMargin, baseline+pageGap/2+(i+1)*leading), bodySize, left)
	}
	pitch := s.pitch()
	first := image.Pt((s.page.X-(s.columns-1)*pitch.X-s.grid.size().X)/2, s.top())
	for i, shot := range s.Shots {
		lines := caption(s.Language, shot)
		if i > 0 && !answers {
			shot.Cells, lines[1] = engine.Grid{}, s.Language.Text("picture.blank_cells")
		}
		at := first.Add(image.Pt(i%s.columns*pitch.X, i/s.columns*pitch.Y))
		s.grid.paint(c, at, shot)
		s.grid.paintCaption(c, at, bodySize, lines)
	}
}

func wrap(paragraph string, size, width int) []string {
	return Wrap(paragraph, func(line string) bool { return textWidth(line, size) <= width })
}

// Wrap breaks a paragraph into lines that fit: at spaces, and within a word that is too long for one.
func Wrap(paragraph string, fits func(line string) bool) (lines []string) {
	for _, word := range strings.Fields(paragraph) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
			continue
		}
		lines = append(lines, "")
		for _, letter := range word {
			if last := &lines[len(lines)-1]; *last == "" || fits(*last+string(letter)) {
				*last += string(letter)
			} else {
				lines = append(lines, string(letter))
			}
		}
	}
	return lines
}
