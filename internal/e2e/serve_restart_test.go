package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"life/internal/teach/classroom/wire"
)

// restarted kills a server, starts the same again, and returns the pupil's new connection.
func restarted(t *testing.T, s *server, p *tablet) *tablet {
	t.Helper()
	s.kill()
	*s = serve(t, s.Dir, s.lesson...)
	after := connect(t, s.address, wire.Return, p.hello.Secret)
	after.hello.Secret = p.hello.Secret
	after.do(wire.Look, "")
	return after
}

// standing returns what a page shows, but for the ticks, which come in their own time.
func (p *tablet) standing() string {
	v := p.view
	return fmt.Sprint(v.Page, v.Title, v.Solved, v.Prompt, v.Can, v.Status, v.Boards, v.Slide)
}

func TestServeGoesOnAfterACrash(t *testing.T) {
	t.Parallel()
	type then struct{ line, want string }
	for name, c := range map[string]struct {
		lesson, title string
		before        []string
		after         []then
	}{
		"free play": {"", "", []string{"set rule B36/S23", "toggle 1,1 2,1 3,1", "copy 1 1 3 1", "let n 7", "set delay 1s", "step", "toggle 9 9"},
			[]then{{"undo", "3 live cells"}, {"back", "generation 0"}, {"paste {n} 7; cells", "1,1 2,1 3,1 7,7 8,7 9,7"}, {"set delay", "1s"}}},
		"a soup": {"", "", []string{"random", "step 3", "clear"}, []then{{"undo", "generation 3"}, {"back 3", "generation 0"}}},
		"a part": {"6", "Stop a glider", []string{"hint", "place block 10 8", "step 30"},
			[]then{{"hint", "Hint 2 of 2"}, {"nudge -2 0", "generation 0"}, {"check", `"Solved":true`}}},
		"a task that was run": {"1", "A cell is born", []string{"toggle 4 2", "step 5"}, []then{{"check", `"Solved":true`}}},
		"a slide":             {"1", "All at once", []string{"toggle 0 0", "step 2"}, []then{{"undo", "4 live cells"}}},
		"a guess":             {"1", "Be the computer", []string{"toggle 2,3 5,3 3,2 4,2 3,4 4,4", "reveal"}, []then{{"cells", "3,2 4,2 3,3 4,3 3,4 4,4"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serve(t, t.TempDir(), strings.Fields(c.lesson)...)
			ada := connect(t, s.address, wire.Join, "Ada")
			if c.title != "" {
				ada.turnTo(c.title)
			}
			for _, line := range c.before {
				ada.do(wire.Type, line)
			}
			after := restarted(t, &s, ada)
			if after.standing() != ada.standing() {
				t.Errorf("%s\nhas become\n%s", ada.raw, after.raw)
			}
			for _, then := range c.after {
				after.expect(wire.Type, then.line, then.want)
			}
		})
	}
}

func TestServeKeepsTheBoardOnAMendedSheet(t *testing.T) {
	t.Parallel()
	home := sheetFolder(t)
	s := serve(t, home, "sheet.life")
	ada := connect(t, s.address, wire.Join, "Ada")
	ada.do(wire.Type, "4711")
	ada.turnTo("Build")
	ada.do(wire.Type, "toggle 1,1 2,1")
	must(t, os.WriteFile(filepath.Join(home, "sheet.life"), []byte(strings.Replace(servedSheet, "4711", "42", 1)), 0o600))
	restarted(t, &s, ada).expect(wire.Type, "cells", "1,1 2,1")
	if table := graded(t, home, "sheet.life"); !strings.Contains(table, "Ada") {
		t.Errorf("grade says %s", table)
	}
}
