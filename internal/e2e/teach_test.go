//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const pageUp, pageDown = "\x1b[5~", "\x1b[6~"

func TestPresenting(t *testing.T) {
	home := t.TempDir()
	writeFile(t, home, "talk.life", "title One\nsay Here is a *glider*.\nload glider\npause\nstep 4\ntitle Two\nload block\nsay {population} cells\n")
	s := startScreen(t, home, nil, binary)
	s.do("present talk\r", `(?s)^ One +1/3.*Here is a glider\..*life> load glider.*generation 0.*Enter goes on`)
	s.do(pageDown, `(?s)^ One +2/3.*Here is a glider\..*life> step 4.*generation 4.*Enter goes on`)
	s.do(" ", `(?s)^ Two +3/3.*4 cells.*Enter finishes`)
	s.do(pageUp, `(?s)^ One +2/3.*generation 4, population 5.*Enter goes on`)
	s.do(":", `"continue" goes back`)
	s.do("step 100\r", "generation 104")
	s.do("present talk\r", "already running")
	s.do("continue\r", `(?s)^ One +2/3.*generation 4,.*Enter goes on`)
	s.do(left, `(?s)^ One +1/3.*generation 0.*Enter goes on`)
	s.do(right, `(?s)2/3.*Enter goes on`)
	s.do("qstatus\r", `generation +4`)
	s.do("edit\r", "PAUSED")
	s.do(":lesson 1\r", "leave the live view")
}

func TestATaskByKeysAlone(t *testing.T) {
	s := openScreen(t, "lesson", "1", "--from", "12")
	s.see(`(?s)Task: Add one cell.*task>`)
	s.do("check\r", `(?s)✗ there are 4 live cells.*Not yet`)
	s.do("edit\r", `(?s)Task: Add one cell.*Enter toggles.*q close`)
	s.do("\r", "population 4")
	s.do("qcheck\r", `(?s)^ Nothing happens.*Solved\..*Enter goes on`)
	s.do("\r", `(?s)13/14.*task>`)
	s.do(ctrlD, "You solved 1 of 7 exercises.\nTo go on from here: life lesson 1 --from 13")
	s.seeExit(0)
}

func TestAClickerIsEnough(t *testing.T) {
	home := t.TempDir()
	writeFile(t, home, "talk.life", `title Ask
ask "How many?" 8 --because "Corners count."
title Guess
setup set size 7 7; setup toggle 2,3 3,3 4,3
predict
reveal
title Task
task t "Build."; expect still; solution load block; end
title End
say Done.
`)
	s := startScreen(t, home, nil, binary, "present", "talk")
	s.see(`(?s)1/4.*answer>`)
	s.do(pageDown, `(?s)^ Ask +1/4\s+Question: How many\?\s+The answer is 8\.\s+Corners count\.\s+Enter goes on`)
	s.do(pageDown, `(?s)2/4.*guess>`)
	s.do(right, `(?s)2/4.*generation 1, population 3\s.*\n Enter goes on`)
	s.do(pageDown, `(?s)3/4.*task>`)
	s.do(pageUp, `(?s)2/4.*Enter goes on`)
	s.do(pageDown, `(?s)3/4.*task>`)
	// Within a line the arrows edit it, and they do not drop what has been drawn.
	s.do("toggle 0 "+left+right+"0\r", "population 4")
	s.do(right+left+"\rcells\r", "0,0 3,2 3,3 3,4")
	s.do("."+pageDown, `(?s)4/4.*Enter finishes`) // a clicker's third button types a full stop
	s.do(":", "life>")
	s.do(pageDown, `(?s)^ End.*Enter finishes`)
	s.press(pageDown)
	s.seeExit(0)
}

func TestASolvedTaskCanBeHandedIn(t *testing.T) {
	home := t.TempDir()
	folder := filepath.Join(home, "class", "sam")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	s := startScreen(t, home, nil, binary, "lesson", "homework")
	s.see(`(?s)1/5.*task>`)
	s.do("load beehive; check\r", `(?s)hand-in writes.*Solved\..*Enter goes on`)
	s.do("save class/sam/still6\r", "saved 6 cells")
	s.do("\r", `(?s)2/5.*task>`)
	s.do(left, `(?s)1/5.*r replays`)
	s.do("r", `(?s)1/5.*task>`)
	s.do("quit\r", "You solved 1 of 5")
	s.seeExit(0)
	if marks := output(t, "grade", "homework", filepath.Dir(folder), "--csv", "-"); !strings.Contains(marks, "\nsam,pass,missing,") {
		t.Errorf("the marks are\n%s", marks)
	}
}

func TestTurningThePageKeepsTheWorkOnATask(t *testing.T) {
	s := openScreen(t, "lesson", "homework")
	s.see(`(?s)1/5.*task>`)
	s.do("load beehive; check\r", "Enter goes on")
	s.do("\r", `(?s)2/5.*population 0.*task>`)
	s.do("toggle 4,4 5,4\r", "population 2")
	s.do(pageUp, `(?s)1/5.*population 6.*r replays`)
	s.do("r", `(?s)1/5.*population 6.*task>`)
	s.do(right, `(?s)2/5.*population 2.*task>`)
	s.do("cells\r", " 4,4 5,4\n")
	s.do("retry\r", "population 0")
	s.do(pageUp, `(?s)1/5.*r replays`)
	s.do(pageDown, `(?s)2/5.*population 0.*task>`)
}

func TestTheCourseNamesCommandsAsTheyAreTypedThere(t *testing.T) {
	openScreen(t, "lesson").see(`Type "life lesson 1" to start, or "life present 1"`)
	s := openScreen(t)
	s.see(`life>\z`)
	s.do("life lesson\r", `leave out the word\s"life"`)
	s.do("lesson\r", `Type "lesson 1" to start`)
}

func TestCtrlCSaysHowToGoOnWithALesson(t *testing.T) {
	s := openScreen(t, "lesson", "1", "--from", "5")
	s.see(`(?s)5/14.*Enter goes on`)
	s.do(ctrlC, "(?m)^You solved 0 of 7 exercises.\nTo go on from here: life lesson 1 --from 5")
	s.seeExit(130)
}

func TestRecordingInTheLiveView(t *testing.T) {
	home := t.TempDir()
	s := startScreen(t, home, nil, binary)
	s.do("record take; load r-pentomino; set delay 1; edit\r", "PAUSED")
	s.do("nnnb", "generation 2")
	s.do(left+left+left+"\r"+up+"\ru", "PAUSED")
	s.do("p", `generation \d\d`)
	s.do("q", atPrompt)
	s.do("record off; save end\r", "saved")
	take, end := filepath.Join(home, "take.life"), filepath.Join(home, "end.cells")
	if got, want := output(t, take, "-c", "cells"), output(t, end, "-c", "cells"); got != want {
		script, _ := os.ReadFile(take)
		t.Errorf("the replay gives %s, want %s; script:\n%s", got, want, script)
	}
}

func TestSampleAnswers(t *testing.T) {
	const want = `student  still6  blink       northeast  rescue   elder    total
anna     pass    pass        pass       pass     pass     5/5
ben      fail    pass        fail       fail     missing  1/5
zoe      pass    unreadable  pass       missing  pass     3/5
passed   2/3     2/3         2/3        1/3      2/3
`
	if got := output(t, "grade", "homework", "../../scripts/answers"); got != want {
		t.Errorf("got\n%s", got)
	}
}
