package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"life/internal/lesson"
	"life/internal/text"
	"life/shell"
)

// errLeft ends a lesson early. It is a kind of quitting, so that no script carries on after it.
var errLeft = fmt.Errorf("the lesson was left: %w", shell.ErrQuit)

func (s *session) learnerCommands() []shell.Command {
	const task = `task t "Make a block."; expect pattern block; solution load block; end` + "\n# and at its prompt: "
	inExercise := func(run func(*shell.Call, *attempt) error) func(*shell.Call) error {
		return func(c *shell.Call) error {
			switch {
			case c.Has("TEXT") && s.attempt == nil, len(c.Body) > 0 && s.attempt == nil:
				return fmt.Errorf(`%s belongs between "task" and its "end"`, c.Name())
			case s.attempt == nil:
				return fmt.Errorf(`%s is for a task or question, and there is none now; "lesson" lists the course`, c.Name())
			case s.rehearse != nil && (c.Name() == "check" || c.Name() == "hint"):
				return nil // a student may well hand in all that they typed
			case s.rehearse != nil:
				return fmt.Errorf("%s is for a learner at the prompt", c.Name())
			}
			return run(c, s.attempt)
		}
	}
	return []shell.Command{{
		Name:     "check",
		Summary:  "In a task: test your answer against each condition",
		Examples: []string{task + "load block; check"},
		Run:      inExercise(s.checkAnswer),
	}, {
		Name:     "hint",
		Summary:  "In an exercise: get the next hint",
		Help:     "Within a task's block, the rest of the line is a hint to give.",
		Examples: []string{task + "hint"},
		Syntax:   shell.Prose,
		Params:   []shell.Param{{Name: "TEXT", Optional: true}},
		Run:      inExercise(s.giveHint),
	}, {
		Name:     "solution",
		Summary:  "In an exercise: see one answer",
		Help:     "Within a task's block, the command after it is a step of that answer.",
		Examples: []string{task + "solution"},
		Syntax:   shell.Prefix,
		Run:      inExercise(s.giveSolution),
	}, {
		Name:     "retry",
		Summary:  "In an exercise: start again from its setup",
		Examples: []string{task + "random; retry"},
		Run: inExercise(func(_ *shell.Call, a *attempt) error {
			s.world.Commit(a.start)
			s.shown, s.predicted = nil, nil
			return nil
		}),
	}, {
		Name:     "skip",
		Summary:  "In an exercise: go on without solving it",
		Examples: []string{task + "skip"},
		Run: func(c *shell.Call) error {
			if s.attempt == nil && s.stage != nil && s.stage.improvising {
				return s.resume(c)
			}
			return inExercise(func(_ *shell.Call, a *attempt) error {
				a.over, a.skipped = true, true
				return nil
			})(c)
		},
	}}
}

// listenToLearner has the console read standard input if answers are piped in
// there, and not the keyboard, until the returned function is called.
func (s *session) listenToLearner() (restore func()) {
	piped := !s.stdinIsTyped() && (!s.stdinIsTaken || s.terminal.Keyboard() == nil)
	restorePiped, restoreTaken := swap(&s.console.Piped, piped), swap(&s.stdinIsTaken, true)
	return func() {
		restorePiped()
		restoreTaken()
	}
}

// instructions returns one line on what the learner can type.
func (a *attempt) instructions() string {
	if a.IsTask() {
		return "Draw with edit or toggle X Y, then check. Also: hint solution retry skip quit"
	}
	return "Type your answer, or a command to find out. Also: hint solution skip quit"
}

// printExercise sets out the exercise in hand where text scrolls.
func (s *session) printExercise(c *shell.Call) {
	a := s.attempt
	lines := append([]string{""}, s.prose(a.heading())...)
	printLines(c.Out, lines)
	if a.IsTask() || s.shown != a.start && !a.start.Cells.Empty() {
		s.show(c.Out, s.scene(), s.frame(), promptRows+len(lines))
	}
	if s.terminal.Attached() {
		fmt.Fprintln(c.Out, s.style().Aside(a.instructions()))
	}
}

