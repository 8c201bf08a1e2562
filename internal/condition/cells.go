package condition

import (
	"math/big"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

// aboutCells declares the conditions that look at one generation.
func aboutCells(t Types) []declaration {
	return []declaration{{
		name:     "population",
		summary:  "The number of live cells",
		examples: []string{"load acorn; expect population > 600 --after 5206"},
		params:   comparisonParams,
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.population", "amount", amount(c)) },
		check: func(c *shell.Call, w World) (Result, error) {
			if found := w.Cells.Population(); !satisfies(c, found) {
				return Result{Miss: words.Of("miss.population", "wanted", wanted(c), "found", found), Advice: population(w)}, nil
			}
			return holds, nil
		},
	}, {
		name: "generation", aboutGeneration: true,
		summary:  "The generation number",
		examples: []string{"step 3; expect generation 3"},
		params:   comparisonParams,
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.generation", "amount", amount(c)) },
		check: func(c *shell.Call, w World) (Result, error) {
			if !satisfies(c, big.NewInt(w.Generation)) {
				return Result{Miss: words.Of("miss.generation", "wanted", wanted(c), "found", w.Generation),
					Advice: words.Of("advice.generation", "generation", w.Generation)}, nil
			}
			return holds, nil
		},
	}, {
		name:     "alive",
		summary:  "This cell is alive",
		examples: []string{"toggle 3 4; expect alive 3 4"},
		params:   []shell.Param{{Name: "X Y", Type: t.Point}},
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.alive", "cell", point(c)) },
		check: func(c *shell.Call, w World) (Result, error) {
			if p := point(c); !w.Cells.Alive(p) {
				return wrongCell(w, p, words.Of("miss.alive", "cell", p))
			}
			return holds, nil
		},
	}, {
		name:     "dead",
		summary:  "This cell is dead",
		examples: []string{"expect dead 3 4"},
		params:   []shell.Param{{Name: "X Y", Type: t.Point}},
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.dead", "cell", point(c)) },
		check: func(c *shell.Call, w World) (Result, error) {
			if p := point(c); w.Cells.Alive(p) {
				return wrongCell(w, p, words.Of("miss.dead", "cell", p))
			}
			return holds, nil
		},
	}, {
		name:     "empty",
		summary:  "No cell is alive",
		examples: []string{"expect empty"},
		describe: always(words.Of("condition.empty")),
		check: func(c *shell.Call, w World) (Result, error) {
			if !w.Cells.Empty() {
				return Result{Miss: words.Of("miss.empty", "count", w.Cells.Population(), "cells", someCells(w.Cells)), Cells: w.Cells,
					Advice: escaping(c, w, words.Of("advice.left", "count", w.Cells.Population()))}, nil
			}
			return holds, nil
		},
	}, {
		name:     "cells",
		summary:  "Exactly these cells are alive, at these places",
		examples: []string{"toggle 1,1 2,1; expect cells 1,1 2,1"},
		params:   []shell.Param{{Name: "X,Y", Type: t.Point, Repeat: true, Optional: true}},
		describe: always(words.Of("condition.cells")),
		check:    checkCells,
	}, {
		name:     "pattern",
		summary:  "The whole world is this shape, anywhere",
		examples: []string{"load glider; expect pattern glider --after 4", "load glider; rotate; expect pattern glider --turned"},
		params:   []shell.Param{{Name: "PATTERN", Type: t.Pattern}},
		options:  []shell.Option{{Name: "--turned", Summary: "allow rotations and reflections"}},
		describe: func(c *shell.Call) words.Sentence {
			return words.Of("condition.pattern", "name", shell.Arg[string](c, "PATTERN"), "turned", c.Has("--turned"))
		},
		check: checkPattern,
	}}
}

func point(c *shell.Call) engine.Point { return shell.Arg[engine.Point](c, "X Y") }

func checkCells(c *shell.Call, w World) (Result, error) {
	expected := engine.NewGrid(shell.Args[engine.Point](c, "X,Y")...)
	if expected.Equal(w.Cells) {
		return holds, nil
	}
	// A learner is not told where the missing cells belong, as that is the answer.
	extra, advice := w.Cells.Minus(expected), words.Of("advice.missing", "count", expected.Minus(w.Cells).Population())
	if !extra.Empty() {
		advice = words.Of("advice.extra", "count", extra.Population(), "cells", someCells(extra))
	}
	return Result{
		Advice: advice,
		Miss: words.Of("miss.cells", "expected", words.Of("amount.cells", "count", expected.Population()), "count", w.Cells.Population(),
			"missing", someCells(expected.Minus(w.Cells)), "extra", someCells(extra)),
		Cells:      expected.Xor(w.Cells),
		Comparison: &explain.Comparison{Expected: expected, Found: w.Cells, InPlace: true},
	}, nil
}

func checkPattern(c *shell.Call, w World) (Result, error) {
	name := shell.Arg[string](c, "PATTERN")
	expected, err := w.Pattern(name)
	if err != nil {
		return Result{}, err
	}
	orientation, err := w.Lab.Orientation(w.Cells, expected)
	if orientation == 0 || orientation > 0 && c.Has("--turned") {
		return holds, err
	}
	advice := words.Of("advice.other_shape", "count", w.Cells.Population())
	if orientation > 0 {
		advice = words.Of("advice.turned")
	}
	return Result{
		Advice:     unlessEmpty(w, advice),
		Miss:       words.Of("miss.pattern", "name", text.Quote(name), "count", w.Cells.Population(), "turned", orientation > 0),
		Comparison: &explain.Comparison{Expected: expected, Found: w.Cells},
	}, err
}

// someCells lists the first few cells.
func someCells(cells engine.Grid) string {
	const most = 8
	var listed []string
	for p := range cells.Cells(engine.Plane()) {
		if len(listed) == most {
			return strings.Join(listed, " ") + " ..."
		}
		listed = append(listed, p.String())
	}
	return strings.Join(listed, " ")
}
