package lesson

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"life/engine"
	"life/internal/formats"
	"life/internal/world"
)

// A Recording is a script, being written, that replays to the present world.
//
// Most commands do the same on replay and are written as they were typed. Others
// depend on what a replay lacks: a file, a random seed, or a past from before the
// recording. For those, and whenever the world is not where the script has got
// to, the Recording writes the world itself.
type Recording struct {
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

// NewRecording starts from a state.
func NewRecording(ctx context.Context, now *world.State) *Recording {
	r := &Recording{lines: []string{"# Recorded with life."}}
	r.Reach(ctx, now)
	return r
}

// Script returns the text so far. With an error, it stops short of a world that was too large to write.
func (r *Recording) Script() (string, error) { return strings.Join(r.lines, "\n") + "\n", r.err }

func (r *Recording) write(lines ...string) {
	if r.err == nil {
		r.lines = append(r.lines, lines...)
	}
}

// A Deed is one command that has been run.
type Deed struct {
	Name   string // as declared
	Source []string
	// Repeatable is false if it read a file, picked a seed, used a stepper or was cut short.
	Repeatable bool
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

// Add writes a deed that took the world from where the script has got to, to now.
func (r *Recording) Add(ctx context.Context, deed Deed, now *world.State) {
	moved := now != r.at
	is := func(names ...string) bool { return deed.Repeatable && slices.Contains(names, deed.Name) }
	switch {
	case is("step", "run") && moved:
		deed.Source = []string{fmt.Sprint("step ", now.Generation-r.at.Generation)}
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
		r.write("# " + deed.Source[0])
		r.Reach(ctx, now)
		return
	default:
		r.sameTimeline = r.sameTimeline && deed.Name != "save" // which moves what reset returns to
		return
	}
	r.write(deed.Source...)
	r.at = now
}

// Reach writes the commands that make a state from any other, unless the script is there already.
func (r *Recording) Reach(ctx context.Context, now *world.State) {
	if now == r.at || r.err != nil {
		return
	}
	lines, err := recreate(ctx, now, r.at == nil)
	r.err, r.otherDefault = err, now.Space.Rule.Next(0) && now.Space.Rule != now.Chosen.Rule
	r.write(lines...)
	r.at, r.sameTimeline, r.guessing, r.undos, r.redos = now, false, false, 0, 0
}

// recreate returns commands that need no file and end in the given state.
func recreate(ctx context.Context, s *world.State, first bool) ([]string, error) {
	chosen, space := s.Chosen, s.Space
	lines := []string{"clear"}
	if !first || chosen != world.New().Now().Chosen {
		// By way of a rule that suits any edges.
		lines[0] += fmt.Sprintf("; set rule life; set size %d %d; set edges %v", chosen.Board.Width(), chosen.Board.Height(), chosen.Edges)
		if chosen.Rule != engine.Conway() {
			lines[0] += "; set rule " + chosen.Rule.String()
		}
	}
	if first && s.Cells.Empty() && s.Generation == 0 && space == chosen {
		return lines, nil
	}
	const largestDrawing = 200
	if frame := s.Frame(); s.Generation == 0 && max(frame.Width(), frame.Height()) <= largestDrawing {
		block, err := drawing(ctx, s.Cells, space, chosen)
		return append(lines, block...), err
	}
	// Plaintext has no generation, but an empty world gets to any at once.
	quiet := space
	if space.Rule.Next(0) {
		quiet.Rule = engine.Conway()
	}
	lines = append(lines, "draw", fmt.Sprintf("!Board: %v %dx%d", space.Board.Min, space.Board.Width(), space.Board.Height()),
		"!Edges: "+space.Edges.String(), "!Rule: "+quiet.Rule.String(), ".", "end", fmt.Sprint("step ", s.Generation))
	if quiet != space {
		lines = append(lines, "set rule "+space.Rule.String())
	}
	if s.Cells.Empty() {
		return lines, nil
	}
	word, err := asWord(ctx, s.Cells)
	return append(lines, fmt.Sprintf("place %s %v", word, s.Cells.Bounds().Min)), err
}

// drawing returns the draw block that loads cells and their space, in a shell that has chosen the defaults.
func drawing(ctx context.Context, cells engine.Grid, space, defaults engine.Space) ([]string, error) {
	var file strings.Builder
	pattern := formats.Pattern{Cells: cells, Placed: true, Board: space.Board, Edges: &space.Edges, Rule: &space.Rule}
	_, err := formats.Write(ctx, &file, pattern, formats.Target{Format: formats.Plaintext, Defaults: defaults})
	return strings.Split("draw\n"+file.String()+"end", "\n"), err
}

// asWord returns the body of an RLE file, which place takes for a pattern's name.
func asWord(ctx context.Context, cells engine.Grid) (string, error) {
	const longest = 15 << 20 // a line's limit, less room for the rest
	var file strings.Builder
	if _, err := formats.Write(ctx, &file, formats.Pattern{Cells: cells}, formats.Target{Format: formats.RLE, Crop: true}); err != nil {
		return "", err
	}
	_, header, _ := strings.Cut(file.String(), "rule")
	_, body, _ := strings.Cut(header, "\n")
	if len(body) > longest {
		return "", fmt.Errorf("its cells take more than %d MiB", longest>>20)
	}
	return strings.ReplaceAll(body, "\n", ""), nil
}
