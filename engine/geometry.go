package engine

import (
	"cmp"
	"strconv"
)

// Limit is the most generations of one Advance, and the greatest distance of a
// cell from either axis. It leaves room in an int64 for margins around any pattern.
const Limit = 1 << 62

// A Point is the place of one cell. X runs right and Y runs down. The methods
// of Point and Rect are plain int64 arithmetic, and do not check for overflow.
type Point struct{ X, Y int64 }

// Add returns p moved by d.
func (p Point) Add(d Point) Point { return Point{p.X + d.X, p.Y + d.Y} }

// Sub returns the offset that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Compare orders points as text is read: by Y, then by X.
func (p Point) Compare(q Point) int { return cmp.Or(cmp.Compare(p.Y, q.Y), cmp.Compare(p.X, q.X)) }

// String returns the point as "x,y".
func (p Point) String() string {
	return strconv.FormatInt(p.X, 10) + "," + strconv.FormatInt(p.Y, 10)
}

// A Rect holds the points from Min up to, but not including, Max.
// The zero Rect is empty.
type Rect struct{ Min, Max Point }

// Box returns the rectangle with its top left at x,y and the given size.
func Box(x, y, width, height int64) Rect {
	return Rect{Point{x, y}, Point{x + width, y + height}}
}

// Plane returns the rectangle of all places where a cell may be.
func Plane() Rect { return Rect{Point{-Limit, -Limit}, Point{Limit + 1, Limit + 1}} }

// Empty reports whether r holds no point.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Width returns the number of columns. It is unsigned because the plane is
// wider than an int64 can count.
func (r Rect) Width() uint64 {
	if r.Empty() {
		return 0
	}
	return uint64(r.Max.X - r.Min.X)
}

// Height returns the number of rows.
func (r Rect) Height() uint64 {
	if r.Empty() {
		return 0
	}
	return uint64(r.Max.Y - r.Min.Y)
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// Covers reports whether every point of s lies in r.
func (r Rect) Covers(s Rect) bool { return s.Empty() || r.Intersect(s) == s }

// Union returns the smallest rectangle that covers r and s.
func (r Rect) Union(s Rect) Rect {
	if r.Empty() {
		return s.orZero()
	}
	if s.Empty() {
		return r
	}
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Intersect returns the points that lie in both r and s.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{
		Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)},
		Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)},
	}.orZero()
}

// Grow returns r with n more cells on each side, or fewer if n is negative.
// An empty rectangle stays empty.
func (r Rect) Grow(n int64) Rect {
	if r.Empty() {
		return Rect{}
	}
	return Rect{r.Min.Sub(Point{n, n}), r.Max.Add(Point{n, n})}.orZero()
}

// Translate returns r moved by d.
func (r Rect) Translate(d Point) Rect { return Rect{r.Min.Add(d), r.Max.Add(d)}.orZero() }

// orZero gives all empty rectangles one value, so that == compares them.
func (r Rect) orZero() Rect {
	if r.Empty() {
		return Rect{}
	}
	return r
}
