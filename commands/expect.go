package commands

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/text"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/world"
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
		Subcommands: slices.Concat(s.basicConditions(), s.exploreConditions(), s.taskConditions()),
	}
}

// condition makes a check of a state into the Run of one of expect's subcommands.
// The check returns shell.Failf's error if the condition does not hold.
func (s *session) condition(check func(*shell.Call, *world.State) error) func(*shell.Call) error {
	return func(c *shell.Call) error {
		after := shell.Arg[int64](c, "--after")
		state, err := s.lookAhead(c, s.World.Advance, after)
		if err != nil {
			return err
		}
		if err = check(c, state); after > 0 && shell.Status(err) == 1 {
			return fmt.Errorf("after %s: %w", text.Count(after, "generation"), err)
		}
		return err
	}
}

func (s *session) basicConditions() []shell.Command {
	onePoint := []shell.Param{{Name: "X Y", Type: pointType}}
	return []shell.Command{{
		Name:     "population",
		Summary:  "The number of live cells",
		Examples: []string{"load acorn; expect population > 600 --after 5206"},
		Params:   comparisonParams(),
		Run: s.condition(func(c *shell.Call, state *world.State) error {
			return expectNumber(c, "population", state.Cells.Population())
		}),
	}, {
		Name:     "generation",
		Summary:  "The generation number",
		Examples: []string{"step 3; expect generation 3"},
		Params:   comparisonParams(),
		Run: s.condition(func(c *shell.Call, state *world.State) error {
			return expectNumber(c, "generation", big.NewInt(state.Generation))
		}),
	}, {
		Name:     "alive",
		Summary:  "This cell is alive",
		Examples: []string{"toggle 3 4; expect alive 3 4"},
		Params:   onePoint,
		Run:      s.condition(expectCell(true)),
	}, {
		Name:     "dead",
		Summary:  "This cell is dead",
		Examples: []string{"expect dead 3 4"},
		Params:   onePoint,
		Run:      s.condition(expectCell(false)),
	}, {
		Name:     "empty",
		Summary:  "No cell is alive",
		Examples: []string{"expect empty"},
		Run: s.condition(func(_ *shell.Call, state *world.State) error {
			if state.Cells.Empty() {
				return nil
			}
			return shell.Failf("expected an empty world, found %s: %s", countCells(state.Cells), someCells(state.Cells))
		}),
	}, {
		Name:     "cells",
		Summary:  "Exactly these cells are alive, at these places",
		Examples: []string{"toggle 1,1 2,1; expect cells 1,1 2,1"},
		Params:   []shell.Param{{Name: "X,Y", Type: pointType, Repeat: true, Optional: true}},
		Run:      s.condition(expectCells),
	}, {
		Name:     "pattern",
		Summary:  "The whole world is this shape, anywhere",
		Examples: []string{"load glider; expect pattern glider --after 4", "load glider; rotate; expect pattern glider --turned"},
		Params:   []shell.Param{{Name: "PATTERN", Type: patternType}},
		Options:  []shell.Option{{Name: "--turned", Summary: "allow rotations and reflections"}},
		Run:      s.condition(s.expectPattern),
	}}
}

