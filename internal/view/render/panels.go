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
// them. Those for which cells of one row leave no room go below, and only if one is too wide even so are all denser.
// A panel with an empty frame has only its title.
func (v *Viewer) Panels(panels []Panel, columns, rows int) []string {
	fit := func(scale Scale, columns, rows int) bool {
		return !slices.ContainsFunc(panels, func(p Panel) bool {
			return !p.Frame.Empty() && !View{Scale: scale, Columns: columns - RulerWidth(p.Frame), Rows: rows - len(p.Title) - 2}.Fits(p.Frame)
		})
	}
	scale := Size3
	for scale < Size1 && !fit(scale, shareOf(columns, len(panels)), rows) {
		scale++
	}
	for scale < Farthest && !fit(scale, columns, plainSide) {
		scale++ // even to Narrow, where a cell that is wrong can still be told from the one beneath
	}
	return append(v.panels(panels, scale, true, false, columns), NonEmpty(v.Dots(scale).Legend(v.Language))...)
}

// blockGap is the columns that text.Beside leaves between blocks.
const blockGap = 3

// shareOf returns the columns of each of so many blocks that text.Beside sets in one row.
func shareOf(columns, count int) int {
	return max((columns+blockGap)/count-blockGap, 1)
}

func (v *Viewer) panels(panels []Panel, scale Scale, rulers, outlined bool, columns int) []string {
	blocks := make([][]string, len(panels))
	var key []KeyEntry
	for i, p := range panels {
		if p.Frame.Empty() {
			blocks[i] = append([]string{v.Palette.Paint(Strong, p.Title[0])}, p.Title[1:]...)
			continue
		}
		view := View{Scale: scale, Blocks: v.Blocks()}
		if rulers {
			view.Left, view.Top = RulerWidth(p.Frame), 1
		}
		if outlined {
			view = view.withRing()
		}
		view = view.showing(alignOut(p.Frame, scale.Zoom()))
		canvas := NewCanvas(view.Left+view.Columns+view.ring, view.Top+view.Rows+view.ring)
		canvas.Draw(p.Scene, view, p.Frame)
		if outlined {
			canvas.DrawOutline(view, p.Scene.Space)
		}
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
