package handin

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"life/engine"
	"life/internal/world"
)

// firstVersion must always be read as it is now: never change it, but add another beside it.
const firstVersion = `life hand-in 1
Student: Jürgen Groß
Sheet: Still: lifes

Task still6: solved
Setup: e3b0c44298fc-0a1b2c
Board: -1,0 36x20
Rule: B36/S23
Edges: wrap
Generation: 4
At: 4,-2
O...O
.....
OO...
Draft:
Board: 0,0 9x9

Question What is it: a block?: open
Reply: no: a tub

End of hand-in
`

func TestReadHoweverSaved(t *testing.T) {
	legacy, _ := charmap.Windows1252.NewEncoder().String(firstVersion)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(firstVersion)
	for _, saved := range []string{
		firstVersion, legacy, wide, "\ufeff" + strings.ReplaceAll(firstVersion, "\n", " \r\n\r\n"), norm.NFD.String(firstVersion),
		"Dear teacher,\n" + firstVersion + "Task still6: open\n", strings.ReplaceAll(firstVersion, "...", "…"),
		strings.Replace(firstVersion, "Setup:", "Later: key\nSetup:", 1),
	} {
		f, err := Read(strings.NewReader(saved))
		if err != nil {
			t.Fatalf("%q: %v", saved, err)
		}
		var written strings.Builder
		if err := f.Write(&written); err != nil || written.String() != firstVersion {
			t.Errorf("%q is read as:\n%s", saved, &written)
		}
		cells, err := f.Answer("STILL6").Drawing.Cells(t.Context(), 0)
		if want := engine.NewGrid(engine.Point{X: 4, Y: -2}, engine.Point{X: 8, Y: -2}, engine.Point{X: 4}, engine.Point{X: 5}); err != nil || !cells.Equal(want) {
			t.Errorf("%q has other cells (%v)", saved, err)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for saved, want := range map[string]string{
		firstVersion[:len(firstVersion)/2+3]:                 "",
		strings.Replace(firstVersion, "4,-2", "4;2", 1):      `line 11: "4;2" is not a value for At`,
		strings.Replace(firstVersion, "in 1", "in 2", 1):     "newer version",
		strings.TrimSuffix(firstVersion, "End of hand-in\n"): "its end is missing",
		"say life hand-in writes the file\n":                 "not a hand-in",
		firstVersion + strings.Repeat(" ", Largest):          "larger than 16 MiB",
	} {
		if _, err := Read(strings.NewReader(saved)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200q: got %v", saved, err)
		}
	}
}

func TestADrawingKeepsItsCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		reach := rapid.SampledFrom([]int64{1, 3, 60, 1 << 40}).Draw(t, "reach")
		point := rapid.Custom(func(t *rapid.T) engine.Point {
			return engine.Point{X: rapid.Int64Range(-reach, reach).Draw(t, "x"), Y: rapid.Int64Range(-reach, reach).Draw(t, "y")}
		})
		state, _ := world.New().Now().Edited(engine.NewGrid(rapid.SliceOf(point).Draw(t, "cells")...))
		drawing, err := Draw(t.Context(), state)
		if err != nil {
			t.Fatal(err)
		}
		var written strings.Builder
		_ = (&File{Answers: []Answer{{Name: "a", Drawing: drawing}}}).Write(&written)
		f, err := Read(strings.NewReader(written.String()))
		if err != nil {
			t.Fatal(err)
		}
		if cells, err := f.Answer("a").Drawing.Cells(t.Context(), 0); err != nil || !cells.Equal(state.Cells) {
			t.Fatalf("%s has other cells (%v)", &written, err)
		}
	})
}
