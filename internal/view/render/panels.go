package render

import (
	"slices"

	"life/engine"
	"life/internal/system/text"
)

// A Panel is one of several small boards that are seen together.
type Panel struct {
	Title []string
	Scene Scene
	Frame engine.Rect
}

// Panels draws boards with rulers side by side, as large as fit in one row, and one key under
// them. Those for which square cells leave no room go below. It returns nil if one is too wide even so.
func (v *Viewer) Panels(panels []Panel, columns, rows int) []string {
	fit := func(scale Scale, columns, rows int) bool {
		return !slices.ContainsFunc(panels, func(p Panel) bool {
			return !View{Scale: scale, Columns: columns - RulerWidth(p.Frame), Rows: rows - len(p.Title) - 2}.Fits(p.Frame)
		})
	}
	scale := Size3
	for scale < Size1 && !fit(scale, shareOf(columns, len(panels)), rows) {
		scale++
	}
	if !fit(scale, columns, plainSide) {
		return nil
	}
	return v.panels(panels, scale, true, columns)
}

// blockGap is the columns that text.Beside leaves between blocks.
const blockGap = 3

// shareOf returns the columns of each of so many blocks that text.Beside sets in one row.
func shareOf(columns, count int) int {
	return max((columns+blockGap)/count-blockGap, 1)
}

func (v *Viewer) panels(panels []Panel, scale Scale, rulers bool, columns int) []string {
	blocks := make([][]string, len(panels))
	var key []KeyEntry
	for i, p := range panels {
		view := View{Scale: scale, Blocks: v.Blocks()}
		if rulers {
			view.Left, view.Top = RulerWidth(p.Frame), 1
		}
		view = view.showing(alignOut(p.Frame, scale.Zoom()))
		canvas := NewCanvas(view.Left+view.Columns, view.Top+view.Rows)
		canvas.Draw(p.Scene, view, p.Frame)
		if rulers {
			canvas.DrawRulers(view, p.Frame)
		}
		for _, line := range p.Title {
			blocks[i] = append(blocks[i], text.Pad("", view.Left)+v.Palette.Paint(Strong, line))
		}
		lines := canvas.Lines(&v.Palette)
		// Without colour dense scales leave dead cells blank, and the boards must still be equally wide.
		lines[0] = text.Pad(lines[0], canvas.Columns)
		blocks[i] = append(blocks[i], lines...)
		for _, entry := range canvas.inUse(p.Scene.key(scale)) {
			if !slices.ContainsFunc(key, entry.repeats) {
				key = append(key, entry)
			}
		}
	}
	return append(text.Beside(columns, blocks...), v.keyLines(key, columns)...)
}
