package render

import (
	"life/engine"
	"life/internal/system/text"
)

// Film draws scenes side by side in one common frame, in rows no wider than columns.
func (v *Viewer) Film(scenes []Scene, columns, rows int) []string {
	var whole, live engine.Rect
	for _, scene := range scenes {
		whole, live = whole.Union(scene.Frame()), live.Union(scene.extent())
	}
	// Edges are worth some room, as they take part in what happens.
	wanted := len(scenes)
	if scenes[0].Space.Edges != engine.Open {
		wanted = min(wanted, 2)
	}
	frame, outlined := whole, v.Pictures && needsOutline(scenes[0].Space.Edges)
	// On the open plane a terminal has better use for its room than empty cells.
	if (v.Pictures && scenes[0].Space.Edges == engine.Open && !v.filmFits(whole, Size2, wanted, columns, rows) ||
		!v.filmFits(whole, Size1, wanted, columns, rows)) && !live.Empty() {
		frame = live.Grow(1).Intersect(whole)
	}
	inner, innerRows := columns, rows
	ringed, ringedRows := columns-2*len(scenes), rows-2 // an outline takes a character on each side of each board
	if outlined {
		inner, innerRows = ringed, ringedRows
	}
	scale := v.filmScale(frame, len(scenes), inner, innerRows)
	if !v.Pictures {
		return plainFilm(scenes, frame, scale.Zoom(), columns)
	}
	panels := make([]Panel, len(scenes))
	for i, scene := range scenes {
		panels[i] = Panel{scene.facts(v.Language)[:2], scene, frame}
	}
	// The outline of a plain torus, and then rulers, are drawn where they cost no size and no second row.
	if scenes[0].wraps() && v.filmFits(frame, scale, len(scenes), ringed, ringedRows) {
		outlined, inner, innerRows = true, ringed, ringedRows
	}
	rulers := scale <= Size1 && v.filmFits(frame, scale, len(scenes), inner-len(scenes)*RulerWidth(frame), innerRows-1)
	return append(v.panels(panels, scale, rulers, outlined, columns), NonEmpty(v.Dots(scale).Legend(v.Language))...)
}

func plainFilm(scenes []Scene, frame engine.Rect, zoom, columns int) []string {
	blocks := make([][]string, len(scenes))
	for i, scene := range scenes {
		blocks[i] = scene.plainFacts()[:2:2]
		switch {
		case zoom > 0:
			blocks[i] = append(blocks[i], zoomedRows(scene.Cells, alignOut(frame, zoom), zoom)...)
		case scene.Overlay != nil:
			blocks[i] = append(blocks[i], markedRows(scene, frame)...)
		default:
			blocks[i] = append(blocks[i], Rows(scene.Cells, frame)...)
		}
	}
	if zoom > 0 {
		return append(text.Beside(columns, blocks...), plainLegend(zoom))
	}
	return append(text.Beside(columns, blocks...), NonEmpty(scenes[0].PlainKey)...)
}

// filmFits reports whether so many pictures of frame fit side by side.
func (v *Viewer) filmFits(frame engine.Rect, scale Scale, count, columns, rows int) bool {
	const titleAndKey = 3 // rows
	room := View{Scale: scale, Columns: shareOf(columns, count), Rows: max(rows-titleAndKey, 1)}
	if v.Pictures {
		return room.Fits(frame)
	}
	if count == 1 && scale.Zoom() == 0 {
		room.Columns = plainSide
	}
	frame = alignOut(frame, scale.Zoom())
	return frame.Width()>>scale.Zoom() <= uint64(room.Columns) && frame.Height()>>scale.Zoom() <= plainSide
}

// filmScale prefers large cells if all pictures then fit in one row, and
// otherwise cells that can be told apart if two pictures fit.
func (v *Viewer) filmScale(frame engine.Rect, count, columns, rows int) Scale {
	scale := max(v.Cell, Largest)
	for ; scale < Farthest; scale = v.Denser(scale) {
		wanted := min(count, 2)
		switch {
		case !v.Pictures && scale > Braille:
		case v.Cell != Auto || scale >= Braille:
			wanted = 1
		case scale < Size1:
			wanted = count
		}
		if v.filmFits(frame, scale, wanted, columns, rows) {
			break
		}
	}
	return scale
}
