package commands

import (
	"io"

	"life/engine"
	"life/internal/library"
	"life/internal/teach/player"
	"life/internal/teach/screen"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/words"
	"life/shell"
)

func (s *session) showCommand() shell.Command {
	return shell.Command{
		Name:    "show",
		Summary: "Draw the world, or one rectangle of it",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Picture, Recorded: true},
		Help: `On a terminal every cell is a square, and a key names the colours. Without colour, [] is a live cell,
() one that has just been born and "." a dead one. A world too large for the screen loses its empty
sides, and is then drawn denser. "set cell" and "set theme" change the look. With no terminal the picture is Plaintext.`,
		Examples: []string{"load glider; show", "show 15 6 8 8", "load glider; show --counts --next"},
		Params:   []shell.Param{{Name: "X Y W H", Type: shownRectType, Optional: true}},
		Options:  append(markOptions(), alikeOption()),
		Run: func(c *shell.Call) error {
			frame := shell.ArgOr(c, "X Y W H", s.SceneOf(s.Now()).Frame())
			if s.Pictures && !c.Has("X Y W H") {
				frame = s.Frame()
			}
			if c.Has("--counts") || c.Has("--next") || c.Has("--ages") {
				return s.showMarked(c, frame)
			}
			scene := s.Scene()
			scene.Alike = c.Has("--alike")
			s.show(c.Out, scene, frame, promptRows)
			return nil
		},
	}
}

// shownRectType tells a newcomer who types "show glider" what to type instead.
var shownRectType = shell.Type{Parse: func(args []string) (any, int, error) {
	value, used, err := rectType.Parse(args)
	if err != nil {
		if entry, found := library.Find(args[0]); found {
			err = words.Of("slip.show_pattern", "name", entry.Name)
		}
	}
	return value, used, err
}}

func alikeOption() shell.Option {
	return shell.Option{Name: "--alike", Summary: "do not set newborn cells apart, so that equal shapes look equal"}
}

// show prints a picture of frame that leaves some rows of the screen free.
func (s *session) show(w io.Writer, scene render.Scene, frame engine.Rect, freeRows int) {
	columns, rows := s.terminal.Size()
	printLines(w, s.Show(scene, frame, columns, rows-freeRows))
	s.SetShown(scene.State)
}

// promptRows are the rows that a picture leaves for the command before it and
// the prompt after it.
const promptRows = screen.PromptRows

// showWorld draws the present, under the task in hand if there is one.
func (s *session) showWorld(w io.Writer) {
	freeRows := promptRows
	if reminder := player.Reminder(s.Workspace, s.screen.Attempt()); reminder != "" && s.terminal.Attached() {
		lines := append([]string{""}, s.style().Prose(s.FillWorld(reminder))...)
		printLines(w, lines)
		freeRows += len(lines)
	}
	s.show(w, s.Scene(), s.Frame(), freeRows)
}

// showChanges is autoshow.
func (s *session) showChanges(w io.Writer) {
	if s.Autoshow && s.terminal.Attached() && s.Shown() != s.Now() {
		s.showWorld(w)
	}
}
