//go:build unix

package e2e

import (
	"image/color"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// background returns the colour behind a character, or nil for the terminal's own.
func (s *screen) background(column, row int) color.Color {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.CellAt(column, row).Style.Bg
}

func TestEveryCellIsASquareOfColour(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		env              []string
		theme            string
		alive, dead, odd color.Color
	}{
		"256 dark":  {[]string{"TERM=xterm-256color"}, "dark", ansi.IndexedColor(41), ansi.IndexedColor(235), ansi.IndexedColor(237)},
		"256 light": {[]string{"TERM=xterm-256color"}, "light", ansi.IndexedColor(28), ansi.IndexedColor(255), ansi.IndexedColor(252)},
		"16":        {nil, "dark", ansi.BrightGreen, ansi.Black, ansi.BrightBlack},
		"none":      {[]string{"TERM=xterm-256color", "NO_COLOR=1"}, "dark", nil, nil, nil},
	} {
		s := startScreen(t, t.TempDir(), c.env, binary)
		s.see(atPrompt)
		s.do("set autoshow off; set theme "+c.theme+"; set size 5 5; toggle 2 2; show\r", `population 1 +\[\] alive\nlife>\z`)
		left, top := s.locate("[")
		for i := range 8 * 4 {
			column, row := left+i%8, top+i/8
			if s.background(column, row) != c.alive || s.background(column+8, row) != c.odd || s.background(column+8, row+4) != c.dead {
				t.Fatalf("%s: wrong colours at or beside %d,%d:\n%s", name, column, row, s.text())
			}
		}
	}
}

func TestMarksAndTrailsAtThePrompt(t *testing.T) {
	t.Parallel()
	s := openScreen(t, "glider")
	s.see(atPrompt)
	s.do("mark 16 8 3 3 --label flies\r", `flies .*\n 8 .* \*\[\] \* .*\n(.*\n)+.*\[\] marked, alive +\* marked\nlife>\z`)
	s.do("mark off; set trails on; step 8\r", `^ 8 ( \.){17} :( \.){18}\n(.*\n)+.*newborn +: was alive\nlife>\z`)
	s.do("mark 1 1; load block\r", `population 4 +\[\] alive\nlife>\z`)
}

func TestLiveTrailsAndComparison(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "load glider")
	s.do("tnnnn", `: was alive\nPAUSED  generation 4 `)
	s.do("t", `Trails are off`)
	s.seeNo("was alive")
	s.do(":load blinker; compare clear\r", `first world +second: clear\n(.*\n)+.*XX alive only here\n.*pop\w* 3 and 0 .* 3 (cells )?differ`)
	s.do("n", `XX .*\n.*XX .*\n(.*\n)+PAUSED  gen\w* 1 `)
	s.do(":compare off\r", `population 3  `)
	s.seeNo("first world")
}

func TestWhyAndFilmOnATerminal(t *testing.T) {
	t.Parallel()
	s := openScreen(t, "glider")
	s.see(atPrompt)
	s.do("why 17 8\r", `^8 +\. +x  1 x +\. +--> +\. +it dies of loneliness.*\n.* only with 2 or 3\.\n(.*\n)+\[\] alive  xx will die\n`)
	s.do("film 2 --every 4 --alike\r", `generation 0 +generation 4\n[^(]*\n\[\] alive\nlife>\z`)
}

func TestRevealSetsItsWordsBesideASmallBoard(t *testing.T) {
	t.Parallel()
	s := openScreen(t)
	s.see(atPrompt)
	s.do("set size 7 7; load blinker; predict; toggle 2 3; reveal\r", `^0( +\.){7} +2 of 5 cells right\.\n(.*\n)+3 +\. +\. +\. +\[  \]X  X`)
}