// comparisons gives, for each operator, the results of Cmp that satisfy it.
var comparisons = map[string][]int{"=": {0}, "==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}

// comparisonParams declares "[OP] N" for compares.
func comparisonParams() []shell.Param {
	operator := shell.Type{Parse: func(words []string) (any, int, error) {
		switch {
		case comparisons[words[0]] == nil && strings.IndexAny(words[0], "=!<>") == 0:
			return nil, 0, fmt.Errorf("%s is not one of = != < <= > >=, with a space after it", text.Quote(words[0]))
		case comparisons[words[0]] == nil:
			return nil, 0, nil
		}
		return words[0], 1, nil
	}}
	number := shell.Word(func(word string) (*big.Int, error) {
		n, err := shell.ParseBig(word)
		if err == nil && n.Sign() < 0 {
			err = fmt.Errorf("%s is negative", text.Quote(word))
		}
		return n, err
	})
	return []shell.Param{{Name: "OP", Type: operator, Optional: true}, {Name: "N", Type: number}}
}

// compares reports whether a result of Cmp satisfies the call's OP, and spells the condition.
func compares(c *shell.Call, result int) (holds bool, wanted string) {
	operator := shell.ArgOr(c, "OP", "=")
	wanted = shell.Arg[*big.Int](c, "N").String()
	if !strings.HasPrefix(operator, "=") {
		wanted = operator + " " + wanted
	}
	return slices.Contains(comparisons[operator], result), wanted
}

func expectNumber(c *shell.Call, what string, found *big.Int) error {
	if holds, wanted := compares(c, found.Cmp(shell.Arg[*big.Int](c, "N"))); !holds {
		return shell.Failf("expected %s %s, found %v", what, wanted, found)
	}
	return nil
}

func expectCell(alive bool) func(*shell.Call, *world.State) error {
	names := map[bool]string{true: "alive", false: "dead"}
	return func(c *shell.Call, state *world.State) error {
		if p := shell.Arg[engine.Point](c, "X Y"); state.Cells.Alive(p) != alive {
			return shell.Failf("expected %v to be %s, found it %s", p, names[alive], names[!alive])
		}
		return nil
	}
}

func expectCells(c *shell.Call, state *world.State) error {
	wanted := engine.NewGrid(shell.Args[engine.Point](c, "X,Y")...)
	if wanted.Equal(state.Cells) {
		return nil
	}
	message := fmt.Sprintf("expected %s, found %s", countCells(wanted), countCells(state.Cells))
	if missing := wanted.Minus(state.Cells); !missing.Empty() {
		message += "; missing: " + someCells(missing)
	}
	if extra := state.Cells.Minus(wanted); !extra.Empty() {
		message += "; extra: " + someCells(extra)
	}
	both := wanted.Bounds().Union(state.Cells.Bounds())
	return shell.Failf("%s%s", message, sideBySide(wanted, both, state.Cells, both))
}

func (s *session) expectPattern(c *shell.Call, state *world.State) error {
	name := shell.Arg[string](c, "PATTERN")
	pattern, _, err := s.finder(c).Pattern(name)
	if err != nil {
		return err
	}
	found, err := state.Cells.Normalize()
	if err != nil {
		return err
	}
	hint := ""
	for i := range 8 {
		wanted, err := edit.Rotate(i % 4).Of([]edit.Flip{"", "x"}[i/4].Of(pattern.Cells)).Normalize()
		switch {
		case err != nil:
			return err
		case !wanted.Equal(found):
		case i == 0 || c.Has("--turned"):
			return nil
		default:
			hint = ", which are that shape turned or mirrored"
		}
	}
	return shell.Failf("expected the pattern %s, found %s%s%s", text.Quote(name), countCells(found), hint,
		sideBySide(pattern.Cells, pattern.Cells.Bounds(), found, found.Bounds()))
}

// someCells lists the first few cells.
func someCells(cells engine.Grid) string {
	const most = 8
	var words []string
	for p := range cells.Cells(engine.Plane()) {
		if len(words) == most {
			return strings.Join(words, " ") + " ..."
		}
		words = append(words, p.String())
	}
	return strings.Join(words, " ")
}

// sideBySide returns further lines for a message, or "" for grids too large to help.
func sideBySide(wanted engine.Grid, wantedArea engine.Rect, found engine.Grid, foundArea engine.Rect) string {
	const widest, highest = 38, 30
	if max(wantedArea.Width(), foundArea.Width()) > widest || max(wantedArea.Height(), foundArea.Height()) > highest {
		return ""
	}
	return "\n" + strings.Join(text.Beside(2*widest+3,
		append([]string{"expected"}, render.Rows(wanted, wantedArea)...),
		append([]string{"found"}, render.Rows(found, foundArea)...)), "\n")
}
