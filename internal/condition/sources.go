package condition

import (
	"slices"

	"life/engine"
	"life/internal/analysis"
	"life/internal/system/text"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

// A sourceKind is one way of growing for ever.
type sourceKind struct{ moves, makesShips bool }

// aboutSources declares the conditions on what grows for ever.
func aboutSources(t Types) []declaration {
	declare := func(name, summary, example string, kind sourceKind) declaration {
		return declaration{
			name: name, summary: summary, examples: []string{example},
			help:     "It must be proved to go on for ever. PERIOD is the least after which the source and all that it makes repeat.",
			params:   []shell.Param{{Name: "PERIOD", Type: shell.Integer(1, maxPeriod), Optional: true}},
			options:  []shell.Option{{Name: "--fires", Value: "PATTERN", Type: t.Pattern, Summary: "this is among what it makes"}},
			describe: kind.describe, check: kind.check,
		}
	}
	return []declaration{
		declare("gun", "A source that stays in place and emits spaceships", "load gun; expect gun 30 --fires glider", sourceKind{makesShips: true}),
		declare("rake", "A source that moves and emits spaceships", "load space-rake; expect rake 20", sourceKind{moves: true, makesShips: true}),
		declare("puffer", "A source that moves and leaves still lifes or oscillators", "load blinker-puffer; expect puffer 8 --fires blinker", sourceKind{moves: true}),
	}
}

func (k sourceKind) describe(c *shell.Call) words.Sentence {
	period, name := shell.Arg[int64](c, "PERIOD"), shell.Arg[string](c, "--fires")
	switch {
	case !k.moves:
		return words.Of("condition.gun", "period", period, "name", name)
	case k.makesShips:
		return words.Of("condition.rake", "period", period, "name", name)
	}
	return words.Of("condition.puffer", "period", period, "name", name)
}

func (k sourceKind) miss(c *shell.Call, reason words.Sentence) words.Sentence {
	period := shell.Arg[int64](c, "PERIOD")
	switch {
	case !k.moves:
		return words.Of("miss.gun", "period", period, "reason", reason)
	case k.makesShips:
		return words.Of("miss.rake", "period", period, "reason", reason)
	}
	return words.Of("miss.puffer", "period", period, "reason", reason)
}

func (k sourceKind) check(c *shell.Call, w World) (Result, error) {
	var fired []analysis.Tally
	if c.Has("--fires") {
		pattern, err := w.Pattern(shell.Arg[string](c, "--fires"))
		if err == nil {
			fired, err = analysis.Lab{Space: engine.Space{Rule: w.Space.Rule}, Memory: w.Lab.Memory}.Census(c.Context, pattern)
		}
		if err != nil {
			return Result{}, err
		}
	}
	r, err := w.Lab.Analyze(c.Context, w.Cells, 0)
	reason := k.fault(c, w, r, fired)
	if err != nil || reason.ID == "" {
		return holds, err
	}
	cells, err := k.concerned(c, w, r)
	advice := clause(reason)
	if w.Space.Edges == engine.Open && (r.Kind == analysis.Oscillator || r.Kind == analysis.StillLife) {
		advice = words.Of("advice.nothing_leaves", "fate", reason)
	}
	return Result{Miss: k.miss(c, reason), Advice: unlessEmpty(w, advice), Cells: cells}, err
}

// fault says how a report falls short of the condition, or nothing.
func (k sourceKind) fault(c *shell.Call, w World, r analysis.Report, fired []analysis.Tally) words.Sentence {
	moves, period := r.Shift != engine.Point{}, shell.ArgOr(c, "PERIOD", r.Period)
	ofTheKind := slices.DeleteFunc(slices.Clone(r.Objects), func(t analysis.Tally) bool { return (t.Kind == analysis.Spaceship) != k.makesShips })
	candidates := r.Objects
	if k.makesShips {
		candidates = ofTheKind
	}
	switch made := explain.Objects(r.Objects); {
	case r.Kind != analysis.Grows && w.Space.Edges != engine.Open:
		return words.Of("source.edges")
	case r.Kind == analysis.Unknown && r.Threatened:
		return words.Of("source.threatened")
	case r.Kind != analysis.Grows:
		return explain.PatternFate(r, w.Generation)
	case !r.Proved:
		return words.Of("source.unproved")
	case moves && !k.moves:
		return words.Of("source.moves", "speed", explain.Speed(r.Shift, r.Period), "objects", made)
	case k.moves && !moves:
		return words.Of("source.stays", "objects", made)
	case len(ofTheKind) == 0 && k.makesShips:
		return words.Of("source.no_ships", "objects", made)
	case len(ofTheKind) == 0:
		return words.Of("source.no_ash", "objects", made)
	case period != r.Period:
		return words.Of("source.period", "found", r.Period)
	case c.Has("--fires") && !analysis.Includes(candidates, fired):
		return words.Of("source.fires", "name", text.Quote(shell.Arg[string](c, "--fires")), "objects", made)
	}
	return words.Sentence{}
}

// concerned returns the parts of a would-be gun that are gone once it has settled. Other misses have no place.
func (k sourceKind) concerned(c *shell.Call, w World, r analysis.Report) (engine.Grid, error) {
	if k.moves || r.Kind != analysis.Settles && r.Kind != analysis.Dies {
		return engine.Grid{}, nil
	}
	period := max(r.Period, 1)
	end, err := w.Lab.After(c.Context, w.Cells, (r.From+period-1)/period*period)
	return w.Cells.Minus(end), err
}
