package render

import (
	"iter"
	"strconv"

	"life/engine"
)

// RulerWidth returns the columns that the y ruler of a window takes.
func RulerWidth(window engine.Rect) int { return labelWidth(window.Min.Y, window.Max.Y) + 1 }

func labelWidth(first, end int64) int {
	return max(len(strconv.FormatInt(first, 10)), len(strconv.FormatInt(end-1, 10)))
}

// DrawRulers numbers the columns and rows of the given cells, which are in view.
func (c *Canvas) DrawRulers(v View, cells engine.Rect) {
	if cells.Empty() {
		return
	}
	x, y := v.Scale.axes()
	for tick := range ticks(cells.Min.X, cells.Max.X, x, labelWidth(cells.Min.X, cells.Max.X)+1) {
		label := strconv.FormatInt(tick, 10)
		// A label ends above the middle of its cell, where a dead cell has its dot.
		if start := v.Left + x.position(v.Origin.X, tick) + x.chars/2 + 1 - len(label); start >= 0 {
			c.Write(start, v.Top-1-v.ring, Ruler, label)
		}
	}
	apart := 1
	if y.shift > 0 {
		apart = 3 // round numbers fall on rows unevenly, which shows less with gaps
	}
	for tick := range ticks(cells.Min.Y, cells.Max.Y, y, apart) {
		label := strconv.FormatInt(tick, 10)
		c.Write(v.Left-1-v.ring-len(label), v.Top+y.position(v.Origin.Y, tick)+(y.chars-1)/2, Ruler, label)
	}
}

// ticks yields the round numbers from first up to end that lie at least the
// given number of characters apart: every one, every 2nd, 5th, 10th, 20th and so on.
func ticks(first, end int64, a axis, apart int) iter.Seq[int64] {
	step, least := int64(1), a.capacity(apart+a.chars-1)
	for i := 0; uint64(step) < least && step < 1e18; i++ {
		if i%3 == 1 {
			step = step / 2 * 5
		} else {
			step *= 2
		}
	}
	return func(yield func(int64) bool) {
		tick := first / step * step
		if tick < first {
			tick += step
		}
		for tick < end && yield(tick) {
			tick += step
		}
	}
}
