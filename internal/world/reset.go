package world

import (
	"cmp"
	"maps"
	"slices"

	"life/engine"
)

// A save is the last one since a start. The World keeps it and no State does, so
// that undo does not forget it.
type save struct {
	frame *keyframe
	path  string
}

// MarkSaved makes the present what Reset returns to, and path what File returns.
func (w *World) MarkSaved(path string) {
	w.saves[w.now.start] = save{w.now.past.then(w.now), path}
	reachable := slices.Concat(w.undo, []*State{w.now}, w.redo)
	maps.DeleteFunc(w.saves, func(since *start, _ save) bool {
		return !slices.ContainsFunc(reachable, func(s *State) bool { return s.start == since })
	})
}

// File returns the path that the present was last loaded from or saved to, or "".
func (w *World) File() string { return cmp.Or(w.saves[w.now.start].path, w.now.About.Path) }

// A Loss says what a reset left behind.
type Loss struct {
	Cut engine.Grid // cells of the start that the board no longer holds
	// Edits is set if cells were edited since the start. FirstEdits is set if that
	// was before any step, so that going to this generation brings them back.
	Edits, FirstEdits bool
}

// Reset returns the cells and generation last loaded or saved, in the space of s,
// and commits nothing. If there are none it returns generation 0 as it was drawn.
func (w *World) Reset(s *State) (*State, Loss) {
	from := cmp.Or(w.saves[s.start].frame, s.start.frame, &keyframe{cells: s.drawn})
	rewound := *s
	rewound.Generation, rewound.past = from.generation, from
	rewound.Trail = from.trail
	next, cut := rewound.withClipped(from.cells)
	loss := Loss{Cut: cut, Edits: s.past.editedSince(from)}
	if first := s.past.at(from.generation); first != nil && first.generation == from.generation &&
		first.space == s.Space && !first.cells.Equal(next.Cells) {
		loss.Edits, loss.FirstEdits, next.beforeReset = true, true, first
	}
	next.Second = nil
	if s.Second != nil && !loss.Edits {
		next.Second = s.Second.rewound(from.generation+s.Second.Generation-s.Generation, s.past.at(from.generation))
	}
	return next, loss
}
