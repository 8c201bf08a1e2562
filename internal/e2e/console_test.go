//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// These are about terminals that lack something, as Windows' classic console does.

func TestABurstOfLinesIsAPaste(t *testing.T) {
	t.Parallel()
	s := openScreen(t)
	s.see(atPrompt)
	s.do("#N Glider\rx = 3, y = 3, rule = B3/S23\rbob$2bo$\r3o!\r", `population 5 [^>]*\nlife>\z`)
	s.do("Block\r4 4\r----\r-XX-\r-XX-\r----", `population 4 [^>]*\nlife>\z`)
	s.do("repeat 2\r\t\techo again\rend\r", `^\.+> echo again\n\.+> end\nagain\nagain\nlife>\z`)
	s.do("toggle"+strings.Repeat(" 100,100", 4001)+"; echo has {population}\r", `^has 5$`)
}

func (s *screen) seeCursor(column, row int) {
	s.t.Helper()
	s.until("the cursor", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		at := s.emulator.CursorPosition()
		return at.X == column && at.Y == row
	})
}

func TestTheCursorAmongWideCharacters(t *testing.T) {
	t.Parallel()
	s := openScreen(t)
	s.see(atPrompt)
	s.do("\x0c", `\Alife>\z`)
	const start = len("life> echo ")
	s.do("echo 生命🟩！", `！\z`)
	s.seeCursor(start+8, 0)
	s.press(left + left + left)
	s.seeCursor(start+2, 0)

	s.do("\x05"+strings.Repeat("🟩", 20)+strings.Repeat("x", 21)+"生命", `^生命\z`)
	s.seeCursor(4, 1)
	s.press(left + left)
	s.seeCursor(0, 1)
	s.press(left)
	s.seeCursor(79, 0)
	s.do("\x05\x15echo done", `\Alife> echo done\z`)
}

func TestNoBrailleOnATerminalWithoutItUnlessAskedFor(t *testing.T) {
	t.Parallel()
	s := startScreen(t, t.TempDir(), []string{"TERM=linux"}, binary)
	s.see(atPrompt)
	hasBraille := func() bool {
		return strings.ContainsFunc(s.text(), func(r rune) bool { return r >= '⠀' && r <= '⣿' })
	}
	// The board fits in braille, one cell to a dot, so a half block has 2x2.
	s.do("set size 120 60; toggle 0,0 119,59\r", `[▀▄]\n.*1 dot = 2 x 2 cells\nlife>\z`)
	if hasBraille() {
		t.Errorf("braille in:\n%s", s.text())
	}
	s.press("set cell braille\r")
	s.until("braille", hasBraille)
}

func TestARelativeStateFolderIsIgnored(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	s := startScreen(t, home, []string{"XDG_STATE_HOME=here"}, binary)
	s.do("echo kept\r", `^kept$`)
	_, err := os.Stat(filepath.Join(home, ".local", "state", "life", "history"))
	must(t, err)
}
