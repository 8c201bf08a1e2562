package term

import (
	"io"
	"os"
	"slices"
	"testing"
)

// A console gives its chunks as Go's reader does on Windows, where "" is Ctrl-Z.
type console []string

func (c *console) Read(p []byte) (int, error) {
	if len(*c) == 0 {
		return 0, os.ErrClosed
	}
	chunk := (*c)[0]
	*c = (*c)[1:]
	if chunk == "" {
		return 0, io.EOF
	}
	return copy(p, chunk), nil
}

func TestCtrlZDoesNotEndAConsole(t *testing.T) {
	var got []rune
	decodeKeys(ctrlZReader{&console{"a", "", "", "b"}}, func(key Key) { got = append(got, key.Code) })
	if want := []rune{'a', ctrlZ, ctrlZ, 'b', Closed}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBrailleOnlyWhereKnown(t *testing.T) {
	for test, want := range map[[3]string]bool{
		{"windows", "TERM", "xterm"}:          false,
		{"windows", "WT_SESSION", "1"}:        true,
		{"windows", "TERM_PROGRAM", "vscode"}: true,
		{"linux", "TERM", "linux"}:            false,
		{"darwin", "TERM", "xterm-256color"}:  true,
	} {
		env := map[string]string{test[1]: test[2]}
		if hasBraille(test[0], func(name string) string { return env[name] }) != want {
			t.Errorf("%q: want %v", test, want)
		}
	}
}
