package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"life/internal/lesson"
	"life/internal/render"
	"life/internal/term"
	"life/internal/world"
	"life/shell"
)

// A stage plays a script a page at a time, for present and for lesson.
//
// The script's commands go through the shell like any others, and come back to
// perform, which shows them. Going back a page restores a bookmark and plays
// that page again, so nothing needs to be undone.
type stage struct {
	*session
	script   *lessonFile
	out      io.Writer
	keys     *term.Keyboard // nil where pages are printed one after the other
	onSolved func(*lesson.Exercise)

	page    int
	slide   lesson.Slide
	picture func(io.Writer) error // in place of the world's, or nil
	drawn   bool                  // the page has a picture even of an empty world

	aside       bool // commands are not the script's own, or not to be shown
	improvising bool
	hurried     bool // the page was gone back to, so it neither animates nor asks
	unseen      bool // the page comes before the first that was asked for
	answered    bool // the page has had its wait

	solved, missed map[string]bool
	fault          error // the first that the show went on after
}

// A bookmark is how a page began.
type bookmark struct {
	world, predicted *world.State
	slide            lesson.Slide
	delay            time.Duration
	cell             render.Scale
}

// These ask for the page before, and for this one again. Like errLeft, they pass through any block.
var (
	errBack  = fmt.Errorf("back: %w", shell.ErrQuit)
	errAgain = fmt.Errorf("again: %w", shell.ErrQuit)
)

// putOnStage plays a script. The stage's page then says how far it came.
func (s *session) putOnStage(c *shell.Call, script *lessonFile, onSolved func(*lesson.Exercise)) (*stage, error) {
	st := &stage{session: s, script: script, out: c.Out, onSolved: onSolved, solved: map[string]bool{}, missed: map[string]bool{}}
	first := int(shell.ArgOr[int64](c, "--from", 1)) - 1
	if first >= len(script.Pages) {
		return st, fmt.Errorf("%s ends at page %d", script.name, len(script.Pages))
	}
	if len(script.Exercises) > 0 {
		defer s.listenToLearner()()
	}
	if st.keys = s.terminal.Keyboard(); s.console.Piped {
		st.keys = nil
	}
	st.slide.Title = cmp.Or(script.Title, script.name)
	defer swap(&s.stage, st)()
	st.freshScreen()
	err := st.play(c, first)
	s.shown, s.predicted = s.world.Now(), nil
	if errors.Is(err, shell.ErrQuit) {
		err = nil
	}
	return st, cmp.Or(err, st.fault)
}

func (st *stage) play(c *shell.Call, first int) error {
	var bookmarks []bookmark
	for st.page < len(st.script.Pages) {
		bookmarks = append(bookmarks[:st.page], st.bookmark())
		st.unseen = st.page < first
		err := st.playPage(c)
		if st.hurried = errors.Is(err, errBack); st.hurried {
			st.page, first = max(st.page-1, 0), 0
		}
		if st.hurried || errors.Is(err, errAgain) {
			st.restore(bookmarks[st.page])
			continue
		}
		if err != nil {
			return err
		}
		st.slide.Turn()
		st.page++
	}
	return nil
}

func (st *stage) bookmark() bookmark {
	return bookmark{st.world.Now(), st.predicted, st.slide, st.delay, st.viewer.Cell}
}

func (st *stage) restore(b bookmark) {
	st.world.Commit(b.world)
	st.predicted, st.slide, st.delay, st.viewer.Cell = b.predicted, b.slide, b.delay, b.cell
}

func (st *stage) playPage(c *shell.Call) error {
	st.picture, st.drawn, st.answered = nil, false, false
	for _, statement := range st.script.Pages[st.page] {
		err := st.shell.Run(c.Context, statement)
		if errors.Is(err, shell.ErrQuit) || errors.Is(err, context.Canceled) || err != nil && st.keys == nil {
			return err
		}
		if err != nil { // in front of a class, the show goes on
			st.slide.Say("*error:* " + err.Error())
			st.answered, st.fault = false, cmp.Or(st.fault, err)
		}
	}
	if st.answered {
		return nil
	}
	return st.await(c, true)
}

