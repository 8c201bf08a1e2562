package render

import "life/engine"

// A span is one direction of a rectangle.
type span struct{ first, end int64 }

func xSpan(r engine.Rect) span { return span{r.Min.X, r.Max.X} }
func ySpan(r engine.Rect) span { return span{r.Min.Y, r.Max.Y} }

func (s span) length() uint64 { return uint64(s.end - s.first) }

// crop returns as much of whole as the capacity allows, around what is needed.
// It starts where the last picture did, if it can.
func crop(whole, needed, last span, capacity uint64, zoom int) (first, end int64) {
	capacity = max(capacity, 1)
	if whole.length() <= capacity {
		return whole.first, whole.end
	}
	// Offsets from whole.first, which unlike coordinates cannot overflow.
	var offset uint64
	switch {
	case needed.length() == 0:
	case last.length() == capacity && whole.first <= last.first && last.first <= needed.first && needed.end <= last.end:
		offset = uint64(last.first-whole.first) >> zoom << zoom
	default:
		before, room := uint64(needed.first-whole.first), (capacity-min(needed.length(), capacity))/2
		offset = before - min(room, before)>>zoom<<zoom
	}
	first = whole.first + int64(min(offset, whole.length()-capacity))
	return first, first + int64(capacity)
}

// cropAround is crop, but makes do with the surroundings of focus where not all that is needed fits.
func cropAround(whole, needed, focus span, capacity uint64) (first, end int64) {
	if needed.length() > capacity {
		return crop(needed, focus, span{}, capacity, 0)
	}
	return crop(whole, needed, span{}, capacity, 0)
}

// cropPlain cuts a frame that is too large down to the live cells and their
// margin: with no screen to fill, more empty rows are only noise.
func cropPlain(whole, needed span, zoom int) (first, end int64) {
	dots := whole.length() >> zoom
	if dots > plainSide && needed.length() > 0 {
		dots = needed.length()>>zoom + 2*engine.Margin
	}
	return crop(whole, needed, span{}, min(dots, plainSide)<<zoom, zoom)
}
