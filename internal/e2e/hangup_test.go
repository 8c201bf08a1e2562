//go:build unix

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
)

// A closed terminal mostly sends SIGHUP, but not to a job that was disowned or
// started through sudo or a wrapper that ignores it.
func TestClosedTerminalEndsTheShell(t *testing.T) {
	t.Parallel()
	const endless = "set engine tiles; set size 300 300; set edges wrap; set rule seeds; random 50 --seed 1; echo {population}!; step 1e15\r"
	for place, at := range map[string]struct{ keys, sign string }{
		"prompt":    {"echo {population}!\rhalf a li", "half a li"},
		"block":     {"repeat 3\r", "....>"},
		"question":  {"save old.cells\r", "Replace"},
		"live view": {"run\r", "PLAYING"},
		"long step": {endless, "!\r\n"},
		"sleep":     {"echo {population}!; sleep 1h\r", "!\r\n"},
		"present":   {"present talk\r", "Enter goes on"},
		"task":      {"lesson quiz.life\r", "task>"},
	} {
		for signal, setUp := range map[string]string{"with SIGHUP": "", "without": "trap '' HUP"} {
			t.Run(place+" "+signal, func(t *testing.T) {
				t.Parallel()
				home := classroom(t)
				writeFile(t, home, "talk.life", "title One\ntitle Two\n")
				cmd := lifeAfter(t, setUp, home, "-i", "-c", "set autoshow off; record take; toggle 4 5")
				cmd.Env = append(cmd.Env, "TERM=xterm")
				master, err := pty.Start(cmd)
				must(t, err)
				readUntil(t, master, "life>")
				_, err = master.WriteString(at.keys)
				must(t, err)
				readUntil(t, master, at.sign)
				must(t, master.Close())

				_ = cmd.Wait() // the status depends on which is noticed first
				if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
					t.Fatalf("it did not end by itself: %v", cmd.ProcessState)
				}
				if files := contents(t, home); !strings.Contains(files["take.life"], "toggle 4 5") || files["old.cells"] != "precious\n" {
					t.Errorf("the recording is %q, and the old file %q", files["take.life"], files["old.cells"])
				}
			})
		}
	}
}

func TestClosedPipeEndsTheShellQuietly(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"life rec.life", "life --keep-going rec.life", "life <rec.life"} {
		home := t.TempDir()
		writeFile(t, home, "rec.life", "record take\ntoggle 4 5\nrepeat 1000000000; help; end\nsave never\n")
		wantRun(t, lifeAfter(t, "("+start+" 2>said; echo $? >status) | head -1; exit", home), 0)
		files := contents(t, home)
		if !strings.Contains(files["take.life"], "toggle 4 5") || files["status"] != "141\n" || files["said"]+files["never.cells"] != "" {
			t.Errorf("%s leaves %q", start, files)
		}
	}
}

// readUntil stands in for a screen, whose reader would keep the terminal open.
func readUntil(t *testing.T, master *os.File, text string) {
	t.Helper()
	var seen []byte
	for buffer := make([]byte, 1<<12); !strings.Contains(string(seen), text); {
		n, err := master.Read(buffer)
		if seen = append(seen, buffer[:n]...); err != nil {
			t.Fatalf("waited in vain for %q: %v\n%q", text, err, seen)
		}
	}
}
