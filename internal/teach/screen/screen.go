// Package screen is where a person meets the player: it paints pages, on the whole
// screen of a terminal or else as plain text, and turns keys and lines into events.
package screen

import (
	"cmp"
	"context"
	"errors"
	"io"

	"life/engine"
	"life/internal/system/term"
	"life/internal/teach/player"
	"life/internal/world"
	"life/shell"
)

// A Screen shows one player's pages until the lesson ends or is left.
type Screen struct {
	*player.Player
	Console *shell.Console
	// Keys is nil where pages are printed one after the other.
	Keys *term.Keyboard
	// Pause waits where there are no keys to turn a page.
	Pause func() error
	// Listen has the Console read the learner's lines, wherever they come from, until restore is called.
	Listen func() (restore func())

	// NeedsNoFile reports whether the name of a library pattern is not also that of a file.
	NeedsNoFile func(name string) bool

	out io.Writer

	// The rest is for a Fixed screen.
	number int // of the page that the output is about
	layout layout
	board  area // where the picture was painted
	output output
	ticker ticker
	editor *editor // while the tools are open
	// scroll is how many rows of a long output, or of a page that is too high, have been read past.
	scroll, outputLength, hiddenRows int
	outputOpen                       bool // it lies over the page
	painted                          []string
	paintedFor                       [2]int // columns and rows

	closeUp            *engine.Point // the middle of the part of the board that is shown large, if one is
	opening            *world.State  // when the prompt was opened
	clicked            player.Event  // the key that has ended the prompt
	dragging, painting bool          // whether the mouse draws, and whether it makes cells alive
}

// Play drives the player to its end. It returns shell.ErrQuit if the reader left, and
// the script's first error, after which a transcript stops and slides go on.
func (s *Screen) Play(ctx context.Context, out io.Writer) (fault error) {
	s.out = out
	defer s.Close()
	if s.Fixed() {
		defer s.takeOver()()
	}
	for event := player.Event(player.Proceed); ; {
		if event != player.Proceed && event != player.Hurry {
			s.clearOutput()
		}
		page, err := s.Do(ctx, out, event)
		if page.Fault != nil && (s.Keys == nil || errors.Is(page.Fault, shell.ErrQuit) || errors.Is(page.Fault, context.Canceled)) {
			err = page.Fault
		}
		if err == nil && page.Waits != player.End {
			event, err = s.await(ctx, page)
		}
		if errors.Is(err, shell.ErrQuit) {
			return cmp.Or(fault, err)
		}
		if fault = cmp.Or(err, fault, page.Fault); err != nil || page.Waits == player.End {
			return fault
		}
	}
}

// Do sends the player an event, and prints its output on w.
func (s *Screen) Do(ctx context.Context, w io.Writer, event player.Event) (player.Page, error) {
	before := s.number
	page, err := s.Send(ctx, event)
	if s.number = page.Number; s.Fixed() && !s.InView() {
		if before != 0 && before != page.Number { // what was typed and said belongs to the page that is left
			s.clearOutput()
		}
		s.output.add(page.Output...)
	} else {
		Print(w, s.Workspace, s.Console.Terminal, page.Output...)
	}
	return page, err
}

// await returns the event that a page waits for.
func (s *Screen) await(ctx context.Context, page player.Page) (player.Event, error) {
	if page.Changed && s.Fixed() && page.Waits <= player.Frame {
		s.paint(page, keysOnly)
	}
	switch {
	case page.Waits == player.Nothing:
		return player.Proceed, nil
	case page.Waits == player.Moment || page.Waits == player.Frame:
		return s.hold(ctx, page), nil
	case page.Waits == player.Turn && s.Keys == nil:
		return player.Next, s.Pause()
	case page.Waits == player.Turn:
		return s.awaitKey(ctx)
	}
	return s.prompt(ctx, page)
}

// hold shows a page for its time, or until a key comes. An animation uses that key up, so that it turns no page.
func (s *Screen) hold(ctx context.Context, page player.Page) player.Event {
	switch key, pressed := s.wait(ctx, page.Hold); {
	case pressed && page.Waits == player.Frame:
		return player.Hurry
	case pressed:
		s.Keys.PutBack([]term.Key{key})
	}
	return player.Proceed
}
