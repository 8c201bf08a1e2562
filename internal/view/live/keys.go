package live

import (
	"context"
	"strings"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/view/tools"
)

// requests returns what the view does for its keys, which are in the table of package tools.
func (v *View) requests() map[tools.Request]func() {
	paused := func(line string) func() {
		return func() {
			v.playing = false
			v.command(line)
		}
	}
	return map[tools.Request]func(){
		tools.Play:        v.togglePlay,
		tools.Next:        func() { v.stepByHand(1) },
		tools.Back:        func() { v.stepByHand(-1) },
		tools.Reset:       paused("reset"),
		tools.Undo:        paused("undo"),
		tools.Redo:        paused("redo"),
		tools.Open:        func() { v.fileCommand(v.Language.Text("view.open")+" ", "load") },
		tools.Save:        func() { v.fileCommand(v.Language.Text("view.save")+" ", "save") },
		tools.Settings:    v.settings,
		tools.ZoomIn:      func() { v.zoomAtCursor(-1) },
		tools.ZoomOut:     func() { v.zoomAtCursor(1) },
		tools.Slower:      v.slower,
		tools.Faster:      v.faster,
		tools.Follow:      v.toggleFollowing,
		tools.Counts:      v.toggleCounts,
		tools.Trails:      v.toggleTrails,
		tools.TypeCommand: v.typeCommand,
		tools.ListKeys:    func() { v.tell(strings.Join(text.Table(v.tools.Help()), "\n")) },
		tools.Leave:       func() { v.leave(nil) },
		tools.Interrupt:   func() { v.leave(context.Canceled) },
	}
}

// hints returns the keys for the status line, in three ranks.
func (v *View) hints() (always, main, further []string) {
	for _, hint := range v.tools.Hints() {
		if hint.Request == tools.Play && v.playing {
			hint.Label = v.Language.Text("button.pause")
		}
		switch hint.Request {
		case tools.ListKeys:
			always = append(always, hint.String())
		case tools.Play, tools.Leave:
			main = append(main, hint.String())
		default:
			further = append(further, hint.String())
		}
	}
	return always, main, further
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
	case !v.tools.ScreenKey(code):
		v.message = v.Language.Text("tools.no_such_key")
	}
}
