// Package live is the full-screen view, in which the world plays and is edited
// with single keys and the mouse.
//
// One goroutine owns the view. Computing generations and writing frames, the
// two things that can be slow, each happen on a goroutine of their own, so keys
// are always answered.
package live

import (
	"context"
	"time"

	"life/internal/system/term"
	"life/internal/trait"
	"life/internal/view/render"
	"life/internal/view/tools"
	"life/internal/workspace"
	"life/internal/world"
)

// A Host is the shell that the view is opened from.
type Host struct {
	*workspace.Workspace
	Terminal *term.Terminal
	// Run runs a line of commands and returns what it printed, errors included, without colour.
	// Leave reports that one of them has ended the shell.
	Run func(ctx context.Context, line string) (output string, leave bool)
	// Complete is Tab completion, as shell.Shell has it.
	Complete func(head string) (completed string, choices []string)
	// Knows reports whether a word names a command.
	Knows func(word string) bool
	// Traits returns those of the command in a line.
	Traits func(line string) trait.Traits
	// Counts returns the overlay of neighbour counts.
	Counts func(*world.State) render.Overlay
	// NeedsNoFile reports whether the name of a library pattern is not also that of a file.
	NeedsNoFile func(name string) bool
	// Reminder is shown whenever there is no other message.
	Reminder string
}

// A View is one visit to the full screen.
type View struct {
	Host
	ctx  context.Context
	keys *term.Keyboard

	player
	camera
	screen
	tools   *tools.Tools
	pointer *term.Key // where the mouse is, if it has moved since the cursor did

	counts  bool
	message string   // shown above the status line until the next key
	panel   []string // shown over the grid
	input   *input   // the line being typed
	typed   []string // the commands given after the colon
	// forPrompt is what was typed ahead, to be read after the view has closed.
	forPrompt []term.Key
	over      bool
	result    error
}

// New returns a view that is paused. The host's terminal must have a keyboard.
func New(host Host) *View {
	v := &View{Host: host, keys: host.Terminal.Keyboard()}
	v.tools = tools.New(host.Workspace)
	v.tools.NeedsNoFile, v.tools.Screen = host.NeedsNoFile, v.requests()
	v.stride, v.remaining = 1, -1
	return v
}

// Play starts the world playing, for a number of generations unless that is
// negative. A view that was opened to play them then closes by itself.
func (v *View) Play(generations int64) {
	v.closesItself = v.ctx == nil && generations >= 0
	v.playing, v.remaining, v.due = true, generations, time.Now().Add(v.Delay)
}

// Pause stops the world playing.
func (v *View) Pause() {
	v.playing = false
	v.abandonWork()
}

// Open shows the view until it is left. The error is context.Canceled if it was
// left with Ctrl-C, and a step's error if that cut Play's generations short.
func (v *View) Open(ctx context.Context) error {
	v.ctx = ctx
	defer v.keys.Hold()()
	defer v.stopWork()
	v.Terminal.FullScreen(true)
	defer v.Terminal.FullScreen(false)
	defer func() { v.keys.PutBack(v.forPrompt) }()

	v.resize()
	v.tools.Cursor, v.tools.CursorShown = v.view.CellAt(v.middle()), !v.playing
	for !v.over {
		v.handle(v.nextKey())
	}
	return v.result
}

func (v *View) leave(result error) {
	if !v.over {
		v.over, v.result = true, result
	}
}

// nextKey keeps the world playing and the screen up to date until a key comes.
// It returns Closed once the view is over.
func (v *View) nextKey() term.Key {
	v.dirty = true
	for !v.over {
		alarm := earliest(v.startWork(), v.paint())
		select {
		case <-v.keys.Ready():
			if key, ok := v.pollKey(); ok {
				return key
			}
		case result := <-v.results():
			v.finishWork(result)
		case <-v.painted:
			v.painted = nil
		case <-alarm:
		case <-v.ctx.Done():
			v.leave(v.ctx.Err())
		}
	}
	return term.Key{Code: term.Closed}
}

// pollKey deals with the events that mean the same in every mode.
func (v *View) pollKey() (term.Key, bool) {
	v.awaitQuickWork()
	if v.over { // and the next key is the prompt's
		return term.Key{}, false
	}
	if v.closesItself && v.playing {
		v.setAsideCommands()
	}
	key, ok := v.keys.Poll()
	switch key.Code {
	case term.Resized, term.Resumed, term.CtrlL:
		v.resize()
	case term.Closed:
		v.leave(context.Canceled)
	default:
		return key, ok
	}
	return key, false
}

// setAsideCommands keeps a command that arrives all at once, from a paste or a
// program, for the prompt. As keys, "step 5" would save a file called "tep 5".
func (v *View) setAsideCommands() {
	time.Sleep(2 * time.Millisecond) // for the rest of a burst to be decoded
	v.forPrompt = append(v.forPrompt, v.keys.TakeIf(func(keys []term.Key) bool {
		var word []rune
		for _, key := range keys {
			if key.Code <= ' ' {
				return key.Code == term.Paste && len(word) == 0 || key.Code > 0 && len(word) > 1 && v.Knows(string(word))
			}
			word = append(word, key.Code)
		}
		return false
	})...)
}

// earliest returns a channel that fires at the first of the times that are set.
// With none it never does, which is why a paused view uses no processor time.
func earliest(a, b time.Time) <-chan time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		a = b
	}
	if a.IsZero() {
		return nil
	}
	return time.After(time.Until(a))
}

func (v *View) toggleCounts() {
	v.counts = !v.counts
	if v.counts && v.view.Scale >= render.Half {
		v.message = v.Language.Text("view.counts_too_small")
	}
}
