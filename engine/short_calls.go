package engine

import (
	"errors"

	"life/engine/internal/quad"
)

// shortCalls chooses the algorithm for a series in which every call is short, as
// when a pattern is plotted generation by generation.
//
// Tiles then cost as much as the pattern is large, since each result is written
// out whole, and so a growing pattern takes quadratic time. Once HashLife has seen
// the phases of a regular pattern, it computes and writes only the few squares
// that are new. It is tried whenever a small part of the work so far can pay for
// a trial twice as long as the last. The unit of work is one tile in one call,
// or one square that HashLife computes or writes.
type shortCalls struct {
	tree    quad.Tree // the last result
	hashing bool
	spent   float64 // since the last trial
	credit  float64 // what the last trial might lose
	debt    float64

	// As of the last call with tiles. HashLife must beat what they would cost now.
	tilesPerCell float64
}

const (
	// leastTrial is how many calls' work a trial must be able to lose.
	leastTrial = 128
	// trialShare is the part of the work that may go into trials that fail.
	trialShare = 1.0 / 16
	// mostGarbage is how far the tables may grow before they begin anew. Nearly all
	// that a short step adds to them is never needed again, and only slows look-ups.
	mostGarbage = 32 << 20
	// manyTiles is the least that HashLife can undercut.
	manyTiles = 32
)

// advanceShort is advanceSeries for a short call, while the algorithm is Auto.
func (r *run) advanceShort(s Space, goal int64) error {
	e := r.engine
	c := e.shortCalls
	e.shortCalls = shortCalls{}
	if c.tree != r.tree {
		c = shortCalls{}
	}
	var err error
	if c.hashing {
		if e.universe != nil && e.universe.Bytes() > mostGarbage {
			e.dropUniverse()
		}
		universe := e.hashUniverse()
		before := universe.Work()
		r.choosing = false
		err = r.follow(hashSegment{universe, r.done}, goal)
		if errors.Is(err, ErrMemory) {
			return r.advanceSeries(s, goal) // tiles may need less
		}
		if err == nil {
			c.afterHashLife(universe.Work()-before, r.tree)
		}
	} else {
		err = r.advanceSeries(s, goal)
		if err == nil && e.tiles != nil {
			c.afterTiles(e.tiles.Size(), r.tree)
		}
	}
	if err == nil {
		c.tree = r.tree
		e.shortCalls = c
	}
	return err
}

func (c *shortCalls) afterTiles(tiles int64, result quad.Tree) {
	work := float64(tiles)
	c.spent += work
	credit := c.spent * trialShare
	if tiles >= manyTiles && credit >= max(leastTrial*work, 2*c.credit) && !result.Empty() {
		*c = shortCalls{hashing: true, credit: credit, tilesPerCell: work / result.RoughPopulation()}
	}
}

func (c *shortCalls) afterHashLife(squares int64, result quad.Tree) {
	c.debt = max(0, c.debt+float64(squares)-c.tilesPerCell*result.RoughPopulation())
	c.hashing = c.debt < c.credit
}
