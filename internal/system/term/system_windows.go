package term

import (
	"os"
	"time"

	xterm "golang.org/x/term"
)

const controllingTerminal = "CONIN$"

// makeRaw uses x/term's raw mode, which makes the console send escape codes.
func makeRaw(fd int) (cook func(), err error) {
	state, err := xterm.MakeRaw(fd)
	return func() { _ = xterm.Restore(fd, state) }, err
}

// watchWindow polls, as Windows has no signal for a new size.
func (t *Terminal) watchWindow() {
	go func() {
		columns, rows := t.Window()
		for range time.Tick(200 * time.Millisecond) {
			if c, r := t.Window(); c != columns || r != rows {
				columns, rows = c, r
				t.keyboard.push(Key{Code: Resized})
			}
		}
	}()
}

// suspend does nothing: Windows has no job control.
func (t *Terminal) suspend() {}

func inBackground(*os.File) bool { return false }
