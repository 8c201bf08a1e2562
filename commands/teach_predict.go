package commands

import (
	"errors"
	"fmt"

	"life/internal/lesson"
	"life/internal/render"
	"life/shell"
)

func (s *session) predictCommands() []shell.Command {
	return []shell.Command{{
		Name:    "predict",
		Summary: "Start a guess at the next generation, to be marked by hand",
		Help: `The guess starts as a copy of the world. Toggle the cells that will die or be born, at the prompt
or in edit; the picture goes on showing the old generation beneath. Then reveal.`,
		Examples: []string{"draw; OOO; end; predict; toggle 2,2 4,2 3,1 3,3; reveal"},
		Run: func(*shell.Call) error {
			from := *s.world.Now()
			from.Previous, from.Truth = nil, nil // the last step's births would look like part of the guess
			s.predicted = &from
			s.world.Amend(&from)
			return nil
		},
	}, {
		Name:     "reveal",
		Summary:  "Score the guess, explain each miss, and go to the true next generation",
		Help:     "In a lesson or presentation, a reveal with no cell marked yet first gives the class the prompt.",
		Examples: []string{"load glider; predict; toggle 17 8; reveal"},
		Run:      s.reveal,
	}}
}

// marks returns the overlay of a prediction that is being made, or nil.
func (s *session) marks() render.Overlay {
	if s.predicted == nil || s.world.Now().Generation > s.predicted.Generation {
		return nil
	}
	return lesson.GuessMarks(s.predicted.Cells)
}

func (s *session) reveal(c *shell.Call) error {
	from, guess := s.predicted, *s.world.Now()
	switch {
	case from == nil:
		return errors.New(`there is no guess to score; "predict" starts one`)
	case s.marks() == nil:
		return fmt.Errorf(`the world has moved on from generation %d, where the guess began; "undo" goes back`, from.Generation)
	}
	defer swap(&s.world.Stepper, nil)()
	next, err := s.world.Advance(c.Context, from, 1, nil)
	if err != nil {
		return err
	}
	s.world.Commit(next)
	s.predicted = nil

	most := 1000
	if _, rows := s.terminal.Size(); s.terminal.Attached() {
		most = max(rows/2, 8)
	}
	var lines []string
	for _, sentence := range lesson.Score(from, guess.Cells, next.Cells, most) {
		lines = append(lines, s.prose(sentence)...)
	}
	if s.viewer.Pictures {
		scene := render.Scene{State: next}
		if !guess.Cells.Equal(next.Cells) {
			guess.Generation, guess.Truth = next.Generation, &next.Cells
			scene = render.Scene{State: &guess, Key: "your guess: XX should be dead, ?? should be alive"}
		}
		s.show(c.Out, scene, guess.Frame().Union(next.Frame()), promptRows+min(len(lines), most/2+2))
		s.shown = next
	}
	printLines(c.Out, lines)
	return nil
}
