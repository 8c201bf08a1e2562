package tools

import (
	"context"

	"life/engine"
	"life/internal/analysis"
	"life/internal/edit"
	"life/internal/words"
)

func (t *Tools) startSelection() {
	t.mode, t.anchor, t.selection = selecting, t.Cursor, cellBox(t.Cursor)
}

// selectObject selects the part that was last placed, or else the cells that hang together, at the cursor.
func (t *Tools) selectObject() {
	now := t.w.Now()
	t.mode, t.selection = selected, analysis.ObjectAround(now.Cells, cellBox(t.Cursor).Grow(1))
	if last := edit.LastPart(now); last.IsIn(now) && last.Cells.Bounds().Contains(t.Cursor) {
		t.selection = last.Cells.Bounds()
	}
	if t.selection.Empty() {
		t.Drop()
		t.note = words.Of("tools.no_object")
	}
}

// widenSelection takes in the nearest cells too, as the parts of a gun lie well apart.
func (t *Tools) widenSelection() {
	const farthest = 64
	cells := t.w.Now().Cells
	for gap := int64(1); gap <= farthest; gap++ {
		if wider := analysis.ObjectAround(cells, t.selection.Grow(gap)); !wider.Empty() && !t.selection.Covers(wider) {
			t.mode, t.selection = selected, wider
			return
		}
	}
	t.note = words.Of("tools.no_more")
}

// hasCells says why not, if the selection has no live cell.
func (t *Tools) hasCells() bool {
	if t.w.Now().Cells.Clip(t.selection).Empty() {
		t.note = words.Of("tools.empty_selection")
		return false
	}
	return true
}

// lift takes the selected cells in hand. The world keeps them until they are put down.
func (t *Tools) lift(ctx context.Context) {
	if !t.hasCells() {
		return
	}
	if part, err := edit.Copied(t.w.Now().Cells, t.selection); !t.failed(err) {
		t.Cursor = middle(t.selection)
		t.carry(ctx, carried{part: part, source: t.selection, from: t.w.Now()})
	}
}

func (t *Tools) copy(ctx context.Context) {
	if t.hasCells() && !t.failed(t.w.Copy(t.selection)) {
		t.Cursor = middle(t.selection)
		t.paste(ctx)
	}
}

func (t *Tools) cut() {
	if t.hasCells() && !t.failed(t.w.Cut(t.selection)) {
		t.Drop()
		t.note = words.Of("tools.was_cut")
	}
}

// remove applies Erase or Crop.
func (t *Tools) remove(e edit.Edit) {
	if t.hasCells() && !t.failed(t.w.Apply(e)) {
		t.Drop()
	}
}

func (t *Tools) paste(ctx context.Context) {
	part, err := t.w.Clipboard()
	if err != nil {
		t.note = words.Of("tools.no_clipboard")
		return
	}
	t.carry(ctx, carried{part: part})
}

// half is the way from the top left of a part to its middle.
func half(size engine.Point) engine.Point { return engine.Point{X: size.X / 2, Y: size.Y / 2} }
