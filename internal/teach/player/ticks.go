package player

import (
	"slices"

	"life/engine"
	"life/internal/condition"
)

// A Condition is one of a task's, as the page shows it.
type Condition struct {
	Text   string
	State  State
	Advice string // what to do about it, where it is Missed
}

// A State is how a condition stands.
type State int

// The states. A condition is Open while it is being checked, and until the learner has begun.
const (
	Open State = iota
	Holds
	Missed
)

// AllHold reports whether the page has a task that check would pass, and has not yet.
func (page Page) AllHold() bool {
	return page.Waits == Work && !page.Attempt.Done && !page.Unchecked && len(page.Conditions) > 0 && !slices.ContainsFunc(page.Conditions, func(c Condition) bool { return c.State != Holds })
}

// tick takes the result of Checking, unless the world has changed meanwhile.
func (p *Player) tick(v Verdict) {
	if a := p.attempt; a != nil && v.Of == p.Now() {
		a.Verdict, a.checked = v, false
	}
}

func (p *Player) conditions() (all []Condition) {
	a := p.attempt
	begun := a.checked || !p.Now().Cells.Equal(a.Start.Cells) || p.Now().Space != a.Start.Space
	for i, call := range a.Conditions {
		c := Condition{Text: p.Describe(call)}
		switch {
		case a.Of != p.Now():
		case a.Results[i].Miss == "":
			c.State = Holds
		case begun:
			c.State, c.Advice = Missed, a.Results[i].Miss
		}
		// The starting generation is what check looks at anyway, so there is nothing in that to work for.
		if _, only := condition.AboutGeneration(call, a.Start.Generation); !only || c.State == Missed || len(a.Conditions) == 1 {
			all = append(all, c)
		}
	}
	return all
}

// misses returns the cells that the first miss of a check is about, until the world changes.
func (p *Player) misses() engine.Grid {
	if a := p.attempt; a != nil && a.checked && a.Of == p.Now() {
		for _, result := range a.Results {
			if result.Miss != "" {
				return result.Cells
			}
		}
	}
	return engine.Grid{}
}
