package render

import (
	"context"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/google/go-cmp/cmp"

	"life/engine"
	"life/internal/system/text"
	"life/internal/world"
)

func sceneOf(board engine.Rect, cells ...engine.Point) Scene {
	return Scene{State: &world.State{Cells: engine.NewGrid(cells...), Space: engine.Space{Rule: engine.Conway(), Board: board}}}
}

func TestASteppersMistakesAreExplained(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 6, 5), engine.Point{X: 2, Y: 2})
	for truth, want := range map[engine.Point]bool{{X: 2, Y: 2}: false, {X: 3, Y: 2}: true} {
		scene.Truth = new(engine.NewGrid(truth))
		picture := strings.Join((&Viewer{Pictures: true, Cell: Size1}).Show(scene, scene.Frame(), 80, 24), "\n")
		if strings.Contains(picture, "XX??") != want || strings.Contains(picture, "XX should be dead  ?? should be alive") != want {
			t.Errorf("with %v alive in truth:\n%s", truth, picture)
		}
	}
}

func TestEveryScale(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 6, 5), engine.Point{X: 2, Y: 2}, engine.Point{X: 3, Y: 2})
	previous := engine.NewGrid(engine.Point{X: 2, Y: 2})
	scene.Previous = &previous
	for scale, want := range map[Scale]string{
		Size1: `
   0 1 2 3 4 5
0  . . . . . .
1  . . . . . .
2  . .[]() . .
3  . . . . . .
4  . . . . . .`,
		Size2: `
    0   1   2   3   4   5
0   .   .   .   .   .   .

1   .   .   .   .   .   .

2   .   . [##](++)  .   .
          [__](__)
3   .   .   .   .   .   .

4   .   .   .   .   .   .
`,
		Narrow: `
  0 2 4
0 ......
1 ......
2 ..#+..
3 ......
4 ......`,
		Half: `
  0 2 4
0
    ▀▀
`,
		Braille: `
  0 5
0  ⠤
`,
	} {
		viewer := Viewer{Pictures: true, Cell: scale}
		got := "\n" + strings.Join(viewer.Show(scene, scene.Frame(), 80, 22), "\n")
		want += "\ngeneration 0, population 2"
		if scale < Half {
			want += "  [] alive  () newborn"
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%v (-want +got):\n%s", scale, diff)
		}
	}
}

func TestPicturesFitAndShowEveryCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		reach := int64(1) << random.IntN(62)
		corner := func() engine.Point {
			return engine.Point{X: random.Int64N(2*reach) - reach, Y: random.Int64N(2*reach) - reach}
		}
		first, second := corner(), corner()
		if random.IntN(2) == 0 {
			second = first.Add(engine.Point{X: random.Int64N(100), Y: random.Int64N(100)})
		}
		scene := sceneOf(engine.Box(0, 0, 36, 20), first, second)
		viewer := Viewer{Pictures: random.IntN(4) > 0, Cell: Scale(random.IntN(int(Braille) + 1))}
		columns, rows := 40+random.IntN(200), 8+random.IntN(60)
		lines := viewer.Show(scene, scene.Frame(), columns, rows)
		if !viewer.Pictures {
			columns, rows = 200, 201
		}
		if window := viewer.last.window; viewer.Pictures && !window.Covers(scene.Cells.Bounds()) {
			t.Fatalf("%v and %v are not both in %v", first, second, window)
		}
		picture := strings.Join(lines, "\n")
		if len(lines) > rows || !strings.ContainsFunc(picture, func(r rune) bool { return r > 127 || strings.ContainsRune("[#O@", r) }) {
			t.Fatalf("%v and %v in %dx%d:\n%s", first, second, columns, rows, picture)
		}
		for _, line := range lines {
			if text.Width(line) > columns {
				t.Fatalf("wider than %d:\n%s", columns, picture)
			}
		}
	}
}

