package condition

import (
	"math/big"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

// maxPeriod is the greatest period that can be checked.
const maxPeriod = 1_000_000_000

// aboutBehaviour declares the conditions that look at the generations to come.
func aboutBehaviour(t Types) []declaration {
	periodType := shell.Integer(1, maxPeriod)
	return []declaration{{
		name:     "still",
		summary:  "There are live cells, and no cell changes",
		examples: []string{"load beehive; expect still"},
		describe: always(words.Of("condition.still")),
		check:    checkStill,
	}, {
		name:     "period",
		summary:  "The shape comes back, anywhere, after N generations and no sooner",
		examples: []string{"load pulsar; expect period 3"},
		params:   []shell.Param{{Name: "N", Type: periodType}},
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.period", "period", period(c)) },
		check:    checkPeriod,
	}, {
		name:     "oscillator",
		summary:  "The pattern changes and comes back to the same place, with period N",
		examples: []string{"load toad; expect oscillator 2"},
		params:   []shell.Param{{Name: "N", Type: periodType, Optional: true}},
		options: []shell.Option{
			{Name: "--nontrivial", Summary: "some cell has the full period"},
			{Name: "--at-least", Value: "CELLS", Type: shell.Integer(1, engine.Limit), Summary: "it has so many cells, without any still lifes beside it"},
		},
		describe: func(c *shell.Call) words.Sentence {
			kind := words.Of("condition.oscillator", "period", period(c))
			if c.Has("--nontrivial") {
				kind = words.Of("condition.nontrivial", "period", period(c))
			}
			if c.Has("--at-least") {
				return words.Of("condition.unpadded", "kind", kind, "least", shell.Arg[int64](c, "--at-least"))
			}
			return kind
		},
		check: checkOscillator,
	}, {
		name:     "spaceship",
		summary:  "The pattern comes back in another place, DX DY further each period",
		examples: []string{"load glider; expect spaceship 1 1"},
		params:   []shell.Param{{Name: "DX DY", Type: t.Point, Optional: true}},
		describe: func(c *shell.Call) words.Sentence {
			if shift := shell.Arg[engine.Point](c, "DX DY"); c.Has("DX DY") {
				return words.Of("condition.spaceship_going", "direction", explain.Direction(shift), "shift", shift)
			}
			return words.Of("condition.spaceship")
		},
		check: checkSpaceship,
	}, {
		name:     "lifespan",
		summary:  "The generations until the pattern dies, repeats or settles",
		examples: []string{"load diehard; expect lifespan 130", "load r-pentomino; expect lifespan > 1000"},
		params:   comparisonParams,
		describe: func(c *shell.Call) words.Sentence { return words.Of("condition.lifespan", "amount", amount(c)) },
		check:    checkLifespan,
	}, {
		name:     "grows",
		summary:  "It is proved that the population grows for ever",
		examples: []string{"load gun; expect grows"},
		describe: always(words.Of("condition.grows")),
		check:    checkGrows,
	}, {
		name:     "contains",
		summary:  "The world holds this object N times, or at least once",
		examples: []string{"load r-pentomino; expect contains glider 6 --after 1103", "load gun; step 100; expect contains glider >= 2"},
		params:   []shell.Param{{Name: "PATTERN", Type: t.Pattern}, operatorParam, {Name: "N", Type: numberType, Optional: true}},
		describe: func(c *shell.Call) words.Sentence {
			if c.Has("N") {
				return words.Of("condition.contains_amount", "amount", amount(c), "name", shell.Arg[string](c, "PATTERN"))
			}
			return words.Of("condition.contains", "name", shell.Arg[string](c, "PATTERN"))
		},
		check: checkContains,
	}}
}

func period(c *shell.Call) int64 { return shell.Arg[int64](c, "N") }

func checkStill(c *shell.Call, w World) (Result, error) {
	if w.Cells.Empty() {
		return Result{Miss: words.Of("miss.still_empty"), Advice: words.Of("advice.empty")}, nil
	}
	next, err := w.Lab.After(c.Context, w.Cells, 1)
	if err != nil || next.Equal(w.Cells) {
		return holds, err
	}
	changing := w.Cells.Xor(next)
	others := new(big.Int).Sub(changing.Population(), big.NewInt(1))
	return Result{Miss: words.Of("miss.still", "change", firstChange(w, next), "alone", others.Sign() == 0, "count", others), Cells: changing,
		Advice: escaping(c, w, words.Of("advice.unstill", "change", firstChange(w, next), "alone", others.Sign() == 0, "count", others))}, nil
}

func checkPeriod(c *shell.Call, w World) (Result, error) {
	n := period(c)
	if w.Cells.Empty() && !w.Lab.FillsEmptySpace() {
		return Result{Miss: words.Of("miss.period_empty", "period", n), Advice: words.Of("advice.empty")}, nil
	}
	least, err := w.Lab.LeastPeriod(c.Context, w.Cells, n)
	switch {
	case err != nil || least == n:
		return holds, err
	case least == 0:
		return notBack(c, w, n)
	case least == 1:
		if next, err := w.Lab.After(c.Context, w.Cells, 1); err != nil || next.Equal(w.Cells) {
			advice := words.Of("advice.still")
			if w.Passed > 0 {
				advice = words.Of("advice.still_then")
			}
			return Result{Miss: words.Of("miss.period_still", "period", n), Advice: advice}, err
		}
	}
	return Result{Miss: words.Of("miss.period_shorter", "period", n, "count", least),
		Advice: words.Of("advice.other_period", "count", least, "wanted", n)}, nil
}

func checkOscillator(c *shell.Call, w World) (Result, error) {
	n := period(c)
	if n > 0 {
		if result, err := checkPeriod(c, w); err != nil || !result.Holds {
			return result, err
		}
		if later, err := w.Lab.After(c.Context, w.Cells, n); err != nil {
			return Result{}, err
		} else if later.Equal(w.Cells) && n > 1 {
			return checkOscillatorOptions(c, w, n)
		}
	}
	r, err := w.Lab.Analyze(c.Context, w.Cells, n)
	if err != nil {
		return Result{}, err
	}
	if r.Kind == analysis.Oscillator {
		return checkOscillatorOptions(c, w, r.Period)
	}
	reason, err := whatInstead(c, w, r)
	return Result{Miss: words.Of("miss.oscillator", "reason", reason), Advice: clause(reason)}, err
}

func checkSpaceship(c *shell.Call, w World) (Result, error) {
	r, err := w.Lab.AnalyzeFlight(c.Context, w.Cells)
	switch shift := shell.ArgOr(c, "DX DY", r.Shift); {
	case err != nil || r.Kind == analysis.Spaceship && shift == r.Shift:
		return holds, err
	case r.Kind == analysis.Spaceship:
		return Result{Miss: words.Of("miss.spaceship_going", "wanted", shift, "shift", r.Shift, "direction", explain.Direction(r.Shift), "count", r.Period)}, nil
	}
	reason, err := whatInstead(c, w, r)
	return Result{Miss: words.Of("miss.spaceship", "reason", reason), Advice: clause(reason)}, err
}

func checkLifespan(c *shell.Call, w World) (Result, error) {
	n := shell.Arg[*big.Int](c, "N")
	var limit int64
	if n.IsInt64() {
		limit = analysis.LimitFor(n.Int64())
	}
	r, err := w.Lab.Analyze(c.Context, w.Cells, limit)
	lifespan := big.NewInt(r.From)
	if !r.Stabilises() {
		lifespan.Add(n, big.NewInt(1)) // for ever is more than any N
	}
	if err != nil || r.Proved && satisfies(c, lifespan) {
		return holds, err
	}
	fate := explain.PatternFate(r, w.Generation)
	switch {
	case !r.Proved:
		return Result{Miss: words.Of("miss.lifespan_unknown", "wanted", wanted(c), "fate", fate), Advice: clause(fate)}, nil
	case !r.Stabilises():
		return Result{Miss: words.Of("miss.lifespan_endless", "wanted", wanted(c), "fate", fate), Advice: clause(fate)}, nil
	}
	return Result{Miss: words.Of("miss.lifespan", "wanted", wanted(c), "found", r.From, "fate", fate), Advice: clause(fate)}, nil
}

func checkGrows(c *shell.Call, w World) (Result, error) {
	r, err := w.Lab.Analyze(c.Context, w.Cells, 0)
	switch {
	case err != nil || r.Kind == analysis.Grows && r.Proved:
		return holds, err
	case r.Kind == analysis.Grows:
		return Result{Miss: words.Of("miss.grows_unproved", "fate", explain.PatternFate(r, w.Generation))}, nil
	}
	return Result{Miss: words.Of("miss.grows", "fate", explain.PatternFate(r, w.Generation)), Advice: clause(explain.PatternFate(r, w.Generation))}, nil
}

func checkContains(c *shell.Call, w World) (Result, error) {
	if c.Has("OP") && !c.Has("N") {
		return Result{}, words.Of("expect.no_number", "operator", shell.Arg[string](c, "OP"))
	}
	name := shell.Arg[string](c, "PATTERN")
	pattern, err := w.Pattern(name)
	if err != nil {
		return Result{}, err
	}
	found, census, err := w.Lab.Count(c.Context, w.Cells, pattern)
	switch {
	case c.Has("N") && !satisfies(c, big.NewInt(found)):
		return Result{Miss: words.Of("miss.contains_amount", "wanted", wanted(c), "name", text.Quote(name), "found", found, "objects", explain.Objects(census)),
			Advice: holding(w, census)}, err
	case !c.Has("N") && found == 0:
		return Result{Miss: words.Of("miss.contains", "name", text.Quote(name), "objects", explain.Objects(census)),
			Advice: holding(w, census)}, err
	}
	return holds, err
}
