// Package edit holds the changes to cells as values, so that the prompt, the
// mouse and the recorder mean the same by each. Workspace.Apply carries one out.
package edit

import (
	"fmt"
	"strings"

	"life/engine"
	"life/internal/world"
)

// An Edit is one change to the cells.
type Edit interface {
	// Apply returns the cells of s after the change, within a budget of memory in bytes.
	Apply(s *world.State, memory int64) (engine.Grid, error)
	// Command returns the line that makes the same change at the prompt.
	Command() string
}

// Toggle flips cells. One that is listed twice is flipped twice.
type Toggle []engine.Point

// Apply implements Edit.
func (e Toggle) Apply(s *world.State, memory int64) (engine.Grid, error) {
	if len(e) == 1 { // as programs pipe them in, by the million
		return s.Cells.Toggle(e[0])
	}
	odd := make(map[engine.Point]bool)
	for _, p := range e {
		odd[p] = !odd[p]
	}
	flipped := engine.Builder{Memory: memory}
	for _, p := range e {
		if !odd[p] {
			continue
		}
		if err := flipped.AddBits(p, 1); err != nil {
			return s.Cells, err
		}
	}
	return s.Cells.Xor(flipped.Grid()), nil
}

// Command implements Edit.
func (e Toggle) Command() string { return "toggle " + strings.Trim(fmt.Sprint(e), "[]") }

// Set makes one cell alive or dead.
type Set struct {
	Cell  engine.Point
	Alive bool
}

// Apply implements Edit.
func (e Set) Apply(s *world.State, _ int64) (engine.Grid, error) {
	if s.Cells.Alive(e.Cell) == e.Alive {
		return s.Cells, nil
	}
	return s.Cells.Toggle(e.Cell)
}

// Command implements Edit.
func (e Set) Command() string {
	if e.Alive {
		return fmt.Sprint("set ", e.Cell)
	}
	return fmt.Sprint("set ", e.Cell, " off")
}
