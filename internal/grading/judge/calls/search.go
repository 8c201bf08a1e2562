package calls

import (
	"maps"
	"slices"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// MostCallables is how many functions a program may have if its step is not named.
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
	lacking   map[string]bool      // the IDs of constructors that failed for want of a module
	sampled   map[engine.Point][]cases.Case
	globals   map[string]places // by ID
	fields    map[string]places // of a new object, by how it is made
	constants map[string]int64
	err       error
}

// Find tries the code's functions, and returns what it makes of them. An error is the machine's.
func Find(call Caller, listing Listing, q Query) (Finding, error) {
	s := &search{
		Query: q, call: call, listing: listing, reach: reaches(listing.Callables, q.Source),
		best: map[string]candidate{}, stopped: map[string]bool{}, sampled: map[engine.Point][]cases.Case{},
		globals: map[string]places{}, fields: map[string]places{}, lacking: map[string]bool{},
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
	s.survey(steps)
	// Going round a constructor is the last resort.
	for _, bypassing := range []bool{false, true} {
		open := slices.DeleteFunc(slices.Clone(steps), func(c Callable) bool {
			return bypassing && (s.best[c.ID].level >= Plays || !s.mayBeStep(c))
		})
		s.tryAll(open, forms, bypassing, s.atUsualSize)
		if q.Limits.Size == (engine.Point{}) {
			s.tryAll(open, forms, bypassing, s.atOwnSizes)
		}
	}
	return s.choose(steps), s.err
}

// tryAll tries each form on the functions that may still turn out to be the step.
func (s *search) tryAll(steps []Callable, forms []form, bypassing bool, try func(Recipe)) {
	for _, f := range forms {
		for _, step := range steps {
			if s.worthTrying(step) {
				for _, r := range s.recipes(step, f, bypassing) {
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
	// In an object that lacks its constructor's work, only a rule that the code spells out can be wrong.
	if c.maker.Bypasses && c.level < Right && (c.level < Plays || !s.reach[c.step.ID].counts()) {
		return
	}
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
func (s *search) recipes(step Callable, f form, bypassing bool) []Recipe {
	var all []Recipe
	for _, object := range s.objects(Recipe{step: step, form: f, sizes: s.reach[step.ID].sizes(s.constants)}) {
		if object.maker.Bypasses != bypassing {
			continue
		}
		for _, r := range s.withGlobalSizes(object) {
			if r.maker.ID != "" && !r.has(theBoard) && !s.mayBeStep(step) && s.placesOf(r) == nil {
				continue // the object cannot be made so
			}
			for _, r.callWith = range signatures(step.Params, f, true) {
				all = append(all, r)
			}
			for _, r.callWith = range signatures(step.Params, f, false) {
				if slices.Contains(r.makeWith, theBoard) {
					all = append(all, r)
				} else {
					all = append(all, s.withBoardPut(r)...)
				}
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
			if r.maker.Makes && r.maker.Class == r.step.Class {
				for _, r.makeWith = range makings(r.maker.Params, r.form, withBoard) {
					all = append(all, r)
				}
			}
		}
	}
	return all
}
