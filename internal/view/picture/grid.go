package picture

import (
	"image"
	"math"
	"strconv"

	"life/engine"
	"life/internal/view/render"
)

// A grid is how the frame is drawn: as dots that stand for 2^zoom cells each way.
type grid struct {
	space      engine.Space
	marks      []render.Highlight
	origin     engine.Point
	zoom       int
	dots       image.Point
	cell       int // the side of a dot
	line       int // the thickness of a grid line; 0 for none
	rulerSize  int // the size of the rulers' digits; 0 for none
	rulerWidth int // of the widest number
}

// A smaller cell would be mostly line.
const minLinedCell = 5

func (p Picture) grid(zoom, cell int) grid {
	// Sampling is fastest from a multiple of the dot's side.
	first := engine.Point{X: p.Frame.Min.X >> zoom, Y: p.Frame.Min.Y >> zoom}
	g := grid{space: p.Space, marks: p.Marks, zoom: zoom, cell: cell, origin: engine.Point{X: first.X << zoom, Y: first.Y << zoom}}
	// Capping keeps the sums of a picture that will be refused within an int.
	count := func(first, end int64) int { return int(min(uint64((end-1)>>zoom-first), 2*MaxSide)) + 1 }
	g.dots = image.Pt(count(first.X, p.Frame.Max.X), count(first.Y, p.Frame.Max.Y))
	if zoom == 0 && cell >= minLinedCell {
		g.line = max(1, cell/18)
	}
	if p.Rulers {
		g.rulerSize = min(max(cell*9/20, 12), 32)
		for _, n := range []int64{g.origin.X, g.origin.Y, p.Frame.Max.X - 1, p.Frame.Max.Y - 1} {
			g.rulerWidth = max(g.rulerWidth, textWidth(strconv.FormatInt(n, 10), g.rulerSize))
		}
	}
	return g
}

// inset returns the room that the rulers and the joins take to the left and above.
func (g grid) inset() image.Point {
	return image.Pt(g.rulerWidth+g.rulerSize/2+g.joinRoom(), g.rulerSize*3/2+g.joinRoom())
}

// size includes the rulers.
func (g grid) size() image.Point {
	return g.dots.Mul(g.cell).Add(image.Pt(1, 1).Mul(g.line + g.joinRoom())).Add(g.inset())
}

// paint draws cells with the top left of the rulers at the given place.
func (g grid) paint(c canvas, at image.Point, shot Shot) {
	area := image.Rectangle{at.Add(g.inset()), at.Add(g.size()).Sub(image.Pt(g.joinRoom(), g.joinRoom()))}
	if g.space.Edges == engine.Border && g.zoom == 0 {
		c.fill(borderInk, g.borderRing(area))
	}
	if !shot.Trail.Empty() {
		c.fill(trailInk, g.liveCells(area.Min, shot.Trail))
	}
	marked := g.marked(area)
	if len(marked) > 0 {
		c.fill(markedInk, marked)
	}
	c.fill(cellInk, g.liveCells(area.Min, shot.Cells))
	if dead := shot.Wrong.Minus(shot.Cells); !shot.Wrong.Empty() {
		c.fill(wrongDeadInk, g.liveCells(area.Min, dead))
		c.fill(wrongInk, g.liveCells(area.Min, shot.Wrong.Minus(dead)))
	}
	if g.line > 0 {
		g.paintLines(c, area)
		c.fill(strongLineInk, outline(area, g.line))
		g.paintJoins(c, area)
	}
	for _, mark := range marked { // so that one on a live cell shows too
		c.fill(markedInk, outline(mark, max(g.cell/8, 1)))
	}
	if g.rulerSize > 0 {
		g.paintRulers(c, area)
	}
}