func TestTinyScreensDoNotCrash(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 36, 20), engine.Point{X: -1e15, Y: 7}, engine.Point{X: 3, Y: 1e18})
	for columns := 1; columns < 25; columns++ {
		for rows := -1; rows < 6; rows++ {
			viewer := Viewer{Pictures: true}
			for _, line := range viewer.Show(scene, scene.Frame(), columns, rows) {
				if text.Width(line) > columns {
					t.Fatalf("%q is wider than %d", line, columns)
				}
			}
		}
	}
}

func TestScaleHoldsForAPulsingPattern(t *testing.T) {
	for _, viewer := range []Viewer{{Pictures: true}, {}} {
		threshold := map[bool]int64{true: 20, false: 200}[viewer.Pictures]
		var levels []int
		for generation, height := range []int64{threshold - 1, threshold + 1, threshold - 1, threshold + 1, 3} {
			scene := sceneOf(engine.Box(0, 0, 36, 20), engine.Point{X: 5, Y: 4}, engine.Point{X: 5, Y: 3 + height})
			scene.Generation = int64(generation)
			viewer.Show(scene, scene.Frame(), 80, 22)
			levels = append(levels, viewer.last.level)
		}
		if levels[1] <= levels[0] || levels[2] != levels[1] || levels[3] != levels[1] || levels[4] != levels[0] {
			t.Errorf("levels %v, want near, far, far, far, near", levels)
		}
	}
}

func soupFrames(t testing.TB, view View, count int) []Scene {
	t.Helper()
	w := world.New()
	w.TrackBirths = true
	space := engine.Space{Rule: engine.Conway(), Edges: engine.Wrap, Board: view.Window()}
	cells, err := world.Soup(context.Background(), space, 0.35, "frames", 0)
	state := &world.State{Cells: cells, Space: space}
	var scenes []Scene
	for err == nil && len(scenes) < count {
		state, err = w.Advance(context.Background(), state, 1, nil)
		scenes = append(scenes, Scene{State: state})
	}
	if err != nil {
		t.Fatal(err)
	}
	return scenes
}

func TestDiffsAddUpToThePicture(t *testing.T) {
	terminal := vt.NewEmulator(40, 12)
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	palette, view := NewPalette("dark", true), View{Scale: Size1, Columns: 38, Rows: 12}
	var shown *Canvas
	for i, scene := range soupFrames(t, view, 20) {
		canvas := NewCanvas(40, 12)
		canvas.Draw(scene, view, engine.Plane())
		canvas.Write(2*i%7*2, 3, Bar, "wide 生命")
		if _, err := terminal.Write(canvas.Diff(shown, &palette)); err != nil {
			t.Fatal(err)
		}
		shown = canvas
		if diff := cmp.Diff(strings.Fields(strings.Join(canvas.Lines(&Palette{}), "\n")), strings.Fields(terminal.String())); diff != "" {
			t.Fatalf("frame %d (-want +got):\n%s", i, diff)
		}
	}
	if again := shown.Diff(shown, &palette); len(again) > 0 {
		t.Errorf("an unchanged frame sends %q", again)
	}
}

// BenchmarkSoupFrame draws and encodes a 200x50 screen full of soup.
func BenchmarkSoupFrame(b *testing.B) {
	for _, scale := range []Scale{Size1, Narrow, Half, Braille} {
		b.Run(scale.String(), func(b *testing.B) {
			palette, view := NewPalette("dark", true), View{Scale: scale, Left: 4, Top: 1, Columns: 196, Rows: 48}
			scenes := soupFrames(b, view, 16)
			var shown *Canvas
			for i := 0; b.Loop(); i++ {
				canvas := NewCanvas(200, 50)
				canvas.Draw(scenes[i%len(scenes)], view, engine.Plane())
				canvas.DrawRulers(view, view.Window())
				b.SetBytes(int64(len(canvas.Diff(shown, &palette))))
				shown = canvas
			}
		})
	}
}
