package commands

import (
	"io"
	"os"
	"strings"
	"testing"

	"life/engine"
	"life/internal/edit"
	"life/internal/world"
)

func TestAnEditAndItsCommandDoTheSame(t *testing.T) {
	a, b := engine.Point{X: 3, Y: -4}, engine.Point{X: 17, Y: 8}
	corner := engine.NewGrid(engine.Point{}, engine.Point{X: 1}, engine.Point{X: 2}, engine.Point{Y: 1})
	place := func(pose edit.Pose) edit.Edit {
		part, err := edit.Named("3o$o!", corner)
		mustSucceed(t, err)
		e, err := part.In(t.Context(), world.New().Now(), pose, 0)
		mustSucceed(t, err)
		return e
	}
	for _, e := range []edit.Edit{
		edit.Toggle{a}, edit.Toggle{a, b, a}, edit.Set{Cell: a, Alive: true}, edit.Set{Cell: b},
		edit.Move(a), edit.Normalize{}, edit.Flip("x"), edit.Flip("y"), edit.Rotate(1), edit.Rotate(3),
		place(edit.Pose{TopLeft: a}), place(edit.Pose{TopLeft: a, Flip: "y", Rotate: 1, Phase: 1}),
		edit.Erase(engine.Box(17, 8, 2, 1)), edit.Crop(engine.Box(17, 8, 2, 1)),
	} {
		const start = "load lwss; set 17 8\n"
		typed, applied := testSession(t, io.Discard), testSession(t, io.Discard)
		mustSucceed(t, typed.do(start+e.Command()), applied.do(start))
		before := applied.Now()
		mustSucceed(t, applied.Apply(e))
		if cells := applied.Now().Cells; !cells.Equal(typed.Now().Cells) || cells.Equal(before.Cells) {
			t.Errorf("%q and its edit differ, or do nothing", e.Command())
		}
	}
}

func TestARevisedEditIsOneUndoAndOneRecordedLine(t *testing.T) {
	t.Chdir(t.TempDir())
	s := testSession(t, io.Discard)
	a, b := engine.Point{X: 1, Y: 2}, engine.Point{X: 3, Y: 4}
	mustSucceed(t, s.do("record r; toggle 9 9"), s.Apply(edit.Toggle{a}), s.Revise(edit.Toggle{a, b}),
		s.do("expect population 3; undo; expect population 1; record off"))
	script, err := os.ReadFile("r.life")
	if err != nil || !strings.HasSuffix(string(script), "clear\ntoggle 9 9\ntoggle 1,2 3,4\nundo\n") {
		t.Errorf("recorded %q, %v", script, err)
	}
}

func mustSucceed(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}
