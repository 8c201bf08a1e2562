package calls

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// MostCallables is how many functions of a program are tried.
const MostCallables = 200

// A Query says what to look for, and in which code.
type Query struct {
	Source   string // all of the student's
	Function string // its name, if that is known
	Limits   cases.Limits
}

type search struct {
	Query
	call      Caller
	listing   Listing
	reach     map[string]reach     // by ID
	best      map[string]candidate // by ID
	stopped   map[string]bool      // the IDs that passed a limit, and are too dear to call again
	sampled   map[engine.Point][]cases.Case
	stores    map[string]map[string]json.RawMessage // the places that a new object or a module has
	constants map[string]int64
	err       error
}

// Find tries the code's functions, and returns what it makes of them. An error is the machine's.
func Find(call Caller, listing Listing, q Query) (Finding, error) {
	listing.Callables = listing.Callables[:min(len(listing.Callables), MostCallables)]
	s := &search{
		Query: q, call: call, listing: listing, reach: reaches(listing.Callables, q.Source),
		best: map[string]candidate{}, stopped: map[string]bool{}, sampled: map[engine.Point][]cases.Case{},
		stores: map[string]map[string]json.RawMessage{},
	}
	s.constants = constantsIn(q.Source)
	maps.Copy(s.constants, listing.Numbers)
	steps := slices.DeleteFunc(slices.Clone(listing.Callables), func(c Callable) bool {
		if q.Function != "" {
			return c.Makes || c.Name != q.Function && c.fullName() != q.Function
		}
		return c.Makes || c.Name == "main" || ofOneCell(c.Params) && !s.reach[c.ID].counts()
	})
	forms := formsFor(listing, q.Source)
	s.tryAll(steps, forms, s.atUsualSize)
	if q.Limits.Size == (engine.Point{}) {
		s.tryAll(steps, forms, s.atOwnSizes)
	}
	return s.choose(steps), s.err
}

// tryAll tries each form on the functions that may still turn out to be the step.
func (s *search) tryAll(steps []Callable, forms []form, try func(Recipe)) {
	for _, f := range forms {
		for _, step := range steps {
			if s.worthTrying(step) {
				for _, r := range s.recipes(step, f) {
					try(r)
				}
			}
		}
	}
}

// worthTrying reports false for a function that is right already, or has no bearing on one that is.
func (s *search) worthTrying(step Callable) bool {
	if s.best[step.ID].level == Right || s.stopped[step.ID] {
		return false
	}
	anyRight := false
	for _, c := range s.best {
		if c.level == Right {
			anyRight = true
			if s.uses(step, c.step) {
				return !driverName(step.Name) || !s.reach[step.ID].displays()
			}
		}
	}
	return !anyRight || s.mayBeStep(step)
}

// mayBeStep reports whether a function's name or code suggests the step, whatever it does.
func (s *search) mayBeStep(step Callable) bool {
	return s.Function != "" || !ofOneCell(step.Params) && (nameRank(step.Name) > 0 || s.reach[step.ID].counts() && !driverName(step.Name))
}

func (s *search) uses(caller, callee Callable) bool {
	if caller.Name == callee.Name { // a method often hands on to a function of its name
		return caller.Method && !callee.Method && !s.reach[callee.ID][caller.Class] && strings.Count(caller.Source, callee.Name+"(") > 1
	}
	return s.reach[caller.ID][callee.Name]
}

// keep notes a candidate if it is the best of its function so far.
func (s *search) keep(c candidate) {
	old, ok := s.best[c.step.ID]
	// Pairs are short rows too, so a function that returns rows makes something of them.
	if ok && old.level >= Idle && old.Dense() && old.result == "return" && !c.Dense() && c.level < Right {
		return
	}
	if !ok || c.compare(old.rating) > 0 {
		s.best[c.step.ID] = c
	}
}

func (s *search) atUsualSize(r Recipe) {
	size := SampleSize(s.Limits)
	s.keep(s.try(r, size))
	if size.X != size.Y {
		r.columns = true
		s.keep(s.try(r, size))
	}
}

// atOwnSizes tries the sizes that the code mentions. Below its own size a function
// fails, so the first at which it plays is the one.
func (s *search) atOwnSizes(r Recipe) {
	usual := s.best[r.step.ID]
	if !s.mayBeStep(r.step) || r.sized() || r.form.pairs() || usual.level == Right || usual.level == Plays && usual.form != r.form {
		return
	}
	for _, size := range r.sizes {
		c := s.try(r, size)
		if c.level == Right || c.level == Plays && usual.level < Plays {
			c.Size = size
			s.keep(c)
			return
		}
		if c.level == Unfit && s.listing.Dynamic || c.level == Idle && c.closeness < 0 && len(r.sizes) > 1 && r.form.live != 1.0 {
			return // no other size would mend that
		}
	}
}

// recipes returns the ways in which a function may be given a board in a form.
func (s *search) recipes(step Callable, f form) []Recipe {
	base := Recipe{step: step, form: f, sizes: s.reach[step.ID].sizes(s.constants)}
	for _, name := range s.listing.Undefined {
		if isSize(name) && s.reach[step.ID][name] {
			base.globals = append(base.globals, name)
		}
	}
	var all []Recipe
	for _, r := range s.objects(base) {
		if !r.has(theBoard) || r.step.Method {
			for _, r.callWith = range signatures(step.Params, f, true) {
				all = append(all, r)
			}
		}
		for _, r.callWith = range signatures(step.Params, f, false) {
			if slices.Contains(r.makeWith, theBoard) {
				all = append(all, r)
			} else {
				all = append(all, s.withBoardPut(r)...)
			}
		}
	}
	return all
}

// objects returns the recipe once for each way of making the object that its step needs.
func (s *search) objects(r Recipe) []Recipe {
	if !r.step.Method {
		return []Recipe{r}
	}
	var all []Recipe
	for _, withBoard := range []bool{true, false} {
		for _, r.maker = range s.listing.Callables {
			if !r.maker.Makes || r.maker.Class != r.step.Class {
				continue
			}
			params := slices.Clone(r.maker.Params)
			for i, p := range params {
				if !withBoard && p.Optional && boardName(p.Name) {
					params[i].Name = "" // and so is left out
				}
			}
			for _, r.makeWith = range signatures(params, r.form, withBoard) {
				if !slices.Contains(r.makeWith, newBoard) {
					all = append(all, r)
				}
			}
		}
	}
	return all
}

// withBoardPut returns the recipe once for each field or global whose board the step may work on.
func (s *search) withBoardPut(r Recipe) []Recipe {
	size := SampleSize(s.Limits)
	q := r.request(nil, size, 0)
	key := spell(q.MakeWith) + q.Make + " " + q.Call
	places, known := s.stores[key]
	if !known {
		reply, _ := s.ask(q)
		places = reply.Places
		s.stores[key] = places
	}
	var all []Recipe
	for _, r.put = range slices.Sorted(maps.Keys(places)) {
		kind, name, _ := strings.Cut(r.put, ".")
		b, ok := r.form.read(places[r.put])
		if !ok || kind != "field" && kind != "global" || !s.reach[r.step.ID][name] {
			continue
		}
		own := r
		if r.sized() && b.size.X*b.size.Y != size.X*size.Y && b.size != (engine.Point{}) {
			continue // it has a margin, or the sizes are in pixels
		} else if min(b.size.X, b.size.Y) >= cases.SmallestSide && max(b.size.X, b.size.Y) <= cases.LargestSide {
			own.sizes = []engine.Point{b.size}
		}
		all = append(all, own)
	}
	return all
}
