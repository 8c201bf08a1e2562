// Package recording writes what is done to a world as a script that replays to the same world.
package recording

import (
	"context"
	"io"
	"strings"

	"life/internal/trait"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A Recorder follows one world, and so not that of a lesson taken meanwhile.
type Recorder struct {
	Path   string // where the script is to go
	world  *world.World
	script script
	begun  int // commands so far, which tells one that ran others from one that did not
	// typedEdit is set while a command makes an edit, which is then written as it was typed.
	typedEdit    bool
	beforeAction script // for an action that revises the last
}

// Start begins with the commands that make the world as it is.
func Start(ctx context.Context, w *world.World, path string) *Recorder {
	r := &Recorder{Path: path, world: w, script: script{lines: []string{"# Recorded with life."}}}
	r.script.reach(ctx, w.Now())
	return r
}

// Follows reports whether w is being recorded. A nil Recorder follows none.
func (r *Recorder) Follows(w *world.World) bool { return r != nil && r.world == w }

// Begin is called before a command, with its lines, and done after it.
func (r *Recorder) Begin(c *shell.Call, source []string) (done func(error)) {
	ctx, traits := context.WithoutCancel(c.Context), trait.Of(c)
	r.script.reach(ctx, r.world.Now())
	r.begun++
	r.typedEdit = traits.Changes == trait.Cells || traits.Sets != 0
	begun := r.begun
	return func(err error) {
		r.typedEdit = false
		if r.begun != begun {
			r.script.reach(ctx, r.world.Now())
			return
		}
		repeatable := r.world.Stepper == nil
		if traits.Repeatable != nil {
			repeatable = traits.Repeatable(c)
		}
		r.script.add(ctx, entry{source, traits.Changes, traits.Recorded, repeatable && err == nil, traits.Sets, traits.Needs}, r.world.Now())
	}
}

// Observe writes down what keys or clicks have just done to w.
func (r *Recorder) Observe(w *world.World, a workspace.Action) {
	if !r.Follows(w) || r.typedEdit {
		return
	}
	if a.Revises {
		r.script = r.beforeAction
	}
	r.begun++
	r.script.reach(context.Background(), a.From)
	r.beforeAction = r.script
	r.script.add(context.Background(), entry{
		source: strings.Split(a.Command, "\n"), changes: a.Changes, recorded: true,
		repeatable: w.Stepper == nil && !a.NeedsFile, sets: a.Sets, needs: a.Needs,
	}, w.Now())
	if strings.Contains(a.Command, "\n") { // one undo here would be several in a replay
		r.script.undos = 0
	}
}

// Err says why the script stops short of a world that was too large to write, if it does.
func (r *Recorder) Err() error { return r.script.err }

// Write writes the script so far.
func (r *Recorder) Write(w io.Writer) error {
	_, err := io.WriteString(w, strings.Join(r.script.lines, "\n")+"\n")
	return err
}
