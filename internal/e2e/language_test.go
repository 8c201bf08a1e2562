//go:build unix

package e2e

import "testing"

func TestATerminalSpeaksTheSystemsLanguage(t *testing.T) {
	s := startScreen(t, t.TempDir(), []string{"LANG=en_GB.UTF-8", "LC_MESSAGES=de_AT.UTF-8"}, binary)
	s.see("Neu hier")
	s.do("undo\r", "Fehler: es gibt nichts")
	s.do("set language en; undo\r", "error: there is nothing")
}
