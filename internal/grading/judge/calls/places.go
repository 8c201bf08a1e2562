package calls

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// places are the values of fields and globals, by their places.
type places map[string]json.RawMessage

// A setting is a field or a global that the program would have set before its step: a size, or a second board.
type setting struct {
	place string
	role  role
}

// A number is one that the source gives to a place.
type number struct {
	place string
	value int64
}

// madePlace is what a maker has made.
const madePlace = "field"

// nameOf returns the name by which code refers to a place.
func nameOf(place string) string {
	path, _, _ := strings.Cut(place, "/")
	path = strings.TrimSuffix(strings.TrimSuffix(path, ".0"), ".-1")
	name := path[strings.LastIndex(path, ".")+1:]
	if _, private, mangled := strings.Cut(name, "__"); mangled && name[0] == '_' {
		return "__" + private // as Python spells it within the class
	}
	return name
}

// spellPlace returns a place for a message.
func spellPlace(place string) string {
	path := strings.TrimPrefix(place[strings.IndexAny(place+".", "./"):], ".")
	return strings.NewReplacer("/", "[…][…].", ".0", "[0]", ".-1", "[-1]").Replace(path)
}

// survey notes the globals before any call has changed them.
func (s *search) survey(steps []Callable) {
	for _, step := range steps {
		reply, _ := s.ask((&Recipe{step: step, started: s.started}).request(nil, engine.Point{}, 0))
		s.globals[step.ID] = reply.Places
	}
	s.boardSizes = sizesOf(listsIn(slices.Collect(maps.Values(s.globals))))
}

// reached returns the places of a kind that the code of some callables mentions, in order.
func (s *search) reached(all places, kind string, users ...Callable) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(place string) bool {
		return !strings.HasPrefix(place, kind) || !slices.ContainsFunc(users, func(c Callable) bool { return s.reach[c.ID].mentions(place) })
	})
}

// mentions reports whether the code names a place, or a property that may stand for it.
func (r reach) mentions(place string) bool {
	return r[nameOf(place)] || r[strings.TrimLeft(nameOf(place), "_")]
}

// placesOf returns the globals that a recipe's step sees, and the fields of a new object.
func (s *search) placesOf(r Recipe) places {
	if r.maker.ID == "" && r.prepare == nil {
		return s.globals[r.step.ID]
	}
	r.callWith = nil
	q := r.request(nil, SampleSize(s.Limits), 0)
	key, _ := json.Marshal([]any{q.Make, q.MakeWith, q.Set, q.Prepare}) // they are sent as JSON too
	if _, known := s.fields[string(key)]; !known {
		reply, _ := s.ask(q)
		s.fields[string(key)] = reply.Places
	}
	all := maps.Clone(s.fields[string(key)])
	if all != nil && r.prepare == nil { // or else the object cannot be made
		maps.Copy(all, s.globals[r.step.ID])
	}
	return all
}

// withSizes returns a recipe that also sets the sizes among some places. Which of
// two is a row's length shows only by trying, so there may be several recipes.
func withSizes(r Recipe, sizes []string) []Recipe {
	sizes = slices.DeleteFunc(sizes, func(place string) bool { return !holdsSize(nameOf(place)) })
	if !slices.ContainsFunc(sizes, func(place string) bool { return !holdsSide(nameOf(place)) }) {
		roles := []role{side}
		if len(sizes) > 0 && !slices.ContainsFunc(sizes, func(place string) bool { return !pairName(nameOf(place)) }) {
			roles = append(roles, heightByWidth, widthByHeight)
		}
		all := slices.Repeat([]Recipe{r}, len(roles))
		for i, role := range roles {
			for _, place := range sizes {
				all[i].settings = append(slices.Clip(all[i].settings), setting{place, role})
			}
		}
		return all
	}
	turned := r
	for _, place := range sizes {
		if name := nameOf(place); !holdsSide(name) {
			roles := map[bool]role{true: width, false: height}
			r.settings = append(slices.Clip(r.settings), setting{place, roles[holdsWidth(name)]})
			turned.settings = append(slices.Clip(turned.settings), setting{place, roles[!holdsWidth(name)]})
		}
	}
	return []Recipe{r, turned}
}

// withGlobalSizes sets the sizes that have no value yet, such as those that are read from the keyboard.
func (s *search) withGlobalSizes(r Recipe) []Recipe {
	globals := s.globals[r.step.ID]
	return withSizes(r, slices.DeleteFunc(s.reached(globals, "global.", r.step, r.maker), func(place string) bool {
		return !globals.unset(place)
	}))
}

func (p places) unset(place string) bool {
	return string(p[place]) == "null" || string(p[place]) == "0"
}

// withBoardPut returns the recipe once for each field or global whose board the step may work on.
func (s *search) withBoardPut(r Recipe) []Recipe {
	found := s.placesOf(r)
	return s.withBoardIn(r, slices.DeleteFunc(s.reached(found, "", r.users()...), func(place string) bool {
		ofAnother := r.maker.ID != "" && strings.HasPrefix(place, "global.") && strings.Count(place, ".") > 1 &&
			(!r.bold || found[madePlace+"."+strings.SplitN(place, ".", 3)[2]] != nil)
		return ofAnother || !strings.HasPrefix(place, "global.") && !strings.HasPrefix(place, "field.")
	}))
}

