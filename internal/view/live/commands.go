package live

import (
	"fmt"
	"strings"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/trait"
)

// typeCommand reads a command after a colon, and runs it.
func (v *View) typeCommand() {
	v.stopWork()
	if line, _ := v.readLine(":", v.Complete, v.typed); line != "" {
		v.typed = append(v.typed, line)
		v.command(line)
	}
}

// command runs a line in the shell, and shows what it prints.
func (v *View) command(line string) {
	v.stopWork()
	v.takeOver()
	boards := len(v.Scene().Boards())
	before, viewer, traits := v.World.Now(), v.Viewer, v.Traits(line)
	if !traits.Instant {
		v.message = v.Language.Text("view.working")
		v.paintNow()
	}
	ctx, stop := v.Terminal.Interruptible(v.ctx)
	output, leave := v.Run(ctx, line)
	stop()
	if leave {
		v.leave(nil)
	}

	now := v.World.Now()
	if v.Palette != viewer.Palette {
		v.shown = nil
	}
	restarted := traits.Changes == trait.Past && traits.Instant
	if !now.SameStart(before) || len(v.Scene().Boards()) != boards || now.Space.Board != before.Space.Board || v.Cell != viewer.Cell || restarted && v.offScreen() {
		v.frameWorld()
	}
	v.tell(output)
}

// fileCommand asks for a file's name, which needs no quotes here.
func (v *View) fileCommand(label, command string) {
	v.stopWork()
	opening := command + ` "`
	name, _ := v.readLine(label, v.completeAfter(opening), nil)
	if name != "" {
		line := opening + strings.ReplaceAll(name, `"`, "") + `"`
		v.playing = v.playing && v.Traits(line).Changes != trait.Pattern
		v.command(line)
	}
}

// completeAfter completes the rest of a command whose opening the user does not see.
func (v *View) completeAfter(opening string) completer {
	return func(head string) (string, []string) {
		completed, choices := v.Complete(opening + head)
		return strings.TrimSuffix(strings.TrimPrefix(completed, opening), `" `), choices
	}
}

type setting struct{ name, meaning, value string }

func (v *View) settingValues() []setting {
	space := v.World.Now().Space
	return []setting{
		{"size", v.Language.Text("view.board_size"), fmt.Sprintf("%dx%d", space.Board.Width(), space.Board.Height())},
		{"cell", v.Language.Text("view.cell_size"), v.Cell.String()},
		{"delay", v.Language.Text("view.delay"), v.Delay.String()},
		{"edges", v.Language.Text("view.edges"), space.Edges.String()},
		{"rule", v.Language.Text("view.rule"), space.Rule.String()},
	}
}

// settings shows the menu of settings until it is closed.
func (v *View) settings() {
	v.stopWork()
	defer func() { v.panel = nil }()
	for selected := 0; ; {
		settings := v.settingValues()
		v.panel = v.settingsPanel(settings, selected)
		key := v.nextPress()
		v.message = ""
		switch code := key.Code; {
		case code == term.Up:
			selected = (selected + len(settings) - 1) % len(settings)
		case code == term.Down || code == term.Tab:
			selected = (selected + 1) % len(settings)
		case code >= '1' && int(code-'1') < len(settings):
			selected = int(code - '1')
			v.panel = v.settingsPanel(settings, selected)
			v.change(settings[selected])
		case code == term.Enter:
			v.change(settings[selected])
		case code == term.Escape || code == term.CtrlC || code == term.Closed || code == 'q' || code == 'e':
			return
		}
	}
}

func (v *View) settingsPanel(settings []setting, selected int) []string {
	rows := make([][]string, len(settings))
	for i, s := range settings {
		rows[i] = []string{fmt.Sprintf("  %d", i+1), s.meaning, s.value}
	}
	rows[selected][0] = ">" + rows[selected][0][1:]
	return append(append([]string{v.Language.Text("view.settings"), ""}, text.Table(rows)...), "", v.Language.Text("view.settings_keys"))
}

func (v *View) change(s setting) {
	opening := "set " + s.name + " "
	if value, _ := v.readLine(v.Language.Text("view.new_value", "setting", s.meaning, "value", s.value)+" ", v.completeAfter(opening), nil); value != "" {
		v.command(opening + value)
	}
}
