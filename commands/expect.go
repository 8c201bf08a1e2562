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
		Examples:    []string{"load glider; expect population 5", "load diehard; expect empty --after 130"},
		Kind:        "condition",
		Options:     []shell.Option{{Name: "--after", Value: "N", Type: countType, Summary: "check a copy N generations later"}},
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
	state, err := s.lookAhead(c, s.World.Advance, shell.Arg[int64](c, "--after"))
	if err != nil {
		return condition.Result{}, err
	}
	lab, bar := s.lab(state)
	defer bar.Close()
	return condition.Test(c, condition.World{State: state, Lab: lab, Start: s.startingCells, Pattern: func(name string) (engine.Grid, error) {
		pattern, _, err := s.finder(c).Pattern(name)
		return pattern.Cells, err
	}})
}
