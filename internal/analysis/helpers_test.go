package analysis

import (
	"maps"
	"math/rand/v2"
	"slices"

	"life/engine"
	"life/internal/formats"
)

const (
	block    = "2o$2o!"
	blinker  = "3o!"
	glider   = "bo$2bo$3o!" // flies right and down
	lwss     = "o2bo$4bo$o3bo$b4o!"
	eater    = "2o$obo$2bo$2b2o!"
	rPent    = "b2o$2o$bo!"
	acorn    = "bo$3bo$2o2b3o!"
	diehard  = "6bo$2o$bo3b3o!"
	pentadec = "2bo4bo$2ob4ob2o$2bo4bo!"
	pulsar   = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"
	shuttle  = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"
	gun      = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
)

var life = Lab{Space: engine.Space{Rule: engine.Conway()}}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func lab(rule string, edges engine.Edges, width, height int64) Lab {
	return Lab{Space: engine.Space{Rule: must(engine.ParseRule(rule)), Edges: edges, Board: engine.Box(0, 0, width, height)}}
}

// at returns an RLE body with its top left at x,y.
func at(rle string, x, y int64) engine.Grid {
	p, _, err := formats.ReadWord(rle)
	return must(must(p, err).Cells.Translate(engine.Point{X: x, Y: y}))
}

func onTorus(g engine.Grid, torus Lab) engine.Grid {
	cells := list(g)
	for i, p := range cells {
		cells[i], _ = torus.Space.Locate(p)
	}
	return engine.NewGrid(cells...)
}

func union(grids ...engine.Grid) (all engine.Grid) {
	for _, g := range grids {
		all = all.Union(g)
	}
	return all
}

func soup(random *rand.Rand, r engine.Rect) engine.Grid {
	var cells []engine.Point
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if random.IntN(5) < 2 {
				cells = append(cells, engine.Point{X: x, Y: y})
			}
		}
	}
	return engine.NewGrid(cells...)
}

func setOf(g engine.Grid) map[engine.Point]bool {
	set := map[engine.Point]bool{}
	for _, p := range list(g) {
		set[p] = true
	}
	return set
}

func gridOf(set map[engine.Point]bool) engine.Grid {
	return engine.NewGrid(slices.Collect(maps.Keys(set))...)
}

// tiled returns 4^doublings copies of g.
func tiled(g engine.Grid, doublings int) engine.Grid {
	nodes := g.Nodes()
	for range doublings {
		n := len(nodes)
		nodes = append(nodes, engine.Node{Level: nodes[n-1].Level + 1, Quadrants: [4]int{n, n, n, n}})
	}
	return must(engine.FromNodes(nodes, 0))
}

// Package explain imports this one, so english_test.go has to fill these in.
var (
	Prose        func(Report) string
	ListTallies  func([]Tally) string
	Why          func(Fate) string
	SpeedInWords func(shift engine.Point, period int64) string
)