// await waits for a key that turns the page. Without repainting, it leaves in
// sight what the learner has just done.
func (st *stage) await(c *shell.Call, repaint bool) error {
	switch {
	case st.unseen:
		return nil
	case st.keys == nil:
		st.printChanges()
		return st.pause(c)
	}
	defer st.keys.Hold()()
	if repaint {
		st.paint(st.keyHelp())
	} else {
		fmt.Fprint(st.out, st.style().Aside(st.keyHelp()))
	}
	defer fmt.Fprint(st.out, eraseLine)
	for {
		switch st.keys.Next(c.Context).Code {
		case term.Enter, ' ', term.Right, term.Down, term.PageDown:
			return nil
		case term.Left, term.Up, term.PageUp, term.Backspace:
			return errBack
		case 'r':
			return errAgain
		case 'q', term.CtrlD, term.Closed:
			return cmp.Or(c.Context.Err(), errLeft)
		case term.CtrlC:
			return context.Canceled
		case ':':
			if err := st.improvise(c); err != nil {
				return err
			}
			st.paint(st.keyHelp())
		case term.Resized, term.Resumed, term.CtrlL:
			if repaint {
				st.paint(st.keyHelp())
			}
		}
	}
}

func (st *stage) keyHelp() string {
	if st.page == len(st.script.Pages)-1 {
		return `Enter finishes, Left goes back, r replays, ":" opens the prompt`
	}
	return `Enter goes on, Left goes back, r replays, ":" opens the prompt, q leaves`
}

// improvise opens the prompt. The slides that follow rely on the script's own
// world, so that comes back afterwards, unless the class was marking a guess.
func (st *stage) improvise(c *shell.Call) error {
	mark := st.bookmark()
	defer swap(&st.attempt, nil)()
	fmt.Fprintln(st.out, eraseLine+st.style().Aside(`Try anything. "continue" goes back to the slide.`))
	err := st.prompt(c, "life", func() bool { return false })
	if mark.predicted == nil {
		mark.cell = st.viewer.Cell // a teacher's choice for the room
		st.restore(mark)
	}
	st.freshScreen()
	return err
}

// prompt lets people type commands until done holds or they type "continue".
func (st *stage) prompt(c *shell.Call, name string, done func() bool) error {
	defer swap(&st.aside, true)()
	defer swap(&st.improvising, true)()
	st.shown = st.world.Now()
	over := func() bool { return !st.improvising || done() }
	err := st.shell.Interact(c.Context, st.console, name, over)
	if err == nil && !over() && st.predicted != nil { // otherwise Ctrl-D only closes the prompt
		return st.endOfInput()
	}
	return err
}

// exercise puts the attempt that has just begun before the learner.
func (st *stage) exercise(c *shell.Call) error {
	a := st.attempt
	st.answered = true
	if st.unseen {
		return nil
	}
	if st.keys == nil {
		st.printExercise(c)
	} else {
		st.slide.Say(a.heading())
		if a.IsTask() {
			st.picture, st.drawn = nil, true
		}
		if st.hurried || st.solved[a.Name] {
			return st.await(c, true)
		}
		st.paint(a.instructions(), "")
	}
	restore := swap(&st.aside, true)
	err := st.work(c)
	restore()
	if st.missed[a.Name] = a.missed; a.solved {
		st.solved[a.Name] = true
		if st.onSolved != nil {
			st.onSolved(a.Exercise)
		}
	}
	if err != nil || st.keys == nil || a.skipped {
		return err
	}
	return st.await(c, false)
}

// guess gives the class the prompt, if the script reveals a guess that nobody has made.
func (st *stage) guess(c *shell.Call) error {
	if st.keys == nil {
		st.printChanges()
		printLines(st.out, st.prose(st.exerciseInHand()))
		defer st.listenToLearner()()
	} else {
		st.paint("Mark what changes with edit or toggle X Y, then reveal. Also: skip quit", "")
	}
	if err := st.prompt(c, "guess", func() bool { return st.predicted == nil }); err != nil {
		return err
	}
	if st.predicted != nil { // skipped
		st.world.Commit(st.predicted)
		st.predicted = nil
		st.answered = true
		return st.step(c, 1)
	}
	if st.answered = true; st.keys == nil {
		return nil
	}
	return st.await(c, false)
}
