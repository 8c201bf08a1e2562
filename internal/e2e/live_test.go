//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"life/internal/testneed"
)

// openEditor opens the live view, paused, after some commands.
func openEditor(t *testing.T, commands string) *screen {
	t.Helper()
	s := openPrompt(t, "-i", "-c", "set cell 1; "+commands)
	s.do("edit\r", `^PAUSED`)
	return s
}

func TestLivePlaysPausesAndSteps(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "load glider; set delay 5")
	s.do("nn ", `^PAUSED  generation 3  population 5 `)
	s.do("b", `^PAUSED  generation 2 `)
	s.do("p", `^PLAYING  generation \d\d`)
	generation := s.do("n", `^PAUSED  generation (\d+) `)[1]
	s.do("pp", `^PAUSED`)
	s.do("u", `^PAUSED  generation 2 `)
	s.do(":redo\rr", `^PAUSED  generation 0 `)
	s.do("b", `no way back from generation 0`)
	s.do("qundo\r", `^generation `+generation[:1]+`\d+, population 5 .*\nlife>\z`)
}

func TestLiveRunReturnsByItself(t *testing.T) {
	t.Parallel()
	s := openPrompt(t, "-i", "-c", "load blinker; set delay 1")
	s.do("run 7\r", `\Alife> run 7\n(.*\n)+generation 7, population 3 .*\nlife>\z`)
	s.do("undo\r", `generation 0, population 3 .*\nlife>\z`)
}

func TestLiveLeavesATypedAheadCommandToThePrompt(t *testing.T) {
	t.Parallel()
	s := openPrompt(t, "-i", "-c", "load blinker; set delay 50")
	s.do("run 10\rstep 5\r", `generation 15, population 3 .*\nlife>\z`)
}

func TestLiveStaysOpenOnceTheUserSteers(t *testing.T) {
	t.Parallel()
	s := openPrompt(t, "-i", "-c", "load glider; set delay 1h")
	s.do("run 2\r", `^PLAYING`)
	s.do("pnnn", `^PAUSED  generation 3 `)
	s.do(":set delay 1; run 400\r", `off the screen: f finds them.*\n.*\nPAUSED  generation 403 `)
	s.do(":"+up+"\r", `PAUSED  generation 803 `)
	s.do("f:set rule highlife\r", `rule B36/S23`)
	s.do("fb", `settings went back too`)
	s.do("r", `\[[]#](.*\n)+PAUSED  generation 0 `)
	s.do(":pause; clear\r"+ctrlC, `interrupted\n.*\nPAUSED  generation 0  population 5 `)
	s.do("qrun; clear\r", `^PLAYING`)
	s.do(ctrlC, `population 5 .*\ninterrupted\nlife>\z`)
}

func TestLiveMouse(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "toggle 5 5; set delay 1h")
	column, row := s.locate("[]")
	s.do(mouse(35, column+1, row, 'M'), ` 5,5 alive `)
	s.do(click(column+2, row), `population 2 .* 6,5 alive`)
	s.do(click(column, row), `population 1 .* 5,5 dead`)
	// A fast drag paints the cells in between, and is one change.
	s.do(mouse(0, column, row+2, 'M')+mouse(32, column+8, row+2, 'M')+mouse(0, column+8, row+2, 'm'), `population 6 `)
	s.do(":cells\r", `6,5 5,7 6,7 7,7 8,7 9,7$`)
	s.do("u", `population 1 `)
	s.do(":run\r"+click(column, row), `only while paused.*\n.*\nPLAYING  generation 0  population 1 `)

	s.do("p"+mouse(64, column+2, row, 'M'), `\[  \]`)
	s.do(strings.Repeat(mouse(65, column+2, row, 'M'), 3), `[▀▄]`)
	s.do(click(column, row), `\[\].*\n(.*\n)+.*large enough to click.*\n.*\n.* population 1 `)
}

