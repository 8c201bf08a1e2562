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
	if page.Waits == player.Prompt {
		s.SetShown(s.Now())
		defer s.scrollAway()
	}
	done := func() bool { return s.Page().Waits != page.Waits || page.Waits == player.Guess && s.Guess() == nil }
	var clicked player.Event
	defer s.watchClicker(&clicked)()

	var err error
	if page.Waits == player.Answer {
		err = s.readAnswers(ctx, done)
	} else {
		err = s.Shell.Interact(ctx, s.Console, promptNames[page.Waits], done)
	}
	switch {
	case clicked != nil:
		return clicked, nil // to the prompt it was the end of the input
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

// watchClicker lets a presenter's clicker end the prompt, until stop is called. Page Down and
// Page Up always count. Keys that are easily pressed by mistake count only as far as they lose
// nothing: the arrows while the world is untouched, Enter and space once the task is solved.
func (s *Screen) watchClicker(clicked *player.Event) (stop func()) {
	if s.Keys == nil {
		return func() {}
	}
	opening, after := s.Now(), s.Console.After
	s.Console.After = func(w io.Writer) {
		*clicked = nil // it has ended only a question that the command asked
		after(w)
	}
	s.Console.Shortcut = func(key string) bool {
		solved := s.Attempt() != nil && s.Attempt().Done
		switch harmless := solved || s.Now() == opening; {
		case key == "PageDown", key == "Right" && harmless, (key == "Enter" || key == "Space") && solved:
			*clicked = player.Next
		case key == "PageUp", key == "Left" && harmless:
			*clicked = player.Back
		default:
			*clicked = nil
		}
		return *clicked != nil
	}
	return func() { s.Console.Shortcut, s.Console.After = nil, after }
}
