package engine

import "life/engine/internal/quad"

// A series is several calls on the open plane, each given the last one's
// result, as when a pattern is played or plotted. No single call may be long
// enough to repay HashLife, so the chooser treats them as one run, and expects
// it to go on for as long again as it has lasted.
type series struct {
	tree        quad.Tree // the last result
	generations int64
	algorithm   Algorithm // to go on with; Auto if there is no series
	chooser     chooser
	shortCalls  int // in a row
}

const (
	// A call of fewer generations than shortCall gains from HashLife only as
	// shortCalls says, but a few of them between longer ones are no reason to leave it.
	shortCall      = 16
	mostShortCalls = 4
	// fewTiles cost so little a call that nothing is worth trying.
	fewTiles = 16
)

// advanceSeries is advanceOpen for a whole call.
func (r *run) advanceSeries(s Space, goal int64) error {
	e, n := r.engine, goal-r.done
	past := e.series
	e.series = series{}
	past.shortCalls++
	if n >= shortCall {
		past.shortCalls = 0
	}
	small := past.algorithm == Tiles && (e.tiles == nil || e.tiles.Size() < fewTiles)
	if past.tree != r.tree || past.shortCalls > mostShortCalls || small {
		past = series{}
	}
	r.chooser = past.chooser
	if n >= shortCall {
		r.expected = past.generations
	}
	next, err := r.advanceOpen(s, goal, past.algorithm)
	if err == nil {
		e.series = series{r.tree, min(past.generations+n, Limit/2), next, r.chooser, past.shortCalls}
	}
	return err
}
