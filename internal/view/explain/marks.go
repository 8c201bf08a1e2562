package explain

import (
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/view/render"
	"life/internal/world"
)

// OldAge is the first age that is more than one digit.
const OldAge = 10

// Marks say what is written on each cell. It has room for Counts or Ages, not both.
type Marks struct {
	Counts, Next, Ages bool
	// History is for Ages: up to OldAge generations before the present, the latest first.
	History []engine.Grid
}

// Wide reports whether a mark has both a shape and a number.
func (m Marks) Wide() bool { return m.Counts || m.Next && m.Ages }

// Scene returns a state with its marks, and their key for a terminal's pictures or for plain text.
func (m Marks) Scene(state world.State, pictures bool) render.Scene {
	// Marks are about the present and the future; the last step's births would confuse them.
	state.Previous, state.Truth = nil, nil
	var overlays []render.Overlay
	var keys []string
	if m.Next {
		overlays, keys = append(overlays, nextOverlay(&state)), append(keys, m.nextKey(pictures))
	}
	switch {
	case m.Counts:
		overlays, keys = append(overlays, CountsOverlay(&state)), append(keys, "numbers count live neighbours")
		if !m.Next {
			keys = append(keys, "[ marks a live cell")
		}
	case m.Ages:
		overlays, keys = append(overlays, agesOverlay(m.History)), append(keys, "numbers are generations survived: 0 is new, * is 10 or more")
	}
	return render.Scene{State: &state, Key: strings.Join(keys, "; "), Overlay: func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		for _, overlay := range overlays {
			mark = overlay(p, alive, mark)
		}
		return mark
	}}
}

func (m Marks) nextKey(pictures bool) string {
	switch {
	case m.Wide():
		return "[ survives, ( will be born, x will die"
	case pictures:
		return "[] survives, () will be born, xx will die"
	}
	return "O survives, + will be born, x will die"
}

// labelled returns a mark with a label in place of its filling.
func labelled(mark render.Mark, label rune) render.Mark {
	mark.Shape, mark.Label = mark.Shape[:1]+" "+mark.Shape[2:], label
	return mark
}

// CountsOverlay labels each cell with its number of live neighbours.
func CountsOverlay(state *world.State) render.Overlay {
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
