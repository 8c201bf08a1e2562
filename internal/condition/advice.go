package condition

import (
	"math/big"

	"life/engine"
	"life/internal/analysis"
	"life/internal/view/explain"
	"life/internal/words"
	"life/shell"
)

func clause(s words.Sentence) words.Sentence { return words.Of("advice.clause", "clause", s) }

func unlessEmpty(w World, advice words.Sentence) words.Sentence {
	if w.Cells.Empty() && w.Before == nil {
		return words.Of("advice.empty")
	}
	return advice
}

func holding(w World, census []analysis.Tally) words.Sentence {
	return unlessEmpty(w, words.Of("advice.holds", "objects", explain.Objects(census)))
}

func population(w World) words.Sentence {
	var count any = w.Cells.Population()
	if w.Cells.Empty() {
		count = 0 // which the sentence can tell from other numbers
	}
	if w.Before != nil {
		return words.Of("advice.population_then", "count", count)
	}
	return words.Of("advice.population", "count", count)
}

// wrongCell says, of a later generation, what the rule does to a cell.
func wrongCell(w World, p engine.Point, miss words.Sentence) (Result, error) {
	result := Result{Miss: miss, Advice: words.Of("advice.is_dead"), Cells: engine.NewGrid(p), InPlace: true}
	if w.Cells.Alive(p) {
		result.Advice = words.Of("advice.is_alive")
	}
	if w.Before == nil {
		return result, nil
	}
	before, err := w.Before()
	fate := analysis.Explain(before, w.Space, p)
	outcome := explain.OutcomeAt(words.Of("outcome.it"), fate, 0)
	result.Advice = words.Of("advice.fate", "count", fate.Neighbours, "outcome", outcome)
	switch {
	case w.Passed > 1 && fate.Neighbours == 0 && !w.Cells.Alive(p):
		result.Advice = words.Of("advice.nothing_there", "count", w.Passed, "cell", p)
	case w.Passed > 1:
		result.Advice = words.Of("advice.fate_then", "count", fate.Neighbours, "outcome", outcome)
	}
	return result, err
}

// escaping names a spaceship that has left the board, if that is why a later generation does not settle.
func escaping(c *shell.Call, w World, otherwise words.Sentence) words.Sentence {
	const most = 2000 // cells, so that a script's failing expect stays quick
	outside := w.Cells.Minus(w.Cells.Clip(w.Space.Board))
	if w.Before == nil || outside.Empty() || outside.Population().Cmp(big.NewInt(most)) > 0 {
		return otherwise
	}
	census, _ := w.Lab.Census(c.Context, outside) // without one there is the plainer advice
	for _, tally := range census {
		if tally.Escapes {
			return words.Of("advice.gets_past", "name", words.Pattern(tally.Name))
		}
	}
	return otherwise
}
