// Package recording writes what is done to a world as a script that replays to the same world.
package recording

import (
	"context"
	"io"
	"strings"

	"life/internal/world"
)

// A Recorder follows one world, and so not that of a lesson taken meanwhile.
type Recorder struct {
	Path   string // where the script is to go
	world  *world.World
	script script
	begun  int // commands so far, which tells one that ran others from one that did not
}

// Start begins with the commands that make the world as it is.
func Start(ctx context.Context, w *world.World, path string) *Recorder {
	r := &Recorder{Path: path, world: w, script: script{lines: []string{"# Recorded with life."}}}
	r.script.reach(ctx, w.Now())
	return r
}

// Follows reports whether w is being recorded. A nil Recorder follows none.
func (r *Recorder) Follows(w *world.World) bool { return r != nil && r.world == w }

// Begin is called before a command, with its declared name and its lines, and done after it.
// A command is not repeatable if it read a file, picked a seed, used a stepper or was cut short.
func (r *Recorder) Begin(ctx context.Context, name string, source []string) (done func(repeatable bool)) {
	ctx = context.WithoutCancel(ctx)
	r.script.reach(ctx, r.world.Now())
	r.begun++
	begun := r.begun
	return func(repeatable bool) {
		if r.begun == begun {
			r.script.add(ctx, deed{name, source, repeatable}, r.world.Now())
		} else {
			r.script.reach(ctx, r.world.Now())
		}
	}
}

// Did is told the command that would have done what keys and clicks just did.
func (r *Recorder) Did(command string) {
	name, _, _ := strings.Cut(command, " ")
	r.begun++
	r.script.add(context.Background(), deed{name, []string{command}, r.world.Stepper == nil}, r.world.Now())
}

// Err says why the script stops short of a world that was too large to write, if it does.
func (r *Recorder) Err() error { return r.script.err }

// Write writes the script so far.
func (r *Recorder) Write(w io.Writer) error {
	_, err := io.WriteString(w, strings.Join(r.script.lines, "\n")+"\n")
	return err
}
