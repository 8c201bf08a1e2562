package render

import (
	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
)

// A Highlight points at cells, and is no part of the world.
type Highlight struct {
	Area  engine.Rect
	Label string
	// Neighbours numbers those of the Area's one cell, and leaves that cell as it is.
	Neighbours bool
}

// neighbours returns the cells that the rule counts, in reading order. Across a join they lie apart.
func (h Highlight) neighbours(space engine.Space) (cells []engine.Point) {
	for bit := range 9 {
		p, exists := analysis.Neighbour(space, h.Area.Min, bit)
		if exists && space.Rule.Neighbours()>>bit&1 != 0 && engine.Plane().Contains(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

// Areas returns what is pointed at.
func (h Highlight) Areas(space engine.Space) (areas []engine.Rect) {
	if !h.Neighbours {
		return []engine.Rect{h.Area}
	}
	for _, p := range h.neighbours(space) {
		areas = append(areas, engine.Box(p.X, p.Y, 1, 1))
	}
	return areas
}

// Bounds returns the rectangle around all that is pointed at.
func (h Highlight) Bounds(space engine.Space) engine.Rect {
	bounds := h.Area
	if h.Neighbours {
		bounds = bounds.Union(engine.NewGrid(h.neighbours(space)...).Bounds())
	}
	return bounds
}

// highlightOverlay returns the overlay of a scene's highlights, or nil if it has none.
// A cell that already has a colour or a number of its own keeps it.
func highlightOverlay(scene Scene) Overlay {
	if len(scene.Highlights) == 0 {
		return nil
	}
	numbers := map[engine.Point]rune{}
	for _, h := range scene.Highlights {
		if h.Neighbours {
			for i, p := range h.neighbours(scene.Space) {
				numbers[p] = '1' + rune(i)
			}
		}
	}
	return func(p engine.Point, alive bool, usual Mark) Mark {
		mark, numbered := usual, numbers[p] != 0
		pointedAt := numbered && !alive
		for _, h := range scene.Highlights {
			pointedAt = pointedAt || !h.Neighbours && h.Area.Contains(p)
		}
		switch {
		case !pointedAt || usual.Ink == Dying || usual.Ink == Newborn && scene.Overlay != nil:
		case alive:
			mark = markedAliveMark
		default:
			mark = markedMark
		}
		switch {
		case usual.Label != 0 && !usual.isPlain():
			return mark.Labelled(usual.Label)
		case numbered:
			return mark.Labelled(numbers[p])
		}
		return mark
	}
}

// drawLabels writes each label in its cell, or else next to its area, where it hides nothing.
func (c *Canvas) drawLabels(scene Scene, v View, within engine.Rect) {
	board := v.characters(within)
	for _, h := range scene.Highlights {
		if h.Label == "" {
			continue
		}
		a, width := v.characters(h.Bounds(scene.Space)), text.Width(h.Label)
		a.right, a.bottom = min(a.right, c.Columns), min(a.bottom, c.Rows)
		if a.right <= a.left || a.bottom <= a.top {
			continue
		}
		middle := (a.top + a.bottom - 1) / 2
		if !h.Neighbours && h.Area.Width() == 1 && h.Area.Height() == 1 && v.Scale <= Size1 && width <= max(a.right-a.left-2, 1) {
			column := min((a.left+a.right-width+1)/2, a.right-1)
			c.Write(column, middle, c.row(middle)[column].ink|legible, h.Label)
			c.labelled = append(c.labelled, h)
			continue
		}
		width += 2
		centred := max(min((a.left+a.right-width)/2, board.right-width), board.left)
		for _, at := range [][2]int{{centred, a.top - 1}, {centred, a.bottom}, {a.right, middle}, {a.left - width, middle}} {
			if c.isFree(at[0], at[1], width) {
				c.Write(at[0], at[1], Bar, " "+h.Label+" ")
				c.labelled = append(c.labelled, h)
				break
			}
		}
	}
}

// isFree reports whether a run of characters shows nothing but dead cells.
func (c *Canvas) isFree(column, row, width int) bool {
	if row < 0 || row >= c.Rows || column < 0 || column+width > c.Columns {
		return false
	}
	for _, g := range c.row(row)[column : column+width] {
		if ink := g.ink.meaning(); (ink < Dead || ink > Trail) && ink != Lane || g.ink&legible != 0 || g.ink&dotted != 0 && g.char != ' ' {
			return false
		}
	}
	return true
}
