package tools

import (
	"context"
	"slices"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/term"
	"life/internal/words"
)

// A key is a row of the one table from which the keys of the live view and of a lesson's page
// are carried out, offered as buttons and hints, and listed by ? and in docs/live-view.md.
type key struct {
	name string
	// does is its line in the help, unless another row speaks for it.
	does words.Sentence

	codes []rune
	modes mode
	// label, if it has one, follows the key on its button or in the status line.
	label words.Sentence
	do    job
}

// A job is an action, which the tools carry out, or a Request.
type job interface{ job() }

type action func(t *Tools, ctx context.Context)

// A Request is something that a key asks of the screen that the tools are on.
type Request int

// The requests. A screen has the keys of those that it answers.
const (
	Play Request = iota
	Try          // in place of Play, on a screen that brings the cells back afterwards
	Next
	Back
	Reset
	Undo
	Redo
	Open
	Save
	Settings
	ZoomIn
	ZoomOut
	Slower
	Faster
	Follow
	Counts
	Trails
	TypeCommand
	ListKeys
	Leave
	Close // in place of Leave, on a screen that stays
	Interrupt
)

func (action) job()  {}
func (Request) job() {}

func plain(do func(*Tools)) action { return func(t *Tools, _ context.Context) { do(t) } }

func moves(x, y int64) action {
	return func(t *Tools, ctx context.Context) { t.moveCursor(ctx, engine.Point{X: x, Y: y}) }
}

func changes(change edit.Pose) action {
	return func(t *Tools, ctx context.Context) { t.change(ctx, change) }
}

// keys returns the table, in the order of the help, the buttons and the hints.
func keys() []key {
	const inHand = withSelection | carrying
	var none words.Sentence
	return []key{
		{"p", words.Of("keys.play"), []rune{'p'}, onBoard, words.Of("button.play"), Play},
		{"p", words.Of("keys.try"), []rune{'p'}, onBoard, words.Of("button.try"), Try},
		{"n, space", words.Of("keys.next"), []rune{'n', ' '}, drawing | withSelection, words.Of("button.next"), Next},
		{"b", words.Of("keys.back"), []rune{'b'}, drawing | withSelection, words.Of("button.back"), Back},
		{"r", words.Of("keys.reset"), []rune{'r'}, onBoard, words.Of("button.reset"), Reset},
		{"+ -, wheel", words.Of("keys.zoom"), []rune{'+', '='}, onBoard, words.Of("button.zoom"), ZoomIn},
		{"", none, []rune{'-', '_'}, onBoard, words.Of("button.zoom"), ZoomOut},
		{"[ ]", words.Of("keys.speed"), []rune{'['}, onBoard, words.Of("button.speed"), Slower},
		{"", none, []rune{']'}, onBoard, words.Of("button.speed"), Faster},
		{"f", words.Of("keys.follow"), []rune{'f'}, drawing, words.Of("button.fit"), Follow},
		{"c, t", words.Of("keys.counts"), []rune{'c'}, drawing | carrying, none, Counts},
		{"", none, []rune{'t'}, drawing, words.Of("button.trails"), Trails},
		{"u, U", words.Of("keys.undo"), []rune{'u'}, onBoard, words.Of("button.undo"), Undo},
		{"", none, []rune{'U'}, onBoard, none, Redo},
		{"o, s", words.Of("keys.files"), []rune{'o'}, onBoard, words.Of("button.open"), Open},
		{"", none, []rune{'s'}, onBoard, words.Of("button.save"), Save},
		{"e", words.Of("keys.settings"), []rune{'e'}, onBoard, words.Of("button.settings"), Settings},
		{": ?", words.Of("keys.command"), []rune{':'}, onBoard, none, TypeCommand},
		{"", none, []rune{'?'}, onBoard, words.Of("button.keys"), ListKeys},
		{"q, Esc", words.Of("keys.quit"), []rune{'q'}, onBoard, words.Of("button.quit"), Leave},
		{"q, Esc", words.Of("keys.quit"), []rune{'q'}, onBoard, words.Of("button.close"), Close},
		{"", none, []rune{term.Escape}, drawing, none, Leave},
		{"", none, []rune{term.Escape}, drawing, none, Close},
		{"", none, []rune{term.CtrlC}, onBoard | picking, none, Interrupt},

		{"arrows", words.Of("keys.arrows"), []rune{term.Up}, onBoard, none, moves(0, -1)},
		{"", none, []rune{term.Down}, onBoard, none, moves(0, 1)},
		{"", none, []rune{term.Left}, onBoard, none, moves(-1, 0)},
		{"", none, []rune{term.Right}, onBoard, none, moves(1, 0)},
		{"", none, []rune{term.PageUp}, onBoard, none, moves(0, -10)},
		{"", none, []rune{term.PageDown}, onBoard, none, moves(0, 10)},
		{"", none, []rune{term.Home}, onBoard, none, moves(-10, 0)},
		{"", none, []rune{term.End}, onBoard, none, moves(10, 0)},
		{"Enter, click, drag", words.Of("keys.toggle"), []rune{term.Enter}, drawing, none, plain((*Tools).toggle)},
		{"l", words.Of("keys.library"), []rune{'l'}, drawing, words.Of("button.library"), action((*Tools).openPicker)},
		{"v", words.Of("keys.select"), []rune{'v'}, drawing, words.Of("button.select"), plain(func(t *Tools) {
			t.startSelection()
			t.note = words.Of("tools.how_to_select")
		})},
		{"", none, []rune{'v', term.Enter}, selecting, none, plain(func(t *Tools) { t.mode = selected })},
		{"a", words.Of("keys.object"), []rune{'a'}, drawing, none, plain((*Tools).selectObject)},
		{"i", words.Of("keys.paste"), []rune{'i'}, drawing, words.Of("button.paste"), action((*Tools).paste)},

		{"m", words.Of("keys.move"), []rune{'m'}, withSelection, words.Of("button.move"), action((*Tools).lift)},
		{"", none, []rune{term.Enter}, selected, none, action((*Tools).lift)},
		{"c", words.Of("keys.copy"), []rune{'c'}, withSelection, words.Of("button.copy"), action((*Tools).copy)},
		{"x", words.Of("keys.cut"), []rune{'x'}, withSelection, words.Of("button.cut"), plain((*Tools).cut)},
		{"d", words.Of("keys.erase"), []rune{'d', term.Delete, term.Backspace}, withSelection, words.Of("button.erase"),
			plain(func(t *Tools) { t.remove(edit.Erase(t.selection)) })},
		{"k", words.Of("keys.crop"), []rune{'k'}, withSelection, none, plain(func(t *Tools) { t.remove(edit.Crop(t.selection)) })},
		{"a", words.Of("keys.more"), []rune{'a'}, withSelection, words.Of("button.more"), plain((*Tools).widenSelection)},
		{"Enter", words.Of("keys.put_down"), []rune{term.Enter}, carrying, words.Of("button.put_down"), action((*Tools).stampAndDrop)},
		{"space", words.Of("keys.stamp"), []rune{' '}, carrying, none, action(func(t *Tools, ctx context.Context) { t.stamp(ctx) })},
		{"t", words.Of("keys.turn"), []rune{'t'}, inHand, words.Of("button.turn"), changes(edit.Pose{Rotate: 1})},
		{"", none, []rune{'T'}, inHand, none, changes(edit.Pose{Rotate: 3})},
		{"f", words.Of("keys.flip"), []rune{'f'}, inHand, words.Of("button.flip"), changes(edit.Pose{Flip: "x"})},
		{"", none, []rune{'F'}, inHand, none, changes(edit.Pose{Flip: "y"})},
		{"n", words.Of("keys.later"), []rune{'n'}, carrying, words.Of("button.later"), changes(edit.Pose{Phase: 1})},
		{"b", words.Of("keys.earlier"), []rune{'b'}, carrying, words.Of("button.earlier"), changes(edit.Pose{Phase: -1})},
		{"Enter", none, []rune{term.Enter}, picking, words.Of("button.take"), action((*Tools).take)},
		{"Esc", words.Of("keys.drop"), []rune{term.Escape}, inHand | picking, words.Of("button.drop"), plain((*Tools).Drop)},
	}
}