func TestLiveCursor(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "clear")
	s.see(` 18,10 dead `)
	s.do("\r"+right+"\r"+down+left+left+up, `population 2 .* 17,10 dead `)
	s.do(strings.Repeat(right, 100)+"\r", ` 117,10 alive `)
	s.see(`\A.* 116\n(.*\n)+.*\{\}$`)
	s.do("qcells\r", `^18,10 19,10 117,10$`)
}

func TestLiveZoomsFitsAndFollows(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "load glider; toggle 3000 3000 3001 3000 3000 3001 3001 3001")
	s.see(`1 dot = 64`)
	s.do("-", `1 dot = 128`)
	s.do(strings.Repeat("-", 70), `1 dot = 2\^60`)
	s.do(":load glider\rf", `\[ {4,}\](.*\n)+.*following`)
	s.do(":step 4000\r", `\[ {4,}\](.*\n)+.*generation 4000 `)
	s.press("f")
	s.seeNo("following")
	s.do(":step 4000\r", `generation 8000 `)
	s.seeNo("[  ")
	s.do("f----", `[▀▄█]`)
	s.do("+", `#`)
}

func TestLiveSpeed(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "load blinker")
	s.see(` 5/s `)
	s.do("[", ` 2/s `)
	s.do("]]]]", ` 50/s `)
	s.do("]]]]]]]]]]p", `generation [1-9]\d{3,} .* 51200/s `)
	s.do("p[", `PAUSED.* 25600/s `)
	s.do("qset delay\r", `^delay 20ms$`)
}

func TestLiveCountsHelpAndCommands(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "toggle 3 3 4 3 5 3")
	s.do("c", `1 2 3 2 1.*\n.*1\[1\[2\[1 1`)
	s.do("c?", `\| p +play or pause`)
	s.press("x")
	s.seeNo("play or pause")
	s.do(":statu\t\r", `\| bounds +3x1 at 3,3`)
	s.do("x:stpe\r", `did you mean step\?`)
	s.do(":sleep 1h\r"+ctrlC, `interrupted\n.*\nPAUSED`)
	s.press(":quit\r")
	s.seeExit(0)
}

func TestLiveOpensSavesAndSets(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "clear")
	writeFile(t, s.cmd.Dir, "two cells.cells", "OO\n")
	writeFile(t, s.cmd.Dir, "old.cells", "O\n")
	s.do("otwo c\t", `^Open: two cells.cells`)
	s.do("\r", `population 2 `)
	s.do("sold\r", `^Replace "old.cells"`)
	s.do("y\r", `saved 2 cells`)
	if saved, _ := os.ReadFile(filepath.Join(s.cmd.Dir, "old.cells")); string(saved) != "OO\n" {
		t.Errorf("saved %q", saved)
	}
	s.do("e", `> 1 +board size +6x5`)
	s.do("\r10 8\r", `board size +10x8`)
	s.do(down+down+"\r30\r", `> 3 +delay +30ms`)
	s.do("4wr\t\r5highlife\r22\r", `cell size +2 (.*\n){2}.*edges +wrap.*\n.*rule +B36/S23`)
	s.do("q", `\+~{40}\+`)
	s.do("qset\r", `^size +10x8\nedges +wrap\nrule +B36/S23\ndelay +30ms\ncell +2$`)
}

func TestLiveAnswersKeysDuringALongStep(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "set engine tiles; set size 1000 1000; set edges wrap; set rule daynight; random 50 --seed 1")
	s.do(strings.Repeat("]", 40)+"p", `^WORKING  gen\w* 0 `)
	s.do("?", `play or pause`)
	s.do("xp", `^PAUSED  gen\w* 0 `)
	s.do("pq", `^generation 0, .*\n(.*\n)?life>\z`)
}

