package explain

import (
	"life/engine"
	"life/internal/analysis"
	"life/internal/words"
	"life/internal/world"
)

// Score compares a guess with the true generation after from. It returns the
// Score and then a sentence for each miss, or for the first so many.
func Score(l words.Language, from *world.State, guess, truth engine.Grid, most int) []string {
	// Cells that are dead in all three are too easy to count.
	counted, wrong := from.Cells.Union(guess).Union(truth), guess.Xor(truth)
	all, misses := counted.Population(), wrong.Population()
	if wrong.Empty() {
		return []string{l.Text("guess.all_right", "all", all)}
	}
	lines := []string{l.Text("guess.score", "right", counted.Minus(wrong).Population(), "all", all)}
	for p := range wrong.Cells(engine.Plane()) {
		if len(lines) > most {
			return append(lines, l.Text("guess.more_misses", "all", misses))
		}
		fate := analysis.Explain(from.Cells, from.Space, p)
		lines = append(lines, l.Text("why.missed", "outcome", Outcome(fate), "count", fate.Neighbours))
	}
	return lines
}
