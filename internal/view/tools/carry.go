package tools

import (
	"context"

	"life/engine"
	"life/internal/analysis"
	"life/internal/edit"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

// carried is a part in hand.
type carried struct {
	part edit.Part
	pose edit.Pose
	// The cells and the lane with the top left at 0,0, so that moving them computes no generation.
	ghost, lane engine.Grid
	// The rectangle and the world that it was lifted from, if it was.
	source engine.Rect
	from   *world.State
}

// carry takes a part in hand by its middle.
func (t *Tools) carry(ctx context.Context, c carried) {
	t.hold(ctx, c, edit.Pose{TopLeft: t.Cursor.Sub(half(c.part.Size(0)))})
}

// hold carries a part in a pose, unless it cannot have that one.
func (t *Tools) hold(ctx context.Context, c carried, pose edit.Pose) {
	lab := analysis.Lab{Space: engine.Space{Rule: t.w.Now().Space.Rule}, Memory: t.w.World.Engine.Memory}
	c.pose, pose.TopLeft = pose, engine.Point{}
	place, err := c.part.In(ctx, &world.State{Space: lab.Space}, pose, lab.Memory)
	if t.failed(err) {
		return
	}
	c.ghost = place.Cells
	if c.lane, err = lab.LaneFrom(ctx, c.ghost); !t.failed(err) {
		t.mode, t.carried = carrying, c
	}
}

// change turns, flips or rephases what is in hand or selected, about its middle.
func (t *Tools) change(ctx context.Context, change edit.Pose) {
	if t.mode != carrying {
		t.lift(ctx)
	}
	if c := t.carried; t.mode == carrying {
		change.TopLeft = half(c.part.Size(c.pose.Rotate)).Sub(half(c.part.Size(c.pose.Rotate + change.Rotate)))
		if pose, err := c.pose.Then(change); !t.failed(err) {
			t.hold(ctx, c, pose)
		}
	}
}

// stamp puts the part down, and keeps a copy in hand.
func (t *Tools) stamp(ctx context.Context) bool {
	c := &t.carried
	var err error
	if c.from != nil {
		err = t.w.Shift(ctx, c.source, c.pose)
	} else {
		err = t.w.Place(ctx, c.part, c.pose)
	}
	if t.failed(err) {
		return false
	}
	c.source, c.from = engine.Rect{}, nil
	t.note = words.Of("tools.placed", "command", edit.Place{Part: c.part, Pose: c.pose}.Command())
	return true
}

func (t *Tools) stampAndDrop(ctx context.Context) {
	if t.stamp(ctx) {
		t.Drop()
	}
}

func (c carried) decorate(scene render.Scene) render.Scene {
	if c.from != nil {
		rest := *scene.State
		rest.Cells, rest.Previous, rest.Truth = rest.Cells.Minus(rest.Cells.Clip(c.source)), nil, nil
		scene.State = &rest
	}
	// What would leave the plane is not drawn, and cannot be put down either.
	if ghost, err := c.ghost.Translate(c.pose.TopLeft); err == nil {
		scene.Hand.Ghost = ghost
	}
	if lane, err := c.lane.Translate(c.pose.TopLeft); err == nil {
		scene.Hand.Lane = lane
	}
	return scene
}
