// Package explain turns facts about a world into pictures and words for the
// terminal: one cell up close, marks on all cells, and the population over time.
package explain

import (
	"life/engine"
	"life/internal/analysis"
	"life/internal/view/render"
)

// Closeup returns the picture of a fate. It leaves out the places beyond the board.
func Closeup(fate analysis.Fate, space engine.Space) render.Closeup {
	closeup := render.Closeup{Alive: fate.Around, Counted: space.Rule.Neighbours(), Next: fate.Next}
	for bit := range closeup.Places {
		closeup.Places[bit] = analysis.Neighbour(space, fate.Cell, bit)
		if space.Edges != engine.Open && !space.Board.Contains(closeup.Places[bit]) {
			closeup.Counted &^= 1 << bit
		}
	}
	return closeup
}