// users returns the functions that are called in each round.
func (r *Recipe) users() []Callable {
	all := []Callable{r.step}
	for _, a := range slices.Concat(r.ahead, r.after) {
		all = append(all, a.Callable)
	}
	return all
}

// withBoardIn returns the recipe once for each of some places that may hold the board.
func (s *search) withBoardIn(r Recipe, wanted []string) []Recipe {
	found := s.placesOf(r)
	boards := map[string]board{}
	for _, place := range wanted {
		if b, ok := r.form.mayHold(place, found[place], s.reach[r.step.ID]); ok {
			boards[place] = b
		}
	}
	if len(boards) == 0 {
		return nil
	}
	fields := slices.DeleteFunc(s.reached(found, "field.", r.step), func(place string) bool { return found[place][0] == '[' })
	sized := []Recipe{r}
	if r.maker.Bypasses {
		sized = withSizes(r, slices.Clone(fields))
	} else if r.bold {
		sized = withSizes(r, slices.DeleteFunc(slices.Clone(fields), func(place string) bool { return !found.unset(place) }))
	}
	var all []Recipe
	for _, r.put = range slices.Sorted(maps.Keys(boards)) {
		variants := sized
		if r.bold && (r.maker.Bypasses || slices.Contains(r.makeWith, ownValue) && !r.sized()) && !strings.Contains(r.put, "/") {
			variants = append(withSizesLike(r, boards[r.put].size, found, fields), sized...)
		}
		for _, variant := range variants {
			variant.put = r.put
			if put, ok := variant.fittedTo(boards, SampleSize(s.Limits)); ok {
				all = append(all, put)
			}
		}
	}
	return all
}

// withSizesLike returns a recipe that sets the fields that hold a side of the object's own board, whatever their names.
func withSizesLike(r Recipe, own engine.Point, found places, fields []string) []Recipe {
	roles := map[string]role{fmt.Sprint(own.X): width, fmt.Sprint(own.Y): height}
	if own.X == own.Y {
		roles[fmt.Sprint(own.X)] = side
	}
	known := len(r.settings)
	for _, place := range fields {
		if role, ok := roles[string(found[place])]; ok && own.Y > cases.SmallestSide {
			r.settings = append(slices.Clip(r.settings), setting{place, role})
		}
	}
	if len(r.settings) == known {
		return nil
	}
	return []Recipe{r}
}

// mayHold returns the board that a place has, and whether it is meant for one in this form.
// What is put elsewhere, as in a table of the neighbours' offsets, would spoil all later calls.
func (f form) mayHold(place string, value json.RawMessage, user reach) (board, bool) {
	b, ok := f.read(value)
	switch {
	case len(bytes.Trim(value, "[], nul")) == 0: // it is yet to be filled
		return board{size: b.size}, ok || storeName(nameOf(place)) && !holdsSize(nameOf(place)) || user[nameOf(place)+indexedTwice]
	case f.pairs():
		return b, ok && (len(b.cells) < 8 || b.cells.Bounds() != engine.Box(-1, -1, 3, 3))
	case f.as == asNumpy && user[nameOf(place)+indexedTwice]: // a new array may hold any numbers
		return b, ok && min(b.size.X, b.size.Y) >= cases.SmallestSide && (b.flaw.ID == "" || storeName(nameOf(place)))
	case f.flat:
		return b, ok && b.flaw.ID == "" && b.size.X > cases.SmallestSide*cases.SmallestSide
	}
	return b, ok && b.flaw.ID == "" && min(b.size.X, b.size.Y) >= cases.SmallestSide
}

// fittedTo adapts a recipe to the board that its place has when the size is the given one.
func (r Recipe) fittedTo(boards map[string]board, size engine.Point) (Recipe, bool) {
	own := boards[r.put].size
	unset := own == engine.Point{}
	switch area := own.X * own.Y; {
	case r.sized() && !unset:
		for r.margin = 0; area != (size.X+r.margin)*(size.Y+r.margin); r.margin++ {
			if r.margin == ring {
				return r, false // the sizes are in pixels, say
			}
		}
	case r.form.flat && !unset:
		root := int64(math.Sqrt(float64(area)))
		r.sizes = slices.DeleteFunc(append(slices.Clone(r.sizes), engine.Point{X: root, Y: root}), func(p engine.Point) bool { return p.X*p.Y != area })
		r.ownSizes = true
	case min(own.X, own.Y) >= cases.SmallestSide && max(own.X, own.Y) <= cases.LargestSide:
		r.sizes, r.ownSizes = []engine.Point{own}, true
	}
	for _, place := range slices.Sorted(maps.Keys(boards)) {
		// A constructor makes its second board afresh. Any other is missing, or left from the last call.
		stale := unset || r.maker.Bypasses || strings.HasPrefix(place, "global.")
		if b := boards[place]; stale && place != r.put && b.size == own && len(b.cells) == 0 && r.Dense() && !strings.Contains(place, "/") {
			r.settings = append(slices.Clip(r.settings), setting{place, newBoard})
		} else if place != r.put && len(b.cells) > 0 && b.size == own && slices.Equal(b.cells, boards[r.put].cells) {
			r.settings = append(slices.Clip(r.settings), setting{place, theBoard}) // the program starts it as a copy
		}
	}
	return r, true
}
