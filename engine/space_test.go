package engine_test

import (
	"strings"
	"testing"

	"life/engine"
)

func TestLocate(t *testing.T) {
	for _, c := range []struct {
		edges       engine.Edges
		place, cell engine.Point
		ok          bool
	}{
		{engine.Open, engine.Point{X: 99}, engine.Point{X: 99}, true},
		{engine.Dead, engine.Point{X: -2, Y: 1}, engine.Point{X: -2, Y: 1}, true},
		{engine.Dead, engine.Point{X: 3, Y: 1}, engine.Point{X: 3, Y: 1}, false},
		{engine.Border, engine.Point{}, engine.Point{}, false},
		{engine.Wrap, engine.Point{X: 3}, engine.Point{X: -2, Y: 3}, true},
		{engine.Wrap, engine.Point{X: -13, Y: 10}, engine.Point{X: 2, Y: 1}, true},
		{engine.Wrap, engine.Point{X: engine.Limit, Y: -engine.Limit}, engine.Point{X: -1, Y: 2}, true},
	} {
		s := engine.Space{Edges: c.edges, Board: engine.Box(-2, 1, 5, 3)}
		if cell, ok := s.Locate(c.place); cell != c.cell || ok != c.ok {
			t.Errorf("%v edges: %v is %v, %v; want %v, %v", c.edges, c.place, cell, ok, c.cell, c.ok)
		}
	}
}

// Each picture has the board's cells as letters in reading order, and around them
// the cells that those places stand for.
func TestLocateAroundTheBoard(t *testing.T) {
	for name, picture := range map[string]string{
		"cylinder":      "....  BABA DCDC ....",
		"strip":         "....  .AB. .CD. ....",
		"wrap+1":        "DEFA  FABC BCDE DEFA FABC",
		"wrap-turned-1": "DEFDE CABCA FDEFD BCABC",
		"klein":         "BEFA  FABE DCDC BEFA FABE",
		"klein+1":       "HGHG FABE DCDC BEFA HGHG FABE",
		"klein-turned":  "DFEDF CABCA FDEFD ACBAC",
		"cross-surface": "AFEDC FABCD CDEFA DCBAF",
		"sphere":        "AACB  AABC BCDD CBDD",
	} {
		rows := strings.Fields(picture)
		width, height := int64(len(rows[0])-2), int64(len(rows)-2)
		edges, err := engine.ParseEdges(name)
		if err != nil || edges.String() != name {
			t.Fatalf("%s is read as %v, %v", name, edges, err)
		}
		s := engine.Space{Edges: edges, Board: engine.Box(1, 1, width, height)}
		for y, row := range rows {
			for x, want := range row {
				got := '.'
				if cell, _ := s.Locate(pt(int64(x), int64(y))); s.Board.Contains(cell) {
					got = 'A' + rune((cell.Y-1)*width+cell.X-1)
				}
				if got != want {
					t.Errorf("%s: %d,%d is %c, want %c", name, x, y, got, want)
				}
			}
		}
	}
}

func TestEdgesThatDoNotExist(t *testing.T) {
	for _, name := range []string{"", "+1", "wrap+", "dead+1", "sphere-2", "wrap+1048576", "wrap+1-turned", "turned"} {
		if edges, err := engine.ParseEdges(name); err == nil {
			t.Errorf("%q is read as %v", name, edges)
		}
	}
}