// Takes reports whether the tools have a use for a key just now.
func (t *Tools) Takes(code rune) bool {
	_, own := t.find(code).(action)
	return own || t.Picking() && code != term.CtrlC
}

// Key carries out a key that the tools take.
func (t *Tools) Key(ctx context.Context, code rune) {
	t.CursorShown = true
	if do, own := t.find(code).(action); own {
		do(t, ctx)
	} else if t.Picking() {
		t.pickerKey(ctx, code)
	}
}

// ScreenKey carries out a key that is the Screen's, and reports whether it is one.
func (t *Tools) ScreenKey(code rune) bool {
	request, ok := t.find(code).(Request)
	if ok {
		t.Screen[request]()
	}
	return ok
}

// working returns the rows that work on this screen in a mode.
func (t *Tools) working(in mode) []key {
	return slices.DeleteFunc(keys(), func(k key) bool {
		request, forScreen := k.do.(Request)
		return k.modes&in == 0 || forScreen && t.Screen[request] == nil
	})
}

func (t *Tools) find(code rune) job {
	t.dropStale()
	for _, key := range t.working(t.mode) {
		if slices.Contains(key.codes, code) {
			return key.do
		}
	}
	return nil
}

// Help returns the name and the meaning of each key that works now. With something in hand it leaves out the Screen's.
func (t *Tools) Help() [][]string {
	t.dropStale()
	return t.help(t.mode)
}

func (t *Tools) help(in mode) (rows [][]string) {
	for _, key := range t.working(in) {
		if _, own := key.do.(action); key.does.ID != "" && (own || in == drawing) {
			rows = append(rows, []string{t.w.Language.Key(key.name), t.w.Language.Say(key.does)})
		}
	}
	return rows
}
