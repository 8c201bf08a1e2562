//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLiveToolsAreRecorded(t *testing.T) {
	t.Parallel()
	s := openEditor(t, "record r; toggle 5 5")
	s.do(click(s.locate("library")), `> glider`)
	s.do("block", `> block`)
	s.do(click(s.locate("> block")), `%%%%(.*\n)+.* part at 17,9 `)
	s.do("\r", `Done: place block 17 9`)
	column, row := s.locate("[]")
	s.do(click(s.locate("select"))+click(column, row), ` 1x1 at 5,5 `)
	s.do(mouse(0, column, row, 'M')+mouse(32, column+4, row, 'M')+mouse(0, column+4, row, 'm'), `Done: paste 7 5`)
	s.do("uqrecord off; cells\r", `^5,5 17,9 18,9 17,10 18,10$`)
	script, err := os.ReadFile(filepath.Join(s.cmd.Dir, "r.life"))
	if err != nil || !strings.Contains(string(script), "\nplace block 17 9\ncut 5 5 1 1\npaste 7 5\n") {
		t.Errorf("recorded %q, %v", script, err)
	}
	s.do("source r.life; echo again; cells\r", `^again\n5,5 17,9 18,9 17,10 18,10$`)
}

func TestALaneFollowsANudge(t *testing.T) {
	t.Parallel()
	s := openPrompt(t, "-i", "-c", "set cell 1; set size 12 9; place glider 2 2; lane")
	s.do("nudge 4 0\r", `^ *8 ( \.){10} ~ ~`)
	s.do("lane 2 2\r", `no spaceship at 2,2`)
}

func TestToolsAtATask(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	writeFile(t, home, "stop.life", `title Stop
task stop "Stop the glider."
  setup set size 16 13; setup set delay 1; setup place glider 3 2; setup lane
  expect generation 0
  expect empty --after 100
end
`)
	s := startScreen(t, home, nil, "sh", "-c", "life lesson stop.life")
	s.see(`(?s)~ lane.*task>`)
	s.do(click(s.locate("[edit]")), `(?s)Stop the glider.*l library`)
	s.do(click(s.locate("library"))+"block\r", `(?s)Stop the glider.*part at 7,5`)
	s.do(down+down+down+"\r", `Done: place block 7 8`)
	s.do("a"+right+"\r", `Done: paste 8 8`)
	s.do("p", `population 0`)
	s.do("x", `generation 0, population 9`)
	s.do(click(s.locate("close")), `(?s)Every condition holds.*task>`)
	s.do("\r", `Solved`)
}
