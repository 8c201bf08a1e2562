package engine_test

import (
	"context"
	"fmt"
	"slices"

	"life/engine"
)

func ExampleEngine_Advance() {
	rPentomino := engine.NewGrid([]engine.Point{{X: 1}, {X: 2}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}}...)
	var e engine.Engine
	g, done, err := e.Advance(context.Background(), rPentomino, engine.Space{Rule: engine.Conway()}, 1e12)
	fmt.Println(g.Population(), done, err)
	// Output: 116 1000000000000 <nil>
}

func ExampleBuilder() {
	var b engine.Builder
	if err := b.AddRun(engine.Point{X: -1}, 3); err != nil {
		fmt.Println(err)
	}
	fmt.Println(slices.Collect(b.Grid().Rotate().Cells(engine.Plane())))
	// Output: [0,-1 0,0 0,1]
}

func ExampleGrid_Sample() {
	g := engine.NewGrid(engine.Point{X: 3}, engine.Point{X: 40, Y: 9})
	fmt.Println(g.Sample(engine.Point{}, 4, 4, 1))
	// Output: [true false true false]
}

func ExampleFromNodes() {
	g, err := engine.FromNodes([]engine.Node{
		{Level: 3, Bits: 0b11},
		{Level: 4, Quadrants: [4]int{1, 0, 0, 1}},
	}, 0)
	fmt.Println(slices.Collect(g.Cells(engine.Plane())), err)
	// Output: [-8,-8 -7,-8 0,0 1,0] <nil>
}

func ExampleEngine_Advance_cancelled() {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var e engine.Engine
	g, done, err := e.Advance(ctx, engine.NewGrid(engine.Point{}), engine.Space{Rule: engine.Conway()}, 100)
	fmt.Println(g.Population(), done, err)
	// Output: 1 0 context canceled
}

func ExampleSpace() {
	blinker := engine.NewGrid(engine.Point{X: 1}, engine.Point{X: 2}, engine.Point{X: 3})
	var e engine.Engine
	for _, edges := range []engine.Edges{engine.Open, engine.Border, engine.Dead, engine.Wrap} {
		space := engine.Space{Rule: engine.Conway(), Edges: edges, Board: engine.Box(0, 0, 5, 5)}
		g, _, err := e.Advance(context.Background(), blinker, space, 1)
		fmt.Println(edges, slices.Collect(g.Cells(engine.Plane())), err)
	}
	// Output:
	// open [2,-1 2,0 2,1] <nil>
	// border [2,1] <nil>
	// dead [2,0 2,1] <nil>
	// wrap [2,0 2,1 2,4] <nil>
}

func ExampleSpace_Frame() {
	space := engine.Space{Rule: engine.Conway(), Board: engine.Box(0, 0, 10, 10)}
	frame := space.Frame(engine.NewGrid(engine.Point{X: 20, Y: 5}).Bounds())
	fmt.Println(frame.Min, frame.Width(), frame.Height())
	// Output: 0,0 23 10
}

func ExampleGrid() {
	before := engine.NewGrid(engine.Point{X: 5, Y: 5}, engine.Point{X: 6, Y: 5})
	toggled := before.Xor(engine.NewGrid(engine.Point{X: 5, Y: 5}, engine.Point{X: 6, Y: 7}))
	after, err := toggled.Normalize()
	fmt.Println(slices.Collect(before.Cells(engine.Plane())))
	fmt.Println(slices.Collect(after.Cells(engine.Plane())), err)
	fmt.Println(after.Equal(toggled))
	// Output:
	// [5,5 6,5]
	// [0,0 0,2] <nil>
	// false
}

func ExampleRect() {
	r := engine.Box(2, 3, 10, 5)
	fmt.Println(r.Min, r.Max, r.Contains(r.Min), r.Contains(r.Max))
	fmt.Println(r.Grow(-1).Width(), r.Grow(-3).Empty())
	// Output:
	// 2,3 12,8 true false
	// 8 true
}
