//go:build unix

package e2e

import (
	"strings"
	"testing"
)

const squareTask = `title Square
say Some words.
task t "Make a block."
  setup set size 7 7; setup toggle 2,2 3,2 2,3
  setup mark 5 5 --label here
  hint One more cell.
  expect generation 0
  expect population 4
  expect still
  solution toggle 3 3
end
title After
say The end.
`

func openTask(t *testing.T, script string) *screen {
	home := t.TempDir()
	writeFile(t, home, "page.life", script)
	s := startScreen(t, home, nil, binary, "lesson", "page")
	s.see(`(?s)○.*\ntask>\z`)
	return s
}

// places returns where the parts of a task's page are.
func (s *screen) places() (found [][2]int) {
	for _, part := range []string{"Square", "Some words", "Task:", "the population is", "generation "} {
		before := s.text()[:max(strings.LastIndex(s.text(), part), 0)]
		found = append(found, [2]int{len([]rune(before[strings.LastIndex(before, "\n")+1:])), strings.Count(before, "\n")})
	}
	return found
}

func TestATaskStaysInItsPlace(t *testing.T) {
	s := openTask(t, squareTask)
	before := s.places()
	s.see("here")
	s.do("hint\r", `(?s)Hint: One more cell.*\ntask>\z`)
	s.do("nonsense\r", `(?s)unknown command.*\ntask>\z`)
	s.do(strings.Repeat("step; ", 20)+"step\r", `(?s)generation 21.*\ntask>\z`)
	s.do("help\r", `(?s)^ Square.*\[ +\].*check +test your answer.*PageUp goes back.*help all.*\ntask>\z`)
	s.do("hint\r", `(?s)Hint: One more cell.*\ntask>\z`)
	s.do("\t", `(?s)^ Square.*check +test your answer.*help all.*\ntask>\z`)
	s.do("help all\r", `(?s)^ Square.*Task: Make a block.*PageDown`)
	s.do(pageDown, `(?s)^ Square +\[edit\] +1/2.*lines \d+ to (\d+) of`)
	s.do("undo\r", `(?s)generation 20.*\ntask>\z`)
	for i, place := range s.places() {
		if place != before[i] {
			t.Errorf("part %d has moved from %v to %v:\n%s", i, before[i], place, s.text())
		}
	}
	s.press("togg")
	s.resize(120, 35)
	s.until("the prompt on the last row", func() bool { return strings.Count(s.text(), "\n") == 34 && strings.HasSuffix(s.text(), "\ntask> togg") })
	s.do("\x15quit\r", "You solved 0 of 1")
	s.seeExit(0)
}

func TestAClickTogglesAndTheConditionsFollow(t *testing.T) {
	s := openTask(t, squareTask)
	column, row := s.locate("[  ]")
	s.do("che"+click(column+4, row+2), `(?s)✓ the population is 4.*✓ it is a still life.*\ntask> che\z`)
	s.do(click(column-8, row-4), "population 5") // in the corner, which must not move the board
	s.do(click(column-8, row-4), "population 4")
	s.do(click(column, row), `(?s)✗ the population is 4.*You have 3 live cells`)
	s.do("\x15undo\r", "Every condition holds")
	s.do("set delay 1; run\r", `(?s)^ Square.*generation \d\d.*Any key stops`)
	s.do(" ", `(?s)✓ it is a still life.*\ntask>\z`)
	s.do("check\r", `(?s)Solved\..*Enter goes on`)
	s.do("\r", `(?s)^ After.*Enter finishes`)
	s.do("\r", "You solved 1 of 1")
	s.seeExit(0)
}

func TestASlowConditionDoesNotHoldUpTyping(t *testing.T) {
	s := openTask(t, `task t "Wait."; setup set rule B2/S; setup toggle 1,1 2,1 1,3 4,4; expect empty --after 1e9; end`)
	s.do("toggle 7 7\r", `(?s)○.*population 5.*\ntask>\z`)
	s.do("skip\r", "You solved 0 of 1")
	s.seeExit(0)
}

