//go:build unix

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"life/internal/teach/classroom/wire"
)

// teach starts serve on a terminal, and returns the address that it shows.
func teach(t *testing.T, home, lesson string) (*screen, string) {
	s := startScreen(t, home, nil, binary, "serve", lesson, "--listen", "127.0.0.1:0", "--folder", filepath.Join(home, "class"))
	address := s.see(`http://127\.0\.0\.1:\d+/\w{6}`)[0]
	s.see(atPrompt)
	return s, address
}

func TestServeAtTheTeachersPrompt(t *testing.T) {
	t.Parallel()
	home := sheetFolder(t)
	s, address := teach(t, home, "sheet.life")
	s.see(`█ +http://`)
	ada, ben, zed := connect(t, address, wire.Join, "Ada"), connect(t, address, wire.Join, "Batman"), connect(t, address, wire.Join, "Zed")
	ada.do(wire.Type, "4711")
	ben.do(wire.Type, "4711")
	for _, reply := range []string{"1", "2", "3"} {
		zed.do(wire.Type, reply)
	}
	s.do("class\r", `(?s)3 here, 1 stuck.*Zed +stuck +1 +0 +3 +0 +0/2 .*Ada +1 +0 +1 +0 +1/2.*Batman.*Last reply "3", to exercise 1: Which`)
	s.do("\r", `PAUSED +generation 0 +population 3`)
	s.see("Zed's board")
	s.do("q", `Zed +stuck`)
	s.do("n", `····· +stuck`)
	s.seeNo("Ada")
	s.do("a", `(?s)Which number.*✓ +4711 +█+ 2.*✗ +1 +█+ 1`)
	s.do("qp", "paused")
	ada.await(func(m wire.Message) bool { return m.State == wire.Paused })
	ada.expect(wire.Command, "toggle 0 0", "3 live cells")
	s.do("pq", atPrompt)
	s.press("class page 2\r")
	ada.await(func(wire.Message) bool { return ada.view.Title == "Build" })
	s.press("class rename Batman Ben; class remove Zed; class readmit Ada\r")
	ben.await(func(m wire.Message) bool { return m.Name == "Ben" })
	zed.await(func(m wire.Message) bool { return m.State == wire.Stranger })
	ada.await(func(m wire.Message) bool { return m.State == wire.Stranger })
	again := connect(t, address, wire.Join, "Ada")
	again.expect(wire.Previous, "", `"Solved":true`)
	s.do("serve off\r", "The class has ended")
	ben.await(func(m wire.Message) bool { return m.State == wire.Ended })
	s.seeExit(0)
	if table := graded(t, home, "sheet.life"); !strings.Contains(table, "Ben pass") || strings.Contains(table, "Batman") || strings.Contains(table, "Zed") {
		t.Errorf("grade says %s", table)
	}
}

func TestServeKeepsThePauseAndThePage(t *testing.T) {
	t.Parallel()
	home := sheetFolder(t)
	s, address := teach(t, home, "sheet.life")
	ada := connect(t, address, wire.Join, "Ada")
	ada.do(wire.Look, "")
	must(t, ada.conn.CloseNow())
	s.do("class\r", "1 away")
	s.do("q", atPrompt)
	s.do("class page 2; class pause; class list\r", "All screens are paused")
	must(t, s.cmd.Process.Kill())
	<-s.exited

	s, address = teach(t, home, "sheet.life")
	for _, p := range []*tablet{connect(t, address, wire.Return, ada.hello.Secret), connect(t, address, wire.Join, "Ben")} {
		if p.do(wire.Look, ""); p.hello.State != wire.Paused || p.view.Title != "Build" {
			t.Errorf("%s is %s on %q", p.hello.Name, p.hello.State, p.view.Title)
		}
	}
	s.do("serve off\r", "The class has ended")
	if next := connect(t, serve(t, home, "sheet.life").address, wire.Return, ada.hello.Secret); next.hello.State != wire.Working {
		t.Errorf("the next sitting starts %s", next.hello.State)
	}
}
