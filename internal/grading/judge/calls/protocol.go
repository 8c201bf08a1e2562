// Package calls finds the function or method that computes a generation in a
// student's code, by trying it, and turns cases into calls of it. It knows no
// language: an adapter for each lists what can be called, and makes the calls.
package calls

// A Listing is an adapter's account of the student's code.
type Listing struct {
	Callables   []Callable
	Numbers     map[string]int64 // the whole numbers that globals hold
	ImportError string           // of a module that is not installed
	Dynamic     bool             // whether a parameter takes a value of any type
	Pairs       bool             // whether a board can be a set or a list of pairs
	Dicts       bool             // whether the code has dictionaries, which may have pairs as keys
	Numpy       bool             // whether the code imports numpy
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
}

// The types of parameters. Adapters call any further one "other".
const (
	integerType    = "integer"
	numbersType    = "numbers"    // rows of them
	booleansType   = "booleans"   // rows of them
	charactersType = "characters" // rows of them
	linesType      = "lines"      // a string for each row
	pairsType      = "pairs"      // a set or a list of them
)

// A Request asks an adapter for its Listing, or else to do these things in order:
// set globals, make an object, set places, put a board in a place, call, and show places.
// With no call it also shows the places that hold a whole number, and those with no value as null.
//
// A place is "return", "return.NAME", "argument.N", "field.NAME", "global.NAME",
// "getter.ID" or "printed". A NAME may be OBJECT.NAME. If a place has rows of
// objects, PLACE/NAME has the rows of one field of theirs.
type Request struct {
	List     bool             `json:"list"`
	Set      map[string]Value `json:"set"` // a place that does not take its value is passed over
	Make     string           `json:"make"`
	MakeWith []Value          `json:"makeWith"`
	Put      string           `json:"put"`
	Board    Value            `json:"board"`
	Call     string           `json:"call"`
	CallWith []Value          `json:"callWith"`
	Times    int              `json:"times"`
	Getters  []string         `json:"getters"`
	Show     string           `json:"show"`   // one place, or "" for all
	Trying   bool             `json:"trying"` // the call is a guess, so it may be cut short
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
)

// A Reply is what an adapter saw after a Request.
type Reply struct {
	Listing
	Places  places
	Crash   bool
	Endless bool // the adapter cut the call short
	Unfit   bool // the arguments do not fit the parameters' types
}
