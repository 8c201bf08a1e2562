// Package world holds the cells, the board, the timeline and the undo history.
//
// Every change is a function from one immutable State to another, and takes
// effect only when it is committed. That is why a command that fails changes
// nothing, and why undo is a list of pointers.
package world

import (
	"life/engine"
	"life/internal/words"
)

// About is what a pattern's file says about it.
type About struct {
	Name, Author string
	Comments     []string
	Path         string // of that file, if the pattern came from one
}

// A State is the world at one moment. It is never modified.
type State struct {
	Cells      engine.Grid
	Generation int64
	Space      engine.Space
	About      About
	// Chosen is the rule, edges and board last asked for by name. A load uses
	// them where its file gives none.
	Chosen engine.Space
	// Previous is the generation before, where that is known.
	Previous *engine.Grid
	// Truth is set if a Stepper computed Cells, to what the rule really gives.
	Truth *engine.Grid
	// Trail is the cells that have been alive while the World has tracked that.
	Trail engine.Grid
	// Second is the world that this one is compared with, or nil.
	Second *Second
	// LastPart is what package edit needs to place the last part again. It is here so that undo takes it back too.
	LastPart any

	past        *keyframe
	start       *start
	load        *start      // the start as of the last load, which a clear keeps
	drawn       engine.Grid // generation 0 as it was last edited
	beforeReset *keyframe   // the edited first generation that a reset has just dropped
}

// A start is a load or a clear. All the states that follow it share it.
type start struct {
	frame *keyframe // what was loaded; nil after a clear
}

func initialState() *State {
	space := engine.Space{Rule: engine.Conway(), Board: engine.Box(0, 0, 36, 20)}
	return (&State{Space: space, Chosen: space}).Cleared()
}

// Frame returns the rectangle that is drawn and saved.
func (s *State) Frame() engine.Rect { return s.Space.Frame(s.Cells.Bounds()) }

// Equals reports whether going from s to t would change nothing.
func (s *State) Equals(t *State) bool {
	return s.Generation == t.Generation && s.start == t.start && s.Second == t.Second && s.Cells.Equal(t.Cells) && s.Space == t.Space && s.Chosen == t.Chosen
}

// SameStart reports whether no load or clear lies between s and t.
func (s *State) SameStart(t *State) bool { return s.start == t.start }

// SameLoad reports whether no load lies between s and t.
func (s *State) SameLoad(t *State) bool { return s.load == t.load }

// Cleared returns an empty world at generation 0 with the same settings.
func (s *State) Cleared() *State {
	next := State{Space: s.Space, Chosen: s.Chosen, start: &start{}, load: s.load}
	return next.withCells(engine.Grid{})
}

// Loaded returns a new world that starts with the given cells.
func (s *State) Loaded(cells engine.Grid, generation int64, space engine.Space, about About) (*State, error) {
	if err := space.Check(); err != nil {
		return nil, err
	}
	blank := State{Generation: generation, Space: space, About: about, Chosen: s.Chosen, start: &start{}}
	blank.load = blank.start
	next, err := blank.Edited(cells)
	if err == nil {
		next.start.frame = next.past
	}
	return next, err
}

// Edited returns the world with other cells, which must lie on a bounded board.
func (s *State) Edited(cells engine.Grid) (*State, error) {
	if area := s.Space.Area(); !area.Covers(cells.Bounds()) {
		return nil, s.errOutside(cells.Minus(cells.Clip(area)))
	}
	next := s.withCells(cells)
	next.past.edited = true // which no other state has yet
	return next, nil
}

// errOutside names one of the cells that lie off the board.
func (s *State) errOutside(cells engine.Grid) error {
	var outside engine.Point
	for outside = range cells.Cells(engine.Plane()) {
		break
	}
	board := s.Space.Board
	switch endlessX, endlessY := s.Space.Edges.Endless(); {
	case endlessX:
		return words.Of("edges.outside_rows", "cell", outside, "edges", s.Space.Edges, "first", board.Min.Y, "last", board.Max.Y-1)
	case endlessY:
		return words.Of("edges.outside_columns", "cell", outside, "edges", s.Space.Edges, "first", board.Min.X, "last", board.Max.X-1)
	}
	return words.Of("world.outside", "cell", outside, "edges", s.Space.Edges, "first", board.Min, "last", board.Max.Sub(engine.Point{X: 1, Y: 1}))
}

// withCells has a copy for its receiver, which it returns with the edit recorded.
func (s State) withCells(cells engine.Grid) *State {
	s.Cells, s.Previous, s.Truth, s.beforeReset = cells, nil, nil, nil
	if s.Generation == 0 {
		s.drawn = cells
	}
	s.past = s.past.then(&s)
	return &s
}

// Choose returns the world after change has been applied to its space and to
// the chosen one, and the cells that this cut off.
func (s *State) Choose(change func(*engine.Space)) (next *State, cut engine.Grid, err error) {
	changed := *s
	change(&changed.Space)
	change(&changed.Chosen)
	if err := changed.Space.Check(); err != nil {
		return nil, cut, err
	}
	next, cut = changed.withClipped(s.Cells)
	return next, cut, nil
}

func (s *State) withClipped(cells engine.Grid) (next *State, cut engine.Grid) {
	kept := cells.Clip(s.Space.Area())
	return s.withCells(kept), cells.Minus(kept)
}

// Centre puts a pattern whose top left is at 0,0 in the middle of the board,
// rounding up and left. The board grows where the pattern needs it.
func Centre(cells engine.Grid, space engine.Space) (engine.Grid, engine.Space, error) {
	bounds, board := cells.Bounds(), &space.Board
	if max(bounds.Width(), bounds.Height()) > engine.Limit/2 {
		return cells, space, engine.ErrRange
	}
	makeRoom := func(length uint64, first int64, end *int64, endless bool) {
		fitsAsItIs := !endless && space.Edges != engine.Border && int64(length) <= *end-first
		if length > 0 && !fitsAsItIs {
			*end = max(*end, first+int64(length)+2*engine.Margin)
		}
	}
	endlessX, endlessY := space.Edges.Endless()
	makeRoom(bounds.Width(), board.Min.X, &board.Max.X, endlessX)
	makeRoom(bounds.Height(), board.Min.Y, &board.Max.Y, endlessY)
	*board = SuitedBoard(space)
	spare := board.Max.Sub(board.Min).Sub(bounds.Max.Sub(bounds.Min))
	cells, err := cells.Translate(board.Min.Add(engine.Point{X: spare.X / 2, Y: spare.Y / 2}))
	return cells, space, err
}

// SuitedBoard returns the board of a space, grown to a square if it is a sphere.
func SuitedBoard(space engine.Space) engine.Rect {
	board := space.Board
	if space.Edges != engine.Sphere {
		return board
	}
	side := int64(min(max(board.Width(), board.Height()), engine.Limit/2))
	return board.Union(engine.Box(board.Min.X, board.Min.Y, side, side))
}
