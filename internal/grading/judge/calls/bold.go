package calls

import (
	"maps"
	"slices"
	"strings"
)

// Bold guesses lean on the program itself: its set-up makes the board, and its own values are
// the arguments. They are made only if no plain one is right, and count only if the code then
// plays, so a crash under one is never held against the student.

const (
	leastCloseness = 0.1       // of a bold guess that plays
	askEffort      = 200       // what a request costs beside its cells
	boldEffort     = 1_000_000 // for all of them, which takes a few seconds
)

func (s *search) tryBoldly(steps []Callable, plain []form) {
	for _, c := range s.best {
		if c.level == Right {
			return
		}
	}
	steps = slices.DeleteFunc(slices.Clone(steps), func(c Callable) bool {
		return !s.mayPlay(c) || slices.ContainsFunc(c.Params, func(p Param) bool { return placeName(p.Name) || oneCellName(p.Name) })
	})
	slices.SortStableFunc(steps, func(a, b Callable) int { return nameRank(b.Name) - nameRank(a.Name) })
	limit := s.effort + boldEffort
	try := func(forms []form) {
		for _, f := range forms {
			for _, step := range steps {
				if !s.worthTrying(step) || s.effort > limit {
					continue
				}
				for _, r := range s.boldRecipes(step, f) {
					if best := s.best[step.ID]; (best.level < Right || !best.oblong) && s.effort <= limit {
						s.atUsualSize(r)
						s.atOwnSizes(r)
					}
				}
			}
		}
	}
	// The first two forms are numbers and truths, and trying them shows what else the program's boards hold.
	try(plain[:2])
	own := listsIn(slices.Concat(slices.Collect(maps.Values(s.globals)), slices.Collect(maps.Values(s.fields))))
	try(rareForms(s.listing, s.Source, own))
	try(plain[2:])
}

// boldRecipes returns the ways to call a function with a board in a form, the likeliest first.
func (s *search) boldRecipes(step Callable, f form) []Recipe {
	var all []Recipe
	for _, made := range s.makings(Recipe{step: step, form: f, sizes: s.reach[step.ID].sizes(s.constants), bold: true, started: s.started}) {
		for _, sized := range s.withGlobalSizes(made) {
			if s.placesOf(sized) == nil {
				continue
			}
			for _, r := range s.prepared(s.unpaused(sized)) {
				all = append(all, s.boldCalls(r)...)
			}
		}
	}
	return all
}

func (s *search) boldCalls(r Recipe) []Recipe {
	var all []Recipe
	byFactory := r.maker.ID != "" && !r.step.Method
	for _, r.callWith = range loosely(r.step.Params, r.form, true, signatures) {
		if !byFactory && r.prepare == nil {
			all = append(all, s.inParts(r)...)
			if padded := r; r.sized() && r.Dense() && paddedPattern().MatchString(s.Source) {
				padded.margin = ring
				all = append(all, padded)
			}
		}
	}
	// The program's own board may be of any type.
	params := slices.Clone(r.step.Params)
	for i := range params {
		if params[i].Type == otherType {
			params[i].Type = ""
		}
	}
	for _, r.callWith = range loosely(params, r.form, true, signatures) {
		r.callWith[slices.Index(r.callWith, theBoard)] = ownBoard
		for _, parts := range s.inParts(r) {
			all = append(all, s.withOwnBoard(parts)...)
		}
	}
	if byFactory {
		return all
	}
	for _, r.callWith = range loosely(r.step.Params, r.form, false, signatures) {
		if slices.Contains(r.makeWith, theBoard) {
			all = append(all, s.inParts(r)...)
			continue
		}
		for _, parts := range s.inParts(r) {
			all = append(all, s.withBoardPut(parts)...)
		}
		all = append(all, s.relayed(r)...)
	}
	return all
}

