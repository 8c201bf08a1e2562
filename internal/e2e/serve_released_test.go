package e2e

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"life/internal/teach/classroom/wire"
)

func TestAReleasedClassGoesOn(t *testing.T) {
	t.Parallel()
	const code, secret = "/wdsbpq", "3YR2NDJ4CP3IJEX4AIDXPI4BLV"
	home := t.TempDir()
	stored, err := txtar.ParseFile("testdata/promised/class.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range stored.Files {
		writeFile(t, home, file.Name, string(file.Data))
	}
	s := serve(t, home, "sheet.life")
	if !strings.HasSuffix(s.address, code) {
		t.Errorf("the address has become %s", s.address)
	}
	pupil := connect(t, s.address, wire.Return, secret)
	pupil.expect(wire.Look, "", "3 live cells")
	pupil.expect(wire.Type, "undo", "2 live cells")
	pupil.expect(wire.Type, "toggle 1 2 2 2; check", `"Solved":true`)
	s.kill()
	if table := graded(t, home, "sheet.life"); !strings.Contains(table, "Zoë pass pass") {
		t.Errorf("grade says %s", table)
	}
}
