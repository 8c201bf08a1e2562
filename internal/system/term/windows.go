package term

// This file has what Windows' consoles need and any system can test.

import (
	"errors"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/mattn/go-isatty"
)

// A ctrlZReader gives back the Ctrl-Z that Go's reader of a Windows console
// turns into the end of the input. A console that has gone gives another error.
type ctrlZReader struct{ io.Reader }

func (r ctrlZReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if n == 0 && errors.Is(err, io.EOF) {
		return copy(p, []byte{ctrlZ}), nil
	}
	return n, err
}

// HasBraille reports whether the terminal is of a kind whose fonts have braille.
func HasBraille() bool { return hasBraille(runtime.GOOS, os.Getenv) }

func hasBraille(system string, getenv func(string) string) bool {
	if system == "windows" { // the classic console sets neither
		return getenv("WT_SESSION") != "" || getenv("TERM_PROGRAM") != ""
	}
	return !slices.Contains([]string{"linux", "cons25", "vt100", "vt102", "vt220", "ansi"}, getenv("TERM"))
}

// IsHidden reports whether file is the pipe behind which Git Bash, without a
// console, keeps its terminal.
func IsHidden(file *os.File) bool { return isatty.IsCygwinTerminal(file.Fd()) }
