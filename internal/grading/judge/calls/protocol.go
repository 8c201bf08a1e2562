// Package calls finds the function or method that computes a generation in a
// student's code, by trying it, and turns cases into calls of it. It knows no
// language: an adapter for each lists what can be called, and makes the calls.
package calls

import (
	"slices"
	"strings"
)

// A Listing is an adapter's account of the student's code.
type Listing struct {
	Callables   []Callable
	Numbers     map[string]int64 // the whole numbers that globals hold
	ImportError string           // of a module that is not installed
	Dynamic     bool             // whether a parameter takes a value of any type
	Pairs       bool             // whether a board can be a set or a list of pairs
	Dicts       bool             // whether the code has dictionaries, which may have pairs as keys
	Numpy       bool             // whether the code imports numpy
	Enums       [][]string       // the members of each, as the strings that stand for them in a board
	// Offered is the number that a started program gets from the keyboard, or as a window's size. It is 0 if the adapter starts none.
	Offered int64
}

// Names returns those of the functions and methods.
func (l Listing) Names() []string {
	var names []string
	for _, c := range l.Callables {
		if !c.Makes {
			names = append(names, c.fullName())
		}
	}
	return names
}

// Within returns the listing less the functions that are not in a source, such as the course's.
func (l Listing) Within(source string) Listing {
	l.Callables = slices.DeleteFunc(l.Callables, func(c Callable) bool { return !c.Makes && !strings.Contains(source, c.Name) })
	return l
}

// A Callable is a function, a method or a constructor.
type Callable struct {
	ID     string // what the adapter knows it by
	Name   string
	Class  string // that it is declared in, if any
	Method bool   // it needs an object of its class
	Makes  bool   // it makes such an object
	// Bypasses is set for a maker that needs no constructor. It copies an object of the program's own, or leaves a new one blank.
	Bypasses bool
	Params   []Param
	Source   string // its text, if the adapter has that
}

// A Param is a parameter of a Callable.
type Param struct {
	Name     string
	Type     string // one of the constants below, or "" if any value will do
	Optional bool
	own      bool // it is to get what the program itself would give it
}

// The types of parameters.
const (
	integerType    = "integer"
	numbersType    = "numbers"    // rows of them
	booleansType   = "booleans"   // rows of them
	charactersType = "characters" // rows of them
	linesType      = "lines"      // a string for each row
	pairsType      = "pairs"      // a set or a list of them
	flatType       = "flat "      // comes before the first three, if the rows are one list
	otherType      = "other"
)

// A Request asks an adapter for its Listing, or else to do these things in order: set globals,
// make an object, set places, prepare, put a board in a place, play some rounds, and show places.
// With no rounds it also shows the places that hold a whole number or a truth, and those with no value as null.
//
// A place is "return", "argument.N", "field" for what was made, "global", "getter.ID" or "printed".
// PLACE.NAME is a part of an object, and PLACE.0 and PLACE.-1 are the first and the last in a list
// of boards. If the cells in a place are objects, PLACE/NAME is the board of one field of theirs.
type Request struct {
	List bool `json:"list"`
	// Started asks for the program as it is once its main function has run for a moment, with the
	// functions and variables inside that. An adapter that has started a program stays with it.
	Started  bool             `json:"started"`
	Set      map[string]Value `json:"set"` // a place that does not take its value is passed over
	Make     string           `json:"make"`
	MakeWith []Value          `json:"makeWith"`
	Prepare  []Call           `json:"prepare"` // one that fails is passed over
	Put      string           `json:"put"`
	Board    Value            `json:"board"`
	Ahead    []Call           `json:"ahead"` // of the call, in each round
	Call     string           `json:"call"`
	CallWith []Value          `json:"callWith"`
	After    []Call           `json:"after"`
	Times    int              `json:"times"`
	Getters  []string         `json:"getters"`
	Show     string           `json:"show"`   // one place, or "" for all
	Trying   bool             `json:"trying"` // the call is a guess, so it may be cut short
}

// A Call is one of a function, or of a method of the object that was made.
type Call struct {
	ID   string  `json:"id"`
	With []Value `json:"with"`
}

// A Value is data, and what the adapter is to make of it.
type Value struct {
	As   string `json:"as"` // "" for plain data, or one of the constants below
	Data any    `json:"data"`
}

const (
	asNumpy   = "numpy"
	asSet     = "set"      // of pairs
	asPairs   = "pairs"    // a list of them
	asDict    = "dict"     // entries of two numbers for the key, and the value; shown as {"entries": …}
	asDefault = "default"  // the parameter's own
	asStandIn = "stand-in" // for a window or the like
	asPlace   = "place"    // what is in the place that the data names
	asOwn     = "own"      // what the program has for the parameter that the data names, or else anything of its type
)

// A Reply is what an adapter saw after a Request.
type Reply struct {
	Listing
	Places  places
	Crash   bool
	Endless bool // the adapter cut the call short
	Unfit   bool // the arguments do not fit the parameters' types
}
