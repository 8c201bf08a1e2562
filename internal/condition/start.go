package condition

import (
	"life/engine"
	"life/internal/words"
	"life/shell"
)

// aboutStart declares the conditions that compare the world with what a task began with.
func aboutStart(t Types) []declaration {
	const help = "The start is the task's setup, or outside a task what reset would bring back."
	return []declaration{{
		name:     "changed",
		summary:  "The number of cells that differ from the start",
		help:     help,
		examples: []string{"load block; toggle 0 0; expect changed <= 1"},
		params:   comparisonParams,
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.changed", "amount", amount(c)) },
		check: func(c *shell.Call, w World) (Result, error) {
			if changed := w.Cells.Xor(w.Start()); !satisfies(c, changed.Population()) {
				advice := words.Of("advice.changed", "count", changed.Population(), "cells", someCells(changed))
				switch {
				case changed.Empty():
					advice = words.Of("advice.unchanged")
				case w.Passed > 0: // the rule has changed them, and not the learner
					advice = words.Of("advice.changed_then", "count", changed.Population())
				}
				return Result{Advice: advice,
					Miss: words.Of("miss.changed", "wanted", wanted(c), "count", changed.Population(), "cells", someCells(changed)), Cells: changed}, nil
			}
			return holds, nil
		},
	}, {
		name:     "kept",
		summary:  "These cells are alive, or with none named, all those of the start",
		help:     help,
		examples: []string{"load block; toggle 0 0; expect kept --after 5"},
		params:   []shell.Param{{Name: "X,Y", Type: t.Point, Repeat: true, Optional: true}},
		describe: always(words.Of("condition.kept")),
		check: func(c *shell.Call, w World) (Result, error) {
			kept := w.Start()
			if c.Has("X,Y") {
				kept = engine.NewGrid(shell.Args[engine.Point](c, "X,Y")...)
			}
			if lost := kept.Minus(w.Cells); !lost.Empty() {
				return Result{Miss: words.Of("miss.kept", "count", lost.Population(), "cells", someCells(lost)), Cells: lost, InPlace: true,
					Advice: words.Of("advice.lost", "count", lost.Population(), "cells", someCells(lost))}, nil
			}
			return holds, nil
		},
	}, {
		name:     "inside",
		summary:  "Every live cell that the start lacks lies in this rectangle",
		help:     help,
		examples: []string{"load glider; place block 2 2; expect inside 0 0 5 5"},
		params:   []shell.Param{{Name: "X Y W H", Type: t.Rect}},
		describe: func(c *shell.Call) words.Sentence {
			area := shell.Arg[engine.Rect](c, "X Y W H")
			return words.Of("condition.inside", "first", area.Min, "last", area.Max.Sub(engine.Point{X: 1, Y: 1}))
		},
		check: func(c *shell.Call, w World) (Result, error) {
			added := w.Cells.Minus(w.Start())
			if outside := added.Minus(added.Clip(shell.Arg[engine.Rect](c, "X Y W H"))); !outside.Empty() {
				return Result{Miss: words.Of("miss.inside", "count", outside.Population(), "cells", someCells(outside)), Cells: outside,
					Advice: words.Of("advice.outside", "count", outside.Population(), "cells", someCells(outside))}, nil
			}
			return holds, nil
		},
	}}
}
