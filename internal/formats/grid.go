package formats

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/words"
)

// A gridSide is one of the two sides in Golly's notation, such as the "30*+1" of
// ":K30*+1,20". The width has the twist and shift of the top and bottom edges.
type gridSide struct {
	length  int64 // 0 if it is endless
	twisted bool
	shift   int64
}

func (s gridSide) String() string {
	spelling := strconv.FormatInt(s.length, 10)
	if s.twisted {
		spelling += "*"
	}
	if s.shift != 0 {
		spelling += fmt.Sprintf("%+d", s.shift)
	}
	return spelling
}

// parseGrid reads what follows the colon. An endless side of the board is made as long as the other.
func parseGrid(grid string) (engine.Edges, engine.Rect, error) {
	parts := syntax().bounded.FindStringSubmatch(grid)
	if parts == nil {
		return 0, engine.Rect{}, words.Of("golly.grid")
	}
	across, down := parseSide(parts[2:5]), parseSide(parts[5:8])
	if parts[5] == "" {
		down.length = across.length
	}
	edges, err := edgesOf(strings.ToUpper(parts[1]), across, down)
	return edges, engine.Box(0, 0, cmp.Or(across.length, down.length), cmp.Or(down.length, across.length)), err
}

func parseSide(parts []string) gridSide {
	// A number that overflows reads as the largest int64, which Space.Check refuses as a side.
	length, _ := strconv.ParseInt(parts[0], 10, 64)
	shift, _ := strconv.ParseInt(parts[2], 10, 64)
	if length > 0 {
		shift %= length
	}
	return gridSide{length, parts[1] != "", shift}
}

func edgesOf(letter string, across, down gridSide) (engine.Edges, error) {
	endless, shift := across.length == 0 || down.length == 0, cmp.Or(across.shift, down.shift)
	switch {
	case letter != "K" && (across.twisted || down.twisted), across.twisted && down.twisted:
		return 0, words.Of("golly.star")
	case endless && letter != "P" && letter != "T":
		return 0, words.Of("golly.with_zero")
	case shift != 0 && (endless || letter != "T" && letter != "K"):
		return 0, words.Of("golly.shift")
	case across.shift != 0 && down.shift != 0:
		return 0, words.Of("golly.shifts")
	case letter == "K" && shift != 0 && across.twisted != (across.shift != 0):
		return 0, words.Of("golly.klein_shift")
	case across.length == 0 && down.length == 0:
		return engine.Open, nil
	}
	kinds := map[string]engine.Edges{"P": engine.Dead, "T": engine.Wrap, "K": engine.Klein, "C": engine.CrossSurface, "S": engine.Sphere}
	edges, turned := kinds[letter].Shifted(shift), across.twisted || across.shift != 0
	switch {
	case endless && letter == "P":
		edges, turned = engine.Strip, down.length == 0
	case endless:
		edges, turned = engine.Cylinder, across.length == 0
	}
	if turned {
		return edges.Turned(), nil
	}
	return edges, nil
}

// spellSpace is the reverse of ParseSpace. Golly has nothing like border edges,
// so they are spelled as dead ones.
func spellSpace(s engine.Space) string {
	across, down := gridSide{length: int64(s.Board.Width())}, gridSide{length: int64(s.Board.Height())}
	endlessX, endlessY := s.Edges.Endless()
	if endlessX {
		across.length = 0
	}
	if endlessY {
		down.length = 0
	}
	kind, turned, shift := s.Edges.Parts()
	joined := &down
	if turned {
		joined = &across
	}
	joined.twisted, joined.shift = kind == engine.Klein, shift
	// Golly takes the remainder too, so a whole turn must not pass for a shift of a Klein bottle.
	if kind == engine.Klein && shift != 0 {
		joined.shift = 1
	}
	letter := 'P'
	switch kind {
	case engine.Open:
		return s.Rule.String()
	case engine.Sphere:
		return fmt.Sprintf("%v:S%v", s.Rule, across)
	case engine.Wrap, engine.Cylinder:
		letter = 'T'
	case engine.Klein:
		letter = 'K'
	case engine.CrossSurface:
		letter = 'C'
	}
	return fmt.Sprintf("%v:%c%v,%v", s.Rule, letter, across, down)
}

// gollyOrigin returns the cell that Golly calls 0,0: the middle of the board in
// each direction that has an end.
func gollyOrigin(s engine.Space) (origin engine.Point) {
	endlessX, endlessY := s.Edges.Endless()
	if !endlessX {
		origin.X = s.Board.Min.X + int64(s.Board.Width()/2)
	}
	if !endlessY {
		origin.Y = s.Board.Min.Y + int64(s.Board.Height()/2)
	}
	return origin
}

// boardAround returns the board of a file's grid. In an endless direction that
// is as much as the cells and their margin need.
func boardAround(cells engine.Grid, s engine.Space) engine.Rect {
	wanted := cells.Bounds().Grow(engine.Margin)
	switch endlessX, endlessY := s.Edges.Endless(); {
	case cells.Empty():
	case endlessX:
		s.Board.Min.X, s.Board.Max.X = wanted.Min.X, wanted.Max.X
	case endlessY:
		s.Board.Min.Y, s.Board.Max.Y = wanted.Min.Y, wanted.Max.Y
	}
	return s.Board
}

// otherInGolly is the warning for a rule with B0.
var otherInGolly = words.Of("golly.b0")

// gollyWarnings says why Golly would take a file for something else, given its
// cells in Golly's coordinates.
func gollyWarnings(cells engine.Grid, s engine.Space, format Format) (warnings []error) {
	if format != Life106 && s.Rule.Next(0) {
		warnings = append(warnings, otherInGolly)
	}
	bounds, int32s := cells.Bounds(), engine.Box(math.MinInt32, math.MinInt32, 1<<32, 1<<32)
	longRuns := format == RLE && max(bounds.Width(), bounds.Height()) > math.MaxInt32
	if format != Macrocell && (longRuns || !int32s.Covers(bounds)) {
		warnings = append(warnings, words.Of("golly.far", "format", format))
	}
	return warnings
}
