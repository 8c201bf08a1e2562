package render

import (
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"

	"life/engine"
	"life/internal/system/text"
	"life/internal/world"
)

// lightness is CIE L*, from 0 to 100.
func lightness(c color.RGBA) float64 {
	linear := func(n uint8) float64 { return math.Pow((float64(n)/255+0.055)/1.055, 2.4) }
	return 116*math.Cbrt(0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B)) - 16
}

func TestMeaningsDifferInLightness(t *testing.T) {
	for _, theme := range []string{"dark", "light"} {
		for _, pair := range [][2]Ink{
			{Survivor, Dead}, {Survivor, Newborn}, {Survivor, Dying}, {Newborn, Dying}, {Newborn, Dead}, {Dying, Dead},
			{Survivor, Wrong}, {Survivor, Trail}, {Wrong, WrongDead}, {Marked, MarkedAlive}, {Survivor, Marked}, {Dead, Border},
		} {
			if a, b := lightness(RGB(theme, pair[0]).Even), lightness(RGB(theme, pair[1]).Even); math.Abs(a-b) < 10 {
				t.Errorf("%s: inks %v have lightness %.0f and %.0f", theme, pair, a, b)
			}
		}
	}
}

// A cell's fate must be told by lightness on both colours of the chequer, and neighbours must be told apart.
func TestBothShadesKeepTheirMeaning(t *testing.T) {
	for _, theme := range []string{"dark", "light"} {
		var seen []float64
		for _, ink := range []Ink{Survivor, Newborn, Dying} {
			even, odd := lightness(RGB(theme, ink).Even), lightness(RGB(theme, ink).Odd)
			near := func(other float64) bool { return math.Abs(other-even) < 10 || math.Abs(other-odd) < 10 }
			if math.Abs(even-odd) < 8 || slices.ContainsFunc(seen, near) {
				t.Errorf("%s: ink %v has lightness %.0f and %.0f, and those before it %.0f", theme, ink, even, odd, seen)
			}
			seen = append(seen, even, odd)
		}
	}
}

func TestATrailIsFaintAndKeepsTheChequer(t *testing.T) {
	for _, theme := range []string{"dark", "light"} {
		table := terminalTints(theme)
		of := func(n uint8) float64 { return lightness(color.RGBAModel.Convert(ansi.IndexedColor(n)).(color.RGBA)) }
		trail, dead, alive := table[Trail], table[Dead], table[Survivor]
		if trail.even == trail.odd || math.Abs(of(trail.even)-of(dead.even)) > math.Abs(of(alive.even)-of(dead.even))/4 {
			t.Errorf("%s: the trail is %v, beside %v and %v", theme, trail, dead, alive)
		}
	}
}

func TestOnlyBrailleWithDotsIsLit(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 4, 4), engine.Point{X: 1})
	for _, c := range []struct {
		asked bool
		scale Scale
		want  Ink
	}{{true, Braille, lit}, {false, Braille, smallDead}, {true, Half, smallDead}} {
		canvas := NewCanvas(2, 1)
		scene.Lit = c.asked
		canvas.Draw(scene, View{Scale: c.scale, Columns: 2, Rows: 1}, scene.Space.Board)
		for _, g := range canvas.row(0) {
			if want := map[bool]Ink{true: smallDead, false: c.want}[g.char == ' ']; g.ink.meaning() != want {
				t.Errorf("%+v: %q has ink %v", c, g.char, g.ink.meaning())
			}
		}
	}
}

func TestSmallCellsMakeAChequer(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 4, 1), engine.Point{X: 0}, engine.Point{X: 1})
	canvas := NewCanvas(8, 1)
	canvas.Draw(scene, View{Scale: Size1, Columns: 8, Rows: 1}, scene.Space.Board)
	row := canvas.row(0)
	for name, palette := range map[string]Palette{"dark": NewPalette("dark", true), "light": NewPalette("light", true), "light in 16": NewPalette("light", false)} {
		if palette[row[4].ink] == palette[row[6].ink] || name != "light in 16" && palette[row[0].ink] == palette[row[2].ink] {
			t.Errorf("%s: two cells side by side look the same", name)
		}
	}
	// Sixteen colours have no second dark grey, so there dead cells are grey dots on black.
	const greyOnBlack = "\x1b[0;90;40m"
	if palette := NewPalette("dark", false); palette[row[0].ink] == palette[row[2].ink] || palette[row[4].ink] != greyOnBlack || palette[row[6].ink] != greyOnBlack {
		t.Errorf("dark in 16: the cells are %q", []string{palette[row[0].ink], palette[row[2].ink], palette[row[4].ink], palette[row[6].ink]})
	}
}

func TestCellsStaySquareInColour(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 60, 10), engine.Point{X: 2, Y: 2}, engine.Point{X: 57, Y: 7})
	for want, viewer := range map[Scale]*Viewer{Half: {Pictures: true, Palette: NewPalette("dark", true)}, Narrow: {Pictures: true}} {
		viewer.Show(scene, scene.Frame(), 80, 24)
		if scale, _ := viewer.LastBoard(); scale != want {
			t.Errorf("the scale is %v, not %v", scale, want)
		}
	}
}

func TestAFarLaneCostsNoSize(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 50, 19), engine.Point{X: 2, Y: 2})
	scene.Lane = engine.NewGrid(engine.Point{X: 30, Y: 12}, engine.Point{X: 49, Y: 18})
	viewer := Viewer{Pictures: true}
	picture := strings.Join(viewer.Show(scene, scene.Frame(), 80, 24), "\n")
	if scale, _ := viewer.LastBoard(); scale != Size1 || !strings.Contains(picture, ". ~") {
		t.Error(picture)
	}
}

