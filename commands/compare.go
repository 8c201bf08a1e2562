package commands

import (
	"slices"

	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

func (s *session) compareCommand() shell.Command {
	return shell.Command{
		Name:    "compare",
		Summary: "Set a second world beside the first, changed by a command",
		Traits:  trait.Traits{Changes: trait.Cells, Slide: trait.Typed, Repeatable: s.comparesRepeatably},
		Help: `show, step, run, back, goto and plot then carry both worlds, and mark and count the cells that
differ. Another compare changes the second world further; all other commands are about the first.
"compare off", a load or a clear ends it. On its own, compare says how the two differ.`,
		Examples: []string{"load r-pentomino; compare toggle 19 9; step 20", "load glider; compare set rule highlife; plot 40"},
		Syntax:   shell.Prefix,
		Subcommands: []shell.Command{{
			Name: "off", Summary: "Drop the second world", Examples: []string{"compare toggle 5 5; compare off"},
			Traits: trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
			Run: func(*shell.Call) error {
				s.EndComparison()
				return nil
			},
		}},
		Run: s.compare,
	}
}

func (s *session) compare(c *shell.Call) error {
	if len(c.Body) == 0 {
		if s.Now().Second == nil {
			return words.Of("compare.none")
		}
		s.printProse(c, explain.Difference(s.Language, s.Now())...)
		return nil
	}
	return s.Compare(func() (command string, err error) {
		err = s.shell.RunWith(c.Context, &c.Body[0], func(inner *shell.Call, run func(*shell.Call) error) error {
			if !makesAnotherWorld(inner) {
				return words.Of("compare.no_change", "command", inner.Name())
			}
			command = inner.Text
			return run(inner)
		})
		return command, err
	})
}

func makesAnotherWorld(c *shell.Call) bool {
	traits := trait.Of(c)
	changes := []trait.Change{trait.Pattern, trait.Cells, trait.Rule, trait.Edges, trait.Board, trait.Generation, trait.Past}
	return slices.Contains(changes, traits.Changes) && traits.Slide != trait.Played && len(c.Body) == 0
}

func (s *session) comparesRepeatably(c *shell.Call) bool {
	if len(c.Body) == 0 || s.World.Stepper != nil {
		return false
	}
	inner, err := s.shell.Bind(&c.Body[0])
	if err != nil {
		return false
	}
	inner.Context = c.Context
	traits := trait.Of(inner)
	return traits.Needs == 0 && traits.Changes != trait.Past && (traits.Repeatable == nil || traits.Repeatable(inner))
}
