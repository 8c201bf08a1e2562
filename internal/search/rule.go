package search

import "life/engine"

const allNine engine.Neighbourhood = 1<<9 - 1

// A partial is a neighbourhood of which only the given cells are stated.
type partial struct{ given, alive engine.Neighbourhood }

func (p partial) with(cell engine.Neighbourhood, alive bool) partial {
	if alive {
		p.alive |= cell
	}
	p.given |= cell
	return p
}

// A fate is the set of states that the middle cell of a partial may have next.
type fate uint8

const (
	dies fate = 1 << iota
	lives
	undecided = dies | lives
)

// A ruleCases turns a rule's table into clauses. It knows nothing of counting, so any rule will do.
type ruleCases struct {
	rule     engine.Rule
	fates    [allNine + 1][allNine + 1]fate // by given and alive; 0 until asked for
	deciding map[partial][]partial
}

func newRuleCases(rule engine.Rule) *ruleCases {
	return &ruleCases{rule: rule, deciding: map[partial][]partial{}}
}

func (r *ruleCases) fate(p partial) fate {
	result := &r.fates[p.given][p.alive]
	switch open := allNine &^ p.given; {
	case *result != 0:
	case open != 0:
		cell := open & -open
		*result = r.fate(p.with(cell, false)) | r.fate(p.with(cell, true))
	case r.rule.Next(p.alive):
		*result = lives
	default:
		*result = dies
	}
	return *result
}

// cases returns all the ways to add to base just enough cells to decide its fate.
// With a clause for each, the solver sees every consequence within one neighbourhood at once.
func (r *ruleCases) cases(base partial) []partial {
	if found, ok := r.deciding[base]; ok {
		return found
	}
	var found []partial
	var extend func(p partial, from engine.Neighbourhood)
	extend = func(p partial, from engine.Neighbourhood) {
		if r.fate(p) != undecided {
			if r.needsAll(p, p.given&^base.given) {
				found = append(found, p)
			}
			return
		}
		for cell := from; cell <= allNine; cell <<= 1 {
			if base.given&cell == 0 {
				extend(p.with(cell, false), cell<<1)
				extend(p.with(cell, true), cell<<1)
			}
		}
	}
	extend(base, 1)
	r.deciding[base] = found
	return found
}

// needsAll reports whether p is undecided without any one of the cells.
func (r *ruleCases) needsAll(p partial, cells engine.Neighbourhood) bool {
	for ; cells != 0; cells &= cells - 1 {
		cell := cells & -cells
		if r.fate(partial{p.given &^ cell, p.alive &^ cell}) != undecided {
			return false
		}
	}
	return true
}

// require makes next the state that the rule gives to the middle of nine cells, which are in reading order.
func (r *ruleCases) require(f *formula, nine *[9]literal, next literal) {
	var base partial
	for i, l := range nine {
		if l == yes || l == no {
			base = base.with(1<<i, l == yes)
		}
	}
	var buffer [10]literal
	for _, p := range r.cases(base) {
		clause := append(buffer[:0], next)
		if r.fate(p) == dies {
			clause[0] = -next
		}
		if clause[0] == yes {
			continue
		}
		for i, l := range nine {
			if p.alive>>i&1 != 0 {
				clause = append(clause, -l)
			} else if p.given>>i&1 != 0 {
				clause = append(clause, l)
			}
		}
		f.require(clause...)
	}
}
