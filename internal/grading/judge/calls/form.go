package calls

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// A form is a way of writing a board as a value.
type form struct {
	as         string // as in a Value
	dead, live any    // a float64, a bool or a string each; nil for pairs
	lines      bool   // each row is one string
}

func (f form) pairs() bool { return f.as == asSet || f.as == asPairs }

// fits reports whether a parameter of the given type takes the form.
func (f form) fits(paramType string) bool {
	own := numbersType
	switch f.live.(type) {
	case bool:
		own = booleansType
	case string:
		own = charactersType
	}
	if f.lines {
		own = linesType
	}
	return paramType == "" || paramType == own
}

// formsFor returns the forms to try, the likeliest first. Numpy is tried only
// where it is imported: board.copy() is right for an array, and a bug for lists.
func formsFor(l Listing, source string) []form {
	var all []form
	add := func(dead, live any) {
		if l.Numpy {
			all = append(all, form{as: asNumpy, dead: dead, live: live})
		}
		all = append(all, form{dead: dead, live: live})
	}
	add(0.0, 1.0)
	add(false, true)
	if l.Pairs {
		all = append(all, form{as: asSet}, form{as: asPairs})
	}
	if strings.Contains(source, "255") {
		add(0.0, 255.0)
	}
	symbols := symbolsIn(source)
	for _, live := range symbols {
		for _, dead := range symbols {
			if dead != live {
				all = append(all, form{dead: dead, live: live}, form{dead: dead, live: live, lines: true})
			}
		}
	}
	return all
}

func (f form) write(cells cases.Cells, size engine.Point) Value {
	if f.pairs() {
		pairs := [][2]int64{}
		for _, p := range cells {
			pairs = append(pairs, [2]int64{p.X, p.Y})
		}
		return Value{f.as, pairs}
	}
	rows := make([][]any, size.Y)
	for y := range rows {
		rows[y] = slices.Repeat([]any{f.dead}, int(size.X))
	}
	for _, p := range cells {
		rows[p.Y][p.X] = f.live
	}
	if !f.lines {
		return Value{f.as, rows}
	}
	lines := make([]string, len(rows))
	for y, row := range rows {
		lines[y] = fmt.Sprint(row...) // which puts no spaces between strings
	}
	return Value{f.as, lines}
}

// A board is a value that a student's code left, as far as it could be read.
type board struct {
	cells    cases.Cells
	size     engine.Point // zero for pairs
	repeated bool         // a pair is there twice
	flaw     words.Sentence
}

// read reads a place. It reports false if the value there is no board at all.
func (f form) read(raw json.RawMessage) (board, bool) {
	var rows []any
	if json.Unmarshal(raw, &rows) != nil || rows == nil {
		return board{}, false
	}
	if f.pairs() {
		return readPairs(rows)
	}
	var b board
	for y, row := range rows {
		values, ok := row.([]any)
		if line, isLine := row.(string); isLine {
			for _, symbol := range line {
				values = append(values, string(symbol))
			}
		} else if !ok {
			return board{}, false
		}
		if y > 0 && int64(len(values)) != b.size.X {
			b.flaw = words.Of("judge.answer.ragged", "row", y, "length", len(values), "first", b.size.X)
			return b, true
		}
		b.size = engine.Point{X: int64(len(values)), Y: int64(len(rows))}
		for x, value := range values {
			if same(value, f.live) {
				b.cells = append(b.cells, engine.Point{X: int64(x), Y: int64(y)})
			} else if !same(value, f.dead) && b.flaw.ID == "" {
				b.flaw = words.Of("judge.answer.cell", "dead", spell(f.dead), "live", spell(f.live), "row", y, "column", x, "value", spell(value))
			}
		}
	}
	return b, true
}

func readPairs(items []any) (board, bool) {
	var cells []engine.Point
	for _, item := range items {
		pair, _ := item.([]any)
		if len(pair) != 2 {
			return board{}, false
		}
		x, xOK := whole(pair[0])
		y, yOK := whole(pair[1])
		if !xOK || !yOK {
			return board{}, false
		}
		cells = append(cells, engine.Point{X: x, Y: y})
	}
	sorted := cases.Sorted(cells)
	return board{cells: sorted, repeated: len(sorted) < len(cells)}, true
}

func whole(value any) (int64, bool) {
	n, ok := value.(float64)
	return int64(n), ok && n == math.Trunc(n) && math.Abs(n) < 1<<53
}

// same reports whether a cell is the given symbol. As in Python, true is 1.
func same(cell, symbol any) bool {
	switch symbol {
	case true, 1.0:
		return cell == true || cell == 1.0
	case false, 0.0:
		return cell == false || cell == 0.0
	}
	return cell == symbol
}

// spell writes a value for a message, cut short if it is long.
func spell(value any) string {
	var spelt strings.Builder
	encoder := json.NewEncoder(&spelt)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it came from JSON
	return fmt.Sprintf("%.60s", strings.TrimSpace(spelt.String()))
}

func (f form) describe() words.Sentence {
	switch {
	case f.as == asSet:
		return words.Of("judge.form.set")
	case f.as == asPairs:
		return words.Of("judge.form.pairs")
	case f.as == asNumpy:
		return words.Of("judge.form.numpy", "dead", spell(f.dead), "live", spell(f.live))
	case f.lines:
		return words.Of("judge.form.lines", "dead", spell(f.dead), "live", spell(f.live))
	}
	return words.Of("judge.form.rows", "dead", spell(f.dead), "live", spell(f.live))
}
