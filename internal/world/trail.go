package world

import "context"

// longestTrail is how many generations at the end of one step add to the trail.
// Each must be computed on its own, which a step of billions cannot wait for.
const longestTrail = 1000

// evolveWithTrail is evolve that adds the generations on the way to State.Trail.
func (w *World) evolveWithTrail(ctx context.Context, from *State, goal int64, progress Progress) (*State, error) {
	total := goal - from.Generation
	var leaping Progress
	if progress != nil {
		leaping = func(done, _ int64) { progress(done, total) }
	}
	now, err := w.evolve(ctx, from, max(goal-longestTrail, from.Generation), leaping)
	for trail := from.Trail; err == nil && now.Generation < goal; {
		trail = trail.Union(now.Cells)
		if now, err = w.evolve(ctx, now, now.Generation+1, nil); err == nil {
			now.Trail = trail
		}
		if progress != nil {
			progress(now.Generation-from.Generation, total)
		}
	}
	return now, err
}
