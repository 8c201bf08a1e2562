package recording

import (
	"context"
	"fmt"
	"slices"

	"life/internal/trait"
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
	kept         trait.Kept
	// otherDefault is set once a replay has had to choose a rule that only a file gave.
	otherDefault bool
}

func (r *script) write(lines ...string) {
	if r.err == nil {
		r.lines = append(r.lines, lines...)
	}
}

// An entry is one command that has been run.
type entry struct {
	source   []string
	changes  trait.Change
	recorded bool // although it changes nothing
	// repeatable is false if it read a file, picked a seed, used a stepper or was cut short.
	repeatable  bool
	sets, needs trait.Kept
}

// add writes an entry that took the world from where the script has got to, to now.
func (r *script) add(ctx context.Context, e entry, now *world.State) {
	moved := now != r.at
	e.repeatable = e.repeatable && e.needs&^r.kept == 0
	r.kept &^= e.sets
	is := func(changes ...trait.Change) bool { return e.repeatable && slices.Contains(changes, e.changes) }
	switch {
	case is(trait.Generation) && moved:
		e.source = []string{fmt.Sprint("step ", now.Generation-r.at.Generation)}
		r.undos, r.redos = r.undos+1, 0
	case is(trait.Pattern) && !r.otherDefault, is(trait.Cells, trait.Rule, trait.Edges, trait.Board), is(trait.Past) && r.sameTimeline:
		r.sameTimeline = r.sameTimeline || is(trait.Pattern)
		if !now.Equals(r.at) {
			r.undos, r.redos = r.undos+1, 0
		}
	case is(trait.Undo) && r.undos > 0:
		r.undos, r.redos, r.sameTimeline = r.undos-1, r.redos+1, r.sameTimeline && now.SameStart(r.at)
		r.kept &^= trait.LastPart // the one before may be older than the recording
	case is(trait.Redo) && r.redos > 0:
		r.undos, r.redos, r.sameTimeline = r.undos+1, r.redos-1, r.sameTimeline && now.SameStart(r.at)
	case is(trait.StartsGuess):
		r.guessing = true
	case is(trait.EndsGuess) && r.guessing:
		r.undos, r.redos, r.guessing = r.undos+1, 0, false
	case e.repeatable && e.recorded:
	case moved:
		r.write("# " + e.source[0])
		r.reach(ctx, now)
		return
	default:
		r.sameTimeline = r.sameTimeline && e.changes != trait.ResetPoint
		return
	}
	r.write(e.source...)
	r.at, r.kept = now, r.kept|e.sets
}

// reach writes the commands that make a state from any other, unless the script is there already.
func (r *script) reach(ctx context.Context, now *world.State) {
	if now == r.at || r.err != nil {
		return
	}
	lines, err := recreate(ctx, now, r.at)
	r.err, r.otherDefault = err, now.Space.Rule.Next(0) && now.Space.Rule != now.Chosen.Rule
	r.write(lines...)
	r.at, r.sameTimeline, r.guessing, r.undos, r.redos = now, false, false, 0, 0
	r.kept &^= trait.LastPart
}
