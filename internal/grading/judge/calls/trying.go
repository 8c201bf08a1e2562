package calls

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"life/engine"
	"life/internal/grading/judge/cases"
)

// A candidate is a recipe, and how it did.
type candidate struct {
	Recipe
	rating
	failure cases.Answer // if it crashed
}

// ask makes a call that is only a guess.
func (s *search) ask(q Request) (Reply, cases.Answer) {
	aides := q.Prepare
	if q.Times > 0 {
		aides = slices.Concat(aides, q.Ahead, q.After)
	}
	if s.err != nil || s.stopped[q.Make] || s.stopped[q.Call] && q.Times > 0 || slices.ContainsFunc(aides, func(c Call) bool { return s.stopped[c.ID] }) {
		return Reply{Unfit: true}, cases.Answer{Fault: cases.Unreadable}
	}
	q.Trying = true
	s.effort += askEffort
	reply, failure, err := s.call(q)
	s.err = err
	for _, raw := range reply.Places {
		s.effort += int64(len(raw)) / 8
	}
	failure.Stopped = failure.Stopped || reply.Endless
	if q.Make != "" && q.Times == 0 && strings.Contains(failure.Output, "ModuleNotFoundError") {
		s.lacking[q.Make] = true
	}
	if failure.Stopped {
		s.effort += boldEffort / 4
		switch {
		case len(aides) > 0:
			s.stopped[aides[len(aides)-1].ID] = true
		case q.Times > 0:
			s.stopped[q.Call] = true
		case q.Make != "":
			s.stopped[q.Make] = true
		}
	}
	return reply, failure
}

// try rates a recipe at a size, and fills in where its result is and in what world it plays.
func (s *search) try(r Recipe, size engine.Point) candidate {
	best := s.tryRounds(r, size, 1)
	if reach := s.reach[r.step.ID]; best.level == Idle && strings.HasPrefix(best.result, "argument") && reach.displays() && reach.counts() && r.Dense() && !hasPrescribedForm(r) {
		if printed := s.tryPrinted(r, size); printed.level >= Plays && printed.closeness > 0.25 {
			return printed
		}
	}
	if !slices.Contains(r.callWith, rounds) || best.level < Idle {
		return best
	}
	// One that plays a round too few or too many is a step all the same.
	for _, n := range []int{2, 0} {
		if best.level < Right {
			if other := s.tryRounds(r, size, n); other.level == Right {
				best = other
			}
		}
	}
	// A number that changes nothing, and is not called so, is no number of rounds.
	at := slices.Index(r.callWith, rounds)
	if name := r.step.Params[at].Name; best.level >= Plays && !roundName(name) && name != "n" && s.tryRounds(r, size, 2).rating == best.rating {
		best.callWith = slices.Clone(r.callWith)
		best.callWith[at] = anyNumber
	}
	return best
}

func (s *search) tryRounds(r Recipe, size engine.Point, n int) candidate {
	if hasPrescribedForm(r) && r.form != (form{dead: 0.0, live: 1.0}) && s.listing.Dynamic {
		return candidate{Recipe: r}
	}
	first := s.samples(size)[0]
	s.effort += size.X * size.Y
	q := r.request(first.Cells, size, n)
	holders := s.holders(&r, q, first)
	if len(holders) == 0 {
		return candidate{Recipe: r}
	}
	q.Getters = s.getters(r)
	reply, failure := s.ask(q)
	r.result = holders[0]
	if failure.Fault != cases.Answered {
		c := candidate{Recipe: r, failure: failure}
		if s.reach[r.step.ID]["return"] && strings.HasPrefix(r.result, "argument") && !isLeetCode(r.step) {
			c.result = "return"
		}
		if isCodewars(r) {
			c.world, c.result = cropped, "return"
		}
		if !reply.Unfit && (hasPrescribedForm(r) || !wrongType(failure.Output)) && (!failure.Stopped || !s.reach[r.step.ID].displays()) {
			c.level, c.fitted = Crashes, r.put != "" && r.sized()
		}
		return c
	}
	best := candidate{Recipe: r}
	for _, r.result = range resultPlaces(r, reply, holders, size) {
		if b, ok := r.read(reply.Places[r.result], size); ok {
			r.world = worldOf(r, b, first)
			if c := s.rated(r, b, size, n); c.compare(best.rating) > 0 {
				best = c
			}
		}
	}
	return best
}

