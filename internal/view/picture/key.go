package picture

import (
	"fmt"
	"image"
	"slices"
)

// A keyEntry names one colour of a picture.
type keyEntry struct {
	ink  ink
	text string
}

// key returns nothing for a picture of live and dead cells alone, which needs no explaining.
func (p Picture) key() (entries []keyEntry) {
	if slices.ContainsFunc(p.Shots, func(shot Shot) bool { return !shot.Trail.Minus(shot.Cells).Empty() }) {
		entries = append(entries, keyEntry{trailInk, p.Language.Text("key.trail")})
	}
	for _, mark := range p.Marks {
		entry := keyEntry{markedInk, p.Language.Text("key.marked")}
		if mark.Label != "" {
			entry.text = fmt.Sprintf("%v: %s", mark.Area.Min, mark.Label)
		} else if mark.Neighbours {
			entry.text = p.Language.Text("key.neighbours", "cell", mark.Area.Min)
		}
		if !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return slices.Insert(entries, 0, keyEntry{cellInk, p.Language.Text("key.alive")})
}

const keyRow = noteSize * 3 / 2

// paintKey sets the entries one beneath the other.
func (s slide) paintKey(c canvas, at image.Point) {
	for _, entry := range s.key {
		c.fill(entry.ink, []image.Rectangle{image.Rect(0, 0, noteSize, noteSize).Add(at)})
		c.write(entry.text, at.Add(image.Pt(keyRow, noteSize*7/8)), noteSize, left)
		at.Y += keyRow
	}
}

// marked returns the visible parts of the marks.
func (g grid) marked(area image.Rectangle) (parts []image.Rectangle) {
	dot := func(n, origin int64, dots int) int {
		return int(min(max(n>>g.zoom, origin>>g.zoom), origin>>g.zoom+int64(dots)) - origin>>g.zoom)
	}
	for _, mark := range g.marks {
		for _, r := range mark.Areas(g.space) {
			rest := int64(1)<<g.zoom - 1
			part := image.Rect(dot(r.Min.X, g.origin.X, g.dots.X), dot(r.Min.Y, g.origin.Y, g.dots.Y), dot(r.Max.X+rest, g.origin.X, g.dots.X), dot(r.Max.Y+rest, g.origin.Y, g.dots.Y))
			if !part.Empty() {
				parts = append(parts, image.Rectangle{part.Min.Mul(g.cell), part.Max.Mul(g.cell)}.Add(area.Min))
			}
		}
	}
	return parts
}
