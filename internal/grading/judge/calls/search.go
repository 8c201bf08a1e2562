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
	call       Caller
	listing    Listing
	reach      map[string]reach     // by ID
	best       map[string]candidate // by ID
	stopped    map[string]bool      // the IDs that passed a limit, and are too dear to call again
	lacking    map[string]bool      // the IDs of constructors that failed for want of a module
	sampled    map[engine.Point][]cases.Case
	globals    map[string]places // by ID
	fields     map[string]places // of a new object, by how it is made
	calling    map[string]string // the code that calls each function, by ID
	constants  map[string]int64
	threes     []string       // the names that are given the number 3, alone or in a list
	boardSizes []engine.Point // of those in globals
	started    bool           // the listing is that of the started program
	effort     int64          // about the number of cells that were asked for
	err        error
}

// Find tries the code's functions, and returns what it makes of them. An error is the machine's.
func Find(call Caller, listing Listing, q Query) (Finding, error) {
	s := &search{
		Query: q, call: call, best: map[string]candidate{}, stopped: map[string]bool{},
		sampled: map[engine.Point][]cases.Case{}, lacking: map[string]bool{},
	}
	steps := s.tryListing(listing)
	found := s.choose(steps)
	poorly := found.Level < Plays || found.Recipe != nil && s.best[found.Recipe.step.ID].closeness < 0.5
	if poorly && !found.MakerLacksModule && listing.Offered != 0 {
		if reply, failure := s.ask(Request{List: true, Started: true}); failure.Fault == cases.Answered && len(reply.Names()) <= MostCallables {
			s.started = true
			if again := s.choose(s.tryListing(reply.Within(q.Source))); again.Level >= Plays {
				found = again
			}
		}
	}
	if found.Recipe != nil {
		found.Recipe.Unvaried = s.unvaried(found.Recipe)
	}
	return found, s.err
}

// tryListing tries all that may be the step, and returns those.
func (s *search) tryListing(listing Listing) []Callable {
	s.listing, s.reach, s.globals, s.fields = listing, reaches(listing.Callables, s.Source), map[string]places{}, map[string]places{}
	s.constants, s.calling = constantsIn(s.Source), map[string]string{}
	maps.Copy(s.constants, listing.Numbers)
	s.threes = threesIn(s.Source)
	steps := slices.DeleteFunc(slices.Clone(listing.Callables), func(c Callable) bool {
		if s.Function != "" {
			return c.Makes || c.Name != s.Function && c.fullName() != s.Function
		}
		return c.Makes || c.Name == "main" || ofOneCell(c.Params) && !s.reach[c.ID].counts()
	})
	forms := formsFor(listing, s.Source)
	s.survey(steps)
	// Going round a constructor is the last resort.
	for _, bypassing := range []bool{false, true} {
		open := slices.DeleteFunc(slices.Clone(steps), func(c Callable) bool {
			return s.started || bypassing && (s.best[c.ID].level >= Plays || !s.mayPlay(c))
		})
		s.tryAll(open, forms, bypassing, s.atUsualSize)
		s.tryAll(open, forms, bypassing, s.atOwnSizes)
	}
	s.tryBoldly(steps, forms)
	return steps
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

// mayPlay is mayBeStep, but allows for a name such as simulate or loop, and for a rule that has no 3 of its own.
func (s *search) mayPlay(step Callable) bool {
	reached := s.reach[step.ID]
	ruled := reached.counts() || reached[testsForTwo] || slices.ContainsFunc(s.threes, func(name string) bool { return reached[name] })
	if s.mayBeStep(step) || ofOneCell(step.Params) || !ruled {
		return s.mayBeStep(step)
	}
	return !driverName(step.Name) || (!reached.displays() || !reached["while"]) && !slices.ContainsFunc(s.listing.Callables, func(c Callable) bool {
		return c.Name != step.Name && len(c.Params) <= len(step.Params) && reached[c.Name] && s.mayBeStep(c)
	})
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
	// A bold guess must prove itself, and be clearly better than a plain one.
	if c.bold && c.level < Right && (c.level < Plays || c.closeness < leastCloseness || !old.bold && !c.outdoes(old.rating)) {
		return
	}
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
