package stage

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"life/internal/system/text"
	"life/internal/teach/lesson"
	"life/shell"
)

// Perform runs a command, and shows it if it is the script's own.
func (st *Stage) Perform(c *shell.Call, run func(*shell.Call) error) error {
	switch name := c.Name(); {
	case st.aside:
		return run(c)
	case name == "pause":
		return st.await(c, true) // within a block; the others end their pages
	case name == "sleep" && (st.hurried || st.unseen):
		return nil
	case name == "sleep":
		st.paint("")
		return run(c)
	case lesson.Unseen(c), name == "task", name == "ask":
		defer st.stepAside()()
		return run(c)
	case name == "repeat" || name == "source":
		return run(c)
	case name == "title" || name == "say":
		return st.narrate(c, run)
	case name == "reveal" && !st.hurried && !st.unseen && st.Guessing() && st.Guess().Cells.Equal(st.Now().Cells):
		return st.guess(c)
	case name == "reveal" && st.Guessing() && (st.hurried || st.unseen):
		return st.dropGuess(c)
	case name == "run" && c.Has("N") && !c.Has("--until"):
		run = st.animate
	case (name == "run" || name == "edit") && (st.hurried || st.unseen || st.keys == nil && st.Terminal.Attached()):
		return nil
	}
	st.answered = false
	if st.keys == nil && !st.unseen {
		fmt.Fprintln(st.out, "> "+text.Printable(c.Text))
		defer st.printChanges()
		return run(c)
	}
	return st.act(c, run)
}

func (st *Stage) narrate(c *shell.Call, run func(*shell.Call) error) error {
	words := st.FillIn(shell.Arg[string](c, "TEXT"))
	switch st.answered = false; {
	case st.keys == nil && !st.unseen:
		return run(c)
	case c.Name() == "title":
		st.slide = slide{title: words}
	default:
		st.slide.say(words)
	}
	return nil
}

// act runs a command whose output belongs on the slide.
func (st *Stage) act(c *shell.Call, run func(*shell.Call) error) error {
	defer st.stepAside()()
	st.slide.typeIn(c.Text)
	if slices.Contains([]string{"show", "film", "plot"}, c.Name()) {
		// These change nothing, and are run for each painting to fit the room that is left.
		st.picture = func(w io.Writer) error {
			c.Out = w
			return run(c)
		}
		return nil
	}
	before := st.Now()
	var output strings.Builder
	c.Out = &output
	err := run(c)
	if c.Name() == "run" || c.Name() == "edit" {
		output.Reset() // the picture with which the live view closes
	}
	st.slide.addOutput(output.String())
	if st.Now() != before {
		st.picture, st.drawn = nil, c.Name() != "reveal"
		if c.Name() != "predict" {
			st.hold(c, min(st.Delay, time.Second))
		}
	}
	return err
}

// unwatched reports whether there is no point in letting time pass.
func (st *Stage) unwatched() bool { return st.keys == nil || st.hurried || st.unseen }

// hold shows the world for a moment. It reports whether a key cut that short.
func (st *Stage) hold(c *shell.Call, moment time.Duration) (cut bool) {
	if st.unwatched() {
		return true
	}
	st.paint("")
	select {
	case <-time.After(moment):
		return false
	case <-st.keys.Ready():
	case <-c.Context.Done():
	}
	return true
}

// animate is "run N" beneath the slide's words. Any key brings it to its end.
func (st *Stage) animate(c *shell.Call) error {
	goal := shell.Arg[int64](c, "N")
	commit := st.World.Commit
	st.picture, st.drawn = nil, true
	for done := int64(0); done < goal; {
		stride := int64(1)
		if st.hold(c, st.Delay) && st.wantsHaste() {
			stride = goal - done
		}
		next, err := st.Advance(c, stride)
		if err != nil {
			return err
		}
		commit(next)
		commit, done = st.World.Amend, done+stride
	}
	return nil
}

// wantsHaste uses up the key that cut an animation short, so that it turns no page.
func (st *Stage) wantsHaste() bool {
	if st.unwatched() {
		return true
	}
	_, pressed := st.keys.Poll()
	return pressed
}
