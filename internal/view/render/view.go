package render

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"life/engine"
	"life/internal/words"
)

// A Scale says how large a cell is drawn. Each is denser than the one before,
// and each after Braille halves the picture again.
type Scale int

// The scales. At SizeN a cell is N rows high and twice as many columns wide,
// which looks square.
const (
	Auto Scale = iota // the largest that fits; not a scale to draw at
	Size6
	Size5
	Size4
	Size3
	Size2
	Size1
	Narrow  // one character a cell
	Half    // two cells a character
	Braille // eight cells a character
	// Largest has a small board fill a large screen.
	Largest = Size6
	// Farthest has the whole plane in a few dots.
	Farthest = Braille + 60
)

var scaleNames = [...]string{"auto", "6", "5", "4", "3", "2", "1", "narrow", "half", "braille"}

// ScaleNames returns the names of the scales from Auto to Braille, in order.
func ScaleNames() []string { return scaleNames[:] }

func (s Scale) String() string { return scaleNames[min(s, Braille)] }

// Denser returns the scale to try when a picture does not fit at s. It passes over Narrow, whose cells
// are not square, unless there is no colour: then only characters can show a grid.
func (v *Viewer) Denser(s Scale) Scale {
	if s == Size1 && v.Palette[Dead] != v.Palette[Text] {
		return Half
	}
	return s + 1
}

// Zoom returns n where one dot stands for 2^n by 2^n cells.
func (s Scale) Zoom() int { return int(max(s-Braille, 0)) }

// Legend says what a dot stands for, or is "" if that is one cell.
func (s Scale) Legend(l words.Language) string {
	if s.Zoom() == 0 {
		return ""
	}
	return l.Text("status.dot", "side", dotSide(s.Zoom()))
}

// BriefLegend is Legend for a narrow screen.
func (s Scale) BriefLegend(l words.Language) string {
	if s.Zoom() == 0 {
		return ""
	}
	return l.Text("status.dot_brief", "side", dotSide(s.Zoom()))
}

// plainLegend is Legend for Plaintext that is zoomed out.
func plainLegend(zoom int) string {
	return fmt.Sprintf("1 character = %[1]s x %[1]s cells", dotSide(zoom))
}

// dotSide returns how many cells wide a dot is.
func dotSide(zoom int) string {
	if zoom > 20 {
		return "2^" + strconv.Itoa(zoom)
	}
	return strconv.Itoa(1 << zoom)
}

// An axis maps cells to characters in one direction: either a cell takes
// several characters, or a character holds 2^shift cells.
type axis struct{ chars, shift int }

func (s Scale) axes() (x, y axis) {
	switch {
	case s <= Size1:
		size := int(Size1-s) + 1
		return axis{chars: 2 * size}, axis{chars: size}
	case s == Narrow:
		return axis{chars: 1}, axis{chars: 1}
	case s == Half:
		return axis{chars: 1}, axis{chars: 1, shift: 1}
	}
	return axis{1, s.Zoom() + 1}, axis{1, s.Zoom() + 2}
}

// capacity returns how many whole cells fit in a number of characters.
func (a axis) capacity(chars int) uint64 {
	whole := uint64(max(chars, 0) / a.chars)
	if whole > math.MaxUint64>>a.shift {
		return math.MaxUint64
	}
	return whole << a.shift
}

// position returns the first character of a cell, counted from the origin's.
// One that is far off the screen is only some way off it.
func (a axis) position(origin, coordinate int64) int {
	const far = 1 << 20
	if coordinate >= origin {
		return int(min(uint64(coordinate-origin)>>a.shift, far)) * a.chars
	}
	return -int(min(uint64(origin-coordinate-1)>>a.shift, far)+1) * a.chars
}

// coordinate returns the first cell of the character at a position.
func (a axis) coordinate(origin int64, position int) int64 {
	if position < 0 {
		position -= a.chars - 1
	}
	// Far zoomed out, a screen is wider than an int64 can count.
	const bound = engine.Limit + engine.Limit/2
	sum := big.NewInt(int64(position / a.chars))
	sum.Lsh(sum, uint(a.shift)).Add(sum, big.NewInt(origin))
	if !sum.IsInt64() {
		return int64(sum.Sign()) * bound
	}
	return min(max(sum.Int64(), -bound), bound)
}

