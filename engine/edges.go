package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"life/internal/words"
)

// Edges says what happens at the sides of the board. It is one of the constants,
// or one of them Turned or Shifted.
type Edges int

// The kinds of edges.
const (
	Open         Edges = iota // the unbounded plane; the board limits nothing
	Border                    // the board's outermost ring is dead in every new generation
	Dead                      // everything outside the board is dead
	Wrap                      // the board is a torus
	Cylinder                  // left and right are joined, and there is no end above or below
	Strip                     // there is no end to the left or right, and all above and below is dead
	Klein                     // a torus whose left and right are joined upside down
	CrossSurface              // each side is joined to the opposite one in reverse
	Sphere                    // the top is joined to the left, and the bottom to the right
)

// Turn and shift are kept in the higher bits, so that whatever holds or compares
// edges has all of them.
const (
	kindBits  = 1<<8 - 1
	turnedBit = 1 << 8
	shiftUnit = 1 << 9
)

const turnedSuffix = "-turned"

var edgeNames = []string{"open", "border", "dead", "wrap", "cylinder", "strip", "klein", "cross-surface", "sphere"}

// Parts returns the constant that e was made from, whether it is turned, and its shift.
func (e Edges) Parts() (kind Edges, turned bool, shift int64) {
	return e & kindBits, e&turnedBit != 0, int64(e&^(shiftUnit-1)) / shiftUnit
}

// Turned returns e with top and bottom in the place of left and right. Edges to
// which that makes no difference stay the same.
func (e Edges) Turned() Edges { return (e ^ turnedBit).canonical() }

// Shifted returns edges across whose right side a cell comes back n rows further
// down; or, if they are turned, across whose bottom n columns further right.
// Only Wrap and Klein pass Space.Check with a shift, which is less than MaxBoardSide
// either way. On Klein, as in Golly, any shift is -1 if the joined sides are of
// even length, and otherwise 0.
func (e Edges) Shifted(n int64) Edges {
	n = min(max(n, -MaxBoardSide), MaxBoardSide)
	return (e&(shiftUnit-1) + Edges(n)*shiftUnit).canonical()
}

// canonical drops a turn that makes no difference.
func (e Edges) canonical() Edges {
	if kind, _, shift := e.Parts(); shift == 0 && kind != Cylinder && kind != Strip && kind != Klein {
		return kind
	}
	return e
}

func (e Edges) valid() bool {
	kind, _, shift := e.Parts()
	mayShift := (kind == Wrap || kind == Klein) && max(shift, -shift) < MaxBoardSide
	return kind <= Sphere && e == e.canonical() && (shift == 0 || mayShift)
}

// Endless reports in which directions cells may lie beyond the board.
func (e Edges) Endless() (x, y bool) {
	kind, turned, _ := e.Parts()
	x, y = kind == Open || kind == Strip, kind == Open || kind == Cylinder
	if turned {
		return y, x
	}
	return x, y
}

// String returns the name that ParseEdges reads.
func (e Edges) String() string {
	if !e.valid() {
		return fmt.Sprintf("%T(%d)", e, int(e))
	}
	kind, turned, shift := e.Parts()
	name := edgeNames[kind]
	if turned {
		name += turnedSuffix
	}
	if shift != 0 {
		name += fmt.Sprintf("%+d", shift)
	}
	return name
}

// ParseEdges returns the edges with the given name, in any letter case. The name
// of a kind may be followed by "-turned" and by a shift, as in "wrap-turned+5".
func ParseEdges(name string) (Edges, error) {
	word, shift := strings.ToLower(name), int64(0)
	if sign := strings.LastIndexAny(word, "+-"); sign > 0 {
		if n, err := strconv.ParseInt(word[sign:], 10, 64); err == nil {
			word, shift = word[:sign], n
		}
	}
	word, turned := strings.CutSuffix(word, turnedSuffix)
	kind := slices.Index(edgeNames, word)
	if kind < 0 {
		return Open, fmt.Errorf("edges are %s or %v, not %q", strings.Join(edgeNames[:Sphere], ", "), Sphere, name)
	}
	e := Edges(kind).Shifted(shift)
	if !e.valid() {
		return Open, words.Of("space.shift", "most", MaxBoardSide, "name", strconv.Quote(name))
	}
	if turned {
		e = e.Turned()
	}
	return e, nil
}
