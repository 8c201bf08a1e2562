package commands

import (
	"life/engine"
	"life/internal/condition"
	"life/internal/trait"
	"life/shell"
)

func (s *session) expectCommand() shell.Command {
	return shell.Command{
		Name:    "expect",
		Summary: "Check the world, and stop a script with status 1 if it is not so",
		Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Hidden, Part: trait.Condition},
		Help: `A pass prints nothing. A failure says what was expected and what was found. OP is one of
= != < <= > >=, and = if it is left out.`,
		Examples: []string{"load glider; expect population 5", "load diehard; expect empty --after 130"},
		Kind:     "condition",
		Options: []shell.Option{
			{Name: "--after", Value: "N", Type: countType, Summary: "check a copy N generations later"},
			{Name: "--say", Value: "TEXT", Summary: "in a task: the words in which the learner reads this condition"},
		},
		Subcommands: condition.Commands(condition.Types{Point: pointType, Rect: rectType, Pattern: patternType}, s.expect),
	}
}

func (s *session) expect(c *shell.Call) error {
	result, err := s.testCondition(c)
	if err != nil || result.Holds {
		return err
	}
	return shell.Failf("%s", result.Comparison.Beneath(s.Language, result.MissWithTime()))
}

// testCondition checks a call of expect, and leaves the world alone.
func (s *session) testCondition(c *shell.Call) (condition.Result, error) {
	return s.testFrom(c, s.startingCells, false)
}

// testFrom is testCondition for a given start. Advice for a learner takes further generations to work out.
func (s *session) testFrom(c *shell.Call, start func() engine.Grid, advise bool) (condition.Result, error) {
	after := shell.Arg[int64](c, "--after")
	state, err := s.lookAhead(c, s.World.Advance, after)
	if err != nil {
		return condition.Result{}, err
	}
	lab, bar := s.lab(state)
	defer bar.Close()
	subject := condition.World{State: state, Passed: after, Lab: lab, Start: start, Pattern: func(name string) (engine.Grid, error) {
		pattern, _, err := s.finder(c).Pattern(name)
		return pattern.Cells, err
	}}
	if after > 0 && advise {
		subject.Before = func() (engine.Grid, error) {
			before, err := s.lookAhead(c, s.World.Advance, after-1)
			return before.Cells, err
		}
	}
	return condition.Test(c, subject)
}
