package calls

import (
	"regexp"
	"slices"
	"strings"
)

// Many a main loop does a part of the step: it calls one function that works out the
// next board and another that takes it over, or it takes that board over itself.

// around returns the code that calls a function: that of other functions, or what is outside them all.
func (s *search) around(step Callable) string {
	call := regexp.MustCompile(`\b` + regexp.QuoteMeta(step.Name) + `\(`)
	var callers []string
	outside := withoutComments(s.Source)
	for _, c := range s.listing.Callables {
		text := textOf(c, s.Source)
		if strings.TrimSpace(text) == "" {
			continue
		}
		if c.Name != step.Name && call.MatchString(text) {
			callers = append(callers, text)
		}
		outside = strings.Replace(outside, text, "", 1)
	}
	if call.MatchString(outside) {
		callers = append(callers, outside)
	}
	return strings.Join(callers, "\n")
}

// inParts returns the recipe, and again with each function that is called beside the step and may be the rest of it.
func (s *search) inParts(r Recipe) []Recipe {
	all := []Recipe{r}
	for _, c := range s.listing.Callables {
		if !s.canAid(r, c) || !s.reach[r.step.ID].counts() || s.reach[c.ID][r.step.Name] || s.uses(r.step, c) || setUpName(c.Name) ||
			s.best[c.ID].level >= Plays || !strings.Contains(s.callers(r.step), c.Name+"(") {
			continue
		}
		part := aide{Callable: c}
		if len(c.Params) > 0 {
			if part.with = r.callWith; len(c.Params) != len(r.callWith) || !r.has(ownBoard) {
				continue
			}
		} else if slices.Contains(r.callWith, theBoard) {
			continue
		}
		ahead, after := r, r
		ahead.ahead, after.after = []aide{part}, []aide{part}
		all = append(all, after, ahead)
	}
	return all
}

// callers is around, worked out once.
func (s *search) callers(step Callable) string {
	if _, known := s.calling[step.ID]; !known {
		s.calling[step.ID] = s.around(step)
	}
	return s.calling[step.ID]
}

// relayed returns the recipes for a step that fills a second board, which the code around it takes over.
func (s *search) relayed(r Recipe) []Recipe {
	var all []Recipe
	puts := s.withBoardPut(r)
	for _, put := range puts {
		var seen []string
		for _, other := range puts {
			if other.put == put.put || slices.Contains(seen, other.put) {
				continue
			}
			seen = append(seen, other.put)
			if start, ok := s.handOver(r.step, put.put, other.put); ok {
				relay := put
				relay.relay, relay.settings = other.put, append(slices.Clip(put.settings), setting{other.put, start})
				all = append(all, relay)
			}
		}
	}
	return all
}

// inOneList reports whether two places are the first and the last of one list of boards.
func inOneList(a, b string) bool {
	return strings.Replace(a, ".0", ".-1", 1) == b && a != b || strings.Replace(b, ".0", ".-1", 1) == a && a != b
}

// handOver reports whether the program gives one place the board of another after a step, and what the other holds before the next.
func (s *search) handOver(step Callable, to, from string) (role, bool) {
	if inOneList(to, from) {
		return newBoard, true
	}
	last := func(place string) string { return regexp.QuoteMeta(nameOf(place[strings.LastIndex(place, "/")+1:])) }
	has := func(text, expression string) bool { return regexp.MustCompile(expression).MatchString(text) }
	code, to, from := s.callers(step), `\b`+last(to)+`\b`, `\b`+last(from)+`\b`
	plainly := regexp.MustCompile(`(?m)^([ \t]*)(?:.*[^\w\n])?` + to + `\s*=\s*[\w.]*` + from + `\s*;?\s*$`).FindStringSubmatch(code)
	switch {
	case to == from:
	case has(code, to+`\s*,\s*[\w.]*`+from+`\s*\]?\s*=[^=]`), has(code, from+`\s*,\s*[\w.]*`+to+`\s*\]?\s*=[^=]`):
		return newBoard, true
	case plainly != nil:
		// Unless the other place gets a new board in the loop, both are one from now on, and that is a bug.
		return newBoard, has(code, `(?m)^`+plainly[1]+`.*`+from+`\s*=[^=]`) || has(textOf(step, s.Source), from+`\s*=[^=]`)
	case has(code, to+`(\[[^=\n]*\])?\s*=[^=\n]*`+from):
		return theBoard, true
	}
	return 0, false
}
