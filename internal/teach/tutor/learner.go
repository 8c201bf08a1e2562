package tutor

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/shell"
)

// ErrLeft ends a lesson early. It is a kind of quitting, so that no script carries on after it.
var ErrLeft = fmt.Errorf("the lesson was left: %w", shell.ErrQuit)

// ForLearner runs a command that only a learner at an exercise may give.
func (t *Tutor) ForLearner(c *shell.Call, run func(*Tutor, *shell.Call) error) error {
	switch {
	case t.Attempt == nil && lesson.OutsideTask(c) != nil:
		return lesson.OutsideTask(c)
	case t.Attempt == nil && t.Guess() != nil:
		return fmt.Errorf(`%s is not for a guess, which "reveal" scores`, c.Name())
	case t.Attempt == nil:
		return fmt.Errorf(`%s is for a task or question, and there is none now; "lesson" lists the course`, c.Name())
	case t.Rehearse != nil:
		return fmt.Errorf("%s is for a learner at the prompt", c.Name())
	}
	return run(t, c)
}

// Instructions returns one line on what the learner can type.
func (a *Attempt) Instructions() string {
	if a.IsTask() {
		return "Draw with edit or toggle X Y, then check. Also: hint solution retry skip quit"
	}
	return "Type your answer, or a command to find out. Also: hint solution skip quit"
}

// PrintExercise sets out the exercise in hand where text scrolls.
func (t *Tutor) PrintExercise(w io.Writer) {
	a := t.Attempt
	lines := append([]string{""}, t.Prose(a.Heading())...)
	printLines(w, lines)
	if a.IsTask() || t.Shown() != a.Start && !a.Start.Cells.Empty() {
		t.Draw(w, t.PromptRows+len(lines))
	}
	if t.Terminal.Attached() {
		fmt.Fprintln(w, t.Style().Aside(a.Instructions()))
	}
}

// Work gives the learner the prompt until the exercise in hand is over.
func (t *Tutor) Work(c *shell.Call) (err error) {
	a := t.Attempt
	t.SetShown(t.Now())
	if a.IsTask() {
		err = t.Shell.Interact(c.Context, t.Console, "task", func() bool { return a.over })
	}
	for !a.IsTask() && !a.over && err == nil {
		err = t.takeAnswer(c, a)
	}
	switch {
	case errors.Is(err, shell.ErrQuit):
		return ErrLeft
	case errors.Is(err, io.EOF) || err == nil && !a.over:
		return t.EndOfInput()
	}
	return err
}

// EndOfInput leaves the lesson for Ctrl-D. When a pipe runs dry, the rest is played with nobody answering.
func (t *Tutor) EndOfInput() error {
	if t.Console.Piped {
		return nil
	}
	return ErrLeft
}

// takeAnswer reads one line, which may be a command: questions invite experiments.
func (t *Tutor) takeAnswer(c *shell.Call, a *Attempt) error {
	line, err := t.Shell.Ask(c.Context, t.Console, "answer> ")
	first, _, _ := strings.Cut(strings.ReplaceAll(line, ";", " "), " ")
	switch {
	case errors.Is(err, context.Canceled):
		return c.Context.Err() // Ctrl-C drops only the line
	case err != nil || line == "" || first == "#":
		return err
	case a.Accepts(line):
		t.conclude(c, a, t.Style().Mark(true)+" Right.")
	case t.Shell.Knows(first) && len(first) > 1 || first == "q": // n is more likely "no" than step
		return t.Shell.RunTyped(c.Context, t.Console, line)
	default:
		a.Missed = true
		fmt.Fprintf(c.Out, "%s Not %s. Try again, or type hint, solution or skip.\n", t.Style().Mark(false), text.Quote(line))
	}
	return nil
}

// conclude ends an exercise as solved.
func (t *Tutor) conclude(c *shell.Call, a *Attempt, praise string) {
	fmt.Fprintln(c.Out, praise)
	t.Say(c.Out, a.Closing...)
	a.Solved = true
	a.over = a.OnSolved == nil || !a.OnSolved()
}

// Check ticks off the conditions of a task, which is solved if all hold.
func (t *Tutor) Check(c *shell.Call) error {
	a := t.Attempt
	if !a.IsTask() {
		return errors.New("this is a question: just type your answer")
	}
	results, err := t.Conditions(c.Context)
	if err != nil {
		return err
	}
	printLines(c.Out, t.Style().Checklist(results))
	switch {
	case !lesson.Passed(results):
		a.Missed = true
		fmt.Fprintln(c.Out, "Not yet."+t.advice(a))
	case t.InView():
		fmt.Fprintln(c.Out, "That solves it. Leave this view with q, and check again to go on.")
	default:
		t.conclude(c, a, "Solved.")
	}
	return nil
}

// checkSaved warns of an answer that is saved as check would not pass it. One that
// was solved and then run looks ready to hand in, and is not.
func (t *Tutor) checkSaved(c *shell.Call) {
	if results, err := t.Conditions(c.Context); err == nil && !lesson.Passed(results) {
		c.Warnf(`what you saved does not pass "check".%s`, t.advice(t.Attempt))
	}
}

// advice is for the commonest slip: trying an answer out and leaving it run.
func (t *Tutor) advice(a *Attempt) string {
	if t.Now().Generation > a.Start.Generation {
		return fmt.Sprintf(` The world has run on; "goto %d" brings back what you drew.`, a.Start.Generation)
	}
	return ""
}

// Hint gives the next hint.
func (t *Tutor) Hint(c *shell.Call) error {
	a := t.Attempt
	if len(a.Hints) == 0 {
		fmt.Fprintln(c.Out, `There is no hint for this one; "solution" shows an answer.`)
		return nil
	}
	i := a.hints % len(a.Hints)
	a.hints++
	label := "*Hint:* "
	if len(a.Hints) > 1 {
		label = fmt.Sprintf("*Hint %d of %d:* ", i+1, len(a.Hints))
	}
	t.Say(c.Out, label+a.Hints[i])
	return nil
}

// Solution tells a question's answer, which ends it, or puts a task's on the board.
func (t *Tutor) Solution(c *shell.Call) error {
	a := t.Attempt
	switch {
	case len(c.Body) > 0:
		return errors.New(`"solution" stands alone here; to give your own answer, make it and type "check"`)
	case !a.IsTask():
		a.over = true
		t.Say(c.Out, a.Explanation()...)
		return nil
	case len(a.Solution) == 0:
		return errors.New("this task comes with no solution")
	}
	if err := t.solve(c.Context); err != nil {
		return err
	}
	var steps []string
	for i := range a.Solution {
		for _, line := range t.Shell.Source(&a.Solution[i]) {
			steps = append(steps, strings.TrimSpace(line))
		}
	}
	lines := text.Wrap("One solution: "+text.Printable(strings.Join(steps, "; ")), t.Style().Columns)
	lines = append(lines, `"check" tests it, and "retry" lets you build it yourself.`)
	t.Draw(c.Out, t.PromptRows+len(lines))
	printLines(c.Out, lines)
	return nil
}

// Retry goes back to the setup.
func (t *Tutor) Retry(*shell.Call) error {
	t.World.Commit(t.Attempt.Start)
	t.SetShown(nil)
	t.DropGuess()
	return nil
}

// Skip ends the exercise as it stands.
func (t *Tutor) Skip(*shell.Call) error {
	t.Attempt.over, t.Attempt.Skipped = true, true
	return nil
}
