package workspace

import (
	"slices"
	"strings"
	"unicode/utf8"

	"life/engine"
	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

const (
	mostMarks    = 100
	longestLabel = 60 // characters
)

// marks point at the cells of one pattern. A copy is independent.
type marks struct {
	on      *world.State
	lasting bool // they are a part of a task, and outlast a load or a clear
	list    []render.Highlight
	lanes   lanes
}

func (w *Workspace) marked() bool {
	return w.marks.on != nil && (w.marks.lasting || w.marks.on.SameStart(w.Now()))
}

// Restart goes on from a state with no undo history, within a Push. The marks last until the Pop.
func (w *Workspace) Restart(from *world.State) {
	w.marks.lasting = w.marked()
	w.World, w.guess = w.World.Fork(from), nil
}

// Marks returns those made since the last load or clear.
func (w *Workspace) Marks() []render.Highlight {
	if !w.marked() {
		return nil
	}
	return w.marks.list
}

// Mark adds a mark, in place of any other on the same cells.
func (w *Workspace) Mark(mark render.Highlight) error {
	space := w.Now().Space
	others := slices.DeleteFunc(slices.Clone(w.Marks()), func(m render.Highlight) bool {
		return m.Area == mark.Area && m.Neighbours == mark.Neighbours
	})
	switch {
	case space.Area().Intersect(mark.Area).Empty():
		return words.Of("mark.off_board", "cell", mark.Area.Min, "first", space.Board.Min, "last", space.Board.Max.Sub(engine.Point{X: 1, Y: 1}))
	case len(others) == mostMarks:
		return words.Of("mark.too_many", "most", mostMarks)
	case utf8.RuneCountInString(mark.Label) > longestLabel || strings.Contains(mark.Label, "\n"):
		return words.Of("mark.long_label", "most", longestLabel)
	}
	mark.Label = text.Printable(mark.Label)
	w.marks, w.shown = marks{w.Now(), w.marks.lasting, append(others, mark), w.lanes()}, nil
	return nil
}

// DropMarks takes all marks away.
func (w *Workspace) DropMarks() { w.marks, w.shown = marks{}, nil }
