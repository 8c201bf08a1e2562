package calls

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"life/engine"
	"life/internal/grading/judge/cases"
	"life/internal/words"
)

// A form is a way of writing a board as a value.
type form struct {
	as         string // as in a Value
	dead, live any    // a float64, a bool or a string each; dead is nil for pairs
	lines      bool   // each row is one string
	flat       bool   // all rows are one list
}

func (f form) pairs() bool { return f.dead == nil }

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
	} else if f.pairs() {
		own = pairsType
	} else if f.flat {
		own = flatType + own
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
	if l.Dicts {
		all = append(all, form{as: asDict, dead: 0.0, live: 1.0}, form{as: asDict, live: 1.0})
	}
	if strings.Contains(source, "255") {
		add(0.0, 255.0)
	}
	symbols := symbolsIn(source)
	if len(symbols) == 1 && symbols[0] != "O" {
		symbols = append(symbols, "O") // all that is not the one symbol may count as alive
	}
	for _, live := range symbols {
		for _, dead := range symbols {
			if dead != live {
				all = append(all, form{dead: dead, live: live})
			}
			if dead != live && utf8.RuneCountInString(dead+live) == 2 {
				all = append(all, form{dead: dead, live: live, lines: true})
			}
		}
	}
	return all
}

// rareForms returns those that are tried after the others: with the cells that the program's own boards have, and flat ones.
func rareForms(l Listing, source string, own []json.RawMessage) []form {
	known, all := formsFor(l, source), []form{}
	add := func(f form) {
		if f.dead != f.live && !slices.Contains(known, f) && !slices.Contains(all, f) {
			all = append(all, f)
		}
	}
	for _, raw := range own {
		switch values := valuesIn(raw); {
		case len(values) == 2:
			add(form{dead: values[0], live: values[1]})
			add(form{dead: values[1], live: values[0]})
		case len(values) == 1 && values[0] == true: // the field says whether a cell is dead
			add(form{dead: true, live: false})
		case len(values) == 1 && values[0] != false && values[0] != 0.0:
			for _, live := range comparedWith(source) {
				add(form{dead: values[0], live: live})
			}
		}
	}
	for _, members := range l.Enums {
		for _, dead := range members {
			for _, live := range members {
				add(form{dead: dead, live: live})
			}
		}
	}
	for _, f := range known {
		if dead, ok := f.dead.(string); ok && f.lines && !l.Dynamic { // Go's characters are numbers
			add(form{dead: float64([]rune(dead)[0]), live: float64([]rune(fmt.Sprint(f.live))[0])})
		}
	}
	add(form{dead: 0.0, live: 1.0, flat: true})
	add(form{dead: false, live: true, flat: true})
	return all
}

// valuesIn returns the different cells of a board, but no more than three.
func valuesIn(raw json.RawMessage) []any {
	var rows [][]any
	var values []any
	if json.Unmarshal(raw, &rows) != nil || len(rows) <= cases.SmallestSide {
		return nil
	}
	for _, cell := range slices.Concat(rows...) {
		switch cell.(type) {
		case string, float64, bool:
		default:
			return nil
		}
		if len(values) < 3 && !slices.Contains(values, cell) {
			values = append(values, cell)
		}
	}
	slices.SortFunc(values, func(a, b any) int { return strings.Compare(spell(a), spell(b)) })
	return values
}

func (f form) write(cells cases.Cells, size engine.Point) Value {
	if f.as == asDict {
		return Value{f.as, f.entries(cells, size)}
	}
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
	if f.flat {
		return Value{f.as, slices.Concat(rows...)}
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

// entries returns those of a dictionary by x and y: for every place, or for the live cells only.
func (f form) entries(cells cases.Cells, size engine.Point) [][]any {
	all := [][]any{}
	for _, p := range cells {
		all = append(all, []any{p.X, p.Y, f.live})
	}
	for i := int64(0); i < size.X*size.Y && !f.pairs(); i++ {
		if p := (engine.Point{X: i % size.X, Y: i / size.X}); !cells.Has(p) {
			all = append(all, []any{p.X, p.Y, f.dead})
		}
	}
	return all
}

// readEntries reads a dictionary, in which a key that is missing is a dead cell.
func (f form) readEntries(entries [][3]any) (board, bool) {
	var keys, live []any
	for _, entry := range entries {
		keys = append(keys, entry[:2])
		if same(entry[2], 1.0) {
			live = append(live, entry[:2])
		} else if !same(entry[2], 0.0) {
			return board{}, false
		}
	}
	all, ok := readPairs(keys)
	b, _ := readPairs(live)
	if !f.pairs() {
		b.size = all.cells.Bounds().Max
	}
	return b, ok && (f.pairs() || f.as == asDict)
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
	var dict struct{ Entries [][3]any }
	if bytes.HasPrefix(raw, []byte("{")) && json.Unmarshal(raw, &dict) == nil && dict.Entries != nil {
		return f.readEntries(dict.Entries)
	}
	var rows []any
	if json.Unmarshal(raw, &rows) != nil || rows == nil || f.as == asDict {
		return board{}, false
	}
	if f.pairs() {
		return readPairs(rows)
	}
	if f.flat && len(rows) > 0 {
		rows = []any{rows}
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

// folded cuts a flat board into rows, if they come out even.
func (b board) folded(width int64) board {
	if width > 0 && b.size.X%width == 0 {
		b.cells = b.cells.Map(func(p engine.Point) engine.Point { return engine.Point{X: p.X % width, Y: p.X / width} })
		b.size = engine.Point{X: width, Y: b.size.X / width}
	}
	return b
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
	case f.as == asDict:
		return words.Of("judge.form.dict")
	case f.as == asPairs:
		return words.Of("judge.form.pairs")
	case f.as == asNumpy:
		return words.Of("judge.form.numpy", "dead", spell(f.dead), "live", spell(f.live))
	case f.flat:
		return words.Of("judge.form.flat", "dead", spell(f.dead), "live", spell(f.live))
	case f.lines:
		return words.Of("judge.form.lines", "dead", spell(f.dead), "live", spell(f.live))
	}
	return words.Of("judge.form.rows", "dead", spell(f.dead), "live", spell(f.live))
}
