package screen

import (
	"context"
	"errors"
	"io"

	"life/internal/teach/player"
	"life/shell"
)

var promptNames = map[player.Wait]string{player.Work: "task", player.Answer: "answer", player.Guess: "guess", player.Prompt: "life"}

// prompt reads lines until the page waits for something else. Commands such as check
// reach the player on their own, so this returns only the event that ended the typing.
func (s *Screen) prompt(ctx context.Context, page player.Page) (player.Event, error) {
	if s.Keys == nil {
		defer s.Listen()()
	}
	done := func() bool { return s.Page().Waits != page.Waits || page.Waits == player.Guess && s.Guess() == nil }
	s.opening, s.clicked = s.Now(), nil
	defer func() { s.closeUp = nil }()

	var err error
	if page.Waits == player.Answer {
		err = s.readAnswers(ctx, done)
	} else {
		err = s.Shell.Interact(ctx, s.Console, promptNames[page.Waits], done)
	}
	switch {
	case s.clicked != nil:
		return s.clicked, nil // to the prompt it was the end of the input
	case err != nil || done():
		return player.Proceed, err
	case s.Console.Piped || page.Waits == player.Prompt && s.Guess() == nil:
		return player.EndOfInput, nil // when a pipe runs dry, the rest is played with nobody answering
	}
	return nil, shell.ErrQuit
}

func (s *Screen) readAnswers(ctx context.Context, done func() bool) error {
	for !done() {
		line, err := s.Shell.Ask(ctx, s.Console, promptNames[player.Answer]+"> ")
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, context.Canceled):
			err = ctx.Err() // Ctrl-C drops only the line
		case err == nil:
			_, err = s.Do(ctx, s.out, player.Typed(line))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
