package analysis

import (
	"cmp"
	"encoding/json"

	"life/engine"
)

// A Tally counts the objects of one kind.
type Tally struct {
	// Name is the library's, or for an object with no apgcode one such as Unsettled.
	Name    string
	Apgcode string
	Count   int64
	// Period and Shift are zero for an object that does not repeat. Shift is how
	// far it moves in a period, along its main direction and across it.
	Period int64
	Shift  engine.Point
	// Escapes is true for a spaceship in the unbounded plane.
	Escapes bool
	// Gun is true for a gun of the library, in any phase.
	Gun bool
}

// The names of objects that have no other. They are a part of census --json.
const (
	Unsettled   = "unsettled" // a cluster of cells that was not seen to repeat
	HeldByEdges = "object held by the edges"
	LargeObject = "large object"
)

// Label returns the name, or else the apgcode.
func (t Tally) Label() string { return cmp.Or(t.Name, t.Apgcode) }

// Kind is Report.Kind for an object that repeats, and otherwise Gun or Changing.
func (t Tally) Kind() Kind {
	switch {
	case t.Gun:
		return Gun
	case t.Period == 0:
		return Changing
	case t.Shift != engine.Point{}:
		return Spaceship
	case t.Period > 1:
		return Oscillator
	}
	return StillLife
}

// MarshalJSON gives the form that census --json promises.
func (t Tally) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Name    string `json:"name"`
		Apgcode string `json:"apgcode"`
		Count   int64  `json:"count"`
		Kind    Kind   `json:"kind"`
		Period  int64  `json:"period"`
	}{t.Name, t.Apgcode, t.Count, t.Kind(), t.Period})
}
