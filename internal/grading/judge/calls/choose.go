package calls

import (
	"slices"
	"strings"

	"life/internal/grading/judge/cases"
)

// A Finding is what trying a program's functions came to.
type Finding struct {
	Recipe     *Recipe  // nil if there is no step, or no telling which it is
	Level      Level    // of the recipe or the rivals
	Rivals     []string // the functions that could each be the step
	Functions  []string // all that were tried
	Nearest    string   // with no recipe and no rivals: a likely function that could not be called,
	NearestEnd cases.Answer
	// MakerLacksModule is set if a likely method could not be tried, because its constructor needs a module that is not installed.
	MakerLacksModule bool
}

// choose picks the step. Being right is no reason to be picked: the step is the
// outermost function that plays, so that a right helper cannot cover for it.
func (s *search) choose(steps []Callable) Finding {
	found := Finding{MakerLacksModule: slices.ContainsFunc(steps, s.makerLacksModule)}
	var playing, failing []candidate
	for _, step := range steps {
		found.Functions = append(found.Functions, step.fullName())
		switch c := s.best[step.ID]; {
		case c.level == Right, c.level == Plays && (s.mayBeStep(step) || c.closeness > 0.5 || c.closeness >= leastCloseness && s.mayPlay(step) || s.reach[step.ID].counts()):
			playing = append(playing, c)
		case c.level > Unfit && s.mayBeStep(step) && s.givenBoard(c):
			failing = append(failing, c)
		case c.failure.Output != "" && !c.failure.Stopped && s.mayBeStep(step) && found.Nearest == "":
			found.Nearest, found.NearestEnd = step.fullName(), c.failure
		}
	}
	// Where a bold guess is right, one that merely plays is a wrong guess, unless it is the step around that.
	right := slices.DeleteFunc(slices.Clone(playing), func(c candidate) bool { return c.level < Right })
	playing = slices.DeleteFunc(playing, func(c candidate) bool {
		return c.bold && c.level < Right && len(right) > 0 && (!s.usesAny(c, right) || nameRank(c.step.Name) == 0)
	})
	pool := slices.DeleteFunc(slices.Clone(playing), func(c candidate) bool { return s.usesAny(c, playing) && s.onlyDrives(c) })
	for _, c := range failing {
		drives := s.usesAny(c, failing) && s.reach[c.step.ID].displays() && !prescribedName(c.step.Name)
		if len(playing) == 0 && !drives || s.spoils(c, playing) {
			pool = append(pool, c)
		}
	}
	outermost := slices.DeleteFunc(slices.Clone(pool), func(c candidate) bool {
		return slices.ContainsFunc(pool, func(other candidate) bool { return s.uses(other.step, c.step) && !s.uses(c.step, other.step) })
	})
	if len(outermost) == 0 {
		return found
	}
	bestName := nameRank(slices.MaxFunc(outermost, func(a, b candidate) int { return nameRank(a.step.Name) - nameRank(b.step.Name) }).step.Name)
	for _, c := range outermost {
		// Only a prescribed name outweighs a rival that plays.
		if rank := nameRank(c.step.Name); rank < bestName && (bestName == 2 || c.level < Plays) || slices.Contains(found.Rivals, c.Name()) && s.Function != "" {
			continue
		}
		found.Recipe, found.Level, found.Rivals = &c.Recipe, max(found.Level, c.level), append(found.Rivals, c.Name())
	}
	if len(found.Rivals) > 1 {
		found.Recipe = nil
	}
	return found
}

func (s *search) makerLacksModule(step Callable) bool {
	return s.mayBeStep(step) && slices.ContainsFunc(s.listing.Callables, func(c Callable) bool { return c.Class == step.Class && s.lacking[c.ID] })
}

// givenBoard reports whether a function that does not play surely had the board
// as it expects it. Putting one in a field or a global is too bold a guess for that.
func (s *search) givenBoard(c candidate) bool {
	named := s.Function != "" || nameRank(c.step.Name) > 0
	if s.reach[c.step.ID][cellObjects] && !hasPrescribedForm(c.Recipe) && !strings.Contains(c.put, "/") {
		return false
	}
	if c.put != "" {
		plain := len(c.settings) == 0 && strings.Count(c.put, ".") == 1 && !strings.Contains(c.put, "/") && c.form.as != asDict
		return (named || c.sized()) && plain && c.level == Crashes && len(c.callWith) == 0 && s.reach[c.step.ID].counts() && !s.reach[c.step.ID].displays() && !guessed(c.maker, c.makeWith)
	}
	if s.Function == "" && (guessed(c.step, c.callWith) || guessed(c.maker, c.makeWith)) {
		return false
	}
	if strings.HasPrefix(c.result, "field.") && !s.reach[c.step.ID].mentions(c.result) && !prescribedName(c.step.Name) {
		return false // the constructor has kept the board, but as something else
	}
	// A parameter that the code never mentions is not the board, unless it is called so.
	if at := slices.Index(c.callWith, theBoard); at >= 0 && c.step.Source != "" && s.Function == "" {
		name := c.step.Params[at].Name
		if !boardName(name) && !prescribedName(c.step.Name) && len(slices.DeleteFunc(wordsIn(c.step.Source), func(word string) bool { return word != name })) < 2 {
			return false
		}
	}
	return s.Function != "" || prescribedName(c.step.Name) || s.reach[c.step.ID].counts() ||
		named && slices.Contains(c.callWith, theBoard) && !s.reach[c.step.ID].displays()
}

// guessed reports whether a number went to a parameter whose name does not ask for it.
func guessed(c Callable, roles []role) bool {
	for i, role := range roles {
		if name := c.Params[i].Name; role != theBoard && role < anyNumber && !isKnown(name) && len(name) > 1 {
			return true
		}
	}
	return false
}

func (s *search) usesAny(c candidate, others []candidate) bool {
	return slices.ContainsFunc(others, func(other candidate) bool { return s.uses(c.step, other.step) && !s.uses(other.step, c.step) })
}

// onlyDrives reports whether a function that calls a step is the program around it.
func (s *search) onlyDrives(c candidate) bool {
	displays := s.reach[c.step.ID].displays()
	if driverName(c.step.Name) {
		return displays || !slices.Contains(c.callWith, rounds)
	}
	return c.result == printedPlace || c.level == Right && (c.put != "" && c.maker.ID == "" || c.has(window) || displays && !prescribedName(c.step.Name))
}

// spoils reports whether a function that does not play is the step nonetheless,
// and the ones that do are its helpers.
func (s *search) spoils(c candidate, playing []candidate) bool {
	if s.reach[c.step.ID].displays() && !isLeetCode(c.step) && !isCodewars(c.Recipe) || c.put != "" {
		return false
	}
	if s.usesAny(c, playing) {
		// What is no board of cells at all may be meant so, as text or as a list of generations.
		return prescribedName(c.step.Name) || !driverName(c.step.Name) && c.closeness >= 0
	}
	return prescribedName(c.step.Name) && !slices.ContainsFunc(playing, func(p candidate) bool { return prescribedName(p.step.Name) })
}
