package scan

import (
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
	"life/internal/words"
)

// Integers reads exactly n whole numbers, five at most, with blanks or any of
// the given separators between them.
func Integers(s string, n int, separators string) (numbers [5]int64, ok bool) {
	count := 0
	for field := range strings.FieldsFuncSeq(s, func(r rune) bool {
		return (r < '0' || r > '9') && (strings.ContainsRune(Blanks, r) || strings.ContainsRune(separators, r))
	}) {
		number, err := strconv.ParseInt(field, 10, 64)
		if err != nil || count == n {
			return numbers, false
		}
		numbers[count] = number
		count++
	}
	return numbers, count == n
}

// Point reads a place written "X Y" or "X,Y".
func Point(s string) (engine.Point, error) {
	if xy, ok := Integers(s, 2, ",()"); ok {
		if p := (engine.Point{X: xy[0], Y: xy[1]}); engine.Plane().Grow(engine.Margin).Contains(p) {
			return p, nil
		}
	}
	return engine.Point{}, words.Of("header.position", "word", text.Quote(s))
}

// Fit returns an error if cells lie outside a board that has edges.
func Fit(cells engine.Grid, s engine.Space) error {
	if s.Area().Covers(cells.Bounds()) {
		return nil
	}
	outside := cells.Minus(cells.Clip(s.Area())).Population()
	return words.Of("header.outside", "width", s.Board.Width(), "height", s.Board.Height(), "outside", outside)
}
