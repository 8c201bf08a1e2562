package commands

import (
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"life/internal/teach/lesson"
)

func TestCourse(t *testing.T) {
	s := testSession(t, io.Discard)
	if err := s.do("lesson --verify"); err != nil || s.shell.ExitStatus() != 0 {
		t.Errorf("the course is not sound; run life lesson --verify (%v)", err)
	}
	for _, file := range lesson.Course(s.Language) {
		if mistakes := file.Parse(s.shell); len(mistakes) > 0 {
			t.Fatal(mistakes)
		}
		if len(file.Exercises) < 4 {
			t.Errorf("%s has only %d exercises", file.Key, len(file.Exercises))
		}
	}
}

// Whatever is done, before and during a recording, it replays to the same world
// in a new shell, after the files that it read have gone.
func TestRecordingReplays(t *testing.T) {
	t.Chdir(t.TempDir())
	deeds := []string{
		"load glider", "load mine", "load old.rle", "save mine", "place mine 3 3", "place block 1 1", "draw; OOO; ..O; end",
		"random", "random 20 --seed x", "clear", "toggle 2 2 3 2 4 2", "set 5 5", "move 1 0", "rotate", "normalize",
		"step", "step 7", "run 2", "back", "back 3", "goto 0", "reset", "undo", "undo", "undo", "redo", "redo",
		"set size 12 9", "set edges wrap", "set edges border", "set edges open", "set rule B36/S23", "set rule B03/S23",
		"repeat 2; step; toggle 6 6; end", "predict", "reveal", "say hello; there", "show", "load nonsense",
		"let n 3", "let n {generation}", "toggle {n} {n+1}", "for i 1 2; place block {4*i} {n}; end", "if still; step; else; move {n} 0; end",
	}
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		if err := os.WriteFile("old.rle", []byte("#CXRLE Pos=1,1 Gen=40\nx = 3, y = 2, rule = B3/S238\n3o$bo!"), 0o600); err != nil {
			t.Fatal(err)
		}
		s := testSession(t, io.Discard)
		var done []string
		for i := range 20 {
			deed := deeds[random.IntN(len(deeds))]
			if i == int(seed%6) {
				deed = "record take"
			}
			done = append(done, deed)
			_ = s.do(deed) // many fail, as they would at the prompt
		}
		if err := s.do("record off"); err != nil {
			t.Fatal(err)
		}
		_, _ = os.Remove("mine.cells"), os.Remove("old.rle")
		replay := testSession(t, io.Discard)
		err := replay.do("source take")
		want, got := s.Now(), replay.World.Now()
		if err != nil || !got.Cells.Equal(want.Cells) || got.Generation != want.Generation || got.Space != want.Space {
			script, _ := os.ReadFile("take.life")
			t.Fatalf("after %s\nthe replay differs (%v):\n%s", strings.Join(done, " / "), err, script)
		}
	}
}

func TestRecordingKeepsWhatWasTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	const typed = "load glider\nsay Look; it moves.\nstep 4\nback 1\nundo\npredict\ntoggle 1 1\nreveal\n"
	if err := testSession(t, io.Discard).do("record take\nhelp\n" + typed + "record off"); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile("take.life"); string(got) != "# Recorded with life.\nclear\n"+typed {
		t.Errorf("recorded:\n%s", got)
	}
}
