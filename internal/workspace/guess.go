package workspace

import (
	"context"

	"life/internal/words"
	"life/internal/world"
)

// Predict starts a guess at the next generation, as a copy of the world.
func (w *Workspace) Predict() {
	from := *w.Now()
	from.Previous, from.Truth = nil, nil // the last step's births would look like part of the guess
	w.guess = &from
	w.World.Amend(&from)
}

// Guess returns the state whose next generation is being guessed, or nil. A guess
// is about one pattern, so there is none while another is loaded, by whatever command.
func (w *Workspace) Guess() *world.State {
	if w.guess == nil || !w.guess.SameLoad(w.Now()) {
		return nil
	}
	return w.guess
}

// Guessing reports whether the world is a guess that can be revealed.
func (w *Workspace) Guessing() bool {
	return w.Guess() != nil && w.Now().Generation <= w.guess.Generation
}

// DropGuess ends the guess, and leaves the world as it is.
func (w *Workspace) DropGuess() { w.guess = nil }

// Reveal ends the guess, and goes to the true next generation.
func (w *Workspace) Reveal(ctx context.Context) error {
	switch {
	case w.Guess() == nil:
		return words.Of("guess.none")
	case !w.Guessing():
		return words.Of("guess.moved_on", "generation", w.guess.Generation)
	}
	return w.ByTheTrueRule(func() error {
		next, err := w.World.Advance(ctx, w.guess, 1, nil)
		if err == nil {
			w.World.Commit(next)
			w.DropGuess()
		}
		return err
	})
}
