package commands

import (
	"math/big"

	"life/engine"
	"life/internal/world"
	"life/shell"
)

func (s *session) taskConditions() []shell.Command {
	const start = "The start is the task's setup, or outside a task what reset would bring back."
	return []shell.Command{{
		Name:     "changed",
		Summary:  "The number of cells that differ from the start",
		Help:     start,
		Examples: []string{"load block; toggle 0 0; expect changed <= 1"},
		Params:   comparisonParams(),
		Run:      s.condition(s.expectChanged),
	}, {
		Name:     "kept",
		Summary:  "These cells are alive, or with none named, all those of the start",
		Help:     start,
		Examples: []string{"load block; toggle 0 0; expect kept --after 5"},
		Params:   []shell.Param{{Name: "X,Y", Type: pointType, Repeat: true, Optional: true}},
		Run: s.condition(func(c *shell.Call, state *world.State) error {
			wanted := s.startingCells()
			if c.Has("X,Y") {
				wanted = engine.NewGrid(shell.Args[engine.Point](c, "X,Y")...)
			}
			if lost := wanted.Minus(state.Cells); !lost.Empty() {
				return shell.Failf("%s that must stay alive did not: %s", countCells(lost), someCells(lost))
			}
			return nil
		}),
	}, {
		Name:     "inside",
		Summary:  "Every live cell that the start lacks lies in this rectangle",
		Help:     start,
		Examples: []string{"load glider; place block 2 2; expect inside 0 0 5 5"},
		Params:   []shell.Param{{Name: "X Y W H", Type: rectType}},
		Run: s.condition(func(c *shell.Call, state *world.State) error {
			added := state.Cells.Minus(s.startingCells())
			if outside := added.Minus(added.Clip(shell.Arg[engine.Rect](c, "X Y W H"))); !outside.Empty() {
				return shell.Failf("found %s outside the rectangle: %s", countCells(outside), someCells(outside))
			}
			return nil
		}),
	}}
}

func (s *session) expectChanged(c *shell.Call, state *world.State) error {
	changed := state.Cells.Xor(s.startingCells())
	holds, wanted := compares(c, changed.Population().Cmp(shell.Arg[*big.Int](c, "N")))
	switch {
	case holds:
		return nil
	case changed.Empty():
		return shell.Failf("expected %s changed, found no cell changed", wanted)
	}
	return shell.Failf("expected %s changed, found %s: %s", wanted, countCells(changed), someCells(changed))
}
