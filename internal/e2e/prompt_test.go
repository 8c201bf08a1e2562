//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func openPrompt(t *testing.T, args ...string) *screen {
	t.Helper()
	s := openScreen(t, args...)
	s.see(atPrompt)
	return s
}

func TestPromptGreetsAndRedraws(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.see(`\A.*Type ".*\n.*\nlife>\z`)
	s.do("load glider\r", `\Alife> load glider\n +0 +2 +4 .* 34\n 0 ( \.){36}\n(.*\n){19}generation 0, population 5 .*\nlife>\z`)
	s.do("step\r", `generation 1, population 5 .*\nlife>\z`)
	if text := strings.Split(s.text(), "generation")[0]; strings.Count(text, "()") != 2 || strings.Count(text, "[]") != 3 {
		t.Errorf("want two newborn cells and three survivors:\n%s", text)
	}
	newbornColumn, newbornRow := s.locate("()")
	survivorColumn, survivorRow := s.locate("[]")
	s.mu.Lock()
	newborn, survivor := s.emulator.CellAt(newbornColumn, newbornRow).Style.Bg, s.emulator.CellAt(survivorColumn, survivorRow).Style.Bg
	s.mu.Unlock()
	if newborn == nil || survivor == nil || newborn == survivor {
		t.Errorf("newborn cells are %v and survivors %v", newborn, survivor)
	}
	s.do("load gosper-glider-gun\r", `\Alife> load gosper-glider-gun\n(.*\n)+.*\[\]\[\].*\n(.*\n)+generation 0, population 36 .*\nlife>\z`)
	s.do("random --seed 1\r", `\Alife> random --seed 1\n(.*\n)+.*\[\]`)
	s.do("set autoshow off\rstep\recho done\r", `^life> step\nlife> echo done\ndone\nlife>\z`)
	s.press(ctrlD)
	s.seeExit(0)
}

func TestPromptSurvivesErrorsAndCtrlC(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.do("stpe; echo skipped\r", `^error: unknown command "stpe"; did you mean step\?\nlife>\z`)
	s.do("half a line"+ctrlC, `half a line\^C\nlife>\z`)
	s.do("repeat 2\r", `^\.+>\z`)
	s.do(ctrlC+"end\r", `no block to close\nlife>\z`)
	s.do("repeat 2\recho hi\rend\r", `^hi\nhi\nlife>\z`)
	s.do("sleep 1h\r"+ctrlC, `^interrupted\nlife>\z`)
	s.do("set engine tiles; set size 2000 2000; set edges wrap; set rule daynight; random 50 --seed 1; step 1e12\r", `stepping \[`)
	s.do(ctrlC, `^generation \d+, .*\n(.*\n)?interrupted at generation [1-9]\d*\nlife>\z`)
	s.press("exit\r")
	s.seeExit(0)
}

func TestPromptEditsLines(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	// Delete on an empty line, NUL, a mouse report and tmux's Home and End.
	s.do(deleteKey+"\x00"+click(3, 3)+"Xcho a\x1b[1~"+deleteKey+"e\x1b[4~b\r\n", `^life> echo ab\nab\nlife>\z`)
	s.do("echo one two\x1b\x7fthree"+left+left+"-\r", `^one thr-ee$`)
	s.do(paste("echo\tpasted\necho next")+" word\r", `^pasted\nlife> echo next word\nnext word\nlife>\z`)
	s.resize(30, 24)
	s.do("echo "+strings.Repeat("x", 40)+strings.Repeat(left, 40)+"y\r", `^yx{29}\nx{11}\nlife>\z`)
}

func TestPromptLoadsPastedPatterns(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.do(paste("#N Glider\n#C one; two\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!"), `population 5 .*\nlife>\z`)
	s.do(paste("!Name: Block\nOO\nOO\n"), `population 4 .*\nlife>\z`)
	s.do(paste("3o!")+"\r", `population 3 .*\nlife>\z`)
	s.do("draw\r"+paste("O.O\n")+"end\r", `population 2 .*\nlife>\z`)
}

func TestPromptCompletes(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, home, "my files/first one.cells", "OO\n")
	writeFile(t, home, "wide/"+strings.Repeat("a", 100), "")
	writeFile(t, home, "wide/"+strings.Repeat("b", 100), "")
	s := startScreen(t, home, nil, binary)
	s.see(atPrompt)
	for typed, completed := range map[string]string{
		"togg\t":                 "toggle",
		"step; SET ed\tw\t":      "step; SET edges wrap",
		"cells --n\t":            "cells --normalize",
		"place block 1 1 --f\tx": "place block 1 1 --flip x",
		"load pentadec\t":        "load pentadecathlon",
		"expect popu\t":          "expect population",
		"load my\t\t":            `load "my files/first one.cells"`,
	} {
		s.do(typed, "^life> "+completed+`\z`)
		s.do(ctrlC, atPrompt)
	}
	s.do("set theme \t", `^dark +light +mono\nlife> set theme\z`)
	s.do(ctrlC+"load wide/\t\t", `^b+\nlife> load wide/\z`)
}

