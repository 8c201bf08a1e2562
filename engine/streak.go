package engine

import "life/engine/internal/quad"

// A streak is a series of calls on the open plane, each given the last one's
// result, as when a pattern is played or plotted. No single call may be long
// enough to repay HashLife, so the referee treats them as one run, and expects
// it to go on for as long again as it has lasted.
type streak struct {
	tree        quad.Tree // the last result
	generations int64
	algorithm   Algorithm // to go on with; Auto if there is no streak
	referee     referee
	shortCalls  int // in a row
}

const (
	// A call of fewer generations than shortCall gains nothing from HashLife, but
	// a few of them between longer ones are no reason to leave it.
	shortCall      = 16
	mostShortCalls = 4
	// fewTiles cost so little a call that nothing is worth trying.
	fewTiles = 16
)

// advanceStreak is advanceOpen for a whole call.
func (r *run) advanceStreak(s Space, goal int64) error {
	e, n := r.engine, goal-r.done
	past := e.streak
	e.streak = streak{}
	if past.shortCalls++; n >= shortCall {
		past.shortCalls = 0
	}
	small := past.algorithm == Tiles && (e.tiles == nil || e.tiles.Size() < fewTiles)
	if past.tree != r.tree || past.shortCalls > mostShortCalls || small {
		past = streak{}
	}
	if r.referee = past.referee; n >= shortCall {
		r.expected = past.generations
	}
	next, err := r.advanceOpen(s, goal, past.algorithm)
	if err == nil {
		e.streak = streak{r.tree, min(past.generations+n, Limit/2), next, r.referee, past.shortCalls}
	}
	return err
}
