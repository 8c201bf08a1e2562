package commands

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"life/engine"
	"life/internal/lesson"
	"life/internal/world"
	"life/shell"
)

// An attempt is an exercise that somebody is working on.
type attempt struct {
	*lesson.Exercise
	start *world.State
	hints int // how many have been given

	over, solved, skipped bool
	missed                bool // a check or an answer was wrong
}

func (a *attempt) heading() string {
	if a.IsTask() {
		return "*Task:* " + a.Text
	}
	return "*Question:* " + a.Text
}

func (s *session) exerciseCommands() []shell.Command {
	return []shell.Command{{
		Name:    "task",
		Summary: "Set an exercise, which any answer that meets its conditions solves",
		Help: `Each line up to "end" is one of these, and each kind may repeat:

  setup COMMAND      makes the world that the learner starts from
  expect CONDITION   is what check tests
  hint TEXT          is given on request, one at a time
  solution COMMAND   solves the task, starting from the setup
  say TEXT           is said once the task is solved

The learner gets the prompt, and may change the rule, the edges or a bounded board's size only if
the solution does. "expect generation 0", changed, kept and inside keep a task honest. Afterwards
the world is as it was before the task.`,
		Examples: []string{`task still6 "Build a still life of exactly six cells."
  setup clear
  hint Every live cell needs two or three neighbours.
  expect population 6
  expect still
  solution place beehive 4 4
end`},
		Syntax: shell.Block,
		Params: []shell.Param{{Name: "NAME", Type: shell.Word(lesson.ParseName)}, {Name: "TEXT"}},
		Run:    s.setExercise,
	}, {
		Name:    "ask",
		Summary: "Put a quiz question, to which any of the answers is right",
		Help: `Letter case, punctuation and "a" or "the" do not matter, and "three" is 3. So is "3 cells", if the
question speaks of cells. The learner may also type commands, to find out by experiment.`,
		Examples: []string{`ask "How many neighbours has a cell?" 8 --because "Corners count too."`},
		Params:   []shell.Param{{Name: "QUESTION"}, {Name: "ANSWER", Repeat: true}},
		Options: []shell.Option{
			{Name: "--hint", Value: "TEXT", Summary: "given on request; may repeat"},
			{Name: "--because", Value: "TEXT", Summary: "said once the question is answered"},
		},
		Run: s.setExercise,
	}, {
		Name:     "setup",
		Summary:  "Run a command that a task starts from, or that a slide does not show",
		Examples: []string{"setup set size 9 7"},
		Syntax:   shell.Prefix,
		Run: func(c *shell.Call) error {
			if len(c.Body) == 0 {
				return errors.New("setup needs a command after it")
			}
			return s.runAside(c.Context, c.Body...)
		},
	}}
}

// runAside runs statements out of a presentation's sight, up to the first error.
func (s *session) runAside(ctx context.Context, statements ...shell.Statement) error {
	if s.stage != nil {
		defer swap(&s.stage.aside, true)()
	}
	for i := range statements {
		if err := s.shell.Run(ctx, &statements[i]); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) setExercise(c *shell.Call) error {
	e, err := lesson.ReadExercise(s.shell, c)
	switch {
	case err != nil:
		return err
	case s.attempt != nil:
		return errors.New("an exercise cannot be set within another")
	case s.view != nil:
		return s.mayStartLesson()
	}
	end, err := s.begin(c.Context, e)
	defer end()
	switch {
	case err != nil:
		return err
	case s.rehearse != nil:
		return s.rehearse(c)
	case s.stage != nil:
		return s.stage.exercise(c)
	}
	defer s.listenToLearner()()
	s.printExercise(c)
	if err = s.work(c); errors.Is(err, errLeft) {
		return shell.ErrQuit
	}
	return err
}

// begin starts an attempt in a world of its own, which end leaves. A task's
// setup has no past there, so that undo and back cannot look behind it.
func (s *session) begin(ctx context.Context, e *lesson.Exercise) (end func(), err error) {
	leave := s.branch(s.world.Now())
	end = func() {
		s.attempt = nil
		leave()
	}
	if err := s.runAside(ctx, e.Setup...); err != nil {
		return end, err
	}
	start := s.world.Now()
	if e.IsTask() {
		space := start.Space
		if start, _, err = start.Choose(func(chosen *engine.Space) { *chosen = space }); err == nil {
			start, err = start.Loaded(start.Cells, start.Generation, space, world.About{})
		}
		if err != nil {
			return end, err
		}
		s.branch(start)
	}
	s.attempt = &attempt{Exercise: e, start: start}
	return end, nil
}

// keepToTask takes back a change of rule, edges or board that the task in hand
// does not allow. It looks at the result of each command, so no route is missed.
func (s *session) keepToTask(c *shell.Call, before *world.State) error {
	now, a := s.world.Now(), s.attempt
	if a == nil || !a.IsTask() || now == before {
		return nil
	}
	allowed := a.Allowed(a.start.Space, now.Space)
	if allowed == now.Space {
		return nil
	}
	_ = s.world.Undo() // the command has just committed
	s.world.Amend(before)
	if strings.HasPrefix(c.Name(), "set ") {
		return shell.Failf("this task keeps to %s", spaceInWords(a.start.Space))
	}
	if allowed.Rule != now.Space.Rule || allowed.Edges != now.Space.Edges {
		c.Notef("only the cells are taken, as this task keeps to %s", spaceInWords(allowed))
	}
	return s.commit(before.Loaded(fitted(now.Cells, allowed), now.Generation, allowed, now.About))
}

func spaceInWords(space engine.Space) string {
	if space.Edges == engine.Open {
		return fmt.Sprintf("the rule %v and open edges", space.Rule)
	}
	return fmt.Sprintf("the rule %v and %v edges on a board of %s", space.Rule, space.Edges, sizeOf(space.Board))
}

// fitted moves cells to the middle of a bounded board if they lie off it and can fit.
func fitted(cells engine.Grid, space engine.Space) engine.Grid {
	bounds, board := cells.Bounds(), space.Board
	if space.Edges == engine.Open || board.Covers(bounds) || bounds.Width() > board.Width() || bounds.Height() > board.Height() {
		return cells
	}
	spare := engine.Point{X: int64(board.Width()-bounds.Width()) / 2, Y: int64(board.Height()-bounds.Height()) / 2}
	moved, _ := moveTo(cells, board.Min.Add(spare)) // the board lies within range
	return moved
}

// checkTask tests every condition of the task in hand, by the true rule.
func (s *session) checkTask(ctx context.Context) ([]lesson.Result, error) {
	defer swap(&s.world.Stepper, nil)()
	var results []lesson.Result
	for _, condition := range s.attempt.Conditions {
		result := lesson.Result{Condition: lesson.Describe(condition)}
		err := s.runAside(ctx, condition.Statement)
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
func (s *session) solve(ctx context.Context) error {
	s.world.Commit(s.attempt.start)
	return s.runAside(ctx, s.attempt.Solution...)
}
