package render

import (
	"life/engine"
	"life/internal/world"
)

// A Scene is what a picture shows.
type Scene struct {
	*world.State
	Overlay Overlay
	// Key explains the Overlay in a terminal's picture, and PlainKey does in plain text.
	Key      []KeyEntry
	PlainKey string
	// Wide gives each cell three characters in plain text, so that a mark's label does not hide its shape.
	Wide bool
	// Highlights point at cells.
	Highlights []Highlight
	// Misses are the cells, alive or dead, to be marked as wrong.
	Misses engine.Grid
	// Trails tints the cells that have been alive.
	Trails bool
	// Compared draws the state's second world beside it, if it has one.
	Compared bool
	// Lane is the cells that spaceships will pass through.
	Lane engine.Grid
	Hand Hand
	// Alike draws newborn cells like all other live ones, so that equal shapes look equal.
	Alike bool
	// Tight leaves out the margin around cells near the board's rim, so that a click there does not move the board.
	Tight bool
	// Lit fills the background of braille, whose dots alone are too fine for the back row. It blurs a dense pattern.
	Lit bool

	against *engine.Grid // on one board of a comparison, the cells of the other
}

// A Hand is what somebody who edits has hold of. It has no entries in the key, so that the board keeps its size.
type Hand struct {
	Cursor    *engine.Point
	Selection engine.Rect
	// Ghost is the cells of a part that is being carried, and Lane those that it would fly through.
	Ghost, Lane engine.Grid
}

// An Overlay may change the mark of each cell. It is not used at scales with
// several cells in a character.
type Overlay func(p engine.Point, alive bool, usual Mark) Mark

// A Mark is how one cell is drawn.
type Mark struct {
	// Shape is three ASCII characters: the left side, the filling and the right.
	Shape string
	// Label, if not 0, is shown once in the cell, in full contrast unless it is a dead cell's dot.
	Label rune
	Ink   Ink
}

// The marks of a live cell, and of those whose state changes.
var (
	AliveMark = Mark{Shape: "[#]", Ink: Survivor}
	BirthMark = Mark{Shape: "(+)", Ink: Newborn}
	DeathMark = Mark{Shape: "xxx", Ink: Dying}
)

// The marks of a live and of a dead cell that are wrong, or differ from another world's.
var (
	SurplusMark = Mark{Shape: "XXX", Ink: Wrong}
	MissingMark = Mark{Shape: "???", Ink: WrongDead}
)

var (
	deadMark        = Mark{Shape: "   ", Label: '.', Ink: Dead}
	borderMark      = Mark{Shape: "   ", Label: ',', Ink: Border}
	trailMark       = Mark{Shape: "   ", Label: ':', Ink: Trail}
	laneMark        = Mark{Shape: "   ", Label: '~', Ink: Lane}
	ghostMark       = Mark{Shape: "%%%", Ink: Ghost}
	markedMark      = Mark{Shape: "   ", Label: '*', Ink: Marked}
	markedAliveMark = Mark{Shape: "[*]", Ink: MarkedAlive}
)

// Labelled returns a mark with a label in place of its filling.
func (m Mark) Labelled(label rune) Mark {
	m.Shape, m.Label = m.Shape[:1]+" "+m.Shape[2:], label
	return m
}

// wrong returns the cells that are marked as wrong.
func (s Scene) wrong() engine.Grid {
	if s.against != nil {
		return s.Cells.Minus(*s.against)
	}
	if s.Truth != nil {
		return s.Misses.Union(s.Cells.Xor(*s.Truth))
	}
	return s.Misses
}

func (s Scene) trail() engine.Grid {
	if s.Trails {
		return s.Trail
	}
	return engine.Grid{}
}

// extent returns the bounds of all that is marked.
func (s Scene) extent() engine.Rect {
	extent := s.Bounds().Union(s.wrong().Bounds())
	for _, h := range s.Highlights {
		extent = extent.Union(h.Bounds(s.Space))
	}
	return extent
}

// isBorder reports whether p is one of the two rings that the world with a border keeps free.
func (s Scene) isBorder(p engine.Point) bool {
	return s.Space.Edges == engine.Border && !s.Space.Board.Grow(-engine.Margin).Contains(p)
}

func usualMark(alive, before, wrong, trail, border bool) Mark {
	switch {
	case wrong && alive:
		return SurplusMark
	case wrong:
		return MissingMark
	case alive && before:
		return AliveMark
	case alive:
		return BirthMark
	case trail:
		return trailMark
	case border:
		return borderMark
	}
	return deadMark
}

// isPlain reports whether the mark's label is only what tells a kind of dead cell where there is no colour.
func (m Mark) isPlain() bool {
	return m.Label == '.' || m == borderMark || m == trailMark || m == laneMark || m == markedMark
}
