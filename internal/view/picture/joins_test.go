package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"life/engine"
)

func TestJoinsAreDrawn(t *testing.T) {
	board := engine.Box(0, 0, 4, 4)
	pictureOf := func(edges engine.Edges) Picture {
		return Picture{Shots: []Shot{{}}, Space: engine.Space{Edges: edges, Board: board}, Frame: board, Cell: 40}
	}
	encoded := func(encode Encoder) *bytes.Buffer {
		var file bytes.Buffer
		if err := encode(t.Context(), &file); err != nil {
			t.Fatal(err)
		}
		return &file
	}
	// The middle of the first cell's top side, and of its left side.
	for edges, want := range map[engine.Edges][2]bool{engine.Dead: {false, false}, engine.Wrap: {true, true}, engine.Cylinder: {false, true}} {
		drawn := must(png.Decode(encoded(must(pictureOf(edges).PNG()))))
		isJoin := func(x, y int) bool { return color.RGBAModel.Convert(drawn.At(x, y)) == Light.colour(joinInk) }
		if got := [2]bool{isJoin(20, 1), isJoin(1, 20)}; got != want || drawn.Bounds() != image.Rect(0, 0, 162, 162) {
			t.Errorf("%v: the top and the left are joins: %v, in %v", edges, got, drawn.Bounds())
		}
	}
	for edges, want := range map[engine.Edges][2]int{engine.Wrap: {0, 0}, engine.Klein: {2, 0}, engine.Sphere: {2, 2}} {
		svg := encoded(must(pictureOf(edges).SVG())).String()
		if got := [2]int{strings.Count(svg, ">A<"), strings.Count(svg, ">B<")}; got != want {
			t.Errorf("%v: the letters A and B are there %v times", edges, got)
		}
	}
}
