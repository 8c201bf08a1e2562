package commands

import (
	"errors"

	"life/internal/teach/lesson"
	"life/internal/teach/tutor"
	"life/internal/trait"
	"life/shell"
)

// A tutorial is a method of the tutor that runs a command.
type tutorial = func(*tutor.Tutor, *shell.Call) error

func (s *session) byTutor(run tutorial) func(*shell.Call) error {
	return func(c *shell.Call) error { return run(s.tutor(), c) }
}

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
		Run:    s.byTutor((*tutor.Tutor).Set),
	}, {
		Name:    "ask",
		Summary: "Put a quiz question, to which any of the answers is right",
		Traits:  trait.Traits{Changes: trait.Anything, Slide: trait.Question},
		Help: `Letter case, punctuation and "a" or "the" do not matter, and "three" is 3. So is "3 cells", if the
question speaks of cells. The learner may also type commands, to find out by experiment.`,
		Examples: []string{`ask "How many neighbours has a cell?" 8 --because "Corners count too."`},
		Params:   []shell.Param{{Name: "QUESTION"}, {Name: "ANSWER", Repeat: true}},
		Options: []shell.Option{
			{Name: "--hint", Value: "TEXT", Summary: "given on request; may repeat"},
			{Name: "--because", Value: "TEXT", Summary: "said once the question is answered"},
			{Name: "--name", Value: "NAME", Type: shell.Word(lesson.ParseName), Summary: "have grade mark it, from the student's NAME.txt"},
		},
		Run: s.byTutor((*tutor.Tutor).Set),
	}, {
		Name:     "setup",
		Summary:  "Run a command that a task starts from, or that a slide does not show",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Hidden, Part: trait.Setup},
		Examples: []string{"setup set size 9 7"},
		Syntax:   shell.Prefix,
		Run: func(c *shell.Call) error {
			if len(c.Body) == 0 {
				return errors.New("setup needs a command after it")
			}
			return s.tutor().Run(c.Context, c.Body...)
		},
	}}
}

func (s *session) learnerCommands() []shell.Command {
	const task = `task t "Make a block."; expect pattern block; solution load block; end` + "\n# and at its prompt: "
	inExercise := func(run tutorial) func(*shell.Call) error {
		return func(c *shell.Call) error { return s.tutor().ForLearner(c, run) }
	}
	return []shell.Command{{
		Name:     "check",
		Summary:  "In a task: test your answer against each condition",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Part: trait.Check},
		Examples: []string{task + "load block; check"},
		Run:      inExercise((*tutor.Tutor).Check),
	}, {
		Name:     "hint",
		Summary:  "In an exercise: get the next hint",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed, Part: trait.Hint},
		Help:     "Within a task's block, the rest of the line is a hint to give.",
		Examples: []string{task + "hint"},
		Syntax:   shell.Prose,
		Params:   []shell.Param{{Name: "TEXT", Optional: true}},
		Run:      inExercise((*tutor.Tutor).Hint),
	}, {
		Name:     "solution",
		Summary:  "In an exercise: see one answer",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Typed, Part: trait.Solution},
		Help:     "Within a task's block, the command after it is a step of that answer.",
		Examples: []string{task + "solution"},
		Syntax:   shell.Prefix,
		Run:      inExercise((*tutor.Tutor).Solution),
	}, {
		Name:     "retry",
		Summary:  "In an exercise: start again from its setup",
		Traits:   trait.Traits{Changes: trait.Anything, Slide: trait.Typed},
		Examples: []string{task + "random; retry"},
		Run:      inExercise((*tutor.Tutor).Retry),
	}, {
		Name:     "skip",
		Summary:  "In an exercise: go on without solving it",
		Traits:   trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
		Examples: []string{task + "skip"},
		Run: func(c *shell.Call) error {
			if s.tutor().Attempt == nil && s.stage.Resume() {
				return nil
			}
			return s.tutor().ForLearner(c, (*tutor.Tutor).Skip)
		},
	}}
}

func (s *session) predictCommands() []shell.Command {
	return []shell.Command{{
		Name:    "predict",
		Summary: "Start a guess at the next generation, to be marked by hand",
		Traits:  trait.Traits{Changes: trait.StartsGuess, Slide: trait.Typed},
		Help: `The guess starts as a copy of the world. Toggle the cells that will die or be born, at the prompt
or in edit; the picture goes on showing the old generation beneath. Then reveal.`,
		Examples: []string{"draw; OOO; end; predict; toggle 2,2 4,2 3,1 3,3; reveal"},
		Run: func(*shell.Call) error {
			s.Predict()
			return nil
		},
	}, {
		Name:     "reveal",
		Summary:  "Score the guess, explain each miss, and go to the true next generation",
		Traits:   trait.Traits{Changes: trait.EndsGuess, Slide: trait.Typed},
		Help:     "In a lesson or presentation, a reveal with no cell marked yet first gives the class the prompt.",
		Examples: []string{"load glider; predict; toggle 17 8; reveal"},
		Run:      s.byTutor((*tutor.Tutor).Reveal),
	}}
}