func TestPanelsThatAreEmptyOrWide(t *testing.T) {
	wide := sceneOf(engine.Box(0, 0, 60, 4), engine.Point{X: 59})
	viewer := Viewer{Pictures: true, Palette: NewPalette("dark", true)}
	picture := strings.Join(viewer.Panels([]Panel{{[]string{"wide"}, wide, wide.Space.Board}, {Title: []string{"empty", "no cells"}}}, 78, 14), "\n")
	if !strings.Contains(picture, "#") || !strings.Contains(picture, "no cells") {
		t.Error(picture)
	}
}

func TestMarks(t *testing.T) {
	board := engine.Box(0, 0, 5, 4)
	hexagonal, _ := engine.ParseRule("B2/S34H")
	corner, middle := engine.Box(0, 0, 1, 1), engine.Box(2, 1, 1, 1)
	for name, c := range map[string]struct {
		change func(*Scene)
		want   string
	}{
		"on a torus": {func(s *Scene) {
			s.Space.Edges, s.Highlights = engine.Wrap, []Highlight{{Area: corner, Neighbours: true}}
		}, `
  +~~~~~~~~~~+
0 : . 5 . . 4:
1 : 7[8 . . 6:
2 : . . . . .:
3 : 2 3 . . 1:
  +~~~~~~~~~~+`},
		"at a wall": {func(s *Scene) {
			s.Space.Edges, s.Highlights = engine.Dead, []Highlight{{Area: corner, Neighbours: true}}
		}, `
0  . 1 . . .
1  2[3 . . .
2  . . . . .
3  . . . . .`},
		"on hexagons": {func(s *Scene) { s.Space.Rule, s.Highlights = hexagonal, []Highlight{{Area: middle, Neighbours: true}} }, `
0  . 1 2 . .
1  .[3 . 4 .
2  . . 5 6 .
3  . . . . .`},
		"a label hides no live cell": {func(s *Scene) { s.Highlights = []Highlight{{Area: engine.Box(1, 2, 2, 1), Label: "no"}} }, `
0  . . . . .
1  .[] . . .
2  . * * . .
3  . no  . .`},
		"misses": {func(s *Scene) { s.Misses = engine.NewGrid(engine.Point{X: 1, Y: 1}, engine.Point{X: 3, Y: 2}) }, `
0  . . . . .
1  .XX . . .
2  . . .?? .
3  . . . . .`},
	} {
		scene := sceneOf(board, engine.Point{X: 1, Y: 1})
		c.change(&scene)
		lines := (&Viewer{Pictures: true, Cell: Size1}).Show(scene, board, 80, 24)
		if diff := cmp.Diff(c.want, "\n"+strings.Join(lines[1:1+strings.Count(c.want, "\n")], "\n")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestALabelWithNoRoomGoesInTheKey(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 3, 3))
	scene.Highlights = []Highlight{{Area: scene.Frame(), Label: "all of it"}}
	if picture := strings.Join((&Viewer{Pictures: true}).Show(scene, scene.Frame(), 80, 24), "\n"); !strings.Contains(picture, "0,0: all of it") {
		t.Error(picture)
	}
}

func TestColouredPicturesFitAndCanBeClicked(t *testing.T) {
	cell := engine.Point{X: 3, Y: 2}
	scene := sceneOf(engine.Box(0, 0, 7, 7), cell)
	for columns := 12; columns < 130; columns += 7 {
		for rows := 10; rows < 50; rows += 3 {
			coloured := Viewer{Pictures: true, Palette: NewPalette("light", true)}
			lines := coloured.Show(scene, scene.Frame(), columns, rows)
			for _, line := range lines {
				if last := strings.LastIndex(line, "\x1b["); len(lines) > rows || text.Width(line) > columns || !strings.HasPrefix(line[last:], resetInk) {
					t.Fatalf("%dx%d: %d lines, among them %q", columns, rows, len(lines), line)
				}
			}
			plain := Viewer{Pictures: true}
			for row, line := range plain.Show(scene, scene.Frame(), columns, rows) {
				for column, char := range line {
					p, onBoard := plain.CellAt(column, row)
					if onBoard && (p == cell) != strings.ContainsRune("[#_]", char) || !onBoard && char == '.' {
						t.Fatalf("%dx%d: %q at %d,%d is taken for %v, %v", columns, rows, char, column, row, p, onBoard)
					}
				}
			}
		}
	}
}

func TestLabelsAndTwoWorldsFitTinyScreens(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 5, 4), engine.Point{X: 2, Y: 2})
	scene.Highlights = []Highlight{{Area: engine.Box(4, 3, 1, 1), Label: "A"}, {Area: engine.Box(0, 0, 1, 1), Label: "生命"}}
	scene.Second = &world.Second{State: sceneOf(engine.Box(-3, 0, 9, 9), engine.Point{X: 1, Y: 2}).State, Change: "toggle 1 2"}
	for i := range 2 * 30 * 8 {
		columns, rows := 1+i/2%30, i/60*2-1
		scene.Compared = i%2 == 0
		for _, line := range (&Viewer{Pictures: true}).Show(scene, scene.Frame(), columns, rows) {
			if text.Width(line) > columns {
				t.Fatalf("%q is wider than %d", line, columns)
			}
		}
	}
}
