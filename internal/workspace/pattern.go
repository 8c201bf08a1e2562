package workspace

import (
	"life/engine"
	"life/internal/formats"
	"life/internal/world"
)

// Load makes a pattern the world. The path is that of its file, or "".
func (w *Workspace) Load(p formats.Pattern, path string) (err error) {
	now := w.Now()
	space := now.Chosen
	if p.Rule != nil {
		space.Rule = *p.Rule
	}
	if p.Edges != nil {
		space.Edges = *p.Edges
	}
	if !p.Board.Empty() {
		space.Board = p.Board
		// A file saved on the open plane may have cells beyond its board.
		if bounds := p.Cells.Bounds(); !space.Area().Covers(bounds) {
			space.Board = p.Board.Union(bounds.Grow(engine.Margin))
		}
		space.Board = world.SuitedBoard(space)
	}
	if !p.Placed {
		if p.Cells, space, err = world.Centre(p.Cells, space); err != nil {
			return err
		}
	}
	next, err := now.Loaded(p.Cells, p.Generation, space, world.About{Name: p.Name, Author: p.Author, Comments: p.Comments, Path: path})
	if err == nil {
		w.World.Commit(next)
	}
	return err
}

// Pattern returns the present as a file holds it.
func (w *Workspace) Pattern() formats.Pattern {
	now := *w.Now()
	return formats.Pattern{
		Name: now.About.Name, Author: now.About.Author, Comments: now.About.Comments,
		Cells: now.Cells, Placed: true, Generation: now.Generation,
		Board: now.Space.Board, Edges: &now.Space.Edges, Rule: &now.Space.Rule,
	}
}
