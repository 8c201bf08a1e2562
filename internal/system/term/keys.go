package term

import (
	"io"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// A Key is one key press, mouse event, paste or change of the window.
type Key struct {
	Code rune   // a character, or one of the constants below
	X, Y int    // for mouse events: column and row, from 0
	Text string // for Paste
	// Joined marks an Escape with another key hard on its heels. That is how
	// terminals send Alt, and also how a fast typist leaves the live view.
	Joined bool
	// Burst is the same for keys that came with no pause between them, and 0 for one that came alone.
	Burst int
}

// Control characters that are keys in their own right.
const (
	CtrlC     = 3
	CtrlD     = 4
	Tab       = '\t'
	CtrlL     = 12
	Enter     = '\r'
	CtrlU     = 21
	CtrlW     = 23
	ctrlZ     = 26
	Escape    = 27
	Backspace = 127
)

// Keys and events that have no character.
const (
	Up rune = -1 - iota
	Down
	Right
	Left
	WordRight
	WordLeft
	Home
	End
	Delete
	PageUp
	PageDown
	MousePress // the left button
	MouseDrag
	MouseRelease
	MouseMove
	WheelUp
	WheelDown
	Paste
	Resized // the window may have a new size
	Resumed // the process is back from Ctrl-Z, and the screen must be drawn anew
	Closed  // the terminal has gone
	unknown
)

const (
	escapeTimeout = 30 * time.Millisecond  // after which an Esc is a key of its own
	restTimeout   = 500 * time.Millisecond // for the rest of a sequence that has surely begun
	pasteTimeout  = 3 * time.Second
	// maxPaste is past the longest pattern file, so that a paste that was cut
	// short is refused and not loaded in part.
	maxPaste = 129 << 20
)

// decodeKeys reads tty to its end and calls emit with each whole key.
//
// It never reads ahead. A read under way while emit suspends the process could
// still take the first line typed to the user's shell.
func decodeKeys(tty io.Reader, emit func(Key)) {
	d := keyDecoder{tty: tty, chunks: make(chan []byte)}
	for afterCR := false; d.wait(0); {
		key := d.key()
		secondHalf := key.Code == '\n' && afterCR
		afterCR = key.Code == '\r'
		switch key.Code {
		case '\n':
			key.Code = Enter
		case '\b':
			key.Code = Backspace
		}
		if !secondHalf && key.Code != 0 && key.Code != unknown {
			emit(key)
		}
	}
	emit(Key{Code: Closed})
}

type keyDecoder struct {
	tty     io.Reader
	chunks  chan []byte // closed when tty has ended
	reading bool        // a read is under way, or tty has ended
	pending []byte
}

// wait reports whether a byte is pending within the timeout; 0 waits for ever.
func (d *keyDecoder) wait(timeout time.Duration) bool {
	if len(d.pending) > 0 {
		return true
	}
	if !d.reading {
		d.reading = true
		go d.read()
	}
	var expired <-chan time.Time
	if timeout > 0 {
		expired = time.After(timeout)
	}
	select {
	case d.pending = <-d.chunks:
		d.reading = len(d.pending) == 0
	case <-expired:
	}
	return len(d.pending) > 0
}

func (d *keyDecoder) read() {
	chunk := make([]byte, 4096)
	n, err := io.ReadAtLeast(d.tty, chunk, 1)
	if err != nil {
		close(d.chunks)
		return
	}
	d.chunks <- chunk[:n]
}

func (d *keyDecoder) take() byte {
	b := d.pending[0]
	d.pending = d.pending[1:]
	return b
}

func (d *keyDecoder) key() Key {
	encoded := []byte{d.take()}
	if encoded[0] == Escape {
		return d.escape()
	}
	for !utf8.FullRune(encoded) && d.wait(restTimeout) && !utf8.RuneStart(d.pending[0]) {
		encoded = append(encoded, d.take())
	}
	r, _ := utf8.DecodeRune(encoded)
	return Key{Code: r}
}

func (d *keyDecoder) escape() Key {
	if !d.wait(escapeTimeout) {
		return Key{Code: Escape}
	}
	if d.pending[0] != '[' && d.pending[0] != 'O' {
		return Key{Code: Escape, Joined: true}
	}
	d.take()
	var parameters []byte
	for d.wait(restTimeout) && d.pending[0] >= ' ' && len(parameters) < 32 {
		b := d.take()
		if b >= '@' {
			return d.sequence(string(parameters), b)
		}
		parameters = append(parameters, b)
	}
	return Key{Code: unknown}
}

var sequences = map[string]rune{
	"A": Up, "B": Down, "C": Right, "D": Left, "H": Home, "F": End,
	"1;5C": WordRight, "1;3C": WordRight, "1;5D": WordLeft, "1;3D": WordLeft,
	"1~": Home, "7~": Home, "4~": End, "8~": End, "3~": Delete, "5~": PageUp, "6~": PageDown,
}

func (d *keyDecoder) sequence(parameters string, final byte) Key {
	whole := parameters + string(final)
	switch {
	case whole == "200~":
		return d.paste()
	case whole == "M":
		return d.oldMouse()
	case strings.HasPrefix(parameters, "<"):
		var numbers [3]int
		for i, field := range strings.SplitN(parameters[1:], ";", len(numbers)) {
			numbers[i], _ = strconv.Atoi(field)
		}
		return mouse(numbers[0], numbers[1], numbers[2], final == 'm')
	}
	if code, ok := sequences[whole]; ok {
		return Key{Code: code}
	}
	return Key{Code: unknown}
}

// oldMouse reads the three bytes sent by terminals that lack SGR mouse reports.
func (d *keyDecoder) oldMouse() Key {
	var numbers [3]int
	for i := range numbers {
		if !d.wait(restTimeout) {
			return Key{Code: unknown}
		}
		numbers[i] = int(d.take()) - ' '
	}
	return mouse(numbers[0], numbers[1], numbers[2], numbers[0] == 3)
}

func mouse(buttons, column, row int, released bool) Key {
	const modifiers, motion, wheel = 4 | 8 | 16, 32, 64
	key := Key{Code: unknown, X: column - 1, Y: row - 1}
	buttons &^= modifiers
	switch {
	case released:
		key.Code = MouseRelease
	case buttons == 0:
		key.Code = MousePress
	case buttons == motion:
		key.Code = MouseDrag
	case buttons == wheel:
		key.Code = WheelUp
	case buttons == wheel+1:
		key.Code = WheelDown
	case buttons&motion != 0:
		key.Code = MouseMove
	}
	return key
}

func (d *keyDecoder) paste() Key {
	const end = "\x1b[201~"
	var pasted []byte
	for matched := 0; matched < len(end) && d.wait(pasteTimeout); {
		b := d.take()
		if len(pasted) < maxPaste {
			pasted = append(pasted, b)
		}
		switch b {
		case end[matched]:
			matched++
		case end[0]:
			matched = 1
		default:
			matched = 0
		}
	}
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	return Key{Code: Paste, Text: lineEnds.Replace(strings.TrimSuffix(string(pasted), end))}
}
