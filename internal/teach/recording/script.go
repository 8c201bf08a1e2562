package recording

import (
	"context"
	"fmt"
	"slices"

	"life/internal/world"
)

// A script is being written, and replays to the present world.
//
// Most commands do the same on replay and are written as they were typed. Others
// depend on what a replay lacks: a file, a random seed, or a past from before the
// recording. For those, and whenever the world is not where the script has got
// to, it writes the world itself.
type script struct {
	lines []string
	at    *world.State // where the script has got to
	err   error

	// How much of the past a replay shares.
	sameTimeline bool // all since the last load, for back, goto and reset
	undos, redos int
	guessing     bool // the predict that a reveal would score
	// otherDefault is set once a replay has had to choose a rule that only a file gave.
	otherDefault bool
}

func (r *script) write(lines ...string) {
	if r.err == nil {
		r.lines = append(r.lines, lines...)
	}
}

// A deed is one command that has been run.
type deed struct {
	name       string // as declared
	source     []string
	repeatable bool
}

var (
	loads     = []string{"load", "draw", "random", "clear"}
	edits     = []string{"toggle", "place", "move", "rotate", "flip", "normalize", "set", "set size", "set edges", "set rule"}
	journeys  = []string{"back", "goto", "reset"}
	sideshows = []string{
		"say", "title", "pause", "sleep", "echo", "show", "cells", "status", "why", "film", "plot", "analyze", "census",
		"set delay", "set cell", "set theme",
	}
)

// add writes a deed that took the world from where the script has got to, to now.
func (r *script) add(ctx context.Context, d deed, now *world.State) {
	moved := now != r.at
	is := func(names ...string) bool { return d.repeatable && slices.Contains(names, d.name) }
	switch {
	case is("step", "run") && moved:
		d.source = []string{fmt.Sprint("step ", now.Generation-r.at.Generation)}
		r.undos, r.redos = r.undos+1, 0
	case is(loads...) && !r.otherDefault, is(edits...), is(journeys...) && r.sameTimeline:
		r.sameTimeline = r.sameTimeline || is(loads...)
		if moved {
			r.undos, r.redos = r.undos+1, 0
		}
	case is("undo") && r.undos > 0:
		r.undos, r.redos, r.sameTimeline = r.undos-1, r.redos+1, r.sameTimeline && now.SameStart(r.at)
	case is("redo") && r.redos > 0:
		r.undos, r.redos, r.sameTimeline = r.undos+1, r.redos-1, r.sameTimeline && now.SameStart(r.at)
	case is("predict"):
		r.guessing = true
	case is("reveal") && r.guessing:
		r.undos, r.redos, r.guessing = r.undos+1, 0, false
	case is(sideshows...):
	case moved:
		r.write("# " + d.source[0])
		r.reach(ctx, now)
		return
	default:
		r.sameTimeline = r.sameTimeline && d.name != "save" // which moves what reset returns to
		return
	}
	r.write(d.source...)
	r.at = now
}

// reach writes the commands that make a state from any other, unless the script is there already.
func (r *script) reach(ctx context.Context, now *world.State) {
	if now == r.at || r.err != nil {
		return
	}
	lines, err := recreate(ctx, now, r.at == nil)
	r.err, r.otherDefault = err, now.Space.Rule.Next(0) && now.Space.Rule != now.Chosen.Rule
	r.write(lines...)
	r.at, r.sameTimeline, r.guessing, r.undos, r.redos = now, false, false, 0, 0
}