func TestTheToolsOpenOnThePageAfterALongOutput(t *testing.T) {
	s := openTask(t, squareTask)
	s.do("help all\r", "PageDown")
	s.do("edit\r", `(?s)^ Square.*l library.*p try it +u undo +\? keys +q close`)
	s.do(click(s.locate("? keys")), `u, U +undo, redo`)
	s.do("z", `press q first\. +p try it`)
	s.seeNo("undo, redo")
	s.do("?", `(?s)p +try the cells out.*u, U +undo, redo`)
	s.seeNo("zoom")
}

func TestAWideBoardKeepsItsSquareCells(t *testing.T) {
	s := openScreen(t, "lesson", "6", "--from", "16")
	s.see(`(?s)the gun stays +○ there is an eater.*\[\]\[\].*\ntask>\z`)
	s.do("place eater 29 12\r", `(?s)✓ there is an eater.*\n15 [ .~]*\[\]\[\].*\ntask>\z`)
}

func TestAClickOnTinyCellsChangesNone(t *testing.T) {
	s := openTask(t, `task t "Look."; setup set size 70 30; setup toggle 0,0 69,29; expect empty; end`)
	s.see("Click to zoom")
	s.seeNo("Click a cell")
	column, row := s.locate("▀")
	s.do(click(column+5, row+3), `(?s)\[\].*population 2.*Now click a cell.*\ntask>\z`)
	s.do("set cell half\r", "Type a command")
	s.do(click(column+5, row+3), `(?s)too small to click.*\ntask>\z`)
	s.do("expect population 2; echo unchanged\r", `(?m)^ *unchanged`)
}

func TestACloseUpCanBeClicked(t *testing.T) {
	s := openTask(t, `task t "Look."; setup set size 70 30; setup toggle 0,0 40,20 69,29; expect empty; end`)
	column, row := s.locate("▀")
	s.do(click(column+40, row+10), `(?s)\[\].*Now click a cell.*\ntask>\z`)
	column, row = s.locate("[]")
	s.do(click(column+2, row), `(?s)\[\]\[\].*population 4`)
	s.do("\x1b", `(?s)▀▀.*Click to zoom`)
	s.do("expect cells 0,0 40,20 41,20 69,29; echo as clicked\r", `(?m)^ *as clicked`)
}

func TestWhatWasTypedStaysBehindOnItsPage(t *testing.T) {
	s := openTask(t, squareTask)
	s.do("skip\r", `(?s)The end.*Enter finishes`)
	s.seeNo("task> skip")
}

func TestOneLineOfOutputHidesNoCell(t *testing.T) {
	s := openScreen(t, "lesson", "6", "--from", "16")
	s.see(`\ntask>\z`)
	s.do("place eater 29 12\r", `(?s)✓ there is an eater.*After 300 generations it is broken.*\ntask>\z`)
	s.do("check\r", `(?s)\n15 [ .~]*\[\]\[\].*\n Not yet.*\ntask>\z`)
	s.seeNo("Esc closes")
}

func TestAMissDoesNotShrinkTheBoard(t *testing.T) {
	s := openScreen(t, "--language", "de", "lesson", "1", "--from", "11")
	s.see(`(?s) 0   1   2   3 .*\ntask>\z`)
	s.do("check\r", `(?s) 0   1   2   3 .*falsch, lebendig.*\ntask>\z`)
	s.see("Noch nicht")
}

func TestARevealedGuessNoLongerAsksForOne(t *testing.T) {
	s := openScreen(t, "lesson", "1", "--from", "9")
	s.see(`(?s)Then type reveal.*\[\] alive.*\nguess>\z`)
	s.do("reveal\r", `(?s)cells right.*Enter goes on`)
	s.seeNo("type reveal")
}