// makings returns the recipe once for each way of making a method's object, or a function's argument.
func (s *search) makings(r Recipe) []Recipe {
	var all, bypassing []Recipe
	for _, r.maker = range s.listing.Callables {
		factory := !r.maker.Method && !r.maker.Bypasses && r.maker.ID != r.step.ID && len(r.step.Params) > 0 && (r.maker.Makes || setUpName(r.maker.Name))
		if r.step.Method && (!r.maker.Makes || r.maker.Class != r.step.Class) || !r.step.Method && !factory {
			continue
		}
		if r.makeWith = nil; r.maker.Bypasses {
			bypassing = append(bypassing, r)
			continue
		}
		for _, r.makeWith = range slices.Concat(loosely(r.maker.Params, r.form, false, makings), loosely(r.maker.Params, r.form, true, makings)) {
			if r.step.Method || !r.has(theBoard) {
				all = append(all, s.scaled(r)...)
			}
		}
	}
	if !r.step.Method {
		r.maker, r.makeWith = Callable{}, nil
		all = append(all, r)
	}
	return append(all, bypassing...)
}

// scaled returns the recipe, and again with its maker's sizes in pixels.
func (s *search) scaled(r Recipe) []Recipe {
	all := []Recipe{r}
	for _, name := range slices.Sorted(maps.Keys(s.constants)) {
		if r.scale = s.constants[name]; r.sized() && !r.has(theBoard) && pixelName(name) && r.scale > 1 {
			all = append(all, r)
		}
	}
	return all
}

// unpaused sets the switches that may keep the step from doing anything, and the numbers that a blank object lacks.
func (s *search) unpaused(r Recipe) Recipe {
	found := s.placesOf(r)
	for _, place := range s.reached(found, "", r.step) {
		if name := nameOf(place); pausedName(name) {
			r.settings = append(slices.Clip(r.settings), setting{place, no})
		} else if runningName(name) && !slices.ContainsFunc(s.listing.Callables, func(c Callable) bool { return c.Name == name }) {
			r.settings = append(slices.Clip(r.settings), setting{place, yes})
		} else if r.maker.Bypasses && found.unset(place) && s.constants[name] != 0 && !isSize(name) {
			r.numbers = append(slices.Clip(r.numbers), number{place, s.constants[name]})
		}
	}
	return r
}

// prepared returns the recipe, and again with each function that may set up what the step works on.
func (s *search) prepared(r Recipe) []Recipe {
	all, before := []Recipe{r}, s.placesOf(r)
	for _, c := range s.listing.Callables {
		if !s.canAid(r, c) || !setUpName(c.Name) || r.has(theBoard) || r.maker.ID != "" && !r.step.Method {
			continue
		}
		for _, with := range loosely(c.Params, r.form, false, makings) {
			r.prepare = []aide{{c, with}}
			after := s.placesOf(r)
			// It counts if it makes a board where there was none, or one of another size.
			if slices.ContainsFunc(slices.Collect(maps.Keys(after)), func(place string) bool {
				return after[place][0] == '[' && strings.Count(string(after[place]), ",") != strings.Count(string(before[place]), ",")
			}) {
				all = append(all, r)
			}
		}
	}
	return all
}

// canAid reports whether a function can be called beside a recipe's step.
func (s *search) canAid(r Recipe, c Callable) bool {
	return !c.Makes && c.ID != r.step.ID && c.Name != "main" && (!c.Method || r.step.Method && c.Class == r.step.Class)
}

// withOwnBoard returns the recipe once for each board that the program has, and each object around that which may be the argument.
func (s *search) withOwnBoard(r Recipe) []Recipe {
	found, reached := s.placesOf(r), s.reach[r.step.ID]
	var all []Recipe
	for _, put := range s.withBoardIn(r, slices.DeleteFunc(slices.Sorted(maps.Keys(found)), func(place string) bool {
		if r.maker.ID != "" && !r.step.Method && !strings.HasPrefix(place, madePlace) {
			return true
		}
		if _, state, ofObjects := strings.Cut(place, "/"); ofObjects {
			return !reached.mentions(state)
		}
		return !strings.Contains(place, ".") || !reached.mentions(place)
	})) {
		for put.given, _, _ = strings.Cut(put.put, "/"); put.given != "global" && (put.given != madePlace || !r.step.Method); {
			all = append(all, put)
			if put.given = put.given[:max(strings.LastIndex(put.given, "."), 0)]; put.given == "" {
				break
			}
		}
	}
	return all
}
