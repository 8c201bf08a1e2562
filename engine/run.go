package engine

import (
	"context"
	"errors"
	"time"

	"life/engine/internal/hashlife"
	"life/engine/internal/quad"
)

const (
	// sliceVisits is how many tiles are visited between two looks at the clock
	// and the context: about a millisecond's worth.
	sliceVisits = 4096
	// progressEvery is the least time between two calls of Engine.Progress.
	progressEvery = 20 * time.Millisecond
	// leastClearance is the distance from the edges at which it begins to pay
	// to treat a board as the open plane.
	leastClearance = 256
)

// errSwitch ends a leg of a run because the other algorithm should take over.
var errSwitch = errors.New("the other algorithm is faster")

// A run is one call of Advance. It goes in legs, each with one algorithm, which
// hand the pattern on as a tree.
type run struct {
	engine *Engine
	ctx    context.Context
	tree   quad.Tree // always within the plane
	done   int64     // the generations that led to tree

	reported time.Time
}

// advance goes on until goal generations are done.
func (r *run) advance(s Space, goal int64) error {
	if s.Edges == Open {
		return r.advanceOpen(s, goal)
	}
	// HashLife knows no edges, but they mean nothing until a cell could reach
	// them. Far longer runs are left to the tiles, which notice when they repeat.
	for r.engine.Algorithm != Tiles && !s.Rule.Next(0) && goal-r.done >= leastClearance {
		clearance := r.clearance(s.Board)
		if clearance < max(leastClearance, (goal-r.done)/64) {
			break
		}
		if err := r.advanceOpen(Space{Rule: s.Rule}, min(goal, r.done+clearance)); err != nil || r.done == goal {
			return err
		}
	}
	return r.tileLeg(s, goal, nil)
}

// clearance returns how many generations no cell can reach the board's outermost ring.
func (r *run) clearance(board Rect) int64 {
	if r.tree.Empty() {
		return 0
	}
	cells, b := r.tree.Bounds(), board.box()
	return min(cells.Left-b.Left, cells.Top-b.Top, b.Right-cells.Right, b.Bottom-cells.Bottom) - 1
}

func (r *run) advanceOpen(s Space, goal int64) error {
	algorithm := r.engine.Algorithm
	var judge *referee
	if algorithm == Auto {
		judge = &referee{}
		algorithm = judge.opening(r.tree, goal-r.done)
	}
	for {
		var err error
		if algorithm == Tiles {
			err, algorithm = r.tileLeg(s, goal, judge), HashLife
		} else {
			err, algorithm = r.hashLeg(goal, judge), Tiles
		}
		if judge != nil && errors.Is(err, ErrMemory) {
			judge = nil // the other algorithm may need less, and has the last word
		} else if !errors.Is(err, errSwitch) {
			return err
		}
	}
}

// tileLeg runs tiles until the goal, an error, or the referee (if any) ends it.
func (r *run) tileLeg(s Space, goal int64, judge *referee) error {
	world := r.engine.tileWorld(s)
	if err := world.Load(r.tree, r.ctx.Err); err != nil {
		return err
	}
	done, err := r.done, r.ctx.Err()
	for done < goal && err == nil {
		var n int64
		start := time.Now()
		n, err = world.Advance(goal-done, sliceVisits)
		if done += n; done < goal && err == nil {
			err = r.poll(done)
			if err == nil && judge != nil && judge.leaveTiles(time.Since(start), n, goal-done, world.Size()) {
				err = errSwitch
			}
		}
	}
	return r.arrive(world.Tree(), done, err)
}

// hashLeg is tileLeg for HashLife. Its steps double, so that an interruption
// loses at most half the generations, at little cost over one long step.
func (r *run) hashLeg(goal int64, judge *referee) error {
	universe, done := r.engine.hashUniverse(), r.done
	poll := func() error { return r.poll(done) }
	if err := universe.Load(r.tree, poll); err != nil {
		return err
	}
	err := r.ctx.Err()
	for length := int64(firstStep); done < goal && err == nil; {
		length = min(length, goal-done)
		start := time.Now()
		var n int64
		n, err = universe.Step(length, func() error {
			if judge != nil && judge.abandonStep(time.Since(start), length) {
				return errSwitch
			}
			return poll()
		})
		done += n
		if judge != nil && judge.leaveHashLife(time.Since(start), n, goal-done) && err == nil {
			err = errSwitch
		}
		if err == nil {
			err = poll()
		}
		length = max(min(length, Limit/2), min(2*min(n, Limit/2), done-r.done))
	}
	tree, behind, treeErr := universe.Tree()
	switch {
	case errors.Is(treeErr, hashlife.ErrTooLarge):
		return ErrRange
	case treeErr != nil && r.ctx.Err() == nil:
		err = treeErr
	case treeErr == nil && done == goal:
		err = nil
	}
	return r.arrive(tree, done-behind, err)
}

// arrive ends a leg, unless it has led out of the plane.
func (r *run) arrive(tree quad.Tree, done int64, err error) error {
	if !inPlane(tree) {
		return ErrRange
	}
	r.tree, r.done = tree, done
	return err
}

// approachLimit finds, by bisection, a generation before the goal that lies
// within the plane while the next does not.
func (r *run) approachLimit(s Space, goal int64) error {
	for goal-r.done > 1 {
		middle := r.done + (goal-r.done)/2
		if err := r.advance(s, middle); errors.Is(err, ErrRange) {
			goal = middle
		} else if err != nil {
			return err
		}
	}
	return ErrRange
}

func (r *run) poll(done int64) error {
	if report := r.engine.Progress; report != nil && time.Since(r.reported) >= progressEvery {
		r.reported = time.Now()
		report(done)
	}
	return r.ctx.Err()
}
