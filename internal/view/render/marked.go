package render

import (
	"math"
	"strings"

	"life/engine"
)

// Marked is Show for a scene whose Overlay must be readable, so it never draws
// denser than square cells. If the live cells do not fit, it draws only the part that it returns.
func (v *Viewer) Marked(scene Scene, frame engine.Rect, columns, rows int) (lines []string, part engine.Rect) {
	if v.Elsewhere != nil {
		return v.Show(scene, frame, columns, rows), part
	}
	// Cells are born up to one place from the living.
	needed := scene.Cells.Clip(frame).Bounds().Grow(1).Intersect(frame)
	widest, highest := uint64(plainSide), uint64(plainSide)
	if v.Pictures {
		const otherRows = 4
		widest, highest = uint64(max((columns-RulerWidth(frame))/2, 1)), uint64(max(rows-otherRows, 1))
		if needed.Width() <= widest && needed.Height() <= 2*highest { // rather scroll a little than leave cells out
			highest = max(highest, needed.Height())
		}
	}
	focus := busiest(scene.Cells.Clip(frame), widest, highest)
	window := frame
	window.Min.X, window.Max.X = cropAround(xSpan(frame), xSpan(needed), xSpan(focus), widest)
	window.Min.Y, window.Max.Y = cropAround(ySpan(frame), ySpan(needed), ySpan(focus), highest)
	if !window.Covers(needed) {
		part = window
	}
	if !v.Pictures {
		return append([]string{plainHeading(scene, window), "! " + scene.PlainKey}, markedRows(scene, window)...), part
	}
	large := Viewer{Pictures: true, Palette: v.Palette, Language: v.Language, NoBraille: v.NoBraille, Cell: min(v.Cell, Size1)}
	return large.Show(scene, window, columns, max(rows, int(window.Height())+1+large.captionRows(scene, Size1, columns, math.MaxInt))), part
}

// busiest returns the bounds of a crowded part of the cells that is within the
// given size. It drops a quarter at a time from the emptier side, so that the view
// is of the action and not of some glider that has flown far.
func busiest(cells engine.Grid, width, height uint64) engine.Rect {
	for {
		bounds := cells.Bounds()
		first, last := bounds, bounds
		switch {
		case bounds.Width() > width && (bounds.Height() <= height || bounds.Width() >= bounds.Height()):
			cut := int64(max(min(bounds.Width()/4, bounds.Width()-width), 1))
			first.Max.X, last.Min.X = bounds.Max.X-cut, bounds.Min.X+cut
		case bounds.Height() > height:
			cut := int64(max(min(bounds.Height()/4, bounds.Height()-height), 1))
			first.Max.Y, last.Min.Y = bounds.Max.Y-cut, bounds.Min.Y+cut
		default:
			return bounds
		}
		other := cells.Clip(last)
		cells = cells.Clip(first)
		if other.Population().Cmp(cells.Population()) > 0 {
			cells = other
		}
	}
}

func markedRows(scene Scene, window engine.Rect) (lines []string) {
	for y, row := range Rows(scene.Cells, window) {
		var line []rune
		for x, cell := range row {
			alive := cell == 'O'
			mark := scene.Overlay(window.Min.Add(engine.Point{X: int64(x), Y: int64(y)}), alive, usualMark(alive, alive, false, false, false))
			chars := []rune(strings.Replace(mark.Shape, "#", "O", 1))
			if mark.Label != 0 {
				chars[1] = mark.Label
			}
			if !scene.Wide {
				chars = chars[1:2]
			}
			line = append(line, chars...)
		}
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	return lines
}
