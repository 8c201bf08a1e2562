package render

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"life/engine"
	"life/internal/world"
)

func TestJoinsAreDrawn(t *testing.T) {
	for edges, want := range map[engine.Edges]string{
		engine.Klein: `
  +~~~~~~+
0 v . . .A
1 v . . .^
2 A . . .^
  +~~~~~~+`,
		engine.Sphere: `
  +>>>>>A+
0 v . . .B
1 v . . .v
2 A . . .v
  +>B>>>>+`,
		engine.Wrap.Shifted(1).Turned(): `
  +~~~B~~+
0 : . . .:
1 : . . .:
2 : . . .:
  +~B~~~~+`,
		engine.Strip: `
  --------
0   . . .
1   . . .
2   . . .
  --------`,
	} {
		scene := sceneOf(engine.Box(0, 0, 3, 3))
		scene.Space.Edges = edges
		viewer := Viewer{Pictures: true, Cell: Size1}
		lines := viewer.Show(scene, scene.Frame(), 80, 24)
		if diff := cmp.Diff(want, "\n"+strings.Join(lines[1:6], "\n")); diff != "" {
			t.Errorf("%v (-want +got):\n%s", edges, diff)
		}
		if cell, ok := viewer.CellAt(8, 2); !ok || cell != (engine.Point{X: 2}) {
			t.Errorf("%v: a click on the top right cell hits %v, %v", edges, cell, ok)
		}
	}
}

func TestJoinsInAFilmAndAComparison(t *testing.T) {
	scene := sceneOf(engine.Box(0, 0, 3, 3))
	scene.Space.Edges = engine.Klein
	torus := sceneOf(engine.Box(0, 0, 3, 3))
	torus.Space.Edges = engine.Wrap
	viewer := Viewer{Pictures: true, Cell: Size1}
	if diff := cmp.Diff(`
  +~~~~~~+          +~~~~~~+
0 v . . .A        0 v . . .A
1 v . . .^        1 v . . .^
2 A . . .^        2 A . . .^
  +~~~~~~+          +~~~~~~+`, "\n"+strings.Join(viewer.Film([]Scene{scene, scene}, 80, 24)[3:8], "\n")); diff != "" {
		t.Errorf("film (-want +got):\n%s", diff)
	}
	scene.Second, scene.Compared = &world.Second{State: torus.State}, true
	if diff := cmp.Diff(`
  +~~~~~~+    +~~~~~~+
0 v . . .A  0 : . . .:
1 v . . .^  1 : . . .:
2 A . . .^  2 : . . .:
  +~~~~~~+    +~~~~~~+`, "\n"+strings.Join(viewer.Show(scene, scene.Frame(), 80, 24)[2:7], "\n")); diff != "" {
		t.Errorf("comparison (-want +got):\n%s", diff)
	}
}
