package calls

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// atOwnSizes tries the sizes that a function may be written for.
func (s *search) atOwnSizes(r Recipe) {
	usual := s.best[r.step.ID]
	if s.Limits.Size != (engine.Point{}) || !s.mayPlay(r.step) || r.form.pairs() || usual.level == Right {
		return
	}
	for _, size := range s.likelySizes(r) {
		c, best := s.tryOwnSize(r, size), s.best[r.step.ID]
		if c.level < Right && best.level == Plays && best.told() && best.Size == (engine.Point{}) {
			continue // it plays at the size that it is told
		}
		// A wrong step that also plays on a larger board shows its size by failing on a smaller one.
		if c.level == Plays && best.level == Plays && best.Size == (engine.Point{}) && !best.outdoes(c.rating) &&
			min(size.X, size.Y) > cases.SmallestSide && s.try(r, size.Add(engine.Point{X: -1, Y: -1})).level == Crashes {
			s.best[r.step.ID] = c
		} else if c.level >= Plays && c.outdoes(best.rating) {
			s.keep(c)
		}
		if s.best[r.step.ID].level == Right {
			return
		}
	}
	if r.bold || r.ownSizes || r.sized() || usual.level == Plays && usual.form != r.form {
		return
	}
	// Below its own size a function fails, so the first at which it plays is the one.
	for _, size := range r.sizes {
		c := s.tryOwnSize(r, size)
		if c.level == Right || c.level == Plays && usual.level < Plays {
			s.keep(c)
			return
		}
		if c.level == Unfit && s.listing.Dynamic || c.level == Idle && c.closeness < 0 && len(r.sizes) > 1 && r.form.live != 1.0 {
			return // no other size would mend that
		}
	}
}

// tryOwnSize takes a board that is two cells larger than the code's numbers to have a ring around it.
func (s *search) tryOwnSize(r Recipe, size engine.Point) candidate {
	mentioned, inner := s.reach[r.step.ID].sizes(s.constants), size.Add(engine.Point{X: -ring, Y: -ring})
	if paddedPattern().MatchString(s.Source) && slices.Contains(mentioned, inner) && !slices.Contains(mentioned, size) {
		r.margin, size = ring, inner
	}
	c := s.try(r, size)
	c.Size, c.oblong, c.fitted = size, true, true
	return c
}

var paddedPattern = pattern(`\w\w\s*\+\s*2\s*[\]),]`)

// likelySizes returns those of the program's own boards, and those that its numbers are named as.
func (s *search) likelySizes(r Recipe) []engine.Point {
	if r.ownSizes {
		return r.sizes
	}
	all, reached := slices.Clone(s.boardSizes), s.reach[r.step.ID]
	for across, x := range s.constants {
		for down, y := range s.constants {
			if reached[across] && reached[down] && (widthName(across) && heightName(down) || across == down && sideName(across)) {
				all = append(all, engine.Point{X: x, Y: y}, engine.Point{X: y, Y: x})
			}
		}
	}
	all = slices.DeleteFunc(all, func(p engine.Point) bool {
		return min(p.X, p.Y) <= cases.SmallestSide || max(p.X, p.Y) > cases.LargestSide
	})
	slices.SortFunc(all, func(a, b engine.Point) int { return cmp.Or(cmp.Compare(a.X*a.Y, b.X*b.Y), cmp.Compare(a.X, b.X)) })
	// A function that is told the size needs one of its own only if it also uses that.
	return slices.DeleteFunc(slices.Compact(all), func(p engine.Point) bool { return r.sized() && !slices.Contains(r.sizes, p) })
}

// sizesOf returns those of the boards among some lists.
func sizesOf(lists []json.RawMessage) []engine.Point {
	var all []engine.Point
	for _, raw := range lists {
		var rows [][]json.RawMessage
		if json.Unmarshal(raw, &rows) == nil && len(rows) > 0 {
			all = append(all, engine.Point{X: int64(len(rows[0])), Y: int64(len(rows))})
		}
	}
	return all
}

// listsIn returns one list for each place that has any, in order.
func listsIn(all []places) []json.RawMessage {
	merged := places{}
	for _, p := range all {
		for place, raw := range p {
			if raw[0] == '[' && len(raw) > len(merged[place]) {
				merged[place] = raw
			}
		}
	}
	var lists []json.RawMessage
	for _, place := range slices.Sorted(maps.Keys(merged)) {
		lists = append(lists, merged[place])
	}
	return lists
}

// unvaried reports whether a recipe's one size comes from the keyboard, from a window, or from a constructor that was not told it.
func (s *search) unvaried(r *Recipe) bool {
	if r.Size == (engine.Point{}) {
		return false
	}
	if r.started && !slices.Contains(Sizes(s.Source), r.Size) {
		offered := s.listing.Offered
		for _, word := range append(wordsIn(s.Source), "1") {
			if pixels, _ := strconv.ParseInt(word, 10, 64); pixels > 0 && (r.Size.X == offered/pixels || r.Size.X == (offered+pixels-1)/pixels) {
				return true
			}
		}
	}
	return r.ownSizes && r.step.Method && !r.sized() && slices.ContainsFunc(s.listing.Callables, func(c Callable) bool {
		return c.Makes && c.Class == r.maker.Class && slices.ContainsFunc(c.Params, func(p Param) bool { return isSize(p.Name) || pairName(p.Name) || optionsName(p.Name) })
	})
}