func TestPromptKeepsHistory(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	first, second := startScreen(t, home, nil, binary), startScreen(t, home, nil, binary)
	first.do("echo apple\r", `^apple$`)
	second.do("echo banana\r", `^banana$`)
	s := startScreen(t, home, nil, binary)
	s.see(atPrompt)
	s.do(up, `^life> echo banana\z`)
	s.do(ctrlC+"\x12app\r", `^apple$`)
	if info, err := os.Stat(filepath.Join(home, ".state/life/history")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the history should be private: %v, %v", info, err)
	}
}

func TestPromptAsksAndTells(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, home, "mine.cells", "OOO\n")
	writeFile(t, home, "other.cells", "O\n")
	writeFile(t, home, ".config/life/startup.life", "set edges wrap\n")
	s := startScreen(t, home, []string{"NO_COLOR=1"}, binary, "mine")
	s.see(`population 3, edges wrap .*\n.*\n.*\nlife>\z`)
	s.do("toggle 0 0; reset\r", `"undo" or "goto 0" brings them back`)
	s.do("save mine\r", `saved 3 cells`)
	s.do("save other\r", `Replace "other.cells"\? \[y/N\]\z`)
	s.do("\r", `left as it is`)
	s.do("save other\ry\r", `saved 3 cells to "other.cells"`)
	s.do("clear; save other\r", `Replace "other.cells"\? \[y/N\]\z`)
	s.do("n\rundo\r", `population 3, edges wrap .*\nlife>\z`)
	s.do("pause\r", `Press Enter to go on.\z`)
	s.do("\r", atPrompt)
	column, row := s.locate("[")
	s.mu.Lock()
	defer s.mu.Unlock()
	if style := s.emulator.CellAt(column, row).Style; !style.IsZero() {
		t.Errorf("NO_COLOR, and yet %v", style)
	}
}

func TestDumbTerminalGetsPlainText(t *testing.T) {
	t.Parallel()
	s := startScreen(t, t.TempDir(), []string{"TERM=dumb"}, binary)
	s.see(atPrompt)
	s.do("set delay 1; draw; OO; OO; end; run 2\r", `^! generation 2, population 4\n\.{6}\n\.{6}\n\.\.OO\.\.\n(.*\n)+life>\z`)
	s.do("echo asleep; sleep 1h\r", `^asleep\z`)
	s.until("the interruption", func() bool {
		s.press(ctrlC)
		return strings.Contains(s.text(), "interrupted")
	})
	s.press("quit\r")
	s.seeExit(0)
}

func TestInterruptedScriptExits130(t *testing.T) {
	t.Parallel()
	s := openScreen(t, "-c", "echo begun; sleep 1h; echo never")
	s.see("begun")
	s.press(ctrlC)
	s.seeExit(130)

	// Also while it waits for a pipe.
	s = startScreen(t, t.TempDir(), nil, "sh", "-c", `mkfifo pipe; exec 3<>pipe; echo "echo begun" >&3; exec life <pipe`)
	s.see("begun")
	must(t, s.cmd.Process.Signal(syscall.SIGINT))
	s.seeExit(130)
}

func TestPromptTellsShortPatternsFromCommands(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.do(paste("x = 3, y = 3, rule = B3/S23 bo$2bo$3o!")+"\r", `population 5 .*\nlife>\z`)
	s.do(paste("xs6_696")+"\r", `population 6 .*\nlife>\z`)
	s.do(paste("[(1, 0), (2, 1)]")+"\r", `population 2 .*\nlife>\z`)
	s.do(paste("O . O\n. O .\n"), `population 3 .*\nlife>\z`)
	s.do(paste("OOOOOOO\n"), `population 7 .*\nlife>\z`)
	s.do(paste("o glider\no block\n"), `population 4 .*\nlife>\z`)
	s.do("oo\r", `unknown command "oo"`)
}

func TestPatternsOverviewFitsTheScreen(t *testing.T) {
	t.Parallel()
	s := openPrompt(t)
	s.do("patterns\r", `(?s)life> patterns\nstill life .* block,.* more\n.* glider,.*other rule .*life>\z`)
}

func TestLongMessagesBreakBetweenWords(t *testing.T) {
	s := startScreen(t, t.TempDir(), nil, binary)
	s.see(atPrompt)
	s.do("set colour\r", `^error: set: unknown setting "colour"; there are size, edges, rule, delay, cell,\ntheme, `)
}
