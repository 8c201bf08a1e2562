// Package term is the one owner of the terminal: its keys, its modes and its
// size, and putting it back as it was found.
//
// The terminal is left alone until something asks for the Keyboard. From then
// on it stays raw and one goroutine reads it, so that the prompt and the live
// view can hand over to each other without losing a key.
package term

import (
	"os"
	"sync"
	"sync/atomic"

	xterm "golang.org/x/term"
)

const (
	pasteOn  = "\x1b[?2004h"
	pasteOff = "\x1b[?2004l"
	// The alternate screen, no cursor, no line wrap, and all mouse events in SGR form.
	screenOn = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1003h\x1b[?1006h"
	// The alternate screen with clicks and drags, for a page that has a prompt on it.
	pageOn    = "\x1b[?1049h\x1b[?1002h\x1b[?1006h"
	screenOff = "\x1b[r\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// A Terminal stands for the process's terminal, or for the lack of one.
type Terminal struct {
	stdin, stdout     *os.File
	attached, capable bool
	keyboard          Keyboard
	start             sync.Once
	confined          atomic.Pointer[[2]int]

	mu        sync.Mutex // guards the fields below
	tty       *os.File   // where keys come from; nil until Keyboard succeeds
	cook      func()     // leaves raw mode; nil while not raw
	screen    string     // the codes that have switched to the alternate screen, or ""
	page      bool
	suspended bool
	closed    bool
}

// Open looks at the standard streams and changes nothing yet.
func Open(stdin, stdout *os.File) *Terminal {
	t := &Terminal{stdin: stdin, stdout: stdout, attached: IsTerminal(stdout), capable: Capable(stdout)}
	t.keyboard.ready = make(chan struct{}, 1)
	return t
}

// IsTerminal reports whether file is a terminal.
func IsTerminal(file *os.File) bool { return xterm.IsTerminal(int(file.Fd())) }

// Capable reports whether file is a terminal that understands escape codes.
// A Windows console is first asked to.
func Capable(file *os.File) bool {
	return IsTerminal(file) && os.Getenv("TERM") != "dumb" && enableEscapeCodes(file)
}

// Attached reports whether standard output is a terminal of any kind.
func (t *Terminal) Attached() bool { return t.attached }

// Confine makes Size smaller than the window, until release is called. A number
// that is not positive is added to the window's.
func (t *Terminal) Confine(columns, rows int) (release func()) {
	outer := t.confined.Swap(&[2]int{columns, rows})
	return func() { t.confined.Store(outer) }
}

// Size returns the room that a command's output has: the Window, unless it is confined.
func (t *Terminal) Size() (columns, rows int) {
	columns, rows = t.Window()
	within := func(window, wanted int) int {
		if wanted > 0 {
			return wanted
		}
		return max(window+wanted, 1)
	}
	if size := t.confined.Load(); size != nil {
		return within(columns, size[0]), within(rows, size[1])
	}
	return columns, rows
}

// Window returns the columns and rows of standard output: 80 and 24 if unknown.
func (t *Terminal) Window() (columns, rows int) {
	if t.attached {
		if columns, rows, err := xterm.GetSize(int(t.stdout.Fd())); err == nil && columns > 0 && rows > 0 {
			return columns, rows
		}
	}
	return 80, 24
}

// Keyboard takes over the keyboard: standard input if that is a terminal, and
// otherwise the controlling terminal. It returns nil if there is none, or if
// standard output is not a capable terminal.
func (t *Terminal) Keyboard() *Keyboard {
	t.start.Do(t.startKeyboard)
	if t.tty == nil {
		return nil
	}
	return &t.keyboard
}

func (t *Terminal) startKeyboard() {
	if !t.capable {
		return
	}
	tty, err := t.openTTY()
	if err != nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.tty = tty
	t.enter()
	if t.cook == nil {
		t.tty = nil
		return
	}
	t.watchWindow()
	go decodeKeys(burstReader{keysOf(tty), &t.keyboard}, func(key Key) {
		if key.Code == ctrlZ {
			t.suspend()
			return
		}
		t.keyboard.pushTyped(key)
	})
}

func (t *Terminal) openTTY() (*os.File, error) {
	if IsTerminal(t.stdin) {
		return t.stdin, nil
	}
	return os.OpenFile(controllingTerminal, os.O_RDWR, 0)
}

// enter puts the terminal into the modes that t's fields ask for.
func (t *Terminal) enter() {
	if t.closed || t.suspended {
		return
	}
	cook, err := makeRaw(int(t.tty.Fd()))
	if err != nil || t.cook != nil {
		return
	}
	t.cook = cook
	t.send(pasteOn + t.screen)
}

// leave undoes enter.
func (t *Terminal) leave() {
	if t.cook == nil {
		return
	}
	if t.screen != "" {
		t.send(screenOff)
	}
	t.send(pasteOff)
	t.cook()
	t.cook = nil
}

// send ignores errors: a terminal that has gone also ends the keyboard, and
// that is where it is noticed.
func (t *Terminal) send(codes string) { _, _ = t.stdout.WriteString(codes) }

// Close puts the terminal back as it was found. It may be called at any time
// and from any goroutine.
func (t *Terminal) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.leave()
	t.closed = true
}

// FullScreen switches to the alternate screen, with mouse reports and no
// cursor, or back. The Keyboard must have been taken.
func (t *Terminal) FullScreen(on bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case on:
		t.switchScreen(screenOn)
	case t.page:
		t.switchScreen(pageOn)
	default:
		t.switchScreen("")
	}
}

// PageScreen is FullScreen with a cursor and wrapping lines, for a prompt. FullScreen returns to it.
func (t *Terminal) PageScreen(on bool) {
	t.mu.Lock()
	t.page = on
	t.mu.Unlock()
	t.FullScreen(false)
}

func (t *Terminal) switchScreen(codes string) {
	if t.cook != nil && codes != t.screen {
		if t.screen != "" {
			t.send(screenOff)
		}
		t.send(codes)
	}
	t.screen = codes
}

// Paint writes a frame to the alternate screen in one write. A frame that comes
// after that screen was left is dropped.
func (t *Terminal) Paint(frame []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.screen != "" && t.cook != nil {
		t.send(string(frame))
	}
}
