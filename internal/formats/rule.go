package formats

import (
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// A fileRule is the rule that a file names, with its bounded grid if it has one.
type fileRule struct {
	engine.Space
	spelling string
	history  bool // the cells have many states, of which the odd ones are alive
	changes  int
}

// cutHistory returns the two-state rule behind LifeHistory, LifeSuper and their
// like for other rules, whose further states only mark cells.
func cutHistory(spelling string) (twoState string, found bool) {
	twoState = syntax().history.ReplaceAllString(spelling, "$1$2")
	return twoState, twoState != spelling
}

// ParseSpace reads a rule that may end in one of Golly's bounded grids, such as
// B3/S23:T30,20. The grid becomes a board at 0,0, square if it has an endless side. Without one the board is empty.
func ParseSpace(spelling string) (engine.Space, error) {
	name, grid, isBounded := strings.Cut(spelling, ":")
	rule, err := engine.ParseRule(strings.TrimSpace(name))
	space := engine.Space{Rule: rule}
	if err != nil || !isBounded {
		return space, err
	}
	if space.Edges, space.Board, err = parseGrid(strings.Join(strings.Fields(grid), "")); err == nil {
		err = space.Check()
	}
	if err != nil {
		return engine.Space{}, words.Of("golly.bad_grid", "rule", text.Quote(spelling), "error", err)
	}
	return space, nil
}
