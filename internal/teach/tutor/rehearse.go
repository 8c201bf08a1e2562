package tutor

import (
	"context"
	"errors"
	"slices"
	"strings"

	"life/internal/teach/lesson"
	"life/shell"
)

// What follows plays a lesson with nobody watching, so the Host should be a session of its own.

// Verify returns what is wrong with a lesson.
func (t *Tutor) Verify(ctx context.Context, script *lesson.Script) (faults []error) {
	t.Rehearse = t.verifyTask
	for i := range script.Statements {
		switch err := t.Shell.Run(ctx, &script.Statements[i]); {
		case errors.Is(err, shell.ErrQuit):
			return faults
		case shell.Status(err) > 1:
			return append(faults, err)
		case err != nil:
			faults = append(faults, err)
		}
	}
	return faults
}

func (t *Tutor) verifyTask(c *shell.Call) error {
	name := t.Attempt.Name
	if !t.Attempt.IsTask() {
		return nil
	}
	results, err := t.Conditions(c.Context)
	switch {
	case err != nil:
		return err
	case lesson.Passed(results):
		return shell.Failf("task %s: its setup already meets every condition", name)
	case len(t.Attempt.Solution) == 0:
		return shell.Failf("task %s has no solution", name)
	}
	if err := t.solve(c.Context); c.Context.Err() == nil && err != nil {
		return shell.Failf("task %s: its solution does not run: %s", name, err.Error())
	}
	if results, err = t.Conditions(c.Context); err == nil && !lesson.Passed(results) {
		return shell.Failf("task %s: its solution fails: %s", name, lesson.FirstMiss(results))
	}
	return err
}

// Handout returns a lesson's words and exercises, with the world that each starts from.
func (t *Tutor) Handout(ctx context.Context, script *lesson.Script) (string, error) {
	var lines []string
	t.Rehearse = func(*shell.Call) error {
		exercise, err := t.Style().Handout(ctx, t.Attempt.Exercise, t.Attempt.Start)
		lines = append(lines, exercise...)
		return err
	}
	err := t.RunThrough(ctx, script, func(c *shell.Call) {
		switch c.Name() {
		case "title":
			lines = append(lines, t.Style().Heading(t.FillIn(shell.Arg[string](c, "TEXT")))...)
		case "say":
			lines = append(lines, t.Style().Plain(t.FillIn(shell.Arg[string](c, "TEXT")))...)
		}
	})
	return strings.ReplaceAll(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n\n\n", "\n\n"), err
}

// RunThrough runs a lesson only for the worlds that its exercises start from,
// and so leaves out what would reach beyond the shell.
func (t *Tutor) RunThrough(ctx context.Context, script *lesson.Script, visit func(*shell.Call)) error {
	for i := range script.Statements {
		c, err := t.Shell.Bind(&script.Statements[i])
		if err != nil {
			return err
		}
		if visit(c); !slices.Contains([]string{"save", "export", "record", "quit"}, c.Name()) {
			if err := t.Shell.Run(ctx, &script.Statements[i]); err != nil {
				return err
			}
		}
	}
	return nil
}
