package edit

import (
	"fmt"

	"life/engine"
	"life/internal/world"
)

// Erase removes the cells inside a rectangle.
type Erase engine.Rect

// Apply implements Edit.
func (e Erase) Apply(s *world.State, _ int64) (engine.Grid, error) {
	return s.Cells.Minus(s.Cells.Clip(engine.Rect(e))), nil
}

// Command implements Edit.
func (e Erase) Command() string { return "erase " + Spell(engine.Rect(e)) }

// Crop removes the cells outside a rectangle.
type Crop engine.Rect

// Apply implements Edit.
func (e Crop) Apply(s *world.State, _ int64) (engine.Grid, error) {
	return s.Cells.Clip(engine.Rect(e)), nil
}

// Command implements Edit.
func (e Crop) Command() string { return "crop " + Spell(engine.Rect(e)) }

// Spell returns a rectangle as commands take it.
func Spell(r engine.Rect) string {
	return fmt.Sprintf("%d %d %d %d", r.Min.X, r.Min.Y, r.Width(), r.Height())
}
