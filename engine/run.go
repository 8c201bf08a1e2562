package engine

import (
	"context"
	"errors"
	"time"

	"life/engine/internal/panics"
	"life/engine/internal/quad"
)

const (
	// progressEvery is the least time between two calls of Engine.Progress.
	progressEvery = 20 * time.Millisecond
	// grace is how long a cancelled run may take to write out the generation
	// that it has reached. After that it falls back on its last checkpoint.
	grace = 30 * time.Millisecond
	// checkpointEvery is the least time between two checkpoints.
	checkpointEvery = 2 * time.Second
	// leastClearance is the distance from the edges at which it begins to pay
	// to treat a board as the open plane.
	leastClearance = 256
	// farthest is how far a pattern may stray beyond Limit on its way, while
	// arithmetic on its coordinates is still safe.
	farthest = Limit + Limit/2
)

// errSwitch ends a segment because the other algorithm should take over.
var errSwitch = errors.New("the other algorithm is faster")

// A run is one call of Advance. It goes in segments, each with one algorithm, which
// hand the pattern on as a tree.
type run struct {
	engine *Engine
	ctx    context.Context
	tree   quad.Tree // the last checkpoint
	done   int64     // the generations that led to it

	reached  int64 // the generations done by the present segment and those before
	expected int64 // the generations that later calls are likely to ask for
	chooser  chooser
	choosing bool // the algorithm may change
	reported time.Time
	graceEnd <-chan time.Time // runs from the first sign of cancellation
}

// within is advance for a result that must lie in the plane. With ErrRange the
// run is back where it began.
func (r *run) within(s Space, goal int64) error {
	tree, done := r.tree, r.done
	err := r.advance(s, goal)
	if errors.Is(err, ErrRange) || !inPlane(r.tree) {
		r.tree, r.done = tree, done
		if err == nil {
			return ErrRange
		}
	}
	return err
}

// approachLimit finds, by bisection, a generation before the goal that lies
// within the plane while the next does not.
func (r *run) approachLimit(s Space, goal int64) error {
	for goal-r.done > 1 {
		middle := r.done + (goal-r.done)/2
		if err := r.within(s, middle); errors.Is(err, ErrRange) {
			goal = middle
		} else if err != nil {
			return err
		}
	}
	return ErrRange
}

// advance goes on until goal generations are done.
func (r *run) advance(s Space, goal int64) error {
	if s.Edges == Open && r.engine.Algorithm == Auto && goal-r.done < shortCall {
		return r.advanceShort(s, goal)
	}
	if s.Edges == Open {
		return r.advanceSeries(s, goal)
	}
	// HashLife knows no edges, but they mean nothing until a cell could reach
	// them. Far longer runs are left to the tiles, which notice when they repeat.
	for r.engine.Algorithm != Tiles && !s.Rule.Next(0) && goal-r.done >= leastClearance {
		clearance := r.clearance(s)
		if clearance < max(leastClearance, (goal-r.done)/64) {
			break
		}
		if _, err := r.advanceOpen(Space{Rule: s.Rule}, r.done+min(goal-r.done, clearance), Auto); err != nil || r.done == goal {
			return err
		}
	}
	r.choosing = false
	return r.follow(tileSegment{r.engine.tileWorld(s)}, goal)
}

// clearance returns for how many generations no cell can reach the board's
// outermost ring.
func (r *run) clearance(s Space) int64 {
	if r.tree.Empty() {
		return 0
	}
	cells, board, least := r.tree.Bounds(), s.Area().box(), int64(Limit)
	endlessX, endlessY := s.Edges.Endless()
	if !endlessX {
		least = min(cells.Left-board.Left, board.Right-cells.Right)
	}
	if !endlessY {
		least = min(least, cells.Top-board.Top, board.Bottom-cells.Bottom)
	}
	return least - 1
}

// advanceOpen begins with the given algorithm, or for Auto with a new choice,
// unless the engine is set to one. It returns the algorithm to go on with.
func (r *run) advanceOpen(s Space, goal int64, algorithm Algorithm) (next Algorithm, err error) {
	r.choosing = r.engine.Algorithm == Auto
	if !r.choosing {
		algorithm = r.engine.Algorithm
	} else if algorithm == Auto {
		algorithm = firstAlgorithm(r.tree)
		r.chooser.startTiles()
	}
	for {
		if algorithm == Tiles {
			err, next = r.follow(tileSegment{r.engine.tileWorld(s)}, goal), HashLife
		} else {
			err, next = r.follow(hashSegment{r.engine.hashUniverse(), r.done}, goal), Tiles
		}
		if r.choosing && errors.Is(err, ErrMemory) {
			r.choosing = false // the other algorithm may need less, and has the last word
		} else if !errors.Is(err, errSwitch) {
			return algorithm, err
		}
		r.chooser.startTiles()
		algorithm = next
		if r.done == goal {
			return next, nil
		}
	}
}

// ahead returns the generations that the chooser should plan for.
func (r *run) ahead(goal int64) int64 { return goal - r.reached + r.expected }

// follow runs one segment until the goal or an error.
func (r *run) follow(part segment, goal int64) error {
	r.reached = r.done
	if err := r.ctx.Err(); err != nil {
		return err
	}
	err := part.load(r)
	if err != nil {
		return err
	}
	for due := (time.Time{}); ; {
		err = part.step(r, goal)
		if errors.Is(err, errAbandoned) {
			return r.ctx.Err()
		}
		if err == nil && r.reached < goal {
			err = r.poll()
		}
		if err != nil || r.reached == goal {
			break
		}
		if now := time.Now(); due.IsZero() {
			due = now.Add(checkpointEvery)
		} else if now.After(due) {
			if err := r.checkpoint(part); err != nil {
				return err
			}
			due = time.Now().Add(max(checkpointEvery, 20*time.Since(now)))
		}
	}
	if failure := r.checkpoint(part); failure != nil {
		return failure
	}
	return err
}

func (r *run) checkpoint(part segment) error {
	tree, behind, err := part.tree(r)
	if errors.Is(err, errAbandoned) {
		return r.ctx.Err()
	}
	if !(quad.Box{}).Grow(farthest).Covers(tree.Bounds()) {
		return ErrRange
	}
	r.tree, r.done = tree, r.reached-behind
	return err
}

// poll reports progress, and returns the context's error.
func (r *run) poll() error {
	if report := r.engine.Progress; report != nil && time.Since(r.reported) >= progressEvery {
		r.reported = time.Now()
		report(r.reached)
	}
	return r.ctx.Err()
}

// errAbandoned says that await has given up on its work.
var errAbandoned = errors.New("the work was abandoned")

// await does work that cannot be interrupted and, in a vast world, may outlast
// the grace. If it does, it is left to finish on its own with the engine's
// caches, and nothing that it writes may be read.
func (r *run) await(work func()) error {
	finished := make(chan struct{})
	var failure panics.First
	defer failure.Resume()
	go func() {
		defer close(finished)
		defer failure.Catch()
		work()
	}()
	select {
	case <-finished:
		return nil
	case <-r.ctx.Done():
	}
	if r.graceEnd == nil {
		r.graceEnd = time.After(grace)
	}
	select {
	case <-finished:
		return nil
	case <-r.graceEnd:
		r.engine.tiles, r.engine.universe = nil, nil
		return errAbandoned
	}
}
