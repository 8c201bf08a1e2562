package analysis

import (
	"cmp"

	"life/engine"
)

// A Tally counts the objects of one kind. Its JSON is what census --json promises.
type Tally struct {
	// Name is the library's, or for an object with no apgcode one such as Unsettled.
	Name    string `json:"name"`
	Apgcode string `json:"apgcode"`
	Count   int64  `json:"count"`
	Kind    Kind   `json:"kind"`
	// Period and Shift are zero for an object that does not repeat. Shift is that of the first one found.
	Period int64        `json:"period"`
	Shift  engine.Point `json:"-"`
	// Escapes is true for a spaceship in the unbounded plane.
	Escapes bool `json:"-"`
}

// The names of objects that have no other. They are a part of census --json.
const (
	Unsettled   = "unsettled" // a cluster of cells that was not seen to repeat
	HeldByEdges = "object held by the edges"
	LargeObject = "large object"
)

// Label returns the name, or else the apgcode.
func (t Tally) Label() string { return cmp.Or(t.Name, t.Apgcode) }
