// Package workspace is the one owner of what a session changes: its world, its
// settings, the guess that is being made, and what was last shown.
package workspace

import (
	"time"

	"life/internal/edit"
	"life/internal/variables"
	"life/internal/view/render"
	"life/internal/words"
	"life/internal/world"
)

// Settings are those that are not a part of the world.
type Settings struct {
	Delay         time.Duration // between generations that are played
	render.Viewer               // which has the session's Language
	Theme         string
	Autoshow      bool
	// Tight is set while pictures have a fixed place on a page. See render.Scene.
	Tight bool
}

// DefaultDelay is the pace of a new shell, and of each lesson.
const DefaultDelay = 200 * time.Millisecond

// A Workspace is shared by pointer. Its World changes with Push and Pop, so keep
// the Workspace and not the World.
type Workspace struct {
	World *world.World
	Settings
	// Variables are set with Let. Pop and Restore bring back the earlier ones.
	Variables variables.Set
	// Observer, if set, is told of edits and of steps made with keys. It is how they are recorded.
	Observer func(Action)
	// Edited, if set, is called after each edit. It is how a learner's work is kept.
	Edited func()

	clipboard    *edit.Part
	beforeEdit   *world.State // the last edit
	guess, shown *world.State
	marks        marks
	outer        []pushed
}

type pushed struct {
	world     *world.World
	guess     *world.State
	clipboard *edit.Part
	marks     marks
	variables variables.Set
	// settings are brought back too, unless nil.
	settings *Bookmark
}

// New returns a workspace with an empty world and the default settings.
func New() *Workspace {
	w := &Workspace{World: world.New(), Settings: Settings{Delay: DefaultDelay, Autoshow: true}}
	w.shown = w.Now()
	return w
}

// Now returns the present state of the world.
func (w *Workspace) Now() *world.State { return w.World.Now() }

// Shown returns the state that was last drawn, or nil if it must be drawn again.
func (w *Workspace) Shown() *world.State { return w.shown }

// SetShown notes the state that has been drawn.
func (w *Workspace) SetShown(s *world.State) { w.shown = s }

// Push sets the world and the guess aside, and goes on from a state with no undo history.
func (w *Workspace) Push(from *world.State) {
	w.outer = append(w.outer, pushed{world: w.World, guess: w.guess, clipboard: w.clipboard, marks: w.marks, variables: w.Variables})
	w.World, w.guess = w.World.Fork(from), nil
}

// PushLesson is Push for a whole lesson, which starts from an empty world and may set its own pace, cell size and language.
func (w *Workspace) PushLesson() {
	settings := w.Bookmark()
	w.Push(world.New().Now())
	w.outer[len(w.outer)-1].settings, w.Delay = &settings, DefaultDelay
	w.Variables = w.Variables.Only(variables.Student)
}

// Pop brings back what the last Push set aside.
func (w *Workspace) Pop() {
	last := w.outer[len(w.outer)-1]
	w.outer = w.outer[:len(w.outer)-1]
	last.world.Stepper = w.World.Stepper // the old one has been closed if it was replaced
	w.World, w.guess, w.shown = last.world, last.guess, last.world.Now()
	w.clipboard = last.clipboard
	w.marks, w.Variables = last.marks, last.variables
	if last.settings != nil {
		w.Restore(*last.settings)
	}
}

// A Bookmark is the present, the guess, the marks, the variables, and the settings that belong to a lesson
// rather than to the person: its pace, its trails, its cell size and its language.
type Bookmark struct {
	now, guess *world.State
	marks      marks
	delay      time.Duration
	trails     bool
	Cell       render.Scale
	variables  variables.Set
	language   words.Language
}

// Bookmark returns the workspace as it is.
func (w *Workspace) Bookmark() Bookmark {
	return Bookmark{w.Now(), w.guess, w.marks, w.Delay, w.World.TrackTrails, w.Cell, w.Variables, w.Language}
}

// Restore returns to a bookmark, as one change that undo takes back.
func (w *Workspace) Restore(b Bookmark) {
	w.World.Commit(b.now)
	w.World.TrackTrails = b.trails
	w.guess, w.marks, w.Delay, w.Cell = b.guess, b.marks, b.delay, b.Cell
	w.Variables, w.Language = b.variables, b.language
}

// ByTheTrueRule runs do with any student's stepper set aside.
func (w *Workspace) ByTheTrueRule(do func() error) error {
	current, stepper := w.World, w.World.Stepper
	current.Stepper = nil
	defer func() { current.Stepper = stepper }()
	return do()
}
