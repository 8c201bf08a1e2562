package commands

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/internal/trait"
	"life/internal/words"
	"life/internal/world"
	"life/shell"
)

func (s *session) editCommands() []shell.Command {
	return []shell.Command{{
		Name:     "toggle",
		Summary:  "Flip one or more cells",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Help:     "x runs right and y down. The rulers of show give the numbers.",
		Examples: []string{"toggle 5 5", "toggle 2,2 3,2 4,2"},
		Params:   []shell.Param{{Name: "X Y", Type: pointType, Repeat: true}},
		Run:      func(c *shell.Call) error { return s.Apply(edit.Toggle(shell.Args[engine.Point](c, "X Y"))) },
	}, {
		Name:     "clear",
		Summary:  "Remove all cells and go back to generation 0",
		Traits:   trait.Traits{Changes: trait.Pattern, Slide: trait.Typed},
		Examples: []string{"clear"},
		Run:      func(*shell.Call) error { return s.commit(s.Now().Cleared(), nil) },
	}, {
		Name:    "random",
		Summary: "Fill the board with a random soup, 35% alive by default",
		Traits:  trait.Traits{Changes: trait.Pattern, Slide: trait.Typed, Repeatable: func(c *shell.Call) bool { return c.Has("--seed") }},
		Help: `With open or border edges the two-cell border stays empty. A seed gives the same soup on
every machine; without one, a seed is picked and reported.`,
		Examples: []string{"random", "random 50 --seed monday"},
		Params:   []shell.Param{{Name: "PERCENT", Type: shell.Word(parsePercent), Optional: true}},
		Options:  []shell.Option{{Name: "--seed", Value: "WORD", Summary: "any word or number"}},
		Run:      s.random,
	}, {
		Name:     "move",
		Summary:  "Shift all cells right and down",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; move 3 -2"},
		Params:   []shell.Param{{Name: "DX DY", Type: pointType}},
		Run:      func(c *shell.Call) error { return s.Apply(edit.Move(shell.Arg[engine.Point](c, "DX DY"))) },
	}, {
		Name:     "rotate",
		Summary:  "Turn all cells clockwise about their middle, by 90 degrees or more",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; rotate", "rotate 180"},
		Params:   []shell.Param{{Name: "DEGREES", Type: turnType, Optional: true}},
		Run:      func(c *shell.Call) error { return s.Apply(shell.ArgOr(c, "DEGREES", edit.Rotate(1))) },
	}, {
		Name:     "flip",
		Summary:  "Mirror all cells: x swaps left and right, y top and bottom",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; flip x"},
		Params:   []shell.Param{{Name: "x|y", Type: mirrorType}},
		Run:      func(c *shell.Call) error { return s.Apply(edit.Flip(shell.Arg[string](c, "x|y"))) },
	}, {
		Name:     "normalize",
		Summary:  "Shift the cells so that the top row is y = 0 and the left column x = 0",
		Traits:   trait.Traits{Changes: trait.Cells, Slide: trait.Typed},
		Examples: []string{"load glider; normalize; cells"},
		Run:      func(*shell.Call) error { return s.Apply(edit.Normalize{}) },
	}}
}

func parsePercent(word string) (float64, error) {
	percent, err := strconv.ParseFloat(strings.TrimSuffix(word, "%"), 64)
	if err != nil || !(percent >= 0 && percent <= 100) {
		return 0, words.Of("typed.not_a_percentage", "word", text.Quote(word))
	}
	return percent, nil
}

func (s *session) random(c *shell.Call) error {
	now := s.Now()
	seed := shell.ArgOr(c, "--seed", strings.ToLower(rand.Text()[:6]))
	seed, s.unseeded = lesson.Seed(seed, s.studentName()), s.unseeded || !c.Has("--seed")
	percent := shell.ArgOr(c, "PERCENT", 35.0)
	cells, err := world.Soup(c.Context, now.Space, percent/100, seed, s.World.Engine.Memory)
	if err != nil {
		return err
	}
	recipe := fmt.Sprintf("random %v --seed %s", percent, shell.Quote(seed))
	if err := s.commit(now.Loaded(cells, 0, now.Space, world.About{})); err != nil {
		return err
	}
	if !c.Has("--seed") {
		c.Notef("%s", words.Of("world.soup_again", "command", recipe))
	}
	return nil
}
