package commands

import (
	"errors"
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/render"
	"life/internal/world"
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
	// Marks are about the present and the future; the last step's births would confuse them.
	now := *s.world.Now()
	now.Previous, now.Truth = nil, nil
	var overlays []render.Overlay
	var keys []string
	counts, next, ages := c.Has("--counts"), c.Has("--next"), c.Has("--ages")
	wide := counts || next && ages
	if next {
		overlays, keys = append(overlays, nextOverlay(&now)), append(keys, s.nextKey(wide))
	}
	switch {
	case counts && ages:
		return errors.New("a cell has room for one number: choose --counts or --ages")
	case counts:
		overlays, keys = append(overlays, countsOverlay(&now)), append(keys, "numbers count live neighbours")
		if !next {
			keys = append(keys, "[ marks a live cell")
		}
	case ages:
		history, err := s.history(c)
		if err != nil {
			return err
		}
		overlays, keys = append(overlays, agesOverlay(history)), append(keys, "numbers are generations survived: 0 is new, * is 10 or more")
	}
	scene := render.Scene{State: &now, Key: strings.Join(keys, "; "), Overlay: func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		for _, overlay := range overlays {
			mark = overlay(p, alive, mark)
		}
		return mark
	}}
	// Numbers are easier to read on large cells, and an open board limits nothing.
	if s.viewer.Pictures && (counts || ages) && !c.Has("X Y W H") && now.Space.Edges == engine.Open && !now.Cells.Empty() {
		frame = now.Cells.Bounds().Grow(engine.Margin)
	}
	columns, rows := s.terminal.Size()
	lines, part := s.viewer.Marked(scene, frame, wide, columns, rows-promptRows)
	printLines(c.Out, lines)
	if !part.Empty() {
		c.Notef("there is room only for the rectangle %d %d %d %d; name another with show X Y W H", part.Min.X, part.Min.Y, part.Width(), part.Height())
	}
	return nil
}

func (s *session) nextKey(wide bool) string {
	switch {
	case wide:
		return "[ survives, ( will be born, x will die"
	case s.viewer.Pictures:
		return "[] survives, () will be born, xx will die"
	}
	return "O survives, + will be born, x will die"
}

// labelled returns a mark with a label in place of its filling.
func labelled(mark render.Mark, label rune) render.Mark {
	mark.Shape, mark.Label = mark.Shape[:1]+" "+mark.Shape[2:], label
	return mark
}

// countsOverlay labels each cell with its number of live neighbours.
func countsOverlay(state *world.State) render.Overlay {
	return func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		if n := analysis.Explain(state.Cells, state.Space, p).Neighbours; alive || n > 0 {
			return labelled(mark, '0'+rune(n))
		}
		return mark
	}
}

func nextOverlay(state *world.State) render.Overlay {
	return func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		switch next := analysis.Explain(state.Cells, state.Space, p).Next; {
		case next && !alive:
			return render.BirthMark
		case alive && !next:
			return render.DeathMark
		}
		return mark
	}
}

// oldAge is the first age that is more than one digit.
const oldAge = 10

// history returns up to oldAge generations before the present, the latest first.
func (s *session) history(c *shell.Call) ([]engine.Grid, error) {
	bar := s.progress("looking back")
	defer bar.Close()
	var history []engine.Grid
	for state := s.world.Now(); len(history) < oldAge && state.Generation > state.Earliest(); {
		var err error
		if state, err = s.world.Goto(c.Context, state, state.Generation-1, bar.Update); err != nil {
			return nil, err
		}
		history = append(history, state.Cells)
	}
	return history, nil
}

func agesOverlay(history []engine.Grid) render.Overlay {
	return func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		if !alive {
			return mark
		}
		age := 0
		for age < len(history) && history[age].Alive(p) {
			age++
		}
		if age == 0 && mark.Ink == render.Survivor {
			mark.Ink = render.Newborn
		}
		return labelled(mark, rune("0123456789*"[age]))
	}
}
