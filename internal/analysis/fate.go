package analysis

import (
	"math/bits"
	"strconv"

	"life/engine"
)

// A Fate says what becomes of one cell in the next generation, and why.
type Fate struct {
	Cell  engine.Point
	Space engine.Space
	// Around is the cell and its eight neighbours, as the edges make them.
	Around engine.Neighbourhood
	// Neighbours is the number of live neighbours that the rule counts.
	Neighbours int
	// Alive and Next are the cell's state now and a generation later.
	Alive, Next bool
}

// Explain returns the fate of the cell at p.
func Explain(g engine.Grid, s engine.Space, p engine.Point) Fate {
	f := Fate{Cell: p, Space: s}
	if !onBoard(s, p) {
		return f
	}
	f.Around = around(g, s, p)
	f.Neighbours = count(f.Around & s.Rule.Neighbours())
	f.Alive = f.Around&engine.Centre != 0
	f.Next = s.Rule.Next(f.Around) && !f.OnBorder()
	return f
}

func around(g engine.Grid, s engine.Space, p engine.Point) (n engine.Neighbourhood) {
	for bit := range 9 {
		if cell, _ := Neighbour(s, p, bit); g.Alive(cell) {
			n |= 1 << bit
		}
	}
	return n
}

func count(n engine.Neighbourhood) int { return bits.OnesCount16(uint16(n)) }

// OnBorder reports whether the cell lies in the ring that border edges keep dead.
func (f Fate) OnBorder() bool { return f.Space.Edges == engine.Border && atEdge(f.Space, f.Cell) }

// Edges reports whether some neighbours are cut off by an edge, and whether some lie across a seam.
func (f Fate) Edges() (cutOff, acrossSeam bool) {
	for bit := range 9 {
		place := beside(f.Cell, bit)
		_, ok := f.Space.Locate(place)
		cutOff, acrossSeam = cutOff || !ok, acrossSeam || ok && !onBoard(f.Space, place)
	}
	return cutOff, acrossSeam
}

// SeesACellTwice reports whether the seams make one cell stand for several of the nine places.
func (f Fate) SeesACellTwice() bool {
	var cells []engine.Point
	for bit := range 9 {
		cell, _ := Neighbour(f.Space, f.Cell, bit)
		cells = append(cells, cell)
	}
	return meetsItself(cells)
}

// An Outcome is what happens to a cell, with the cause if it dies.
type Outcome int

// The outcomes.
const (
	OffBoard Outcome = iota
	Survives
	Born
	StaysDead
	DiesOnBorder
	DiesAlways // the rule lets no cell survive
	DiesLonely
	DiesCrowded
	DiesOfShape // it would survive if as many neighbours lay otherwise
	DiesOfCount // it would survive with some fewer, and with some more
)

// Outcome returns what happens to the cell.
func (f Fate) Outcome() Outcome {
	switch living, _ := Counts(f.Space.Rule, true); {
	case !onBoard(f.Space, f.Cell):
		return OffBoard
	case f.Alive && f.Next:
		return Survives
	case f.Next:
		return Born
	case !f.Alive:
		return StaysDead
	case f.OnBorder():
		return DiesOnBorder
	case living == 0:
		return DiesAlways
	case f.Neighbours < bits.TrailingZeros16(living):
		return DiesLonely
	case f.Neighbours >= bits.Len16(living):
		return DiesCrowded
	case living>>f.Neighbours&1 != 0:
		return DiesOfShape
	}
	return DiesOfCount
}

// Counts returns, one bit each, the numbers of neighbours with which a live or a
// dead cell can be alive next, and those of them with which the shape decides.
func Counts(rule engine.Rule, alive bool) (living, byShape uint16) {
	var fatal uint16
	for n := range engine.Neighbourhood(512) {
		switch bit := uint16(1) << count(n&rule.Neighbours()); {
		case (n&engine.Centre != 0) != alive:
		case rule.Next(n):
			living |= bit
		default:
			fatal |= bit
		}
	}
	return living, living & fatal
}

// Shape returns the name that rule strings give to the cell's neighbours, such as "2a".
func (f Fate) Shape() string {
	number := strconv.Itoa(f.Neighbours)
	for _, letter := range "ceaiknjqrytwz" {
		name := number + string(letter)
		if rule, err := engine.ParseRule("B" + name + "/S"); err == nil && rule.Next(f.Around&^engine.Centre) {
			return name
		}
	}
	return number
}
