package engine

import (
	"math"

	"life/engine/internal/hashlife"
	"life/engine/internal/kernel"
	"life/engine/internal/quad"
	"life/engine/internal/tiles"
)

// A chooser decides between tiles and HashLife during one run on the open plane.
//
// What tiles cost is plain: so many visits a generation. What HashLife costs
// can only be found by trying, for it runs at a loss until it has seen the
// pattern's parts repeat, and in chaos for ever. So tiles begin, and HashLife is
// given a trial if the run is long enough to repay one. It stays for as long as
// its debt, the work it has done beyond what tiles would have, is small beside
// the run. After a failed trial, tiles must do several times the lost work
// before the next.
//
// The chooser counts work and never reads a clock, so a busy machine does not
// sway it. Its unit is one visit to a tile.
type chooser struct {
	spent, lost float64 // all work so far, and the part that failed trials wasted
	debt        float64
	unfinished  float64 // the work so far on a step that has filled the memory

	// Tiles are reviewed at their age of firstReview, and whenever it has doubled.
	age, review int64
	population  int64 // at the last review
}

const (
	// warmUp is about how many generations HashLife needs to get to know a
	// machine made of the usual guns and oscillators.
	warmUp = 2048
	// shortRun is too few generations for any trial.
	shortRun = 256
	// resultWork is the work of one new result in HashLife.
	resultWork = 2
	// tilesPerSquare is how many tiles are awake for each changing square of a
	// census, and loadWork what it takes to load a square into tiles.
	tilesPerSquare = 2.5
	loadWork       = 8

	firstReview = 64
	// burnOut is the age by which a soup has settled.
	burnOut = 1 << 14
)

// firstAlgorithm chooses how a run begins. Tiles would have to spell out every copy
// in a tree that is mostly repetition.
func firstAlgorithm(t quad.Tree) Algorithm {
	const few = 1024
	if t.AtMost(few) { // and so has few leaves, without counting them
		return Tiles
	}
	if leaves, different := t.CountLeaves(); leaves > few+8*float64(different) {
		return HashLife
	}
	return Tiles
}

func (c *chooser) startTiles() { c.age, c.review, c.population = 0, firstReview, math.MaxInt64 }

// untilReview returns how many of the remaining generations tiles may run at once.
func (c *chooser) untilReview(remaining int64) int64 {
	if remaining < shortRun {
		return remaining
	}
	return min(remaining, max(c.review-c.age, 1))
}

// leaveTiles is told that tiles have done some generations, and reports whether
// HashLife should take over.
func (c *chooser) leaveTiles(world *tiles.World, generations, remaining int64) bool {
	c.spent += float64(world.Awake()) * float64(generations) / kernel.Halo
	c.age += generations
	if c.age < c.review || remaining < shortRun {
		return false
	}
	c.review = 2 * min(c.age, Limit/2)
	before := c.population
	c.population = world.Population()
	// A pattern that is still burning out does not repeat yet. For one that grows,
	// a trial is cheap now beside what is to come.
	growing := c.population-before > before/10
	burning := c.age < burnOut && c.population < before-before/10
	return !burning && (growing || remaining >= warmUp) && c.lost <= c.spent/6
}

// leaveHashLife is told that HashLife has computed some results to take a pattern
// some generations on, and reports whether tiles should take over.
func (c *chooser) leaveHashLife(results int64, census hashlife.Census, generations, remaining int64) bool {
	work, tileWork := resultWork*float64(results), tilesPerSquare*(census.Changing+1)/kernel.Halo
	c.spent += work
	c.unfinished += work
	// A step that filled the memory has done no generation. Most of what HashLife
	// had learnt is gone with it, so it will not repay a real debt.
	leave := c.debt > tileWork*warmUp/4
	if generations > 0 {
		loss := c.unfinished - tileWork*float64(generations)
		c.unfinished = 0
		c.debt = max(0, c.debt+loss)
		credit := min(tileWork*float64(remaining)/5, max(tileWork*4*warmUp, c.spent/8))
		overdrawn := c.debt+loss >= credit // the next step would lose at least as much again
		leave = overdrawn && loss*float64(remaining) > loadWork*census.Squares*float64(generations)
	}
	if leave {
		c.lost, c.debt, c.unfinished = c.lost+c.debt+c.unfinished, 0, 0
	}
	return leave
}
