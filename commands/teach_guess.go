package commands

import (
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

func (s *session) predictCommands() []shell.Command {
	return []shell.Command{{
		Name:    "predict",
		Summary: "Start a guess at the next generation, to be marked by hand",
		Traits:  trait.Traits{Changes: trait.StartsGuess, Slide: trait.Typed},
		Help: `The guess starts as a copy of the world. Toggle the cells that will die or be born, at the prompt
or in edit; the picture goes on showing the old generation beneath. Then reveal.`,
		Examples: []string{"draw; OOO; end; predict; toggle 2,2 4,2 3,1 3,3; reveal"},
		Run: func(*shell.Call) error {
			s.Predict()
			return nil
		},
	}, {
		Name:     "reveal",
		Summary:  "Score the guess, explain each miss, and go to the true next generation",
		Traits:   trait.Traits{Changes: trait.EndsGuess, Slide: trait.Typed},
		Help:     "In a lesson or presentation, a reveal with no cell marked yet first gives the class the prompt.",
		Examples: []string{"load glider; predict; toggle 17 8; reveal"},
		Run:      s.reveal,
	}}
}

func (s *session) reveal(c *shell.Call) error {
	from, guess := s.Guess(), *s.Now()
	if err := s.Reveal(c.Context); err != nil {
		return err
	}
	next, most := s.Now(), 1000
	if _, rows := s.terminal.Size(); s.terminal.Attached() {
		most = max(rows/2, 8)
	}
	onPage := s.screen.Fixed() && s.view == nil
	if onPage || s.pupil != nil {
		most = 3 // beside the picture, which shows them all
	}
	var lines []string
	sentences := explain.Score(s.Language, from, guess.Cells, next.Cells, most)
	for _, sentence := range sentences {
		lines = append(lines, s.style().Prose(sentence)...)
	}
	if s.Pictures {
		scene := render.Scene{State: next}
		if !guess.Cells.Equal(next.Cells) {
			guess.Generation, guess.Truth = next.Generation, &next.Cells
			scene = render.Scene{State: &guess, Alike: true, Key: []render.KeyEntry{render.AliveMark.Means(words.Of("key.guessed"))}}
		}
		frame := s.SceneOf(&guess).Frame().Union(s.SceneOf(next).Frame())
		columns, rows := s.terminal.Size()
		switch {
		case onPage:
			s.screen.ShowInstead(scene, frame)
		case s.terminal.Attached() && render.LeavesRoomBeside(frame, columns):
			lines = s.ShowBeside(scene, frame, sentences, columns, rows-promptRows)
		default:
			s.show(c.Out, scene, frame, promptRows+min(len(lines), most/2+2))
		}
		s.SetShown(next)
	}
	printLines(c.Out, lines)
	return nil
}