// borderRing returns the visible parts of the board's outermost ring.
func (g grid) borderRing(area image.Rectangle) (parts []image.Rectangle) {
	pixel := func(p engine.Point) image.Point {
		p = p.Sub(g.origin)
		return area.Min.Add(image.Pt(int(p.X), int(p.Y)).Mul(g.cell))
	}
	for _, side := range outline(image.Rectangle{pixel(g.space.Board.Min), pixel(g.space.Board.Max)}, g.cell) {
		side = side.Intersect(area)
		if !side.Empty() {
			parts = append(parts, side)
		}
	}
	return parts
}

func outline(r image.Rectangle, thickness int) []image.Rectangle {
	return []image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+thickness),
		image.Rect(r.Min.X, r.Max.Y-thickness, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y, r.Min.X+thickness, r.Max.Y),
		image.Rect(r.Max.X-thickness, r.Min.Y, r.Max.X, r.Max.Y),
	}
}

// liveCells returns a rectangle for each run of live dots in a row.
func (g grid) liveCells(at image.Point, cells engine.Grid) (runs []image.Rectangle) {
	dots := cells.Sample(g.origin, g.zoom, g.dots.X, g.dots.Y)
	for i, alive := range dots {
		switch x, y := i%g.dots.X, i/g.dots.X; {
		case alive && x > 0 && dots[i-1]:
			runs[len(runs)-1].Max.X += g.cell
		case alive:
			runs = append(runs, image.Rect(x*g.cell, y*g.cell, (x+1)*g.cell, (y+1)*g.cell).Add(at))
		}
	}
	return runs
}

// paintLines draws the grid. With rulers every fifth line is stronger, to count by.
func (g grid) paintLines(c canvas, area image.Rectangle) {
	var plain, strong []image.Rectangle
	add := func(coordinate int64, line image.Rectangle) {
		if g.rulerSize > 0 && coordinate%5 == 0 {
			strong = append(strong, line)
		} else {
			plain = append(plain, line)
		}
	}
	for i := 1; i < g.dots.X; i++ {
		x := area.Min.X + i*g.cell
		add(g.origin.X+int64(i), image.Rect(x, area.Min.Y, x+g.line, area.Max.Y))
	}
	for i := 1; i < g.dots.Y; i++ {
		y := area.Min.Y + i*g.cell
		add(g.origin.Y+int64(i), image.Rect(area.Min.X, y, area.Max.X, y+g.line))
	}
	c.fill(lineInk, plain)
	c.fill(strongLineInk, strong)
}

func (g grid) paintRulers(c canvas, area image.Rectangle) {
	g.labels(g.origin.X, g.dots.X, g.rulerWidth+g.rulerSize/2, func(label string, offset int) {
		// A wide number at the end of the ruler would run into the next grid, or off the picture.
		if offset+textWidth(label, g.rulerSize)/2 <= area.Dx()+g.rulerSize/2 {
			c.write(label, image.Pt(area.Min.X+offset, area.Min.Y-g.joinRoom()-g.rulerSize/2), g.rulerSize, centre)
		}
	})
	g.labels(g.origin.Y, g.dots.Y, g.rulerSize*3/2, func(label string, offset int) {
		c.write(label, image.Pt(area.Min.X-g.joinRoom()-g.rulerSize/2, area.Min.Y+offset+g.rulerSize*3/8), g.rulerSize, right)
	})
}

// labels yields round coordinates that lie at least room pixels apart, each with
// the middle of its dot.
func (g grid) labels(origin int64, dots, room int, yield func(label string, offset int)) {
	needed := math.Ldexp(float64(room)/float64(g.cell), g.zoom)
	stride := int64(1)
	for i := 0; float64(stride) < needed && stride < 1e18; i++ {
		stride *= [...]int64{5, 2}[i%2]
	}
	for n := origin + (stride-origin%stride)%stride; ; n += stride {
		dot := n>>g.zoom - origin>>g.zoom
		if dot >= int64(dots) {
			return
		}
		yield(strconv.FormatInt(n, 10), int(dot)*g.cell+(g.cell+g.line)/2)
	}
}
