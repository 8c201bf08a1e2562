package commands

import (
	"strings"

	"life/internal/grading/judge"
	"life/internal/trait"
	"life/shell"
)

func (s *session) judgeSettings() []setting {
	return []setting{{
		shell.Command{
			Name:    "stepper",
			Summary: "A student's program to use as the engine, or off",
			Traits:  trait.Traits{Changes: trait.Nothing, Slide: trait.Typed},
			Help: `It may be a file or a folder, of any kind that judge knows. Step, run and the live view then show
what it does, and mark the cells that differ from true Life. An edited file is picked up at the next
step. If the program crashes or hangs, the world stays as it was.`,
			Examples:       []string{"set stepper anna.py; load glider; run", "set stepper off"},
			Params:         []shell.Param{{Name: "FILE|off", Type: fileType}},
			Options:        callingOptions(),
			StartsPrograms: true,
			Run:            s.setStepper,
		},
		func() string {
			if stepper, ok := s.World.Stepper.(*judge.Stepper); ok {
				return stepper.Path()
			}
			return "off"
		},
	}}
}

func (s *session) setStepper(c *shell.Call) error {
	old, _ := s.World.Stepper.(*judge.Stepper)
	if name := shell.Arg[string](c, "FILE|off"); strings.EqualFold(name, "off") {
		s.World.Stepper = nil
	} else {
		path, _, err := s.programs(c).Locate(name)
		if err != nil {
			return err
		}
		options, err := s.assignment(c)
		if err != nil {
			return err
		}
		stepper, err := s.newJudge(c, options).Stepper(c.Context, path)
		if err != nil {
			return err
		}
		if how := stepper.JudgedAs(); how != "" {
			c.Notef("%s", how)
		}
		s.World.Stepper = stepper
	}
	if old != nil {
		return old.Close()
	}
	return nil
}
