package tutor

import (
	"errors"
	"fmt"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/view/render"
	"life/internal/world"
	"life/shell"
)

// Predict starts a guess, as a copy of the world.
func (t *Tutor) Predict(*shell.Call) error {
	from := *t.Now()
	from.Previous, from.Truth = nil, nil // the last step's births would look like part of the guess
	t.Predicted = &from
	t.World().Amend(&from)
	return nil
}

// Marks returns the overlay of a guess that is being made, or nil. The old generation
// can still be read in it: neighbours are counted there, and never in the half-made guess.
func (t *Tutor) Marks() render.Overlay {
	if t.Predicted == nil || t.Now().Generation > t.Predicted.Generation {
		return nil
	}
	from := t.Predicted.Cells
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

// Reveal scores the guess, and goes to the true next generation.
func (t *Tutor) Reveal(c *shell.Call) error {
	from, guess := t.Predicted, *t.Now()
	switch {
	case from == nil:
		return errors.New(`there is no guess to score; "predict" starts one`)
	case t.Marks() == nil:
		return fmt.Errorf(`the world has moved on from generation %d, where the guess began; "undo" goes back`, from.Generation)
	}
	defer t.byTheTrueRule()()
	next, err := t.World().Advance(c.Context, from, 1, nil)
	if err != nil {
		return err
	}
	t.World().Commit(next)
	t.Predicted = nil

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
		*t.Shown = next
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
