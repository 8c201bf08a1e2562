package engine

import (
	"errors"
	"math/bits"

	"life/engine/internal/hashlife"
	"life/engine/internal/quad"
	"life/engine/internal/tiles"
)

// A segment is one algorithm's part in a run.
type segment interface {
	// load takes over r.tree.
	load(r *run) error
	// step adds some generations to r.reached. It returns errSwitch if the
	// chooser ends the segment.
	step(r *run, goal int64) error
	// tree returns the pattern; or, with an error, one that is some generations behind.
	tree(r *run) (t quad.Tree, behind int64, err error)
}

const (
	// sliceVisits is how many tiles one step visits: about a millisecond's worth.
	sliceVisits = 4096
	// Above these sizes, writing out a tree may take a good part of the grace.
	vastTiles  = 8192
	vastTables = 8 << 20
	// firstStep is the length of HashLife's first step.
	firstStep = 32
)

type tileSegment struct{ world *tiles.World }

func (s tileSegment) load(r *run) error { return s.world.Load(r.ctx, r.tree) }

func (s tileSegment) step(r *run, goal int64) error {
	n := goal - r.reached
	if r.choosing {
		n = min(n, r.chooser.untilReview(r.ahead(goal)))
	}
	n, err := s.advance(r, n)
	r.reached += n
	if err == nil && r.choosing && r.ahead(goal) > 0 && r.chooser.leaveTiles(s.world, n, r.ahead(goal)) {
		return errSwitch
	}
	return err
}

func (s tileSegment) advance(r *run, n int64) (int64, error) {
	if s.world.Size() < vastTiles {
		return s.world.Advance(n, sliceVisits)
	}
	var done int64
	var err error
	if abandoned := r.await(func() { done, err = s.world.Advance(n, sliceVisits) }); abandoned != nil {
		return 0, abandoned
	}
	return done, err
}

func (s tileSegment) tree(r *run) (quad.Tree, int64, error) {
	if s.world.Size() >= vastTiles {
		if abandoned := r.await(func() { s.world.Tree() }); abandoned != nil {
			return quad.Tree{}, 0, abandoned
		}
	}
	return s.world.Tree(), 0, nil // the world remembers its tree
}

type hashSegment struct {
	universe *hashlife.Universe
	start    int64 // the generations done before
}

func (s hashSegment) load(r *run) error { return s.universe.Load(r.tree, r.poll) }

// stepLength makes steps that double. That costs little more than one long step,
// and an interruption loses only the last. They are powers of two, which are
// cheapest, and fall on their multiples, so that a round goal needs no odd one.
func (s hashSegment) stepLength(reached int64) int64 {
	longest := max(firstStep, int64(1)<<min(bits.Len64(uint64(reached-s.start)), 62))
	return int64(1) << bits.TrailingZeros64(uint64(reached|longest))
}

func (s hashSegment) step(r *run, goal int64) error {
	before := s.universe.Results()
	n, err := s.universe.Step(min(goal-r.reached, s.stepLength(r.reached)), r.poll)
	r.reached += n
	if err != nil || !r.choosing || r.ahead(goal) == 0 {
		return err
	}
	results := s.universe.Results() - before
	census, err := s.universe.Census(r.poll)
	if err == nil && r.chooser.leaveHashLife(results, census, n, r.ahead(goal)) {
		return errSwitch
	}
	return err
}

func (s hashSegment) tree(r *run) (quad.Tree, int64, error) {
	var t quad.Tree
	var behind int64
	var err error
	write := func() { t, behind, err = s.universe.Tree() }
	if s.universe.Bytes() < vastTables || s.universe.QuickToWrite() {
		write()
	} else if abandoned := r.await(write); abandoned != nil {
		return quad.Tree{}, 0, abandoned
	}
	if errors.Is(err, hashlife.ErrTooLarge) {
		err = ErrRange
	}
	return t, behind, err
}
