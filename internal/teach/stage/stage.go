// Package stage plays a script a page at a time, for present and for lesson.
package stage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"life/internal/system/term"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/teach/tutor"
	"life/internal/words"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A Stage plays one script.
//
// The script's commands go through the shell like any others, and the session
// hands them back to Perform, which shows them. Going back a page restores a
// bookmark and plays that page again, so nothing needs to be undone.
type Stage struct {
	*tutor.Tutor
	// Advance returns the world some generations on, and commits nothing.
	Advance func(c *shell.Call, generations int64) (*world.State, error)
	// Pause waits where there are no keys to turn a page.
	Pause func(*shell.Call) error
	// OnSolved, if set, is told of each exercise that is solved.
	OnSolved func(*lesson.Exercise)

	script *lesson.File
	out    io.Writer
	keys   *term.Keyboard // nil where pages are printed one after the other

	page    int
	slide   slide
	picture func(io.Writer) error // in place of the world's, or nil
	drawn   bool                  // the page has a picture even of an empty world

	aside       bool // commands are not the script's own, or not to be shown
	improvising bool
	hurried     bool // the page was gone back to, so it neither animates nor asks
	replayed    bool // the page was asked for again, so it asks even what is solved
	unseen      bool // the page comes before the first that was asked for
	answered    bool // the page has had its wait

	solved, missed map[string]bool
	drafts         map[string]draft
	fault          error // the first that the show went on after
}

// A bookmark is how a page began.
type bookmark struct {
	workspace.Bookmark
	slide slide
}

// These ask for the page before, and for this one again. Like tutor.ErrLeft, they pass through any block.
var (
	errBack  = fmt.Errorf("back: %w", shell.ErrQuit)
	errAgain = fmt.Errorf("again: %w", shell.ErrQuit)
)

// Play plays a script from a page, the first being 1, until it ends or is left.
func (st *Stage) Play(c *shell.Call, script *lesson.File, from int) error {
	if from > len(script.Pages) {
		return fmt.Errorf("there is no page %d; the last is %d", from, len(script.Pages))
	}
	st.script, st.out = script, c.Out
	st.solved, st.missed, st.drafts = map[string]bool{}, map[string]bool{}, map[string]draft{}
	if len(script.Exercises) > 0 {
		defer st.Listen()()
	}
	if st.keys = st.Terminal.Keyboard(); st.Console.Piped {
		st.keys = nil
	}
	st.slide.title = cmp.Or(script.Title, script.Name)
	st.Present = st.exercise
	defer func() { st.Present = nil }()
	st.freshScreen()
	err := st.playPages(c, from-1)
	st.SetShown(st.Now())
	st.DropGuess()
	if errors.Is(err, shell.ErrQuit) {
		err = nil
	}
	return cmp.Or(err, st.fault)
}

// Summary says how far a learner has come, after Play, and what comes next.
func (st *Stage) Summary() string {
	file := st.script
	summary := words.English.Text("lesson.solved", "solved", len(st.solved), "count", len(file.Exercises))
	switch {
	case st.page < len(file.Pages):
		summary += fmt.Sprintf(" To go on from here: lesson %s --from %d", shell.Quote(text.Printable(file.Name)), st.page+1)
	case file.Number > 0 && file.Number < len(lesson.Course()):
		summary += fmt.Sprintf(" Next comes lesson %d.", file.Number+1)
	}
	return summary
}

// Verdict fails if, with no terminal, a wrong answer was left standing.
func (st *Stage) Verdict() error {
	for _, e := range st.script.Exercises {
		if st.keys == nil && st.missed[e.Name] && !st.solved[e.Name] {
			return shell.Failf("%s was got wrong, and not put right", text.Quote(e.Name))
		}
	}
	return nil
}

// stepAside keeps commands off the slide until the returned function is called.
func (st *Stage) stepAside() (restore func()) {
	was := st.aside
	st.aside = true
	return func() { st.aside = was }
}

func (st *Stage) playPages(c *shell.Call, first int) error {
	var bookmarks []bookmark
	for st.page < len(st.script.Pages) {
		bookmarks = append(bookmarks[:st.page], st.bookmark())
		st.unseen = st.page < first
		err := st.playPage(c)
		st.hurried, st.replayed = errors.Is(err, errBack), errors.Is(err, errAgain)
		if st.hurried {
			st.page, first = max(st.page-1, 0), 0
		}
		if st.hurried || st.replayed {
			st.restore(bookmarks[st.page])
			continue
		}
		if err != nil {
			return err
		}
		st.slide.turn()
		st.page++
	}
	return nil
}

func (st *Stage) bookmark() bookmark {
	return bookmark{st.Bookmark(), st.slide}
}

func (st *Stage) restore(b bookmark) {
	st.Restore(b.Bookmark)
	st.slide = b.slide
}

func (st *Stage) playPage(c *shell.Call) error {
	st.picture, st.drawn, st.answered = nil, false, false
	for _, statement := range st.script.Pages[st.page] {
		err := st.Shell.Run(c.Context, statement)
		if errors.Is(err, shell.ErrQuit) || errors.Is(err, context.Canceled) || err != nil && st.keys == nil {
			return err
		}
		if err != nil { // in front of a class, the show goes on
			st.slide.say("*error:* " + err.Error())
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
func (st *Stage) await(c *shell.Call, repaint bool) error {
	switch {
	case st.unseen:
		return nil
	case st.keys == nil:
		st.printChanges()
		return st.Pause(c)
	}
	defer st.keys.Hold()()
	if repaint {
		st.paint(st.keyHelp())
	} else {
		fmt.Fprint(st.out, st.Style().Aside(st.keyHelp()))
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
			return cmp.Or(c.Context.Err(), tutor.ErrLeft)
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

func (st *Stage) keyHelp() string {
	if st.page == len(st.script.Pages)-1 {
		return `Enter finishes, Left goes back, r replays, ":" opens the prompt`
	}
	return `Enter goes on, Left goes back, r replays, ":" opens the prompt, q leaves`
}
