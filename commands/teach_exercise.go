package commands

import (
	"iter"

	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/trait"
	"life/internal/words"
	"life/shell"
)

func (s *session) exerciseCommands() []shell.Command {
	return []shell.Command{{
		Name:    "task",
		Summary: "Set an exercise, which any answer that meets its conditions solves",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Task},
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
		Options: []shell.Option{
			pointsOption(),
			{Name: "--allow", Value: "WHAT", Type: shell.Choice(lesson.Allowances()...), Summary: "rule, edges, size or steps, as if the solution changed that; may repeat"},
		},
		FillsLater: true, // after the setup, which may set variables
		Run:        s.setExercise,
	}, {
		Name:    "ask",
		Summary: "Put a quiz question, to which any of the answers is right",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Question},
		Help: `A reply is taken as a teacher would take it: "eight", "8 neighbours" and "it has 8" are 8, and
0.5, 0,5 and 1/2 are alike. The learner may also type commands, to find out by experiment.`,
		Examples: []string{`ask "How many neighbours has a cell?" 8 --because "Corners count too."`},
		Params:   []shell.Param{{Name: "QUESTION"}, {Name: "ANSWER", Repeat: true, Optional: true}},
		Options: []shell.Option{
			{Name: "--hint", Value: "TEXT", Summary: "given on request; may repeat"},
			{Name: "--if", Value: "REPLY TEXT", Pair: true, Summary: "say TEXT to this wrong reply; may repeat"},
			{Name: "--because", Value: "TEXT", Summary: "said once the question is answered"},
			{Name: "--name", Value: "NAME", Type: shell.Word(lesson.ParseName), Summary: "have grade mark it, under this name"},
			pointsOption(),
			{Name: "--unchecked", Summary: "take any reply, as in the students' copy, which has no answers"},
		},
		Run: s.setExercise,
	}, {
		Name:     "setup",
		Summary:  "Run a command that a task starts from, or that a slide does not show",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Hidden, Part: trait.Setup, Statements: setUp},
		Examples: []string{"setup set size 9 7"},
		Syntax:   shell.Prefix,
		Run: func(c *shell.Call) error {
			if len(c.Body) == 0 {
				return errBareSetup
			}
			return s.shell.Run(c.Context, &c.Body[0])
		},
	}}
}

func (s *session) learnerCommands() []shell.Command {
	const task = `task t "Make a block."; expect pattern block; solution load block; end` + "\n# and at its prompt: "
	return []shell.Command{{
		Name:     "check",
		Summary:  "In a task: test your answer against each condition",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Part: trait.Check},
		Examples: []string{task + "load block; check"},
		Run:      s.sends(player.Check),
	}, {
		Name:     "hint",
		Summary:  "In an exercise: get the next hint",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Part: trait.Hint},
		Help:     "Within a task's block, the rest of the line is a hint to give.",
		Examples: []string{task + "hint"},
		Syntax:   shell.Prose,
		Params:   []shell.Param{{Name: "TEXT", Optional: true}},
		Run:      s.sends(player.Hint),
	}, {
		Name:     "solution",
		Summary:  "In an exercise: see one answer",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Typed, Part: trait.Solution},
		Help:     "Within a task's block, the command after it is a step of that answer.",
		Examples: []string{task + "solution"},
		Syntax:   shell.Prefix,
		Run:      s.sends(player.Solution),
	}, {
		Name:     "retry",
		Summary:  "In an exercise: start again from its setup",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Typed},
		Examples: []string{task + "random; retry"},
		Run:      s.sends(player.Retry),
	}, {
		Name:     "skip",
		Summary:  "In an exercise: go on without solving it",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{task + "skip"},
		Run:      s.sends(player.Skip),
	}}
}

func pointsOption() shell.Option {
	return shell.Option{Name: "--points", Value: "N", Type: shell.Integer(0, 1000), Summary: "what it is worth in grade; 1 by default"}
}

var errBareSetup = error(new(words.Of("sheet.bare_setup")))

func setUp(c *shell.Call) iter.Seq2[*shell.Statement, error] {
	return func(yield func(*shell.Statement, error) bool) {
		if len(c.Body) == 0 {
			yield(nil, errBareSetup)
		} else {
			yield(&c.Body[0], nil)
		}
	}
}

// setExercise is task or ask outside a lesson's script, where the player takes them up itself.
func (s *session) setExercise(c *shell.Call) error {
	switch {
	case s.screen.Attempt() != nil:
		return words.Of("exercise.nested")
	case s.view != nil:
		return words.Of("lesson.in_view")
	}
	p, err := player.ForExercise(s.host(), c)
	if err != nil {
		return err
	}
	return s.onScreen(c, p, nil)
}

// sends returns the handler of a learner's command.
func (s *session) sends(action player.Action) func(*shell.Call) error {
	return func(c *shell.Call) error {
		leaves := (action == player.Skip || action == player.Continue) && s.screen.AtPrompt()
		switch inHand := s.screen.Attempt() != nil; {
		case leaves:
		case !inHand && action == player.Continue:
			return words.Of("lesson.none_to_continue")
		case !inHand && lesson.OutsideTask(c) != nil:
			return lesson.OutsideTask(c)
		case !inHand && s.Guess() != nil:
			return words.Of("exercise.not_for_guess", "command", c.Name())
		case !inHand:
			return words.Of("exercise.none_open", "command", c.Name())
		case s.unattended():
			return words.Of("exercise.unattended", "command", c.Name())
		case len(c.Body) > 0:
			return words.Of("task.solution_alone")
		}
		if s.pupil != nil {
			return s.pupil.Send(c.Context, action)
		}
		_, err := s.screen.Do(c.Context, c.Out, action)
		return err
	}
}
