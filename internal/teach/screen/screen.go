// Package screen is where a person meets the player: it paints pages, as slides on
// a terminal or else as plain text, and turns keys and lines into events.
package screen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"life/internal/system/term"
	"life/internal/teach/player"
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

	out   io.Writer
	stale bool // the slide has changed since it was painted
}

// Play drives the player to its end. It returns shell.ErrQuit if the reader left, and
// the script's first error, after which a transcript stops and slides go on.
func (s *Screen) Play(ctx context.Context, out io.Writer) (fault error) {
	s.out = out
	defer s.Close()
	s.scrollAway()
	for event := player.Event(player.Proceed); ; {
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
	page, err := s.Send(ctx, event)
	Print(w, s.Workspace, s.Console.Terminal, page.Output...)
	s.stale = s.stale || page.Changed
	return page, err
}

// await returns the event that a page waits for.
func (s *Screen) await(ctx context.Context, page player.Page) (player.Event, error) {
	repainted := s.stale && s.Keys != nil
	if s.stale = false; repainted {
		s.paint(page)
	}
	switch {
	case page.Waits == player.Nothing:
		return player.Proceed, nil
	case page.Waits == player.Moment || page.Waits == player.Frame:
		return s.hold(ctx, page), nil
	case page.Waits == player.Turn && s.Keys == nil:
		return player.Next, s.Pause()
	case page.Waits == player.Turn:
		return s.awaitKey(ctx, page, repainted)
	}
	return s.prompt(ctx, page)
}

// hold shows a page for its time, or until a key comes. An animation uses that key up, so that it turns no page.
func (s *Screen) hold(ctx context.Context, page player.Page) player.Event {
	select {
	case <-time.After(page.Hold):
	case <-ctx.Done():
	case <-s.Keys.Ready():
		if page.Waits == player.Frame {
			if _, pressed := s.Keys.Poll(); pressed {
				return player.Hurry
			}
		}
	}
	return player.Proceed
}

func (s *Screen) awaitKey(ctx context.Context, page player.Page, repainted bool) (player.Event, error) {
	defer s.Keys.Hold()()
	if !repainted {
		fmt.Fprint(s.out, Style(s.Workspace, s.Console.Terminal).Aside(page.Help))
	}
	defer fmt.Fprint(s.out, eraseLine)
	for {
		switch s.Keys.Next(ctx).Code {
		case term.Enter, ' ', term.Right, term.Down, term.PageDown:
			return player.Next, nil
		case term.Left, term.Up, term.PageUp, term.Backspace:
			return player.Back, nil
		case 'r':
			return player.Replay, nil
		case ':':
			return player.OpenPrompt, nil
		case 'q', term.CtrlD, term.Closed:
			return nil, cmp.Or(ctx.Err(), shell.ErrQuit)
		case term.CtrlC:
			return nil, context.Canceled
		case term.Resized, term.Resumed, term.CtrlL:
			if repainted {
				s.paint(page)
			}
		}
	}
}
