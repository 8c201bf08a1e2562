package lesson

import (
	"fmt"

	"life/engine"
	"life/internal/analysis"
	"life/internal/render"
	"life/internal/text"
	"life/internal/world"
)

// GuessKey explains GuessMarks.
const GuessKey = "your guess: [] survives, () is born, xx dies"

// GuessMarks draws a guess at the generation after from, so that from can still
// be read: neighbours are counted there, and never in the half-made guess.
func GuessMarks(from engine.Grid) render.Overlay {
	return func(p engine.Point, alive bool, usual render.Mark) render.Mark {
		switch was := from.Alive(p); {
		case alive && !was:
			return render.BirthMark
		case was && !alive:
			return render.DeathMark
		}
		return usual
	}
}

// Score compares a guess with the true generation after from. It returns the
// score and then a sentence for each miss, or for the first so many.
func Score(from *world.State, guess, truth engine.Grid, most int) []string {
	// Cells that are dead in all three are too easy to count.
	all, wrong := from.Cells.Union(guess).Union(truth).Population(), guess.Xor(truth)
	misses := wrong.Population()
	if wrong.Empty() {
		return []string{fmt.Sprintf("All right: %v of %[1]v cells.", all)}
	}
	lines := []string{fmt.Sprintf("%v of %v cells right.", from.Cells.Union(guess).Union(truth).Minus(wrong).Population(), all)}
	for p := range wrong.Cells(engine.Plane()) {
		if len(lines) > most {
			return append(lines, fmt.Sprintf("The other misses, of %v in all, are in the picture.", misses))
		}
		fate := analysis.Explain(from.Cells, from.Space, p)
		lines = append(lines, fmt.Sprintf("%v: it had %s.", fate, text.Count(fate.Neighbours, "live neighbour")))
	}
	return lines
}
