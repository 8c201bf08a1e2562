package commands

import (
	"life/engine"
	"life/internal/analysis"
	"life/internal/render"
	"life/internal/world"
)

// countsOverlay labels each cell with its number of live neighbours.
func countsOverlay(state *world.State) render.Overlay {
	return func(p engine.Point, alive bool, mark render.Mark) render.Mark {
		if n := analysis.Explain(state.Cells, state.Space, p).Neighbours; alive || n > 0 {
			mark.Label = '0' + rune(n)
		}
		return mark
	}
}
