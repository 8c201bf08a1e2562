package formats

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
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
// B3/S23:T30,20. The grid becomes a board at 0,0. Without one the board is empty.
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
		return engine.Space{}, fmt.Errorf("the grid of %s is not supported: %w", text.Quote(spelling), err)
	}
	return space, nil
}

func parseGrid(grid string) (engine.Edges, engine.Rect, error) {
	parts := syntax().bounded.FindStringSubmatch(grid)
	if parts == nil {
		return 0, engine.Rect{}, fmt.Errorf("%sonly :Tw,h (a torus) and :Pw,h (dead edges) are", describeGrid(strings.ToUpper(grid)))
	}
	// A side that overflows reads as the largest int64, which Space.Check refuses.
	width, _ := strconv.ParseInt(parts[2], 10, 64)
	height, _ := strconv.ParseInt(cmp.Or(parts[3], parts[2]), 10, 64)
	if width == 0 || height == 0 {
		return 0, engine.Rect{}, errors.New("a side of 0 makes it endless in one direction")
	}
	if strings.EqualFold(parts[1], "T") {
		return engine.Wrap, engine.Box(0, 0, width, height), nil
	}
	return engine.Dead, engine.Box(0, 0, width, height), nil
}

func describeGrid(grid string) string {
	switch {
	case strings.HasPrefix(grid, "K"):
		return "it is a Klein bottle, and "
	case strings.HasPrefix(grid, "C"):
		return "it is a cross-surface, and "
	case strings.HasPrefix(grid, "S"):
		return "it is a sphere, and "
	case strings.HasPrefix(grid, "T") && strings.ContainsAny(grid, "+-"):
		return "it is a shifted torus, and "
	}
	return ""
}

// spellSpace is the reverse of ParseSpace. Golly has nothing like border edges,
// so they are spelled as dead ones.
func spellSpace(s engine.Space) string {
	if s.Edges == engine.Open {
		return s.Rule.String()
	}
	letter := 'P'
	if s.Edges == engine.Wrap {
		letter = 'T'
	}
	return fmt.Sprintf("%v:%c%d,%d", s.Rule, letter, s.Board.Width(), s.Board.Height())
}

// gollyOrigin returns the cell of a bounded board that Golly calls 0,0.
func gollyOrigin(board engine.Rect) engine.Point {
	return board.Min.Add(engine.Point{X: int64(board.Width() / 2), Y: int64(board.Height() / 2)})
}