func TestLiveResizesAndRests(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "load glider")
	var redraws atomic.Int32 // a frame of a new size starts by clearing the screen
	s.mu.Lock()
	s.emulator.RegisterCsiHandler('J', func(ansi.Params) bool {
		redraws.Add(1)
		return false
	})
	s.mu.Unlock()
	for i, size := range [][2]int{{1, 1}, {5, 2}, {3, 30}, {20, 3}} {
		before := redraws.Load()
		s.resize(size[0], size[1])
		s.until("a frame of the new size", func() bool { return redraws.Load() > before })
		// So small a screen cannot show that the keys have been taken, but a file can.
		name := fmt.Sprint(i, ".cells")
		s.press("n?x" + right + click(0, 0) + "e" + "qff+-:x" + ctrlC + ":save " + name + "\r")
		s.until(name, func() bool {
			_, err := os.Stat(filepath.Join(s.cmd.Dir, name))
			return err == nil
		})
		s.press("x") // closes the note, where that needs a panel
	}
	s.resize(120, 40)
	s.see(`\A(.*\n){39}PAUSED  generation 4 .*\? keys\z`)

	written := func() int {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.written
	}
	s.do("[", ` 2/s `)
	before := written()
	s.do("]", ` 5/s `)
	// It rests for as long as another view takes to draw ten frames.
	openEditor(t, "load blinker; set delay 20").do("p", `generation \d\d`)
	if sent := written() - before; sent > 40 {
		t.Errorf("%d bytes were sent to change one digit and then rest", sent)
	}
}

func TestLiveLosesNoKey(t *testing.T) {
	t.Parallel()
	s := openPrompt(t, "-i", "-c", "set size 5 5; set autoshow off")
	s.press(strings.Repeat("edit\rnqstep\redit\rn"+escape+"step\r", 25) + "echo reached {generation}\r")
	s.see(`^reached 100$`)
}

func TestLiveRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"q", escape, ctrlC} {
		s := openPrompt(t)
		s.do("run\r", `^PLAYING`)
		s.do(key, `population 0\n(interrupted\n)?life>\z`)
		s.press(ctrlD)
		s.seeExit(0)
	}
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		s := openEditor(t, "clear")
		must(t, s.cmd.Process.Signal(signal))
		s.seeExit(128 + int(signal))
	}
	s := openScreen(t, "-c", "run; echo never")
	s.see(`^PLAYING`)
	s.press(ctrlC)
	s.seeExit(130)
}

func TestLiveSuspends(t *testing.T) {
	t.Parallel()
	s := startScreen(t, t.TempDir(), []string{"PS1=$ "}, testneed.Program(t, "bash"), "--norc", "--noediting")
	s.do("sh -c 'life glider; true'\r", atPrompt)
	s.do("ed"+ctrlZ, `Stopped`)
	s.seeRestored()
	s.do("fg\r", `^life> ed\z`)
	s.do("it\r", `^PAUSED`)
	s.do(ctrlZ, `Stopped.*\n\$\z`)
	s.seeRestored()
	s.do("fg\r", `\[\](.*\n)+PAUSED  generation 0`)
	s.do("nq", `generation 1, population 5 .*\nlife>\z`)
}

func TestKillEndsASuspendedPrompt(t *testing.T) {
	t.Parallel()
	s := startScreen(t, t.TempDir(), []string{"PS1=$ "}, testneed.Program(t, "bash"), "--norc", "--noediting")
	s.do("life\r", atPrompt)
	s.do(ctrlZ, `Stopped`)
	s.do("bg\r", `life &`)
	s.do("fg\r", atPrompt)
	s.do(ctrlZ, `life>\n.*Stopped.*\n\$\z`)
	s.do("p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.05; done\r", `Exit 143`)
	s.seeRestored()
}

func TestLiveInAPipedScript(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, home, "play.life", "load glider\nedit\nn\nq\n")
	s := startScreen(t, home, nil, "sh", "-c", "(cat play.life) | life --echo")
	s.see(`^PAUSED  generation 0 `)
	s.do("nnq", `^generation 2, population 5 .*\n> n\n> q\z`)
	s.seeExit(0)
}
