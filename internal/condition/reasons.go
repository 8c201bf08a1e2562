package condition

import (
	"life/engine"
	"life/internal/analysis"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

// firstDifference returns a cell in which two grids differ: if it can, one of the
// first grid, since a cell that is drawn is easier to find than one that is not.
func firstDifference(g, h engine.Grid) (first engine.Point) {
	differences := g.Minus(h)
	if differences.Empty() {
		differences = h.Minus(g)
	}
	for first = range differences.Cells(differences.Bounds()) {
		break
	}
	return first
}

// firstChange says what happens to one of the cells that differ in the next generation.
func firstChange(w World, next engine.Grid) words.Sentence {
	return explain.Outcome(analysis.Explain(w.Cells, w.Space, firstDifference(w.Cells, next)))
}

// notBack names a cell that is not the same n generations on, and says what happens to it.
func notBack(c *shell.Call, w World, n int64) (Result, error) {
	later, err := w.Lab.After(c.Context, w.Cells, n)
	if err != nil {
		return Result{}, err
	}
	p := firstDifference(w.Cells, later)
	last, age, err := w.Lab.LastChange(c.Context, w.Cells, p, n)
	if err != nil {
		return Result{}, err
	}
	var cause, fate words.Sentence
	if age > 0 {
		cause = explain.OutcomeAt(words.Of("outcome.it"), last, w.Generation+age)
	}
	r, err := w.Lab.Analyze(c.Context, w.Cells, w.Lab.BriefLimit(w.Cells))
	if r.Kind != analysis.Unknown {
		fate = explain.PatternFate(r, w.Generation)
	}
	miss := words.Of("miss.period", "count", n, "cell", p, "alive", later.Alive(p), "cause", cause, "fate", fate)
	advice := words.Of("advice.not_back", "count", n)
	wrong := w.Cells.Xor(later)
	switch {
	case r.Kind == analysis.Oscillator || r.Kind == analysis.Spaceship: // no one cell is to blame for that
		advice, wrong = words.Of("advice.other_period", "count", r.Period, "wanted", n), engine.Grid{}
	case fate.ID != "":
		advice = words.Of("advice.not_back_fate", "count", n, "fate", fate)
	}
	return Result{Miss: miss, Advice: escaping(c, w, advice), Cells: wrong}, err
}

// whatInstead says what the pattern is and, if it never comes back, how it starts to change.
func whatInstead(c *shell.Call, w World, r analysis.Report) (words.Sentence, error) {
	switch {
	case r.Kind == analysis.Empty:
		return words.Of("instead.empty"), nil
	case r.Kind == analysis.StillLife:
		return words.Of("instead.still"), nil
	case r.Kind == analysis.Oscillator:
		return words.Of("instead.oscillator", "period", r.Period), nil
	case r.Kind == analysis.Spaceship:
		return words.Of("instead.spaceship", "period", r.Period, "speed", explain.Speed(r.Shift, r.Period)), nil
	case r.Kind == analysis.Settles && r.From == 0:
		return words.Of("instead.parting", "objects", explain.Objects(r.Objects)), nil
	}
	next, err := w.Lab.After(c.Context, w.Cells, 1)
	return words.Of("instead.changing", "fate", explain.PatternFate(r, w.Generation), "change", firstChange(w, next)), err
}
