// Package tutor runs exercises and predictions in a shell: it sets them up, talks
// to the learner, keeps them to the task and checks the result. With nobody to
// talk to, it verifies a lesson or prints its handout.
package tutor

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"life/engine"
	"life/internal/system/term"
	"life/internal/teach/lesson"
	"life/internal/view/render"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A Host is the session that a Tutor works in.
type Host struct {
	Shell    *shell.Shell
	Console  *shell.Console
	Terminal *term.Terminal
	*workspace.Workspace

	// Show prints a picture that leaves some rows of the screen free. The prompt needs PromptRows.
	Show       func(w io.Writer, scene render.Scene, frame engine.Rect, freeRows int)
	PromptRows int
	// FillIn replaces {generation} and the like.
	FillIn func(string) string
	// InView reports whether the live view is open.
	InView func() bool
	// Listen has the Console read the learner's lines, wherever they come from, until restore is called.
	Listen func() (restore func())
}

// A Tutor holds the exercise and the prediction in hand. Each field but the Host
// is nil unless what it stands for is going on.
type Tutor struct {
	Host
	Attempt *Attempt
	// Present puts each attempt before the learner in its own way, as a slide.
	Present func(*shell.Call) error
	// Rehearse takes the learner's place at each attempt.
	Rehearse func(*shell.Call) error
}

// byTheTrueRule sets a student's stepper aside until the returned function is called.
func (t *Tutor) byTheTrueRule() (restore func()) {
	w := t.World
	stepper := w.Stepper
	w.Stepper = nil
	return func() { w.Stepper = stepper }
}

// Around runs a command, whoever gave it, within the bounds of what is in hand.
func (t *Tutor) Around(c *shell.Call, run func(*shell.Call) error) error {
	if t.Rehearse != nil && t.Attempt != nil && t.Attempt.isHandingIn(c) {
		return nil
	}
	before := t.Now()
	err := run(c)
	if refusal := t.keepToTask(c, before); refusal != nil {
		return refusal
	}
	if a := t.Attempt; err == nil && a != nil && a.IsTask() && a.isSavedBy(c) {
		t.checkSaved(c)
	}
	return err
}

var errInView = errors.New("this needs the whole screen: leave the live view with q first")

// MayStartLesson refuses where a lesson or a presentation would have no room.
func (t *Tutor) MayStartLesson() error {
	switch {
	case t.InView():
		return errInView
	case t.Present != nil || t.Attempt != nil || t.Rehearse != nil:
		return errors.New(`a lesson or presentation is already running; "quit" leaves it`)
	}
	return nil
}

// Style returns the width and the colours that suit the screen.
func (t *Tutor) Style() lesson.Style {
	const widest = 100
	columns, _ := t.Terminal.Size()
	return lesson.Style{Columns: max(min(columns-1, widest), 10), Palette: t.Viewer.Palette}
}

// Prose fills in a paragraph and wraps it.
func (t *Tutor) Prose(paragraph string) []string { return t.Style().Prose(t.FillIn(paragraph)) }

// Say prints paragraphs.
func (t *Tutor) Say(w io.Writer, paragraphs ...string) {
	for _, paragraph := range paragraphs {
		printLines(w, t.Prose(paragraph))
	}
}

func printLines(w io.Writer, lines []string) { fmt.Fprintln(w, strings.Join(lines, "\n")) }

// InHand returns a paragraph on what the learner is to do, or "".
func (t *Tutor) InHand() string {
	switch {
	case t.Guessing():
		return "Toggle the cells that will change in the next generation, then type *reveal*."
	case t.Attempt != nil && !t.Attempt.Solved:
		return t.Attempt.Heading()
	}
	return ""
}

// InHandInView is InHand as plain text for the live view.
func (t *Tutor) InHandInView() string {
	switch inHand := lesson.Unstarred(t.InHand()); {
	case t.Guessing():
		return "Mark what will change: click, or use arrows and Enter. Then q, and reveal."
	case inHand != "" && t.Attempt.IsTask():
		return inHand + " (A click or Enter toggles a cell.)"
	default:
		return inHand
	}
}

// Draw prints the present, and leaves some rows of the screen free.
func (t *Tutor) Draw(w io.Writer, freeRows int) { t.Show(w, t.Scene(), t.Frame(), freeRows) }

func (t *Tutor) Branch(from *world.State) func() { t.Push(from); return t.Pop }