// holders returns the places that hold the board before the step, and so should hold
// the next one after it. Getters come first, because they are what a user would call.
// One that is blank so far comes last: the step may fill a second board.
func (s *search) holders(r *Recipe, q Request, sample cases.Case) []string {
	if r.relay != "" {
		return []string{r.relay}
	}
	// A second board that is not named as the next may be for counting on.
	if at := slices.Index(r.callWith, newBoard); r.bold && at >= 0 && r.has(theBoard) && !filledName(r.step.Params[at].Name) {
		return []string{"argument." + strconv.Itoa(at), "argument." + strconv.Itoa(slices.Index(r.callWith, theBoard))}
	}
	for _, role := range []role{newBoard, theBoard} {
		if at := slices.Index(r.callWith, role); at >= 0 {
			return []string{"argument." + strconv.Itoa(at)}
		}
	}
	q.Times, q.Getters = 0, s.getters(*r)
	reply, _ := s.ask(q)
	var getters, others, blank []string
	for _, place := range slices.Sorted(maps.Keys(reply.Places)) {
		b, ok := r.read(reply.Places[place], sample.Board.Max)
		switch {
		case ok && len(b.cells) == 0 && strings.HasPrefix(place, "getter."):
			blank = append(blank, place)
		case !ok || !slices.Equal(b.cells, sample.Cells):
		case place == r.put:
			others = slices.Insert(others, 0, place)
		case strings.HasPrefix(place, "getter."):
			getters = append(getters, place)
		default:
			others = append(others, place)
		}
	}
	if len(getters) > 0 || len(others) == 0 {
		return getters
	}
	return append(others, blank...)
}

