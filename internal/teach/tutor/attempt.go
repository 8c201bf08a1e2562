package tutor

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"life/engine"
	"life/internal/teach/lesson"
	"life/internal/world"
	"life/shell"
)

// An Attempt is an exercise that somebody is working on.
type Attempt struct {
	*lesson.Exercise
	Start *world.State
	// OnSolved, if set, is called when it has been solved. It says whether the learner keeps the prompt.
	OnSolved func() (stay bool)

	Solved, Skipped bool
	Missed          bool // a check or an answer was wrong

	over  bool
	hints int // how many have been given
}

// Heading returns the paragraph that sets the exercise.
func (a *Attempt) Heading() string { return "*" + a.Kind() + ":* " + a.Text }

// Explanation returns the paragraphs that give a question's answer, and the reason.
func (a *Attempt) Explanation() []string {
	return append([]string{"The answer is *" + a.Answers[0] + "*."}, a.Closing...)
}

// isHandingIn knows the commands with which a learner works on an answer and
// saves it. A student may well hand in all that they typed.
func (a *Attempt) isHandingIn(c *shell.Call) bool {
	return a.isSavedBy(c) || c.Name() == "check" || c.Name() == "hint"
}

// isSavedBy reports whether a call saves a file that is named after the exercise.
func (a *Attempt) isSavedBy(c *shell.Call) bool {
	if c.Name() != "save" {
		return false
	}
	name := filepath.Base(shell.Arg[string](c, "FILE"))
	return strings.EqualFold(strings.TrimSuffix(name, filepath.Ext(name)), a.Name)
}

// Set runs a call of task or ask, from its setup until the learner is done.
func (t *Tutor) Set(c *shell.Call) error {
	e, err := lesson.ReadExercise(t.Shell, c)
	switch {
	case err != nil:
		return err
	case t.Attempt != nil:
		return errors.New("an exercise cannot be set within another")
	case t.InView():
		return errInView
	}
	defer t.Branch(t.Now())()
	start, err := t.setUp(c.Context, e)
	if err != nil {
		return err
	}
	t.Attempt = &Attempt{Exercise: e, Start: start}
	defer func() { t.Attempt = nil }()
	switch {
	case t.Rehearse != nil:
		return t.Rehearse(c)
	case t.Present != nil:
		return t.Present(c)
	}
	defer t.Listen()()
	t.PrintExercise(c.Out)
	if err = t.Work(c); errors.Is(err, ErrLeft) {
		return shell.ErrQuit
	}
	return err
}

// setUp makes an exercise's start. A task's has no past, so that undo and back cannot look behind it.
func (t *Tutor) setUp(ctx context.Context, e *lesson.Exercise) (*world.State, error) {
	if err := t.Run(ctx, e.Setup...); err != nil || !e.IsTask() {
		return t.Now(), err
	}
	space := t.Now().Space
	start, _, err := t.Now().Choose(func(chosen *engine.Space) { *chosen = space })
	if err == nil {
		start, err = start.Loaded(start.Cells, start.Generation, space, world.About{})
	}
	if err == nil {
		t.Pop()
		t.Push(start)
	}
	return start, err
}

// Run runs statements up to the first error, even where the shell would keep going.
func (t *Tutor) Run(ctx context.Context, statements ...shell.Statement) error {
	for i := range statements {
		if err := t.Shell.Run(ctx, &statements[i]); err != nil {
			return err
		}
	}
	return nil
}

// StartingCells returns the setup's cells, or outside an exercise those that reset would bring back.
func (t *Tutor) StartingCells() engine.Grid {
	if t.Attempt != nil {
		return t.Attempt.Start.Cells
	}
	start, _ := t.World.Reset(t.Now())
	return start.Cells
}

// keepToTask takes back a change of rule, edges or board that the task in hand
// does not allow. It looks at the result of each command, so no route is missed.
func (t *Tutor) keepToTask(c *shell.Call, before *world.State) error {
	now, a := t.Now(), t.Attempt
	if a == nil || !a.IsTask() || now == before {
		return nil
	}
	allowed := a.Allowed(a.Start.Space, now.Space)
	if allowed == now.Space {
		return nil
	}
	_ = t.World.Undo() // the command has just committed
	t.World.Amend(before)
	if strings.HasPrefix(c.Name(), "set ") {
		return shell.Failf("this task keeps to %s", spaceInWords(a.Start.Space))
	}
	if allowed.Rule != now.Space.Rule || allowed.Edges != now.Space.Edges {
		c.Notef("only the cells are taken, as this task keeps to %s", spaceInWords(allowed))
	}
	next, err := before.Loaded(Fitted(now.Cells, allowed), now.Generation, allowed, now.About)
	if err == nil {
		t.World.Commit(next)
	}
	return err
}

func spaceInWords(space engine.Space) string {
	if space.Edges == engine.Open {
		return fmt.Sprintf("the rule %v and open edges", space.Rule)
	}
	return fmt.Sprintf("the rule %v and %v edges on a board of %dx%d", space.Rule, space.Edges, space.Board.Width(), space.Board.Height())
}

// Fitted moves cells to the middle of a bounded board if they lie off it and can fit.
func Fitted(cells engine.Grid, space engine.Space) engine.Grid {
	bounds, board := cells.Bounds(), space.Board
	if space.Edges == engine.Open || board.Covers(bounds) || bounds.Width() > board.Width() || bounds.Height() > board.Height() {
		return cells
	}
	spare := engine.Point{X: int64(board.Width()-bounds.Width()) / 2, Y: int64(board.Height()-bounds.Height()) / 2}
	// By way of 0,0, as the whole distance may not fit an int64. Both places lie within range.
	moved, _ := cells.Normalize()
	moved, _ = moved.Translate(board.Min.Add(spare))
	return moved
}

// Conditions tests every condition of the task in hand, by the true rule.
func (t *Tutor) Conditions(ctx context.Context) ([]lesson.Result, error) {
	defer t.byTheTrueRule()()
	var results []lesson.Result
	for _, condition := range t.Attempt.Conditions {
		result := lesson.Result{Condition: lesson.Describe(condition)}
		err := t.Run(ctx, condition.Statement)
		if errors.Is(err, context.Canceled) || errors.Is(err, engine.ErrMemory) {
			return nil, err
		}
		if located, ok := errors.AsType[*shell.Error](err); ok {
			result.Miss = located.Err.Error()
		}
		results = append(results, result)
	}
	return results, nil
}

// solve makes the world the solution of the task in hand.
func (t *Tutor) solve(ctx context.Context) error {
	t.World.Commit(t.Attempt.Start)
	return t.Run(ctx, t.Attempt.Solution...)
}
