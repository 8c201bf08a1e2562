package judge

import (
	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

// A board is one picture of a failing example. Its cells that differ from want are marked.
type board struct {
	title       words.Sentence
	cells, want cases.Cells
	frame       engine.Rect
}

// paintBoards draws boards as show does. It returns nil if the report is plain text.
func paintBoards(s Style, boards []board) []string {
	const rows = 14 // leaves a screen's other rows to the words
	if !s.Viewer.Pictures {
		return nil
	}
	panels := make([]render.Panel, len(boards))
	for i, b := range boards {
		if b.frame.Empty() || !drawable(b.frame) {
			panels[i].Title = panel(Style{Viewer: s.Viewer}, s.Viewer.Language.Say(b.title), b.cells, b.want, b.frame) // which says so in words
			continue
		}
		state := &world.State{Cells: engine.NewGrid(b.cells...), Truth: new(engine.NewGrid(b.want...))}
		panels[i] = render.Panel{Title: []string{s.Viewer.Language.Say(b.title)}, Scene: render.Scene{State: state}, Frame: b.frame}
	}
	return s.Viewer.Panels(panels, s.Columns()-2, rows)
}
