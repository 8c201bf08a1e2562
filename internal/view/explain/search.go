package explain

import (
	"time"

	"life/engine"
	"life/internal/search"
	"life/internal/words"
)

// Search says how a search ended that had the given time.
func Search(p search.Problem, r search.Result, limit time.Duration) words.Sentence {
	switch r.Outcome {
	case search.Found:
		return found(p, len(r.Cells))
	case search.None:
		return none(p)
	case search.GardenOfEden:
		if p.Space.Edges != engine.Open {
			return words.Of("find.eden_on_board")
		}
		return words.Of("find.eden")
	case search.OutOfTime:
		return words.Of("find.out_of_time", "time", limit)
	}
	return words.Of("find.out_of_memory")
}

func found(p search.Problem, cells int) words.Sentence {
	switch {
	case p.Period == 0:
		return words.Of("find.parent", "count", cells)
	case p.Shift != engine.Point{}:
		return words.Of("find.spaceship", "period", p.Period, "count", cells)
	case p.Period > 1:
		return words.Of("find.oscillator", "period", p.Period, "count", cells)
	}
	return words.Of("find.still", "count", cells)
}

func none(p search.Problem) words.Sentence {
	width, height := p.Box.Width(), p.Box.Height()
	switch {
	case p.Period == 0:
		return words.Of("find.no_parent", "margin", p.Margin)
	case p.Shift != engine.Point{}:
		return words.Of("find.no_spaceship", "direction", Direction(p.Shift), "period", p.Period, "width", width, "height", height)
	case p.Period > 1:
		return words.Of("find.no_oscillator", "period", p.Period, "width", width, "height", height)
	case len(p.Cells) > 0:
		return words.Of("find.no_still_kept", "width", width, "height", height)
	}
	return words.Of("find.no_still", "width", width, "height", height)
}
