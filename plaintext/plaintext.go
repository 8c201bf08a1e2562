// Package plaintext reads and writes Life patterns in the Plaintext (.cells)
// format: rows of "." for dead and "O" for live cells, and comments after "!".
//
// A file leaves out the two-cell border of its board: its first cell lies at
// 2,2, on a board four cells wider and higher than its rows. What that cannot
// express goes into comments, which other programs ignore:
//
//	!Position: X,Y      the place of the first cell
//	!Board: X,Y WxH     the top left and the size of the board
//	!Edges: wrap
//	!Rule: B36/S23
package plaintext

import "life/engine"

// A Pattern is the content of a Plaintext file.
type Pattern struct {
	Name, Author string
	Comments     []string // without their "!"
	Cells        engine.Grid
	Board        engine.Rect   // if empty, Write writes only the cells' bounding box
	Edges        *engine.Edges // nil where the file names none
	Rule         *engine.Rule  // likewise
	Warnings     []error       // what Read found doubtful; Write ignores them
}

// usualStart is the place of the first cell in a file without "!Position:".
var usualStart = engine.Point{X: engine.Margin, Y: engine.Margin}

func (p Pattern) bounded() bool { return p.Edges != nil && *p.Edges != engine.Open }
