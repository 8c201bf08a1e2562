package condition

import (
	"fmt"
	"math/big"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
	"life/shell"
)

// aboutStructure declares the conditions on what a pattern is made of.
func aboutStructure(t Types) []declaration {
	optionalNumber := shell.Param{Name: "N", Type: numberType, Optional: true}
	return []declaration{{
		name:     "strict",
		summary:  "A still life whose islands cannot be split into groups that are each still",
		examples: []string{"load aircraft-carrier; expect strict"},
		describe: always(words.Of("condition.strict")),
		check:    checkStrict,
	}, {
		name:     "synthesis",
		summary:  "Nothing but gliders, N of them, that could have come from any distance",
		examples: []string{"place glider 2 1; place glider 11 10 --rotate 180; expect synthesis 2"},
		params:   []shell.Param{operatorParam, optionalNumber},
		describe: func(c *shell.Call) words.Sentence {
			if c.Has("N") {
				return words.Of("condition.synthesis_amount", "amount", amount(c))
			}
			return words.Of("condition.synthesis")
		},
		check: checkSynthesis,
	}, {
		name:     "uses",
		summary:  "This shape is there N times, or at least once, touching no other live cell",
		help:     "It may be in any phase and orientation. Unlike contains, this finds it as a part of a larger object too.",
		examples: []string{"load queen-bee-shuttle; expect uses block 2"},
		params:   []shell.Param{{Name: "PATTERN", Type: t.Pattern}, operatorParam, optionalNumber},
		describe: func(c *shell.Call) words.Sentence {
			if c.Has("N") {
				return words.Of("condition.uses_amount", "amount", amount(c), "name", shell.Arg[string](c, "PATTERN"))
			}
			return words.Of("condition.uses", "name", shell.Arg[string](c, "PATTERN"))
		},
		check: checkUses,
	}}
}

func checkStrict(c *shell.Call, w World) (Result, error) {
	if result, err := checkStill(c, w); err != nil || !result.Holds {
		return result, err
	}
	split, err := w.Lab.SplitStill(c.Context, w.Cells)
	if err != nil || split.Strict() {
		return holds, err
	}
	return Result{
		Miss:   words.Of("miss.strict", "groups", split.Groups, "cells", someCells(split.Smallest)),
		Advice: words.Of("advice.not_strict", "groups", split.Groups, "cells", someCells(split.Smallest)),
		Cells:  split.Smallest,
	}, nil
}

// checkOscillatorOptions is the rest of the check on a pattern that is an oscillator of the given period.
func checkOscillatorOptions(c *shell.Call, w World, period int64) (Result, error) {
	if result, err := checkNontrivial(c, w, period); err != nil || !result.Holds || !c.Has("--at-least") {
		return result, err
	}
	census, err := w.Lab.Census(c.Context, w.Cells)
	if err != nil {
		return Result{}, err
	}
	found := w.Cells.Population().Int64() // a census takes no more than fit
	for _, tally := range census {
		var cells int64
		if _, err := fmt.Sscanf(strings.ReplaceAll(tally.Apgcode, "_", " "), "xs%d", &cells); err == nil { // a still life's code starts with its population
			found -= tally.Count * cells
		}
	}
	if least := shell.Arg[int64](c, "--at-least"); found < least {
		return Result{Miss: words.Of("miss.padded", "least", least, "found", found), Advice: words.Of("advice.padded", "found", found)}, nil
	}
	return holds, nil
}

func checkNontrivial(c *shell.Call, w World, period int64) (Result, error) {
	if !c.Has("--nontrivial") {
		return holds, nil
	}
	full, rotor, err := w.Lab.FullPeriod(c.Context, w.Cells, period)
	if err != nil || !full.Empty() {
		return holds, err
	}
	return Result{Miss: words.Of("miss.trivial", "period", period), Advice: words.Of("advice.trivial", "period", period), Cells: rotor}, nil
}

// countHolds checks "[[OP] N]", which without N asks for at least one.
func countHolds(c *shell.Call, found int) (bool, error) {
	switch {
	case c.Has("N"):
		return satisfies(c, big.NewInt(int64(found))), nil
	case c.Has("OP"):
		return false, words.Of("expect.no_number_in", "condition", c.Name(), "operator", shell.Arg[string](c, "OP"))
	}
	return found > 0, nil
}

func checkSynthesis(c *shell.Call, w World) (Result, error) {
	salvo, err := w.Lab.Salvo(c.Context, w.Cells)
	if err != nil {
		return Result{}, err
	}
	enough, err := countHolds(c, salvo.Gliders)
	var reason words.Sentence
	var cells engine.Grid
	switch {
	case err != nil:
		return Result{}, err
	case w.Cells.Empty():
		return Result{Miss: words.Of("miss.synthesis", "reason", words.Of("instead.empty")), Advice: words.Of("advice.empty")}, nil
	case !salvo.Strays.Empty():
		reason, cells = words.Of("synthesis.strays", "count", salvo.Strays.Population(), "cells", someCells(salvo.Strays)), salvo.Strays
	case !enough:
		return Result{Miss: words.Of("miss.synthesis_amount", "wanted", wanted(c), "found", salvo.Gliders),
			Advice: words.Of("advice.gliders", "count", salvo.Gliders)}, nil
	case salvo.Blocked != nil:
		var corners []engine.Point
		for _, glider := range salvo.Blocked {
			cells, corners = cells.Union(glider), append(corners, glider.Bounds().Min)
		}
		reason = words.Of("synthesis.blocked", "count", salvo.Ago, "cells", someCells(engine.NewGrid(corners...)))
	default:
		return holds, nil
	}
	return Result{Miss: words.Of("miss.synthesis", "reason", reason), Advice: clause(reason), Cells: cells}, nil
}

func checkUses(c *shell.Call, w World) (Result, error) {
	name := shell.Arg[string](c, "PATTERN")
	pattern, err := w.Pattern(name)
	if err != nil {
		return Result{}, err
	}
	uses, err := w.Lab.Uses(c.Context, w.Cells, pattern)
	if err != nil {
		return Result{}, err
	}
	if enough, err := countHolds(c, uses.Count); enough || err != nil {
		return holds, err
	}
	needed, tooFew := ">= 1", true
	if c.Has("N") {
		needed, tooFew = wanted(c), big.NewInt(int64(uses.Count)).Cmp(shell.Arg[*big.Int](c, "N")) <= 0 && shell.Arg[string](c, "OP") != "<"
	}
	result, touched := Result{Cells: uses.Cells}, ""
	if tooFew {
		result.Cells, touched = uses.Touched, someCells(uses.Touched)
	}
	result.Miss = words.Of("miss.uses", "wanted", needed, "name", text.Quote(name), "found", uses.Count, "touched", touched)
	result.Advice = unlessEmpty(w, words.Of("advice.uses", "count", uses.Count, "touched", touched))
	if uses.Count == 0 && w.Passed > 0 {
		result.Advice = words.Of("advice.uses_gone", "count", w.Passed)
	}
	return result, nil
}
