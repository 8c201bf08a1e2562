package commands

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"life/internal/lesson"
	"life/internal/text"
	"life/shell"
)

// Slides are painted on the ordinary screen, not the alternate one, so that the
// prompt and the live view can open from a slide as they do anywhere else.
const (
	cursorHome = "\x1b[H"
	eraseLine  = "\r\x1b[K"
	eraseRight = "\x1b[K"
	eraseBelow = "\x1b[J"
)

// perform runs one of the script's commands, and shows it.
func (st *stage) perform(c *shell.Call, run func(*shell.Call) error) error {
	switch name := c.Name(); {
	case name == "pause":
		return st.await(c, true) // within a block; the others end their pages
	case name == "sleep" && (st.hurried || st.unseen):
		return nil
	case name == "sleep":
		st.paint("")
		return run(c)
	case lesson.Unseen(c), slices.Contains([]string{"task", "ask", "repeat", "source"}, name):
		return run(c)
	case name == "title" || name == "say":
		return st.narrate(c, run)
	case name == "reveal" && !st.hurried && !st.unseen && st.marks() != nil && st.predicted.Cells.Equal(st.world.Now().Cells):
		return st.guess(c)
	case name == "reveal" && st.marks() != nil && (st.hurried || st.unseen):
		st.world.Commit(st.predicted)
		st.predicted = nil
		return st.step(c, 1)
	case name == "run" && c.Has("N") && !c.Has("--until"):
		run = st.animate
	case (name == "run" || name == "edit") && (st.hurried || st.unseen || st.keys == nil && st.terminal.Attached()):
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

func (st *stage) narrate(c *shell.Call, run func(*shell.Call) error) error {
	words := st.fillIn(shell.Arg[string](c, "TEXT"))
	switch st.answered = false; {
	case st.keys == nil && !st.unseen:
		return run(c)
	case c.Name() == "title":
		st.slide = lesson.Slide{Title: words}
	default:
		st.slide.Say(words)
	}
	return nil
}

// act runs a command whose output belongs on the slide.
func (st *stage) act(c *shell.Call, run func(*shell.Call) error) error {
	defer swap(&st.aside, true)()
	st.slide.Type(c.Text)
	if slices.Contains([]string{"show", "film", "plot"}, c.Name()) {
		// These change nothing, and are run for each painting to fit the room that is left.
		st.picture = func(w io.Writer) error {
			c.Out = w
			return run(c)
		}
		return nil
	}
	before := st.world.Now()
	var output strings.Builder
	c.Out = &output
	err := run(c)
	if c.Name() == "run" || c.Name() == "edit" {
		output.Reset() // the picture with which the live view closes
	}
	st.slide.Print(output.String())
	if st.world.Now() != before {
		st.picture, st.drawn = nil, c.Name() != "reveal"
		if c.Name() != "predict" {
			st.hold(c, min(st.delay, time.Second))
		}
	}
	return err
}

// hold shows the world for a moment. It reports whether a key cut that short.
func (st *stage) hold(c *shell.Call, moment time.Duration) (cut bool) {
	if st.keys == nil || st.hurried || st.unseen {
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
func (st *stage) animate(c *shell.Call) error {
	goal := shell.Arg[int64](c, "N")
	commit := st.world.Commit
	st.picture, st.drawn = nil, true
	for done := int64(0); done < goal; {
		stride := int64(1)
		if st.hold(c, st.delay) && st.wantsHaste() {
			stride = goal - done
		}
		next, err := st.lookAhead(c, st.world.Advance, stride)
		if err != nil {
			return err
		}
		commit(next)
		commit, done = st.world.Amend, done+stride
	}
	return nil
}

// wantsHaste uses up the key that cut an animation short, so that it turns no page.
func (st *stage) wantsHaste() bool {
	if st.keys == nil || st.hurried || st.unseen {
		return true
	}
	_, pressed := st.keys.Poll()
	return pressed
}

// printChanges draws the world where text scrolls, if it is not as last drawn.
func (st *stage) printChanges() {
	if now := st.world.Now(); st.shown != now && (!now.Cells.Empty() || st.shown != nil && !st.shown.Cells.Empty()) {
		st.show(st.out, st.scene(), st.frame(), promptRows)
	}
}

// freshScreen scrolls away what is on the screen, so that painting loses none of it.
func (st *stage) freshScreen() {
	if _, rows := st.terminal.Size(); st.keys != nil {
		fmt.Fprint(st.out, strings.Repeat("\n", rows-1))
	}
}

// paint draws the slide, with some lines of help at its foot.
func (st *stage) paint(footer ...string) {
	if st.keys == nil || st.unseen {
		return
	}
	style := st.style()
	lines := st.slide.Lines(style, fmt.Sprintf("%d/%d", st.page+1, len(st.script.Pages)))
	lines = append(lines, st.pictureLines(len(lines)+len(footer))...)
	for _, line := range footer {
		lines = append(lines, style.Aside(line))
	}
	fmt.Fprint(st.out, cursorHome+strings.Join(lines, eraseRight+"\n")+eraseBelow)
}

// pictureLines returns the picture that fits beside so many rows of text.
func (st *stage) pictureLines(textRows int) []string {
	const smallest = 5
	_, rows := st.terminal.Size()
	var picture strings.Builder
	switch {
	case st.picture != nil:
		defer swap(&st.aside, true)()
		st.terminal.Reserve(max(textRows-promptRows, 0))
		defer st.terminal.Reserve(0)
		if err := st.picture(&picture); err != nil {
			return st.prose("*error:* " + err.Error())
		}
	case rows-textRows < smallest || !st.drawn && st.world.Now().Cells.Empty():
		return []string{""}
	default:
		st.show(&picture, st.scene(), st.frame(), textRows)
	}
	lines := strings.Split(strings.TrimSuffix(picture.String(), "\n"), "\n")
	if textRows+len(lines) < rows {
		return append([]string{""}, lines...)
	}
	return lines
}
