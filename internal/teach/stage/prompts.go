package stage

import (
	"fmt"
	"io"

	"life/internal/teach/tutor"
	"life/internal/world"
	"life/shell"
)

// A click is a page's turn that was asked for at a prompt.
type click int

const (
	none click = iota
	forward
	backward
)

// clickable opens a prompt that a presenter's clicker can end, and returns the click that did.
// Page Down and Page Up always count. Keys that are easily pressed by mistake count only as
// far as they lose nothing: the arrows where untouched holds, Enter and space once all is done.
func (st *Stage) clickable(untouched func() bool, prompt func() error) (clicked click, err error) {
	after := st.Console.After
	defer func() { st.Console.Shortcut, st.Console.After = nil, after }()
	st.Console.After = func(w io.Writer) {
		clicked = none // it has ended only a question that the command asked
		after(w)
	}
	st.Console.Shortcut = func(key string) bool {
		done := st.Attempt != nil && st.Attempt.Solved
		switch harmless := done || untouched(); {
		case key == "PageDown", key == "Right" && harmless, (key == "Enter" || key == "Space") && done:
			clicked = forward
		case key == "PageUp", key == "Left" && harmless:
			clicked = backward
		default:
			clicked = none
		}
		return clicked != none
	}
	if err = prompt(); clicked != none {
		return clicked, nil // to the prompt it was the end of the input
	}
	return none, err
}

// improvise opens the prompt. The slides that follow rely on the script's own
// world, so that comes back afterwards, unless the class was marking a guess.
func (st *Stage) improvise(c *shell.Call) error {
	guessing := st.Guess() != nil
	mark, attempt := st.bookmark(), st.Attempt
	st.Attempt = nil
	defer func() { st.Attempt = attempt }()
	fmt.Fprintln(st.out, eraseLine+st.Style().Aside(`Try anything. "continue" goes back to the slide.`))
	_, err := st.prompt(c, "life", func() bool { return false })
	if !guessing {
		mark.Cell = st.Viewer.Cell // a teacher's choice for the room
		st.restore(mark)
	}
	st.freshScreen()
	return err
}

// prompt lets people type commands until done holds, or they click or type "continue".
func (st *Stage) prompt(c *shell.Call, name string, done func() bool) (click, error) {
	defer st.stepAside()()
	st.improvising = true
	defer func() { st.improvising = false }()
	start := st.Now()
	st.SetShown(start)
	over := func() bool { return !st.improvising || done() }
	return st.clickable(func() bool { return st.Now() == start }, func() error {
		err := st.Shell.Interact(c.Context, st.Console, name, over)
		if err == nil && !over() && st.Guess() != nil { // otherwise Ctrl-D only closes the prompt
			return st.EndOfInput()
		}
		return err
	})
}

// Resume closes the prompt that was opened from a slide, and reports whether there was one.
// A nil Stage has none.
func (st *Stage) Resume() bool {
	if st == nil || !st.improvising {
		return false
	}
	st.improvising = false
	return true
}

// exercise puts the attempt that has just begun before the learner.
func (st *Stage) exercise(c *shell.Call) error {
	a := st.Attempt
	st.answered = true
	switch {
	case st.unseen:
		return nil
	case st.keys == nil:
		st.PrintExercise(c.Out)
	default:
		st.slide.say(a.Heading())
		if a.IsTask() {
			st.picture, st.drawn = nil, true
			defer st.takeUpDraft(a)()
		}
		if st.hurried || st.solved[a.Name] && !st.replayed {
			return st.await(c, true)
		}
		st.paint(a.Instructions(), "")
	}
	a.OnSolved = st.noteSolved
	opening := st.Now()
	clicked, err := st.clickable(func() bool { return st.Now() == opening }, func() error { return st.Work(c) })
	st.missed[a.Name] = a.Missed
	switch {
	case clicked == backward:
		return errBack
	case err != nil || st.keys == nil || a.Skipped || a.IsTask():
		return err
	case clicked == forward: // the class has called out its answers
		for _, paragraph := range a.Explanation() {
			st.slide.say(st.FillIn(paragraph))
		}
	}
	return st.await(c, clicked == forward)
}

// A draft is a task's world as the learner left it, and the setup that it was made from.
type draft struct{ start, left *world.State }

// takeUpDraft brings back the work on a task whose page was turned, and keeps it again
// when the returned function is called. A random setup makes a new task each time.
func (st *Stage) takeUpDraft(a *tutor.Attempt) (keep func()) {
	if d, ok := st.drafts[a.Name]; ok && d.left != d.start && d.start.Space == a.Start.Space && d.start.Cells.Equal(a.Start.Cells) {
		st.World.Commit(d.left)
	}
	return func() { st.drafts[a.Name] = draft{a.Start, st.Now()} }
}

// noteSolved leaves the learner at a task's prompt, to run or save the answer.
func (st *Stage) noteSolved() (stay bool) {
	st.solved[st.Attempt.Name] = true
	if st.OnSolved != nil {
		st.OnSolved(st.Attempt.Exercise)
	}
	if stay = st.keys != nil && st.Attempt.IsTask(); stay {
		fmt.Fprintln(st.out, st.Style().Aside("Enter goes on. Until then you can run your answer, or save it."))
	}
	return stay
}

// guess gives the class the prompt, if the script reveals a guess that nobody has made.
func (st *Stage) guess(c *shell.Call) error {
	if st.keys == nil {
		st.printChanges()
		st.Say(st.out, st.InHand())
		defer st.Listen()()
	} else {
		st.paint("Mark what changes with edit or toggle X Y, then reveal. Also: skip quit", "")
	}
	clicked, err := st.prompt(c, "guess", func() bool { return st.Guess() == nil })
	st.answered = clicked == none // after a click the page stays, to show the true generation
	switch {
	case err != nil:
		return err
	case clicked == backward:
		return errBack
	case st.Guess() != nil:
		return st.dropGuess(c)
	case st.keys == nil:
		return nil
	}
	return st.await(c, false)
}

// dropGuess goes to the true next generation, with no score.
func (st *Stage) dropGuess(c *shell.Call) error {
	st.World.Commit(st.Guess())
	st.DropGuess()
	next, err := st.Advance(c, 1)
	if err == nil {
		st.World.Commit(next)
	}
	return err
}