// A View maps a part of the plane to an area of a canvas.
type View struct {
	Scale  Scale
	Origin engine.Point // the cell at the area's top left
	Blocks bool         // half blocks stand in for braille
	// The area. Rulers go above it and to its left.
	Left, Top, Columns, Rows int

	ring int // the room between the area and the rulers, and on its other sides, for an outline
}

// CellAt returns the first cell under a character of the canvas.
func (v View) CellAt(column, row int) engine.Point {
	x, y := v.Scale.axes()
	return engine.Point{X: x.coordinate(v.Origin.X, column-v.Left), Y: y.coordinate(v.Origin.Y, row-v.Top)}
}

// Locate returns the canvas's first character of a cell.
func (v View) Locate(p engine.Point) (column, row int) {
	x, y := v.Scale.axes()
	return v.Left + x.position(v.Origin.X, p.X), v.Top + y.position(v.Origin.Y, p.Y)
}

// Holds reports whether a character of the canvas lies in the area.
func (v View) Holds(column, row int) bool {
	return column >= v.Left && column < v.Left+v.Columns && row >= v.Top && row < v.Top+v.Rows
}

// showing returns the view with just the room for a window.
func (v View) showing(window engine.Rect) View {
	x, y := v.Scale.axes()
	v.Origin = window.Min
	column, row := v.Locate(window.Max.Sub(engine.Point{X: 1, Y: 1}))
	v.Columns, v.Rows = column+x.chars-v.Left, row+y.chars-v.Top
	return v
}

// An area is a rectangle of characters. Right and bottom lie just outside it.
type area struct{ left, top, right, bottom int }

func (a area) holds(column, row int) bool {
	return column >= a.left && column < a.right && row >= a.top && row < a.bottom
}

// characters returns those in view that show some cell of r.
func (v View) characters(r engine.Rect) area {
	x, y := v.Scale.axes()
	left, top := v.Locate(r.Min)
	right, bottom := v.Locate(r.Max.Sub(engine.Point{X: 1, Y: 1}))
	return area{max(left, v.Left), max(top, v.Top),
		min(right+x.chars, v.Left+v.Columns/x.chars*x.chars), min(bottom+y.chars, v.Top+v.Rows/y.chars*y.chars)}
}

// Window returns the cells that are in view whole.
func (v View) Window() engine.Rect {
	return engine.Rect{Min: v.Origin, Max: v.CellAt(v.Left+v.Columns, v.Top+v.Rows)}
}

// Fits reports whether the area is large enough for r, wherever r lies.
func (v View) Fits(r engine.Rect) bool {
	x, y := v.Scale.axes()
	r = alignOut(r, v.Scale.Zoom())
	return r.Width() <= x.capacity(v.Columns) && r.Height() <= y.capacity(v.Rows)
}

// Pin returns the view moved so that p is under the given character.
func (v View) Pin(p engine.Point, column, row int) View {
	x, y := v.Scale.axes()
	v.Origin = alignDown(engine.Point{
		X: x.coordinate(p.X, -((column - v.Left) / x.chars * x.chars)),
		Y: y.coordinate(p.Y, -((row - v.Top) / y.chars * y.chars)),
	}, v.Scale.Zoom())
	return v
}

// CentredOn returns the view moved so that r is in its middle.
func (v View) CentredOn(r engine.Rect) View {
	x, y := v.Scale.axes()
	r = alignOut(r, v.Scale.Zoom())
	centre := func(first int64, length, capacity uint64) int64 {
		if length > capacity {
			return first + int64((length-capacity)/2)
		}
		return first - int64(min((capacity-length)/2, engine.Limit/2))
	}
	v.Origin = alignDown(engine.Point{
		X: centre(r.Min.X, r.Width(), x.capacity(v.Columns)),
		Y: centre(r.Min.Y, r.Height(), y.capacity(v.Rows)),
	}, v.Scale.Zoom())
	return v
}

// alignDown keeps dots on a fixed lattice, so that a still pattern does not
// shimmer when the view moves.
func alignDown(p engine.Point, zoom int) engine.Point {
	return engine.Point{X: p.X >> zoom << zoom, Y: p.Y >> zoom << zoom}
}

// alignOut grows r to whole dots.
func alignOut(r engine.Rect, zoom int) engine.Rect {
	if r.Empty() {
		return r
	}
	rest := int64(1)<<zoom - 1
	return engine.Rect{Min: alignDown(r.Min, zoom), Max: alignDown(r.Max.Add(engine.Point{X: rest, Y: rest}), zoom)}
}
