package engine

import (
	"errors"
	"math/bits"

	"life/engine/internal/hashlife"
	"life/engine/internal/quad"
	"life/engine/internal/tiles"
)

// A leg is one algorithm's part in a run.
type leg interface {
	// load takes over r.tree.
	load(r *run) error
	// step adds some generations to r.reached. It returns errSwitch if the
	// referee ends the leg.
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

type tileLeg struct{ world *tiles.World }

func (l tileLeg) load(r *run) error { return l.world.Load(r.ctx, r.tree) }

func (l tileLeg) step(r *run, goal int64) error {
	n := goal - r.reached
	if r.refereed {
		n = min(n, r.referee.untilReview(r.ahead(goal)))
	}
	n, err := l.advance(r, n)
	r.reached += n
	if err == nil && r.refereed && r.ahead(goal) > 0 && r.referee.leaveTiles(l.world, n, r.ahead(goal)) {
		return errSwitch
	}
	return err
}

func (l tileLeg) advance(r *run, n int64) (int64, error) {
	if l.world.Size() < vastTiles {
		return l.world.Advance(n, sliceVisits)
	}
	var done int64
	var err error
	if abandoned := r.await(func() { done, err = l.world.Advance(n, sliceVisits) }); abandoned != nil {
		return 0, abandoned
	}
	return done, err
}

func (l tileLeg) tree(r *run) (quad.Tree, int64, error) {
	if l.world.Size() >= vastTiles {
		if abandoned := r.await(func() { l.world.Tree() }); abandoned != nil {
			return quad.Tree{}, 0, abandoned
		}
	}
	return l.world.Tree(), 0, nil // the world remembers its tree
}

type hashLeg struct {
	universe *hashlife.Universe
	start    int64 // the generations done before
}

func (l hashLeg) load(r *run) error { return l.universe.Load(r.tree, r.poll) }

// stepLength makes steps that double. That costs little more than one long step,
// and an interruption loses only the last. They are powers of two, which are
// cheapest, and fall on their multiples, so that a round goal needs no odd one.
func (l hashLeg) stepLength(reached int64) int64 {
	longest := max(firstStep, int64(1)<<min(bits.Len64(uint64(reached-l.start)), 62))
	return int64(1) << bits.TrailingZeros64(uint64(reached|longest))
}

func (l hashLeg) step(r *run, goal int64) error {
	before := l.universe.Results()
	n, err := l.universe.Step(min(goal-r.reached, l.stepLength(r.reached)), r.poll)
	if r.reached += n; err != nil || !r.refereed || r.ahead(goal) == 0 {
		return err
	}
	results := l.universe.Results() - before
	census, err := l.universe.Census(r.poll)
	if err == nil && r.referee.leaveHashLife(results, census, n, r.ahead(goal)) {
		return errSwitch
	}
	return err
}

func (l hashLeg) tree(r *run) (quad.Tree, int64, error) {
	var t quad.Tree
	var behind int64
	var err error
	write := func() { t, behind, err = l.universe.Tree() }
	if l.universe.Bytes() < vastTables {
		write()
	} else if abandoned := r.await(write); abandoned != nil {
		return quad.Tree{}, 0, abandoned
	}
	if errors.Is(err, hashlife.ErrTooLarge) {
		err = ErrRange
	}
	return t, behind, err
}
