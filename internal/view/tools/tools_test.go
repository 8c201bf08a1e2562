package tools

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"life/engine"
	"life/internal/edit"
	"life/internal/system/term"
	"life/internal/workspace"
)

// A bench is tools on a world with an L at 1,1 and one cell at 9,1, and the commands that they stand for.
type bench struct {
	*Tools
	t        *testing.T
	commands []string
}

const atFirst = "1,1 9,1 1,2 1,3 2,3"

func newBench(t *testing.T) *bench {
	w := workspace.New()
	if err := w.Apply(edit.Toggle{{X: 1, Y: 1}, {X: 1, Y: 2}, {X: 1, Y: 3}, {X: 2, Y: 3}, {X: 9, Y: 1}}); err != nil {
		t.Fatal(err)
	}
	b := &bench{Tools: New(w), t: t}
	b.Cursor = engine.Point{X: 1, Y: 1}
	w.Observer = func(a workspace.Action) { b.commands = append(b.commands, strings.Split(a.Command, "\n")...) }
	return b
}

func (b *bench) press(keys string) {
	for _, code := range keys {
		if arrow, ok := map[rune]rune{'↑': term.Up, '↓': term.Down, '←': term.Left, '→': term.Right}[code]; ok {
			code = arrow
		}
		if !b.Takes(code) {
			b.t.Fatalf("%q in %q is not taken", code, keys)
		}
		b.Key(b.t.Context(), code)
	}
}

func (b *bench) drag(x, y, toX, toY int64) {
	b.Press(b.t.Context(), engine.Point{X: x, Y: y})
	b.Point(engine.Point{X: toX, Y: toY})
	b.Release(b.t.Context())
}

func spell(g engine.Grid) string {
	return strings.Trim(fmt.Sprint(slices.Collect(g.Cells(engine.Plane()))), "[]")
}

func (b *bench) want(commands, cells string) {
	b.t.Helper()
	if got := strings.Join(b.commands, "; "); got != commands {
		b.t.Errorf("did %q, want %q", got, commands)
	}
	if got := spell(b.w.Now().Cells); got != cells {
		b.t.Errorf("the cells are %s, want %s", got, cells)
	}
}

func TestEachActionIsItsCommandAndOneUndo(t *testing.T) {
	for _, c := range []struct{ keys, commands, cells string }{
		{"a→→\r", "cut 1 1 2 3; paste 3 1", "3,1 9,1 3,2 3,3 4,3"},
		{"at\r", "cut 1 1 2 3; paste 1 1 --rotate 90", "1,1 2,1 3,1 9,1 1,2"},
		{"atTf\r", "cut 1 1 2 3; paste 1 1 --flip x", "2,1 9,1 2,2 1,3 2,3"},
		{"v↓x", "cut 1 1 1 2", "9,1 1,3 2,3"},
		{"v↓\rd", "erase 1 1 1 2", "9,1 1,3 2,3"},
		{"ak", "crop 1 1 2 3", "1,1 1,2 1,3 2,3"},
		{"aad", "erase 1 1 9 3", ""},
		{"vc↑\r", "copy 1 1 1 1; paste 1 0", "1,0 " + atFirst},
		{"↓↓↓↓↓lblinker\rb\r", "place blinker 0 6 --phase -1", atFirst + " 1,5 1,6 1,7"},
	} {
		b := newBench(t)
		b.press(c.keys)
		b.want(c.commands, c.cells)
		if err := b.w.World.Undo(); err != nil || spell(b.w.Now().Cells) != atFirst || b.Busy() {
			t.Errorf("%q is not one undo, or leaves something in hand", c.keys)
		}
	}
}

func TestTheMouseSelectsAndMoves(t *testing.T) {
	b := newBench(t)
	b.press("v")
	b.drag(2, 2, 2, 2) // a click beside the L
	b.drag(1, 3, 4, 3)
	b.press("v")
	b.drag(10, 2, 8, 0)
	b.press("d")
	b.drag(0, 0, 2, 0)
	b.want("cut 1 1 2 3; paste 4 1; erase 8 0 3 3; toggle 0,0; toggle 0,0 1,0; toggle 0,0 1,0 2,0", "0,0 1,0 2,0 4,1 4,2 4,3 5,3")
}

func TestAPartInHandChangesNothing(t *testing.T) {
	b := newBench(t)
	b.press("a→")
	if scene := b.Decorate(b.w.Scene()); spell(scene.Cells) != "9,1" || spell(scene.Hand.Ghost) != "2,1 2,2 2,3 3,3" || !scene.Hand.Lane.Empty() {
		t.Errorf("shown are %s, with %s in hand", spell(scene.Cells), spell(scene.Hand.Ghost))
	}
	b.press("b")
	if message := b.Message(); !strings.Contains(message, "can have a phase below 0") {
		t.Errorf("an L has an earlier phase: %q", message)
	}
	b.press("\x1b")
	b.want("", atFirst)

	b.press("a→")
	if err := b.w.World.Undo(); err != nil || b.Busy() {
		t.Error("cells are still in hand that the world no longer has")
	}
}

func TestACarriedGliderShowsItsLane(t *testing.T) {
	b := newBench(t)
	b.press("l\r")
	ahead, behind, beside := engine.Point{X: 41, Y: 41}, engine.Point{X: -39, Y: -39}, engine.Point{X: 44, Y: 41}
	if lane := b.Decorate(b.w.Scene()).Hand.Lane; !lane.Alive(ahead) || lane.Alive(behind) || lane.Alive(beside) {
		t.Error("the lane does not run down and right")
	}
	b.press("tt")
	if lane := b.Decorate(b.w.Scene()).Hand.Lane; lane.Alive(ahead) || !lane.Alive(behind) {
		t.Error("the lane did not turn with the glider")
	}
}

func TestACarriedGunShowsItsLane(t *testing.T) {
	b := newBench(t)
	b.press("lgosper\r")
	hand := b.Decorate(b.w.Scene()).Hand
	later, _, err := b.w.World.Engine.Advance(t.Context(), hand.Ghost, engine.Space{Rule: engine.Conway()}, 300)
	if gliders := later.Minus(hand.Ghost); err != nil || gliders.Population().Int64() != 50 || !gliders.Minus(hand.Lane).Empty() {
		t.Errorf("its gliders are at %s, and not all in the lane; error %v", spell(gliders), err)
	}
}
