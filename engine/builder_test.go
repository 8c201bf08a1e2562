package engine_test

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"life/engine"
)

func TestBuilder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var b engine.Builder
	want := cellSet{}
	for i := range 200 {
		start, length, row := pt(random.Int64N(600)-300, random.Int64N(600)-300), random.Int64N(150), random.Uint64()
		if err := errors.Join(b.AddRun(start, length), b.AddBits(start.Add(pt(0, 1)), row)); err != nil {
			t.Fatal(err)
		}
		for x := range int64(150) {
			if x < length {
				want[start.Add(pt(x, 0))] = true
			}
			if row>>x&1 != 0 {
				want[start.Add(pt(x, 1))] = true
			}
		}
		if i%100 == 99 {
			wantCells(t, "Builder", b.Grid(), want)
		}
	}
}

func TestBuilderLimits(t *testing.T) {
	b := engine.Builder{Memory: 1 << 20}
	for i, c := range []struct{ got, want error }{
		{b.AddRun(pt(limit-2, -limit), 3), nil},
		{b.AddRun(pt(limit-2, 0), 4), engine.ErrRange},
		{b.AddRun(pt(5, 0), math.MaxInt64), engine.ErrRange},
		{b.AddRun(pt(0, limit+1), 1), engine.ErrRange},
		{b.AddRun(pt(0, 0), 1e15), engine.ErrMemory},
		{b.AddBits(pt(limit-1, 0), 0b11), nil},
		{b.AddBits(pt(limit-1, 0), 0b100), engine.ErrRange},
		{b.AddBits(pt(math.MaxInt64, 0), 1<<63), engine.ErrRange},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: got %v, want %v", i, c.got, c.want)
		}
	}
	var err error
	for y := int64(0); y < 1e4 && err == nil; y++ {
		err = b.AddRun(pt(0, 100*y), 1)
	}
	if !errors.Is(err, engine.ErrMemory) {
		t.Errorf("ten thousand scattered cells in a megabyte: %v", err)
	}
}

func TestBuilderCountsBranches(t *testing.T) {
	// Cells 2^50 apart share no node below level 50, so each has 44 branches
	// to itself, and a branch takes at least its four pointers.
	const memory = 1 << 20
	const most = memory / (44*4*8 + 64*64/8)
	b := engine.Builder{Memory: memory}
	for i := range int64(most + 1) {
		if errors.Is(b.AddRun(pt(i<<50, 0), 1), engine.ErrMemory) {
			return
		}
	}
	t.Errorf("more than %d far-flung cells fit in a megabyte", most)
}

// carpet lists a square of the given level with a block in every 8×8 cells.
func carpet(level int) []engine.Node {
	nodes := []engine.Node{{Level: 3, Bits: 0x0303}}
	for n := 1; n <= level-3; n++ {
		nodes = append(nodes, engine.Node{Level: n + 3, Quadrants: [4]int{n, n, n, n}})
	}
	return nodes
}

func TestNothingExpandsAVastGrid(t *testing.T) {
	const half = 1 << 59
	g, err := engine.FromNodes(carpet(60), 0)
	if err != nil {
		t.Fatal(err)
	}
	all := new(big.Int).Lsh(big.NewInt(4), 2*57)
	shifted := moved(t, g, 3, 5)
	for name, c := range map[string]struct {
		grid engine.Grid
		want *big.Int
	}{
		"itself":  {g, all},
		"turned":  {shifted.Rotate().FlipY(), all},
		"doubled": {g.Union(shifted), new(big.Int).Lsh(all, 1)},
		"halved":  {g.Clip(engine.Box(-half, 3-half, 2*half, half)), new(big.Int).Rsh(all, 1)},
		"toggled": {g.Xor(engine.NewGrid(pt(4, 4))), new(big.Int).Add(all, big.NewInt(1))},
		"stepped": {advance(t, &engine.Engine{}, shifted, plane, 12345), all},
	} {
		if got := c.grid.Population(); got.Cmp(c.want) != 0 {
			t.Errorf("%s: population %v, want %v", name, got, c.want)
		}
	}
	if back := moved(t, shifted, -3, -5); !back.Equal(g) || len(back.Nodes()) != len(carpet(60)) {
		t.Errorf("moved there and back, it has %d nodes", len(back.Nodes()))
	}
	if slices.Contains(g.Sample(pt(12345-half, 777), 50, 100, 100), false) {
		t.Error("the carpet has a hole")
	}
	var first []engine.Point
	for p := range g.Cells(engine.Plane()) {
		first = append(first, p)
		if len(first) == 3 {
			break
		}
	}
	if want := []engine.Point{pt(-half, -half), pt(1-half, -half), pt(8-half, -half)}; !slices.Equal(first, want) {
		t.Errorf("the first cells are %v, want %v", first, want)
	}
	if _, _, err := (&engine.Engine{Algorithm: engine.Tiles}).Advance(t.Context(), g, plane, 1); !errors.Is(err, engine.ErrMemory) {
		t.Errorf("tiles: %v", err)
	}
}

func TestCellsOfAVeryWideGrid(t *testing.T) {
	const count = 70_000
	var b engine.Builder
	for i := range int64(count) {
		if err := b.AddRun(pt(200*i, i%2), 1); err != nil {
			t.Fatal(err)
		}
	}
	if got := slices.Collect(b.Grid().Cells(engine.Plane())); len(got) != count || !slices.IsSortedFunc(got, engine.Point.Compare) {
		t.Errorf("got %d cells, or not in order", len(got))
	}
}

func TestFromNodes(t *testing.T) {
	// One cell, south-east of the middle of a root of any level.
	nested := func(level int) []engine.Node {
		nodes := []engine.Node{{Level: 3, Bits: 1 << (8*2 + 1)}}
		for n := 1; n < level-3; n++ {
			nodes = append(nodes, engine.Node{Level: n + 3, Quadrants: [4]int{n}})
		}
		return append(nodes, engine.Node{Level: level, Quadrants: [4]int{3: len(nodes)}})
	}
	for _, level := range []int{4, 6, 7, 64, 65, 200} {
		g, err := engine.FromNodes(nested(level), 0)
		if err != nil {
			t.Fatal(err)
		}
		wantCells(t, "nested", g, cellSet{pt(1, 2): true})
	}
	for _, level := range []int{64, 65} {
		if _, err := engine.FromNodes(carpet(level), 0); !errors.Is(err, engine.ErrRange) {
			t.Errorf("a carpet of level %d: %v", level, err)
		}
	}
	if _, err := engine.FromNodes(carpet(60), 1000); !errors.Is(err, engine.ErrMemory) {
		t.Errorf("in 1000 bytes: %v", err)
	}
	for name, last := range map[string]engine.Node{
		"itself":      {Level: 4, Quadrants: [4]int{2}},
		"negative":    {Level: 4, Quadrants: [4]int{-1}},
		"wrong level": {Level: 5, Quadrants: [4]int{1}},
		"too low":     {Level: 2},
	} {
		if _, err := engine.FromNodes(append(carpet(3), last), 0); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