// work gives the learner the prompt until the exercise in hand is over.
func (s *session) work(c *shell.Call) (err error) {
	a := s.attempt
	s.shown = s.world.Now()
	if a.IsTask() {
		err = s.shell.Interact(c.Context, s.console, "task", func() bool { return a.over })
	}
	for !a.IsTask() && !a.over && err == nil {
		err = s.takeAnswer(c, a)
	}
	switch {
	case errors.Is(err, shell.ErrQuit):
		return errLeft
	case errors.Is(err, io.EOF) || err == nil && !a.over:
		return s.endOfInput()
	}
	return err
}

// endOfInput leaves the lesson for Ctrl-D. When a pipe runs dry, the rest is played with nobody answering.
func (s *session) endOfInput() error {
	if s.console.Piped {
		return nil
	}
	return errLeft
}

// takeAnswer reads one line, which may be a command: questions invite experiments.
func (s *session) takeAnswer(c *shell.Call, a *attempt) error {
	line, err := s.shell.Ask(c.Context, s.console, "answer> ")
	first, _, _ := strings.Cut(strings.ReplaceAll(line, ";", " "), " ")
	switch {
	case errors.Is(err, context.Canceled):
		return c.Context.Err() // Ctrl-C drops only the line
	case err != nil || line == "" || first == "#":
		return err
	case a.Accepts(line):
		s.conclude(c, a, s.style().Mark(true)+" Right.")
	case s.shell.Knows(first) && len(first) > 1 || first == "q": // n is more likely "no" than step
		return s.shell.RunTyped(c.Context, s.console, line)
	default:
		a.missed = true
		fmt.Fprintf(c.Out, "%s Not %s. Try again, or type hint, solution or skip.\n", s.style().Mark(false), text.Quote(line))
	}
	return nil
}

// conclude ends an exercise as solved.
func (s *session) conclude(c *shell.Call, a *attempt, praise string) {
	a.over, a.solved = true, true
	fmt.Fprintln(c.Out, praise)
	s.sayClosing(c, a)
}

func (s *session) sayClosing(c *shell.Call, a *attempt) {
	for _, paragraph := range a.Closing {
		printLines(c.Out, s.prose(paragraph))
	}
}

func (s *session) checkAnswer(c *shell.Call, a *attempt) error {
	if !a.IsTask() {
		return errors.New("this is a question: just type your answer")
	}
	results, err := s.checkTask(c.Context)
	if err != nil {
		return err
	}
	printLines(c.Out, s.style().Checklist(results))
	switch {
	case !lesson.Passed(results):
		a.missed = true
		fmt.Fprintln(c.Out, "Not yet."+s.advice(a))
	case s.view != nil:
		fmt.Fprintln(c.Out, "That solves it. Leave this view with q, and check again to go on.")
	default:
		s.conclude(c, a, "Solved.")
	}
	return nil
}

// advice is for the commonest slip: trying an answer out and leaving it run.
func (s *session) advice(a *attempt) string {
	if s.world.Now().Generation > a.start.Generation {
		return fmt.Sprintf(` The world has run on; "goto %d" brings back what you drew.`, a.start.Generation)
	}
	return ""
}

func (s *session) giveHint(c *shell.Call, a *attempt) error {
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
	printLines(c.Out, s.prose(label+a.Hints[i]))
	return nil
}

func (s *session) giveSolution(c *shell.Call, a *attempt) error {
	switch {
	case len(c.Body) > 0:
		return errors.New(`"solution" stands alone here; to give your own answer, make it and type "check"`)
	case !a.IsTask():
		a.over = true
		printLines(c.Out, s.prose("The answer is *"+a.Answers[0]+"*."))
		s.sayClosing(c, a)
		return nil
	case len(a.Solution) == 0:
		return errors.New("this task comes with no solution")
	}
	if err := s.solve(c.Context); err != nil {
		return err
	}
	var steps []string
	for i := range a.Solution {
		for _, line := range s.shell.Source(&a.Solution[i]) {
			steps = append(steps, strings.TrimSpace(line))
		}
	}
	lines := text.Wrap("One solution: "+text.Printable(strings.Join(steps, "; ")), s.style().Columns)
	lines = append(lines, `"check" tests it, and "retry" lets you build it yourself.`)
	s.show(c.Out, s.scene(), s.frame(), promptRows+len(lines))
	printLines(c.Out, lines)
	return nil
}
