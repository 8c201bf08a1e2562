package render

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"life/engine"
)

// This file serves painters that are no terminal, such as a web page.

// Inks lists every ink.
func Inks() (all []Ink) {
	for ink := range inkCount {
		all = append(all, ink)
	}
	return all
}

// Fills reports whether the ink colours the background, as a cell's does.
func (i Ink) Fills() bool { return i.fills() }

// Marks returns those of so many squares from an origin, in reading order. A square is 2^zoom cells wide.
func (s Scene) Marks(origin engine.Point, zoom, width, height int) []Mark {
	if zoom == 0 {
		return s.cellMarks(origin, width, height)
	}
	alive, wrong := s.Cells.Sample(origin, zoom, width, height), s.wrong().Sample(origin, zoom, width, height)
	marks := make([]Mark, len(alive))
	for i := range marks {
		marks[i] = usualMark(alive[i], true, wrong[i], false, false)
	}
	return marks
}

// Written returns the label that must be read on a cell, or 0.
func (m Mark) Written() rune {
	if m.isPlain() {
		return 0
	}
	return m.Label
}

// KeyTo returns the entries that explain the inks in use.
func (s Scene) KeyTo(used func(Ink) bool) (key []KeyEntry) {
	for _, entry := range s.key(Size1) {
		if entry.labelOf == nil && (entry.Mark.Ink == Text || used(entry.Mark.Ink)) {
			key = append(key, entry)
		}
	}
	return key
}

// NumberedPalette returns a palette whose codes name the ink and no colour, for Runs to read back.
func NumberedPalette() (palette Palette) {
	for i := range palette {
		palette[i] = "\x1b[" + strconv.Itoa(i) + "m"
	}
	return palette
}

// A Run is text in one ink. On an ink that Fills, it is tone on tone unless it is Legible or Dotted.
type Run struct {
	Text                 string
	Ink                  Ink
	Odd, Legible, Dotted bool
}

var numberedCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\x1b\\[([0-9]{1,3})m") })

// Runs splits what was painted with the NumberedPalette.
func Runs(painted string) (runs []Run) {
	for ink := Text; painted != ""; {
		before, next := painted, 0
		if at := numberedCode().FindStringSubmatchIndex(painted); at != nil {
			next, _ = strconv.Atoi(painted[at[2]:at[3]]) // it has only digits
			before, painted = painted[:at[0]], painted[at[1]:]
		} else {
			painted = ""
		}
		if strings.Contains(before, "\x1b") {
			before = ansi.Strip(before)
		}
		if before != "" {
			runs = append(runs, Run{before, ink.meaning(), ink&odd != 0, ink&legible != 0, ink&dotted != 0})
		}
		ink = Ink(next)
	}
	return runs
}
