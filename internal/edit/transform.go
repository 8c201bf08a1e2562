package edit

import (
	"fmt"

	"life/engine"
	"life/internal/world"
)

// Move shifts all cells right and down.
type Move engine.Point

// Apply implements Edit.
func (e Move) Apply(s *world.State, _ int64) (engine.Grid, error) {
	return s.Cells.Translate(engine.Point(e))
}

// Command implements Edit.
func (e Move) Command() string { return fmt.Sprint("move ", engine.Point(e)) }

// Normalize shifts the top left of the cells to 0,0.
type Normalize struct{}

// Apply implements Edit.
func (Normalize) Apply(s *world.State, _ int64) (engine.Grid, error) { return s.Cells.Normalize() }

// Command implements Edit.
func (Normalize) Command() string { return "normalize" }

// Flip mirrors all cells in place: "x" swaps left and right, "y" top and bottom, and "" nothing.
type Flip string

// Of returns the mirror image of a shape, at no particular place.
func (e Flip) Of(cells engine.Grid) engine.Grid {
	switch e {
	case "x":
		return cells.FlipX()
	case "y":
		return cells.FlipY()
	}
	return cells
}

// Apply implements Edit.
func (e Flip) Apply(s *world.State, _ int64) (engine.Grid, error) {
	return moveTo(e.Of(s.Cells), s.Cells.Bounds().Min)
}

// Command implements Edit.
func (e Flip) Command() string { return "flip " + string(e) }

// Rotate turns all cells about their middle, by 0 to 3 quarter turns clockwise.
type Rotate int

// Of returns a shape turned, at no particular place.
func (e Rotate) Of(cells engine.Grid) engine.Grid {
	for range e {
		cells = cells.Rotate()
	}
	return cells
}

// Apply rounds towards the old top left on the way out and back alike, so four
// quarter turns end where they began.
func (e Rotate) Apply(s *world.State, _ int64) (engine.Grid, error) {
	bounds := s.Cells.Bounds()
	topLeft := bounds.Min
	if e%2 == 1 {
		shift := int64(bounds.Width()-bounds.Height()) / 2
		topLeft = topLeft.Add(engine.Point{X: shift, Y: -shift})
	}
	return moveTo(e.Of(s.Cells), topLeft)
}

// Command implements Edit.
func (e Rotate) Command() string { return fmt.Sprint("rotate ", 90*int(e)) }

// moveTo goes by way of 0,0, since the whole distance may not fit an int64.
func moveTo(cells engine.Grid, topLeft engine.Point) (engine.Grid, error) {
	cells, err := cells.Normalize()
	if err != nil {
		return cells, err
	}
	return cells.Translate(topLeft)
}
