package explain

import (
	"strings"

	"life/engine"
	"life/internal/analysis"
	"life/internal/view/render"
	"life/internal/words"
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

// wide reports whether a mark has both a shape and a number.
func (m Marks) wide() bool { return m.Counts || m.Next && m.Ages }

// Scene returns a state with its marks and their key.
func (m Marks) Scene(state world.State) render.Scene {
	// Marks are about the present and the future; the last step's births would confuse them.
	state.Previous, state.Truth = nil, nil
	var overlays []render.Overlay
	var key []render.KeyEntry
	var plainKeys []string
	if m.Next {
		overlays, key, plainKeys = append(overlays, nextOverlay(&state)), render.FateKey(), append(plainKeys, m.plainNextKey())
	}
	switch {
	case m.Counts:
		overlays, key = append(overlays, CountsOverlay(&state)), append(key, render.KeyEntry{Meaning: words.Of("key.counts")})
		plainKeys = append(plainKeys, "numbers count live neighbours")
		if !m.Next {
			plainKeys = append(plainKeys, "[ marks a live cell")
		}
	case m.Ages:
		overlays, key = append(overlays, agesOverlay(m.History, !m.Next)), append(key, render.KeyEntry{Meaning: words.Of("key.ages")})
		plainKeys = append(plainKeys, "numbers are generations survived: 0 is new, * is 10 or more")
	}
	return render.Scene{State: &state, Key: key, PlainKey: strings.Join(plainKeys, "; "), Wide: m.wide(), Alike: !m.Ages, Overlay: func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		for _, overlay := range overlays {
			mark = overlay(p, alive, mark)
		}
		return mark
	}}
}

func (m Marks) plainNextKey() string {
	if m.wide() {
		return "[ survives, ( will be born, x will die"
	}
	return "O survives, + will be born, x will die"
}

// CountsOverlay labels each cell with its number of live neighbours.
func CountsOverlay(state *world.State) render.Overlay {
	return func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		if n := analysis.Explain(state.Cells, state.Space, p).Neighbours; alive || n > 0 {
			return mark.Labelled('0' + rune(n))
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

// agesOverlay sets newborn cells apart only if asked, since their colour may be taken by those to be born.
func agesOverlay(history []engine.Grid, showBirths bool) render.Overlay {
	return func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		if !alive {
			return mark
		}
		age := 0
		for age < len(history) && history[age].Alive(p) {
			age++
		}
		if age == 0 && showBirths {
			mark.Ink = render.Newborn
		}
		return mark.Labelled(rune("0123456789*"[age]))
	}
}
