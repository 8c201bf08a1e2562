package picture

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"life/internal/system/text"
	"life/internal/words"
)

// Unless a cell size is given, a picture is made to fit a full-HD screen.
const (
	slideWidth  = 1920
	slideHeight = 1080
	roomyCell   = 48
	scaledDot   = 2  // a lone pixel would get lost
	fewestDots  = 32 // with fewer, it is the captions that do not fit
)

// A slide is the layout of a picture for the screen: panels in rows, each a grid
// with its caption, under an optional heading.
type slide struct {
	language words.Language
	grid
	heading     string
	key         []keyEntry
	captionSize int // 0 for no captions
	margin      int
	columns     int
	panel, size image.Point
}

// slide chooses the layout for so many panels at once, in each of so many frames.
func (p Picture) slide(panels, frames int) (slide, error) {
	s := p.largestSlide(panels, min(MaxPixels, MaxGIFPixels/frames))
	const advice = "choose a smaller cell size, or none to have it scaled to fit"
	cells := fmt.Sprintf("%dx%d cells of %s", p.Frame.Width(), p.Frame.Height(), text.Count(s.cell, "pixel"))
	switch {
	case max(s.size.X, s.size.Y) > MaxSide || s.size.X*s.size.Y > MaxPixels:
		return s, fmt.Errorf("%s make too large a picture: the limits are %d pixels a side and %d in all; %s", cells, MaxSide, MaxPixels, advice)
	case s.size.X*s.size.Y > MaxGIFPixels/frames:
		return s, fmt.Errorf("%d frames of %s make too large an animation: the limit is %d pixels in all; take fewer frames, or %s", frames, cells, MaxGIFPixels, advice)
	}
	return s, nil
}

func (p Picture) largestSlide(panels, maxPixels int) slide {
	if p.Cell > 0 {
		return p.arrange(p.grid(0, p.Cell), panels)
	}
	fits := func(s slide, screens int) bool {
		return s.size.X <= screens*slideWidth && s.size.Y <= screens*slideHeight && s.size.X*s.size.Y <= maxPixels
	}
	for cell := roomyCell; cell > 1; cell-- {
		if s := p.arrange(p.grid(0, cell), panels); fits(s, 1) {
			return s
		}
	}
	// To keep every cell, the picture may outgrow the screen.
	s := p.arrange(p.grid(0, 1), panels)
	for screens := 2; !fits(s, screens) && max(s.dots.X, s.dots.Y) > fewestDots; screens = 1 {
		s = p.arrange(p.grid(s.zoom+1, scaledDot), panels)
	}
	return s
}

// arrange returns the slide with the number of columns that best fills a screen.
func (p Picture) arrange(g grid, panels int) slide {
	s := slide{language: p.Language, grid: g, heading: p.Heading, key: p.key(), panel: g.size()}
	if p.Captions || panels > 1 {
		s.captionSize = min(max(s.panel.X/11, 12), 26)
		s.panel.Y += s.captionHeight()
		for _, shot := range p.Shots {
			for _, line := range caption(p.Language, shot) {
				s.panel.X = max(s.panel.X, g.inset().X+textWidth(line, s.captionSize))
			}
		}
	}
	if s.captionSize > 0 || p.Rulers || p.Heading != "" || g.zoom > 0 || len(s.key) > 0 {
		s.margin = max(16, s.captionSize)
	}
	options := make([]slide, panels)
	for i := range options {
		options[i] = s.withColumns(i+1, panels)
	}
	// Rows are read more easily than columns, so height counts for more than on a screen.
	return slices.MinFunc(options, func(a, b slide) int { return max(a.size.X, 3*a.size.Y) - max(b.size.X, 3*b.size.Y) })
}

func (s slide) withColumns(columns, panels int) slide {
	s.columns = columns
	rows := (panels + columns - 1) / columns
	s.size = image.Pt(columns*(s.panel.X+s.margin)+s.margin, rows*(s.panel.Y+s.margin)+s.margin+s.headingHeight())
	for _, entry := range s.key {
		s.size = image.Pt(max(s.size.X, 2*s.margin+keyRow+textWidth(entry.text, noteSize)), s.size.Y+keyRow)
	}
	if s.zoom > 0 {
		s.size.X = max(s.size.X, 2*s.margin+textWidth(s.scale(), noteSize))
		s.size.Y += noteSize + s.margin
	}
	s.size.X = max(s.size.X, min(2*s.margin+textWidth(s.heading, headingSize), slideWidth/2))
	return s
}

const (
	headingSize = 32
	noteSize    = 18
)

func (s slide) headingHeight() int {
	if s.heading == "" {
		return 0
	}
	return headingSize * 7 / 4
}

func (s slide) captionHeight() int { return s.captionSize * 3 }

func (s slide) scale() string {
	return s.language.Text("picture.scale", "side", uint64(1)<<s.zoom)
}

func caption(l words.Language, shot Shot) []string {
	title := cmp.Or(shot.Title, l.Text("picture.generation", "number", shot.Generation))
	return []string{title, l.Text("amount.cells", "count", shot.Cells.Population())}
}

func (s slide) paint(ctx context.Context, c canvas, shots []Shot) error {
	if s.heading != "" {
		c.write(shorten(s.heading, headingSize, s.size.X-2*s.margin), image.Pt(s.size.X/2, s.margin+headingSize), headingSize, centre)
	}
	pitch := s.panel.Add(image.Pt(s.margin, s.margin))
	first := image.Pt((s.size.X-s.columns*pitch.X+s.margin)/2, s.margin+s.headingHeight())
	for i, shot := range shots {
		if err := ctx.Err(); err != nil {
			return err
		}
		at := first.Add(image.Pt(i%s.columns*pitch.X, i/s.columns*pitch.Y))
		s.paintPanel(c, at, shot)
	}
	s.paintKey(c, image.Pt(s.margin, first.Y+(len(shots)+s.columns-1)/s.columns*pitch.Y))
	if s.zoom > 0 {
		c.write(s.scale(), image.Pt(s.size.X/2, s.size.Y-s.margin), noteSize, centre)
	}
	return nil
}

func (s slide) paintPanel(c canvas, at image.Point, shot Shot) {
	size := s.grid.size()
	at.X += (s.panel.X - size.X) / 2
	if s.line == 0 && s.margin > 0 {
		c.fill(strongLineInk, outline(image.Rectangle{at.Add(s.inset()), at.Add(size)}.Inset(-2), 1))
	}
	s.grid.paint(c, at, shot)
	if s.captionSize > 0 {
		s.paintCaption(c, at, s.captionSize, caption(s.language, shot))
	}
}

// paintCaption writes lines under the grid that was painted at the given place.
func (g grid) paintCaption(c canvas, at image.Point, size int, lines []string) {
	at = at.Add(image.Pt((g.inset().X+g.size().X)/2, g.size().Y+size/8))
	for _, line := range lines {
		at.Y += size * 5 / 4
		c.write(line, at, size, centre)
	}
}
