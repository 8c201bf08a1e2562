package workspace

import (
	"context"

	"life/engine"
	"life/internal/analysis"
	"life/internal/words"
	"life/internal/world"
)

// lanes are the marks that show where spaceships will fly.
type lanes struct {
	pinned engine.Grid
	all    bool // whether those of the present spaceships are shown too
	// found is all that is drawn for one state, kept as every frame asks for it.
	found   engine.Grid
	foundIn *world.State
}

func (w *Workspace) lanes() lanes {
	if !w.marked() {
		return lanes{}
	}
	return w.marks.lanes
}

func (w *Workspace) setLanes(pinned engine.Grid, all bool) {
	w.marks, w.shown = marks{w.Now(), w.marks.lasting, w.Marks(), lanes{pinned: pinned, all: all}}, nil
}

// ShowLanes has the lane of every spaceship drawn from now on.
func (w *Workspace) ShowLanes() { w.setLanes(w.lanes().pinned, true) }

// DropLanes takes all lanes away.
func (w *Workspace) DropLanes() { w.setLanes(engine.Grid{}, false) }

// PinLane keeps the lane of the spaceship that is at p now.
func (w *Workspace) PinLane(ctx context.Context, p engine.Point) error {
	cells := w.Now().Cells
	lane, err := w.lab().Lane(ctx, cells.Clip(analysis.ObjectAround(cells, engine.Box(p.X, p.Y, 1, 1).Grow(1))))
	if err != nil {
		return err
	}
	if lane.Empty() {
		return words.Of("parts.no_spaceship", "cell", p)
	}
	w.setLanes(w.lanes().pinned.Union(lane), w.lanes().all)
	return nil
}

// lane returns the cells of all the lanes that are shown.
func (w *Workspace) lane() engine.Grid {
	l, now := w.lanes(), w.Now()
	if !l.all {
		return l.pinned
	}
	if l.foundIn != now {
		found, _ := w.lab().Lanes(context.Background(), now.Cells) // those found before memory ran out are right
		w.marks.lanes.found, w.marks.lanes.foundIn = found.Union(l.pinned), now
	}
	return w.marks.lanes.found
}

func (w *Workspace) lab() analysis.Lab {
	return analysis.Lab{Space: w.Now().Space, Memory: w.World.Engine.Memory}
}