func (s *search) getters(r Recipe) []string {
	ids := []string{}
	for _, c := range s.listing.Callables {
		if r.step.Method && c.Method && c.Class == r.maker.Class && c.ID != r.step.ID && len(c.Params) == 0 && getterName(c.Name) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// resultPlaces returns where the next board may be: in what is returned, or else where the old one was.
func resultPlaces(r Recipe, reply Reply, holders []string, size engine.Point) []string {
	var returned []string
	for _, place := range slices.Sorted(maps.Keys(reply.Places)) {
		if _, ok := r.read(reply.Places[place], size); ok && strings.HasPrefix(place, "return") {
			returned = append(returned, place)
		}
	}
	switch {
	case len(returned) == 0 || isLeetCode(r.step):
		return holders
	case !slices.Contains(r.callWith, theBoard):
		return append(holders, returned...) // stepping one object again and again shows more
	}
	return returned
}

// LeetCode's task is to change the board in place, and that of Codewars to crop it.
func isLeetCode(c Callable) bool { return c.Class == "Solution" && c.Name == "gameOfLife" }

func isCodewars(r Recipe) bool {
	return strings.EqualFold(strings.ReplaceAll(r.step.Name, "_", ""), "getGeneration") && slices.Equal(r.callWith, []role{theBoard, rounds})
}

// hasPrescribedForm reports whether a known assignment says that the function takes rows of 0 and 1.
func hasPrescribedForm(r Recipe) bool { return isLeetCode(r.step) || isCodewars(r) }

// worldOf tells from the first answer whether a function crops or normalizes.
func worldOf(r Recipe, b board, sample cases.Case) world {
	switch size := sample.Board.Max; {
	case r.sized():
	case r.form.pairs():
		if len(b.cells) > 0 && b.cells.Bounds().Min == (engine.Point{}) && sample.Cells.Bounds().Min.X > 1 {
			return normalized
		}
	case isCodewars(r), b.size != size && b.tight():
		return cropped
	case b.size.X >= size.X+2 && b.size.Y >= size.Y+2:
		return growing
	}
	return onBoard
}

// rated rates a recipe whose answer to the first sample is known.
func (s *search) rated(r Recipe, first board, size engine.Point, n int) candidate {
	c := candidate{Recipe: r, rating: rating{level: Idle}}
	samples := s.samples(size)
	if first.flaw.ID != "" || r.OnBoard() && r.Dense() && first.size != size {
		c.closeness = -1 // any form in which it can be read is likelier
		return c
	}
	if slices.Equal(first.cells, samples[0].Cells) {
		return c
	}
	if r.world == cropped && !isCodewars(r) && s.answersAt(first.size, r, size, n) {
		c.closeness = -1 // its cells only happened to fill a smaller board of one size
		return c
	}
	var trials []cases.Trial
	for _, sample := range samples {
		b, _ := s.played(r, sample.Cells, size, n)
		if !r.OnBoard() {
			b.cells = b.cells.Normalized().Map(sample.Want(engine.Dead).Bounds().Min.Add)
		} else if len(trials) == 0 && !slices.Equal(b.cells, first.cells) && !stepName(r.step.Name) {
			return c // it makes random boards
		}
		trials = append(trials, cases.Trial{Case: sample, Answer: cases.Answer{Cells: b.cells}})
	}
	c.rating = rate(trials)
	if !r.Dense() && c.level == Plays && c.closeness < 0.1 {
		c.rating = rating{level: Idle, closeness: -1} // it took the pairs for short rows
	}
	if c.level >= Plays && inOneList(r.put, r.relay) {
		// Nothing in the source shows that they take turns, but the second round comes back to the first board.
		back := r
		back.result = r.put
		if b, _ := s.played(back, samples[0].Cells, size, 2); slices.Equal(b.cells, samples[0].Cells) {
			c.rating = rating{level: Idle, closeness: -1}
		}
	}
	// On the smallest board one live cell in the middle is right for every sample, if the edges are a border.
	if r.bold && (c.level == Plays || c.level == Right && max(size.X, size.Y) == cases.SmallestSide) {
		// Hardly any bug breeds cells from nothing, but a board that was put in the wrong place seems to.
		if b, ok := s.played(r, nil, size, n); !ok || len(b.cells) > 0 {
			c.rating = rating{level: Idle, closeness: -1}
		}
	}
	if c.level < Plays || size != usualSize {
		return c
	}
	c.fitted = r.put != "" && r.sized()
	// Only a board that is not square shows which argument is the width.
	oblong := s.samples(oblongSize)[0]
	b, ok := s.played(r, oblong.Cells, oblongSize, n)
	if r.world == growing && b.size == first.size {
		return candidate{Recipe: r, rating: rating{level: Idle, closeness: -1}} // it answers on a larger board of one size
	}
	c.oblong = !r.told() || r.Square() || ok && (b.size == oblongSize || !r.Dense()) && (c.level < Right || slices.Equal(b.cells, oblong.Want(engine.Dead)))
	if r.form.flat && c.level == Plays { // one list has the right length either way round
		c.closeness = (c.closeness + rate([]cases.Trial{{Case: oblong, Answer: cases.Answer{Cells: b.cells}}}).closeness) / 2
	}
	if r.form.pairs() && r.OnBoard() && !r.sized() {
		const far = -1000
		moved, _ := s.played(r, samples[0].Cells.Moved(far, far), size, n)
		if len(r.sizes) == 0 && !r.told() || slices.Equal(moved.cells, first.cells.Moved(far, far)) {
			c.world = onPlane
		}
	}
	return c
}

// answersAt reports whether even a lone block gets an answer of the given size.
func (s *search) answersAt(answerSize engine.Point, r Recipe, size engine.Point, n int) bool {
	block, _ := s.played(r, cases.Cells{{X: 1, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 2}, {X: 2, Y: 2}}, size, n)
	return block.size == answerSize
}

func (s *search) played(r Recipe, cells cases.Cells, size engine.Point, n int) (board, bool) {
	reply, _ := s.ask(r.request(cells, size, n))
	return r.read(reply.Places[r.result], size)
}

// The sizes of the samples. Programs that have a size of their own seldom have these.
var usualSize, oblongSize = engine.Point{X: 13, Y: 13}, engine.Point{X: 17, Y: 11}

// SampleSize returns the size at which code is tried first.
func SampleSize(l cases.Limits) engine.Point { return cmp.Or(l.Size, usualSize) }

func (s *search) samples(size engine.Point) []cases.Case {
	if s.sampled[size] == nil {
		s.sampled[size] = cases.Samples(size)
	}
	return s.sampled[size]
}
