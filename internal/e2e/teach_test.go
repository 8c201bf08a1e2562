//go:build unix

package e2e

import (
	"os"
	"path/filepath"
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

func TestTaskInTheLiveView(t *testing.T) {
	s := openScreen(t, "lesson", "1", "--from", "12")
	s.see(`(?s)Task: Add one cell to these three.*task>`)
	s.do("check\r", `(?s)✗ the population is 4.*Not yet`)
	s.do("edit\r", `(?s)Task: Add one cell.*Enter toggles a cell.*PAUSED`)
	s.do(":toggle 3 3\r", "population 4")
	s.do("qcheck\r", `(?s)Solved\..*Enter goes on`)
	s.do("\r", `(?s)13/14.*task>`)
	s.do(ctrlD, "You solved 1 of 7 exercises. To go on from here: lesson 1 --from 13")
	s.seeExit(0)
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
