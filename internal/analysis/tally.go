package analysis

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/system/text"
)

// A Tally counts the objects of one kind.
type Tally struct {
	// Name is the library's. Objects that have neither that nor an apgcode go by
	// a description, such as unsettled.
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

// unsettled is the name of a cluster of cells that was not seen to repeat.
const unsettled = "unsettled"

// Label returns the name, or else the apgcode.
func (t Tally) Label() string { return cmp.Or(t.Name, t.Apgcode) }

// kind is Report.Kind for an object that repeats, and otherwise "gun" or unsettled.
func (t Tally) kind() Kind {
	switch {
	case t.Gun:
		return "gun"
	case t.Period == 0:
		return unsettled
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
	}{t.Name, t.Apgcode, t.Count, t.kind(), t.Period})
}

// what describes the kind of object: "oscillator, period 2".
func (t Tally) what() string {
	switch t.kind() {
	case unsettled:
		return "still changing"
	case Spaceship:
		return "spaceship, " + speedInWords(t.Shift, t.Period)
	case StillLife:
		return "still life"
	}
	return fmt.Sprintf("%s, period %d", t.kind(), t.Period)
}

// TabulateTallies returns a line for each tally of a census.
func TabulateTallies(tallies []Tally) []string {
	if len(tallies) == 0 {
		return []string{"The world is empty."}
	}
	var rows [][]string
	digits := len(strconv.FormatInt(tallies[0].Count, 10))
	for _, t := range tallies {
		rows = append(rows, []string{fmt.Sprintf("%*d %s", digits, t.Count, cmp.Or(t.Name, "(no name)")), t.what(), t.Apgcode})
	}
	return text.Table(rows)
}

// ListTallies returns "8 blocks, 4 beehives and 1 loaf".
func ListTallies(tallies []Tally) string {
	const most = 12
	if len(tallies) == 0 {
		return "nothing"
	}
	var parts []string
	var others int64
	for i, t := range tallies {
		if i < most {
			parts = append(parts, t.counted())
		} else {
			others += t.Count
		}
	}
	if others > 0 {
		parts = append(parts, text.Count(others, "other object"))
	}
	return text.List(parts, "and")
}

// counted returns the count with the label, in the plural where that is plain.
func (t Tally) counted() string {
	label := t.Label()
	switch {
	case t.Name == unsettled:
		return text.Count(t.Count, "unsettled cluster")
	case t.Count == 1:
		return "1 " + label
	case strings.HasSuffix(label, "loaf"):
		return fmt.Sprintf("%d %sves", t.Count, strings.TrimSuffix(label, "f"))
	case t.Name == "" || strings.ContainsAny(label[len(label)-1:], "0123456789shxy") || strings.Contains(label, "-on-"):
		return fmt.Sprintf("%d of %s", t.Count, label)
	}
	return text.Count(t.Count, label)
}
