package shell

import (
	"io"

	"life/internal/system/term"
)

// A Pane is a screen on which the prompt has a fixed place.
type Pane interface {
	// Write takes the choices of Tab, on another goroutine, after a call of Entered with no line.
	io.Writer
	// Prompt is called before a line is read, and puts the cursor in its place.
	Prompt()
	// Key is offered each key, and told whether the line is empty. It returns the key that the
	// line gets instead: the zero Key for none, and term.Closed to end the reading.
	Key(key term.Key, blank bool) term.Key
	// Entered is told each line, and whether it continues a block.
	Entered(prompt, line string, continues bool)
}

// Divert sends all that commands print, errors too, to w until restore is called.
func (s *Shell) Divert(w io.Writer) (restore func()) {
	out, stderr := s.out, s.stderr
	s.out, s.stderr = &stickyWriter{w: w}, w
	return func() { s.out, s.stderr = out, stderr }
}

func (c *Console) entered(prompt, line string, continues bool) {
	if c.Pane != nil {
		c.Pane.Entered(prompt, line, continues)
	}
}
