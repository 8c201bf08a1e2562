package screen

import (
	"life/engine"
	"life/internal/system/term"
	"life/internal/teach/player"
	"life/internal/view/render"
)

// tooSmallToClick reports whether a character of the board holds several cells.
func (s *Screen) tooSmallToClick() bool {
	scale, _ := s.LastBoard()
	return scale > render.Narrow
}

// canZoom reports whether a close-up would have cells to click, which "set cell" may forbid.
func (s *Screen) canZoom() bool { return s.Cell <= render.Narrow && s.closeUp == nil }

// zoomsOut ends a close-up if the key is Esc, and reports whether it did.
func (s *Screen) zoomsOut(key term.Key) bool {
	if s.closeUp == nil || key.Code != term.Escape || key.Joined {
		return false
	}
	s.closeUp = nil
	return true
}

// zoomed returns the part of a picture around the close-up's cell that fits an area at one row a cell.
func (s *Screen) zoomed(picture *player.Item, in area) *player.Item {
	if s.closeUp == nil || picture.Draw != nil {
		return picture
	}
	const rulerAndCaption = 4 // at its longest, so that a click does not move the cells
	whole, part := picture.Frame, *picture
	x, width := around(s.closeUp.X, (in.columns-render.RulerWidth(whole))/2, whole.Min.X, whole.Max.X)
	y, height := around(s.closeUp.Y, in.rows-rulerAndCaption, whole.Min.Y, whole.Max.Y)
	part.Frame = engine.Box(x, y, width, height)
	return &part
}

// around places so many cells around a middle one, between first and end.
func around(middle int64, cells int, first, end int64) (start, length int64) {
	length = int64(min(uint64(max(cells, 1)), uint64(end-first)))
	return min(max(middle-length/2, first), end-length), length
}
