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
