//go:build unix

package term

import (
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/chzyer/readline"
	"golang.org/x/sys/unix"
)

const controllingTerminal = "/dev/tty"

// makeRaw uses readline's raw mode, which unlike x/term's still turns \n into \r\n.
func makeRaw(fd int) (cook func(), err error) {
	state, err := readline.MakeRaw(fd)
	return func() { _ = readline.Restore(fd, state) }, err
}

func keysOf(tty *os.File) io.Reader { return tty }

func enableEscapeCodes(*os.File) bool { return true }

// watchWindow turns signals about the window into keys.
func (t *Terminal) watchWindow() {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGWINCH, syscall.SIGCONT)
	go func() {
		for received := range signals {
			if received == syscall.SIGCONT {
				// Whoever had the terminal while we were stopped has reset it.
				t.mu.Lock()
				t.enter()
				t.mu.Unlock()
			}
			t.keyboard.push(Key{Code: Resized})
		}
	}()
}

// suspend does what Ctrl-Z does on a cooked terminal, and returns after fg.
func (t *Terminal) suspend() {
	t.setSuspended(true)
	for back := false; !back; {
		stopJob()
		back = t.awaitForeground()
	}
	t.setSuspended(false)
	t.keyboard.push(Key{Code: Resumed})
}

func (t *Terminal) setSuspended(on bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.suspended = on
	if on {
		t.leave()
	} else {
		t.enter()
	}
}

func stopJob() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	// The whole group, or a parent such as sh -c would go on waiting for us.
	_ = syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-continued:
	case <-time.After(300 * time.Millisecond): // with no job control the signal is discarded
	}
}

// awaitForeground reports whether the terminal is soon ours again. A shell's kill
// continues a job in the background, where touching the terminal would stop it
// anew, so this waits for longer than the process takes to end.
func (t *Terminal) awaitForeground() bool {
	for deadline := time.Now().Add(3 * time.Second); inBackground(t.tty); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// inBackground reports whether tty is our terminal and another job is using it.
func inBackground(tty *os.File) bool {
	group, err := unix.IoctlGetInt(int(tty.Fd()), unix.TIOCGPGRP)
	return err == nil && group != syscall.Getpgrp()
}

// systemLocale has nothing to add to the environment.
func systemLocale() string { return "" }
