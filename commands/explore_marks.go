package commands

import (
	"life/engine"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

func markOptions() []shell.Option {
	return []shell.Option{
		{Name: "--counts", Summary: "write each cell's number of live neighbours on it"},
		{Name: "--next", Summary: "mark who will be born and who will die"},
		{Name: "--ages", Summary: "write on each live cell how many generations it has survived"},
	}
}

// showMarked is show with any of the markOptions.
func (s *session) showMarked(c *shell.Call, frame engine.Rect) error {
	marks := explain.Marks{Counts: c.Has("--counts"), Next: c.Has("--next"), Ages: c.Has("--ages")}
	if marks.Counts && marks.Ages {
		return words.Of("numbers.one_only")
	}
	if marks.Ages {
		var err error
		if marks.History, err = s.lookBack(c); err != nil {
			return err
		}
	}
	if marks.Next {
		s.noteTrueRule(c)
	}
	now := s.Now()
	// Numbers are easier to read on large cells, and an open board limits nothing.
	if s.Pictures && (marks.Counts || marks.Ages) && !c.Has("X Y W H") && now.Space.Edges == engine.Open && !now.Cells.Empty() {
		margin := int64(engine.Margin)
		if s.Tight {
			margin = 1 // the counts themselves
		}
		frame = now.Cells.Bounds().Grow(engine.Margin).Intersect(frame).Union(now.Cells.Bounds().Grow(margin))
	}
	columns, rows := s.terminal.Size()
	scene := marks.Scene(*now)
	scene.Highlights, scene.Tight = s.Marks(), s.Tight
	lines, part := s.Marked(scene, frame, columns, rows-promptRows)
	printLines(c.Out, lines)
	if !part.Empty() {
		c.Notef("%s", words.Of("numbers.part_only", "x", part.Min.X, "y", part.Min.Y, "width", part.Width(), "height", part.Height()))
	}
	return nil
}

// lookBack returns up to explain.OldAge generations before the present, the latest first.
func (s *session) lookBack(c *shell.Call) ([]engine.Grid, error) {
	bar := s.progress("looking back")
	defer bar.Close()
	var history []engine.Grid
	for state := s.Now(); len(history) < explain.OldAge && state.Generation > state.Earliest(); {
		var err error
		if state, err = s.World.Goto(c.Context, state, state.Generation-1, bar.Update); err != nil {
			return nil, err
		}
		history = append(history, state.Cells)
	}
	return history, nil
}
