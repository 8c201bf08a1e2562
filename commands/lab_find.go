package commands

import (
	"time"

	"life/engine"
	"life/internal/edit"
	"life/internal/search"
	"life/internal/trait"
	"life/internal/view/explain"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

const (
	findTimeout = 20 * time.Second
	// A dense pattern's parent is found much sooner with this margin than with a narrower one.
	findMargin = 4
)

func (s *session) findCommand() shell.Command {
	box := shell.Param{Name: "W H", Type: shell.Type{Parse: func(words []string) (any, int, error) { return parseSize(words, search.MaxUnknowns) }}}
	period := shell.Param{Name: "P", Type: shell.Integer(1, search.MaxUnknowns)}
	traits := trait.Traits{
		Changes: trait.Pattern, Slide: trait.Typed, Solves: true,
		Repeatable: func(*shell.Call) bool { return false }, // a slower machine may give up
	}
	return shell.Command{
		Name:    "find",
		Summary: "Search for a parent, a still life, an oscillator or a spaceship",
		Traits:  traits,
		Help: `It searches under the present rule and edges. What it finds becomes the world, and undo takes
that back. The exit status is 0 if it finds one, 1 if it proves that there is none, and 2 if it
gives up. An exercise allows it only if its own solution uses it.`,
		Examples: []string{"spell Hi; find parent; step", "find still 6 6 --seed monday"},
		Kind:     "search",
		Options: []shell.Option{
			{Name: "--seed", Value: "WORD", Summary: "any word or number, for another answer"},
			{Name: "--timeout", Value: "TIME", Type: timeoutType, Summary: "when to give up; 20s by default"},
			{Name: "--cnf", Value: "FILE", Type: fileType, Summary: "also write the problem for a SAT solver; - prints only that"},
		},
		Subcommands: []shell.Command{{
			Name:     "parent",
			Summary:  "A world with few cells whose next generation is exactly this one",
			Help:     "A pattern that has no parent at all is a Garden of Eden.",
			Examples: []string{"load beehive; find parent --margin 1"},
			Options: []shell.Option{{
				Name: "--margin", Value: "N", Type: shell.Integer(0, search.MaxUnknowns),
				Summary: "how far the parent may reach beyond the pattern; 4 by default",
			}},
			Traits: traits,
			Run:    s.findParent,
		}, {
			Name:     "still",
			Summary:  "A still life that fits in W by H cells",
			Examples: []string{"toggle 5,5 6,5 7,5; find still 7 7 --keep"},
			Params:   []shell.Param{box},
			Options:  []shell.Option{{Name: "--keep", Summary: "it must hold the cells that are alive now"}},
			Traits:   traits,
			Run:      s.findStill,
		}, {
			Name:     "oscillator",
			Summary:  "An oscillator of period P that stays within W by H cells",
			Examples: []string{"find oscillator 2 4 4"},
			Params:   []shell.Param{period, box},
			Traits:   traits,
			Run:      s.findOscillator,
		}, {
			Name:     "spaceship",
			Summary:  "A spaceship of period P that moves DX right and DY down",
			Help:     "The box of W by H cells stays in place, and holds all P generations.",
			Examples: []string{"find spaceship 1 1 4 5 5"},
			Params:   []shell.Param{{Name: "DX DY", Type: shell.Type{Parse: parseShift}}, period, box},
			Traits:   traits,
			Run:      s.findSpaceship,
		}},
	}
}

func parseShift(given []string) (any, int, error) {
	shift, used, err := parsePoint(given)
	if err == nil && shift == (engine.Point{}) {
		err = words.Of("find.no_movement")
	}
	return shift, used, err
}

func (s *session) findParent(c *shell.Call) error {
	now, margin := s.Now(), shell.ArgOr(c, "--margin", int64(findMargin))
	problem, err := search.Parent(now.Space, now.Cells, margin)
	if err != nil {
		return err
	}
	return s.find(c, problem)
}

func (s *session) findStill(c *shell.Call) error { return s.findCycle(c, 1, engine.Point{}) }

func (s *session) findOscillator(c *shell.Call) error {
	if shell.Arg[int64](c, "P") == 1 {
		return words.Of("find.period_one")
	}
	return s.findCycle(c, shell.Arg[int64](c, "P"), engine.Point{})
}

func (s *session) findSpaceship(c *shell.Call) error {
	return s.findCycle(c, shell.Arg[int64](c, "P"), shell.Arg[engine.Point](c, "DX DY"))
}

func (s *session) findCycle(c *shell.Call, period int64, shift engine.Point) error {
	var kept engine.Grid
	if c.Has("--keep") {
		kept = s.Now().Cells
	}
	problem, err := search.Cycle(s.Now().Space, shell.Arg[engine.Point](c, "W H"), period, shift, kept)
	if err != nil {
		return err
	}
	return s.find(c, problem)
}

func (s *session) find(c *shell.Call, problem search.Problem) error {
	if name := shell.Arg[string](c, "--cnf"); name == "-" {
		return problem.WriteCNF(c.Out)
	} else if c.Has("--cnf") {
		if err := s.writeFile(c, name, problem.WriteCNF); err != nil {
			return err
		}
	}
	problem.Seed = shell.Arg[string](c, "--seed")
	limit := shell.ArgOr(c, "--timeout", findTimeout)
	stop := s.progress("searching, seconds").CountSeconds(limit)
	result, err := problem.Solve(c.Context, limit)
	stop()
	if err != nil {
		return err
	}
	switch said := explain.Search(problem, result, limit); result.Outcome {
	case search.Found:
		now := s.Now()
		if err := s.commit(now.Loaded(engine.NewGrid(result.Cells...), 0, now.Space, world.About{})); err != nil {
			return err
		}
		c.Notef("%s", s.Language.Say(said))
		return nil
	case search.None, search.GardenOfEden:
		return shell.Failf("%w", words.Of("shell.proved", "result", said))
	default:
		return said
	}
}

func (s *session) spellCommand() shell.Command {
	return shell.Command{
		Name:     "spell",
		Summary:  "Draw a word in cells, with its top left at X Y",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Help:     "The letters are capitals, 7 cells high. Without X Y they go in the middle of the board.",
		Examples: []string{"spell Life", `spell "Hi Mum!" 2 2`},
		Params:   []shell.Param{{Name: "TEXT"}, {Name: "X Y", Type: pointType, Optional: true}},
		Run:      s.spell,
	}
}

func (s *session) spell(c *shell.Call) error {
	spelled := shell.Arg[string](c, "TEXT")
	letters, err := edit.Letters(spelled)
	if err != nil {
		return err
	}
	board := s.Now().Space.Board
	spare := board.Max.Sub(board.Min).Sub(letters.Bounds().Max)
	middle := board.Min.Add(engine.Point{X: max(spare.X/2, 0), Y: max(spare.Y/2, 0)})
	return s.Apply(edit.Lettering{Text: spelled, TopLeft: shell.ArgOr(c, "X Y", middle)})
}
