package commands

import (
	"errors"
	"slices"

	"life/engine"
	"life/internal/cli"
	"life/internal/files"
	"life/internal/lesson"
	"life/internal/render"
	"life/internal/world"
	"life/shell"
)

// teaching is the part of a session that lessons use. Each field is nil unless
// what it stands for is going on.
type teaching struct {
	stage   *stage
	attempt *attempt
	// predicted is the world whose next generation is being guessed.
	predicted *world.State
	recorder  *recorder
	// rehearse takes the learner's place at each exercise, when a lesson is verified or marked.
	rehearse func(*shell.Call) error
}

func (s *session) teachCommands() []shell.Command {
	return slices.Concat(s.lessonCommands(), s.presentCommands(), s.exerciseCommands(), s.learnerCommands(), s.predictCommands(),
		[]shell.Command{s.recordCommand(), s.gradeCommand()})
}

// around is called for every command, whoever gave it.
func (s *session) around(c *shell.Call, run func(*shell.Call) error) (err error) {
	if c.Script.BuiltIn && c.Has("PATTERN") {
		// A file called "glider" in the current folder must not change a lesson.
		defer swap(&s.files, files.Access{Safe: true})()
	}
	if s.recorder != nil && s.recorder.world == s.world {
		done := s.recordDeed(c)
		defer func() { done(err) }()
	}
	before := s.world.Now()
	if s.stage != nil && !s.stage.aside {
		err = s.stage.perform(c, run)
	} else {
		err = run(c)
	}
	if err == nil && (c.Name() == "load" || c.Name() == "random") {
		s.predicted = nil
	}
	if refusal := s.keepToTask(c, before); refusal != nil {
		return refusal
	}
	return err
}

// swap sets a variable, and returns the function that sets it back.
func swap[T any](variable *T, value T) (restore func()) {
	old := *variable
	*variable = value
	return func() { *variable = old }
}

// branch goes on from a state in a world with no undo history, until the
// returned function brings back the present one as it was.
func (s *session) branch(from *world.State) (restore func()) {
	outer, predicted := s.world, s.predicted
	s.world, s.predicted = world.New(), nil
	s.world.Engine.Algorithm, s.world.Engine.Memory = outer.Engine.Algorithm, outer.Engine.Memory
	s.world.Stepper, s.world.TrackBirths = outer.Stepper, outer.TrackBirths
	s.world.Amend(from)
	return func() {
		outer.Stepper = s.world.Stepper // the old one has been closed if it was replaced
		s.world, s.predicted, s.shown = outer, predicted, outer.Now()
	}
}

// understudy returns a new session that shows nothing and waits for nobody.
func (s *session) understudy() *session {
	other := newSession(Program{Executable: s.program.Executable}, cli.Options{})
	other.files, other.stdinIsTaken = s.files, true
	other.world.Engine.Memory = s.world.Engine.Memory
	other.rehearse = func(*shell.Call) error { return nil }
	return other
}

// mayStartLesson refuses where a lesson or a presentation would have no room.
func (s *session) mayStartLesson() error {
	switch {
	case s.view != nil:
		return errors.New("this needs the whole screen: leave the live view with q first")
	case s.stage != nil || s.attempt != nil || s.rehearse != nil:
		return errors.New(`a lesson or presentation is already running; "quit" leaves it`)
	}
	return nil
}

func (s *session) style() lesson.Style {
	const widest = 100
	columns, _ := s.terminal.Size()
	return lesson.Style{Columns: max(min(columns-1, widest), 10), Palette: s.viewer.Palette}
}

func (s *session) prose(paragraph string) []string { return s.style().Prose(s.fillIn(paragraph)) }

// reminder returns the exercise in hand for the live view, or "".
func (s *session) reminder() string {
	switch {
	case s.marks() != nil:
		return "Mark what will change: click, or use arrows and Enter. Then q, and reveal."
	case s.attempt != nil && s.attempt.IsTask():
		return lesson.Unstarred(s.attempt.heading()) + " (A click or Enter toggles a cell.)"
	}
	return lesson.Unstarred(s.exerciseInHand())
}

func (s *session) exerciseInHand() string {
	switch {
	case s.marks() != nil:
		return "Toggle the cells that will change in the next generation, then type *reveal*."
	case s.attempt != nil:
		return s.attempt.heading()
	}
	return ""
}

// scene returns the present as it is drawn unasked.
func (s *session) scene() render.Scene {
	scene := render.Scene{State: s.world.Now(), Overlay: s.marks()}
	if scene.Overlay != nil {
		scene.Key = lesson.GuessKey
	}
	return scene
}

// frame returns the rectangle to draw, which keeps its place during a prediction.
func (s *session) frame() engine.Rect {
	if s.marks() != nil {
		return s.predicted.Frame().Union(s.world.Now().Frame())
	}
	return s.world.Now().Frame()
}
