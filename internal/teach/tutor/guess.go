package tutor

import (
	"fmt"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/world"
	"life/shell"
)

// Reveal scores the guess, and goes to the true next generation.
func (t *Tutor) Reveal(c *shell.Call) error {
	from, guess := t.Guess(), *t.Now()
	if err := t.Workspace.Reveal(c.Context); err != nil {
		return err
	}
	next := t.Now()

	most := 1000
	if _, rows := t.Terminal.Size(); t.Terminal.Attached() {
		most = max(rows/2, 8)
	}
	var lines []string
	for _, sentence := range score(from, guess.Cells, next.Cells, most) {
		lines = append(lines, t.Prose(sentence)...)
	}
	if t.Viewer.Pictures {
		scene := render.Scene{State: next}
		if !guess.Cells.Equal(next.Cells) {
			guess.Generation, guess.Truth = next.Generation, &next.Cells
			scene = render.Scene{State: &guess, Key: "your guess: XX should be dead, ?? should be alive"}
		}
		t.Show(c.Out, scene, guess.Frame().Union(next.Frame()), t.PromptRows+min(len(lines), most/2+2))
		t.SetShown(next)
	}
	printLines(c.Out, lines)
	return nil
}

// score compares a guess with the true generation after from. It returns the
// score and then a sentence for each miss, or for the first so many.
func score(from *world.State, guess, truth engine.Grid, most int) []string {
	// Cells that are dead in all three are too easy to count.
	counted, wrong := from.Cells.Union(guess).Union(truth), guess.Xor(truth)
	all, misses := counted.Population(), wrong.Population()
	if wrong.Empty() {
		return []string{fmt.Sprintf("All right: %v of %[1]v cells.", all)}
	}
	lines := []string{fmt.Sprintf("%v of %v cells right.", counted.Minus(wrong).Population(), all)}
	for p := range wrong.Cells(engine.Plane()) {
		if len(lines) > most {
			return append(lines, fmt.Sprintf("The other misses, of %v in all, are in the picture.", misses))
		}
		fate := analysis.Explain(from.Cells, from.Space, p)
		lines = append(lines, fmt.Sprintf("%v: it had %s.", fate, text.Count(fate.Neighbours, "live neighbour")))
	}
	return lines
}
