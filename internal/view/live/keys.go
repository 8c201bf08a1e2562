package live

import (
	"context"
	"slices"
	"strings"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/view/tools"
	"life/internal/words"
)

// A binding is a row of the table from which keys are carried out, and listed by ? and in
// docs/live-view.md. Package tools has the rows for editing, which come first.
type binding struct {
	name  string
	does  words.Sentence // unless the row before speaks for this one too
	codes []rune
	do    func()
}

func (v *View) bindings() []binding {
	var same words.Sentence
	paused := func(line string) func() {
		return func() {
			v.playing = false
			v.command(line)
		}
	}
	return []binding{
		{"p", words.Of("keys.play"), []rune{'p'}, v.togglePlay},
		{"n, space", words.Of("keys.next"), []rune{'n', ' '}, func() { v.stepByHand(1) }},
		{"b", words.Of("keys.back"), []rune{'b'}, func() { v.stepByHand(-1) }},
		{"r", words.Of("keys.reset"), []rune{'r'}, paused("reset")},
		{"u, U", words.Of("keys.undo"), []rune{'u'}, paused("undo")},
		{"", same, []rune{'U'}, paused("redo")},
		{"o, s", words.Of("keys.files"), []rune{'o'}, func() { v.fileCommand(v.Language.Text("view.open")+" ", "load") }},
		{"", same, []rune{'s'}, func() { v.fileCommand(v.Language.Text("view.save")+" ", "save") }},
		{"e", words.Of("keys.settings"), []rune{'e'}, v.settings},
		{"+ -, wheel", words.Of("keys.zoom"), []rune{'+', '='}, func() { v.zoomAtCursor(-1) }},
		{"", same, []rune{'-', '_'}, func() { v.zoomAtCursor(1) }},
		{"[ ]", words.Of("keys.speed"), []rune{'['}, v.slower},
		{"", same, []rune{']'}, v.faster},
		{"f", words.Of("keys.follow"), []rune{'f'}, v.toggleFollowing},
		{"c, t", words.Of("keys.counts"), []rune{'c'}, v.toggleCounts},
		{"", same, []rune{'t'}, v.toggleTrails},
		{": ?", words.Of("keys.command"), []rune{':'}, v.typeCommand},
		{"", same, []rune{'?'}, func() { v.tell(strings.Join(text.Table(v.help(v.tools.Busy())), "\n")) }},
		{"q, Esc", words.Of("keys.quit"), []rune{'q', term.Escape}, func() { v.leave(nil) }},
		{"", same, []rune{term.CtrlC}, func() { v.leave(context.Canceled) }},
	}
}

// help returns the name and the meaning of each key, with something in hand or without.
func (v *View) help(inHand bool) (rows [][]string) {
	for _, b := range v.bindings() {
		if b.does.ID != "" && !inHand {
			rows = append(rows, []string{v.Language.Key(b.name), v.Language.Say(b.does)})
		}
	}
	return append(rows, tools.Help(v.Language, inHand)...)
}

func (v *View) handle(key term.Key) {
	if isPress(key) {
		v.message = ""
	}
	defer v.tellOfTools()
	switch code := key.Code; {
	case code == term.Closed:
	case code == term.MousePress || !isPress(key):
		v.mouse(key)
	case v.tools.Takes(code):
		v.toolKey(code)
	case code == term.WheelUp:
		v.zoom(-1, key.X, key.Y)
	case code == term.WheelDown:
		v.zoom(1, key.X, key.Y)
	default:
		v.runBinding(code)
	}
}

func (v *View) runBinding(code rune) {
	for _, b := range v.bindings() {
		if slices.Contains(b.codes, code) {
			b.do()
			return
		}
	}
	v.message = v.Language.Text("tools.no_such_key")
}
