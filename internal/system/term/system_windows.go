package term

import (
	"io"
	"os"
	"time"

	"golang.org/x/sys/windows"
	xterm "golang.org/x/term"
)

const controllingTerminal = "CONIN$"

// makeRaw uses x/term's raw mode, which makes the console send escape codes.
func makeRaw(fd int) (cook func(), err error) {
	state, err := xterm.MakeRaw(fd)
	return func() { _ = xterm.Restore(fd, state) }, err
}

func keysOf(tty *os.File) io.Reader { return ctrlZReader{tty} }

// enableEscapeCodes fails on a console that is older than Windows 10's, or set to act so.
func enableEscapeCodes(console *os.File) bool {
	var mode uint32
	handle := windows.Handle(console.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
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

func systemLocale() string {
	preferred, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if len(preferred) == 0 {
		return ""
	}
	return preferred[0]
}
