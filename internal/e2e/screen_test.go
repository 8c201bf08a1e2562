//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// What a terminal sends for keys that have no character.
const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	escape, deleteKey     = "\x1b", "\x1b[3~"
	ctrlC, ctrlD, ctrlZ   = "\x03", "\x04", "\x1a"
)

func paste(text string) string {
	return "\x1b[200~" + strings.ReplaceAll(text, "\n", "\r") + "\x1b[201~"
}

// patience is how long a test waits for the screen. It measures nothing.
const patience = 20 * time.Second

// A screen is a terminal of 80 by 24 with a program running in it.
type screen struct {
	t      *testing.T
	cmd    *exec.Cmd
	master *os.File
	cooked term.State
	exited chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	modes    map[int]bool
	written  int
}

// openScreen starts life in a new home folder.
func openScreen(t *testing.T, args ...string) *screen {
	t.Helper()
	return startScreen(t, t.TempDir(), nil, append([]string{binary}, args...)...)
}

// startScreen starts a program in the folder home, with further environment.
func startScreen(t *testing.T, home string, env []string, command ...string) *screen {
	t.Helper()
	master, slave, err := pty.Open()
	must(t, err)
	s := &screen{t: t, master: master, exited: make(chan struct{}), emulator: vt.NewEmulator(80, 24), modes: map[int]bool{}}
	s.resize(80, 24)
	s.cooked = s.lineMode()
	s.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { s.modes[mode.Mode()] = true },
		DisableMode: func(mode ansi.Mode) { s.modes[mode.Mode()] = false },
	})
	s.cmd = exec.Command(command[0], command[1:]...)
	s.cmd.Dir, s.cmd.Env = home, append(append(environment(home), "TERM=xterm"), env...)
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = slave, slave, slave
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, s.cmd.Start())
	go func() { _, _ = io.Copy(io.Discard, s.emulator) }()
	go func() { _, _ = io.Copy(s, master) }()
	go func() {
		_ = s.cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		<-s.exited
		_, _ = slave.Close(), master.Close()
	})
	return s
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.written += len(p)
	return s.emulator.Write(p)
}

func (s *screen) lineMode() term.State {
	state, err := term.GetState(int(s.master.Fd()))
	must(s.t, err)
	return *state
}

func (s *screen) resize(columns, rows int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(columns, rows)
	must(s.t, pty.Setsize(s.master, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}))
}

func (s *screen) press(keys string) {
	s.t.Helper()
	if _, err := s.master.WriteString(keys); err != nil {
		s.t.Fatal(err)
	}
}

// text returns what is on the screen, without trailing blanks.
func (s *screen) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	lines := strings.Split(s.emulator.String(), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

func (s *screen) until(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(3 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s; the screen is:\n%s", what, s.text())
		}
	}
}

// see waits until the screen matches a regular expression, in which ^ and $ are
// about lines, and returns the match and its groups.
func (s *screen) see(pattern string) (match []string) {
	s.t.Helper()
	re := regexp.MustCompile("(?m)" + pattern)
	s.until(pattern, func() bool {
		match = re.FindStringSubmatch(s.text())
		return match != nil
	})
	return match
}

// seeNo waits until the screen does not hold the text.
func (s *screen) seeNo(text string) {
	s.t.Helper()
	s.until("the end of "+text, func() bool { return !strings.Contains(s.text(), text) })
}

const atPrompt = `^life>\z`

// do presses keys and waits for a pattern.
func (s *screen) do(keys, pattern string) []string {
	s.t.Helper()
	s.press(keys)
	return s.see(pattern)
}

// locate returns the screen's first place of a text in ASCII.
func (s *screen) locate(text string) (column, row int) {
	s.t.Helper()
	s.see(regexp.QuoteMeta(text))
	before, _, _ := strings.Cut(s.text(), text)
	return len(before) - strings.LastIndexByte(before, '\n') - 1, strings.Count(before, "\n")
}

func mouse(button, column, row int, final byte) string {
	return fmt.Sprintf("\x1b[<%d;%d;%d%c", button, column+1, row+1, final)
}

func click(column, row int) string { return mouse(0, column, row, 'M') + mouse(0, column, row, 'm') }

// seeRestored waits until the terminal is as it was found.
func (s *screen) seeRestored() {
	s.t.Helper()
	s.until("the terminal to be restored", func() bool {
		cooked := s.lineMode() == s.cooked
		s.mu.Lock()
		defer s.mu.Unlock()
		wraps, changed := s.modes[7]
		return cooked && !s.emulator.IsAltScreen() && !s.emulator.CursorHidden() && (wraps || !changed) &&
			!s.modes[1002] && !s.modes[1003] && !s.modes[1006] && !s.modes[2004]
	})
}

func (s *screen) seeExit(status int) {
	s.t.Helper()
	select {
	case <-s.exited:
	case <-time.After(patience):
		s.t.Fatalf("the program did not end; the screen is:\n%s", s.text())
	}
	if got := s.cmd.ProcessState.ExitCode(); got != status {
		s.t.Fatalf("exit status %d, want %d; the screen is:\n%s", got, status, s.text())
	}
	s.seeRestored()
}
