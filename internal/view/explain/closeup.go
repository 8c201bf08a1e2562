// Package explain turns facts about a world into pictures and sentences: one cell
// up close, marks on all cells, a pattern's fate, the census, and the population over time.
package explain

import (
	"life/internal/analysis"
	"life/internal/view/render"
)

// Closeup returns the picture of a fate. It leaves out the places beyond the board.
func Closeup(fate analysis.Fate) render.Closeup {
	closeup := render.Closeup{Alive: fate.Around, Counted: fate.Space.Rule.Neighbours(), Next: fate.Next}
	for bit := range closeup.Places {
		cell, exists := analysis.Neighbour(fate.Space, fate.Cell, bit)
		closeup.Places[bit] = cell
		if !exists {
			closeup.Counted &^= 1 << bit
		}
	}
	return closeup
}
