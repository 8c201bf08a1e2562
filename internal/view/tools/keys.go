package tools

import (
	"context"
	"slices"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/term"
	"life/internal/words"
)

// A key is a row of the table from which keys are carried out, listed and offered as buttons.
type key struct {
	name string
	// does is its line in the help, unless another row speaks for it.
	does words.Sentence

	codes  []rune
	modes  mode
	button words.Sentence // if it has one
	do     action
}

type action func(t *Tools, ctx context.Context)

func plain(do func(*Tools)) action { return func(t *Tools, _ context.Context) { do(t) } }

func moves(x, y int64) action {
	return func(t *Tools, ctx context.Context) { t.moveCursor(ctx, engine.Point{X: x, Y: y}) }
}

func changes(change edit.Pose) action {
	return func(t *Tools, ctx context.Context) { t.change(ctx, change) }
}

// keys returns the table, in the order of the help and of the buttons.
func keys() []key {
	const inHand = withSelection | carrying
	var none words.Sentence
	return []key{
		{"arrows", words.Of("keys.arrows"), []rune{term.Up}, onBoard, none, moves(0, -1)},
		{"", none, []rune{term.Down}, onBoard, none, moves(0, 1)},
		{"", none, []rune{term.Left}, onBoard, none, moves(-1, 0)},
		{"", none, []rune{term.Right}, onBoard, none, moves(1, 0)},
		{"", none, []rune{term.PageUp}, onBoard, none, moves(0, -10)},
		{"", none, []rune{term.PageDown}, onBoard, none, moves(0, 10)},
		{"", none, []rune{term.Home}, onBoard, none, moves(-10, 0)},
		{"", none, []rune{term.End}, onBoard, none, moves(10, 0)},
		{"Enter, click, drag", words.Of("keys.toggle"), []rune{term.Enter}, drawing, none, plain((*Tools).toggle)},
		{"l", words.Of("keys.library"), []rune{'l'}, drawing, words.Of("button.library"), (*Tools).openPicker},
		{"v", words.Of("keys.select"), []rune{'v'}, drawing, words.Of("button.select"), func(t *Tools, _ context.Context) {
			t.startSelection()
			t.note = words.Of("tools.how_to_select")
		}},
		{"", none, []rune{'v', term.Enter}, selecting, none, func(t *Tools, _ context.Context) { t.mode = selected }},
		{"a", words.Of("keys.object"), []rune{'a'}, drawing, none, plain((*Tools).selectObject)},
		{"i", words.Of("keys.paste"), []rune{'i'}, drawing, words.Of("button.paste"), (*Tools).paste},

		{"m", words.Of("keys.move"), []rune{'m', term.Enter}, withSelection, words.Of("button.move"), (*Tools).lift},
		{"c", words.Of("keys.copy"), []rune{'c'}, withSelection, words.Of("button.copy"), (*Tools).copy},
		{"x", words.Of("keys.cut"), []rune{'x'}, withSelection, words.Of("button.cut"), plain((*Tools).cut)},
		{"d", words.Of("keys.erase"), []rune{'d', term.Delete, term.Backspace}, withSelection, words.Of("button.erase"),
			func(t *Tools, _ context.Context) { t.remove(edit.Erase(t.selection)) }},
		{"k", words.Of("keys.crop"), []rune{'k'}, withSelection, none, func(t *Tools, _ context.Context) { t.remove(edit.Crop(t.selection)) }},
		{"a", words.Of("keys.more"), []rune{'a'}, withSelection, words.Of("button.more"), plain((*Tools).widenSelection)},
		{"Enter", words.Of("keys.put_down"), []rune{term.Enter}, carrying, words.Of("button.put_down"), (*Tools).stampAndDrop},
		{"space", words.Of("keys.stamp"), []rune{' '}, carrying, none, func(t *Tools, ctx context.Context) { t.stamp(ctx) }},
		{"t", words.Of("keys.turn"), []rune{'t'}, inHand, words.Of("button.turn"), changes(edit.Pose{Rotate: 1})},
		{"", none, []rune{'T'}, inHand, none, changes(edit.Pose{Rotate: 3})},
		{"f", words.Of("keys.flip"), []rune{'f'}, inHand, words.Of("button.flip"), changes(edit.Pose{Flip: "x"})},
		{"", none, []rune{'F'}, inHand, none, changes(edit.Pose{Flip: "y"})},
		{"n", words.Of("keys.later"), []rune{'n'}, carrying, words.Of("button.later"), changes(edit.Pose{Phase: 1})},
		{"b", words.Of("keys.earlier"), []rune{'b'}, carrying, words.Of("button.earlier"), changes(edit.Pose{Phase: -1})},
		{"Enter", none, []rune{term.Enter}, picking, words.Of("button.take"), (*Tools).take},
		{"Esc", words.Of("keys.drop"), []rune{term.Escape}, inHand | picking, words.Of("button.drop"), plain((*Tools).Drop)},
	}
}

// Takes reports whether the tools have a use for a key just now.
func (t *Tools) Takes(code rune) bool {
	return t.find(code) != nil || t.Picking() && code != term.CtrlC
}

// Key carries out a key that the tools take.
func (t *Tools) Key(ctx context.Context, code rune) {
	t.CursorShown = true
	if do := t.find(code); do != nil {
		do(t, ctx)
	} else if t.Picking() {
		t.pickerKey(ctx, code)
	}
}

func (t *Tools) find(code rune) action {
	t.dropStale()
	for _, key := range keys() {
		if key.modes&t.mode != 0 && slices.Contains(key.codes, code) {
			return key.do
		}
	}
	return nil
}

// Help returns the name and the meaning of each key, either for a selection or a part in hand, or for neither.
func Help(l words.Language, inHand bool) (rows [][]string) {
	for _, key := range keys() {
		if key.does.ID != "" && inHand == (key.modes&drawing == 0) {
			rows = append(rows, []string{l.Key(key.name), l.Say(key.does)})
		}
	}
	return rows
}
