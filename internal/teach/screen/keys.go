package screen

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/teach/player"
	"life/internal/words"
	"life/shell"
)

// A slideKey is a row of the table from which the keys that turn pages are carried out,
// offered on the last row, and listed by "help present" and in docs/teaching.md.
type slideKey struct {
	codes    []rune // the first is the one that is offered
	unlisted []rune
	event    player.Event // nil leaves the lesson
	does     string       // its line in the help, which is translated with that
	// What follows the key on the last row: of a page, of the last page, and of one that is too tall.
	hint, onLast, onTall words.Sentence
}

// scrollDown and scrollUp read on in what is too tall for the screen, and otherwise turn the page.
const scrollDown, scrollUp = term.Down, term.Up

func slideKeys() []slideKey {
	var none words.Sentence
	next, back := words.Of("slide.next"), words.Of("slide.back")
	replay, prompt, leave := words.Of("slide.replay"), words.Of("slide.prompt"), words.Of("slide.leave")
	return []slideKey{
		{[]rune{scrollDown}, nil, player.Next, "", none, none, words.Of("slide.rest")},
		{[]rune{term.Enter, ' ', term.Right, term.PageDown}, nil, player.Next, "go on", next, words.Of("slide.finish"), next},
		{[]rune{term.Left, term.PageUp}, []rune{scrollUp, term.Backspace}, player.Back, "go back, to the world as it was", back, back, back},
		{[]rune{'r'}, nil, player.Replay, "play the page again", replay, replay, none},
		{[]rune{':'}, nil, player.OpenPrompt, `open the prompt, until "continue"`, prompt, prompt, none},
		{[]rune{'q'}, []rune{term.CtrlD, term.Closed}, nil, "leave", leave, none, leave},
	}
}

func keyName(code rune) string {
	names := map[rune]string{
		term.Enter: "Enter", ' ': "space", term.Left: "Left", term.Right: "Right", term.Down: "Down", term.PageUp: "PageUp", term.PageDown: "PageDown",
	}
	return cmp.Or(names[code], string(code))
}

// KeyHelp lists the keys that turn pages, in English and indented.
func KeyHelp() string {
	var rows [][]string
	for _, key := range slideKeys() {
		var names []string
		for _, code := range key.codes {
			names = append(names, keyName(code))
		}
		if key.does != "" {
			rows = append(rows, []string{"  " + strings.Join(names, ", ") + " ", key.does})
		}
	}
	return strings.Join(text.Table(rows), "\n")
}

// KeyHints returns the last row of a page that waits to be turned.
func KeyHints(l words.Language, last, tall bool) string {
	var hints []string
	for _, key := range slideKeys() {
		hint := key.hint
		if tall {
			hint = key.onTall
		} else if last {
			hint = key.onLast
		}
		if hint.ID != "" {
			hints = append(hints, l.Key(keyName(key.codes[0]))+" "+l.Say(hint))
		}
	}
	return strings.Join(hints, "   ")
}

// awaitKey returns the event of the first key that has one.
func (s *Screen) awaitKey(ctx context.Context) (player.Event, error) {
	defer s.Keys.Hold()()
	for {
		s.paint(s.ticked(), keysOnly)
		key := s.Keys.Next(ctx)
		if step := map[rune]int{scrollDown: 1, scrollUp: -1}[key.Code]; step != 0 && s.hiddenRows+s.outputLength > 0 {
			s.scroll = max(s.scroll+step, 0)
			continue
		}
		if s.readsOutput(key) {
			continue
		}
		for _, row := range slideKeys() {
			switch {
			case !slices.Contains(row.codes, key.Code) && !slices.Contains(row.unlisted, key.Code):
			case row.event == nil:
				return nil, cmp.Or(ctx.Err(), shell.ErrQuit)
			default:
				return row.event, nil
			}
		}
		switch key.Code {
		case term.CtrlC:
			return nil, context.Canceled
		case term.Resumed, term.CtrlL:
			s.Invalidate()
		}
	}
}
