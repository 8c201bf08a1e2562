package analysis

import (
	"testing"

	"life/engine"
)

func TestChecksExplainAMiss(t *testing.T) {
	ctx, torus := t.Context(), lab("B3/S23", engine.Wrap, 8, 8)
	g := func(cells string) engine.Grid { return at(cells, 0, 0) }
	for i, c := range [][2]string{
		{must(life.CheckStill(ctx, g(block))), ""},
		{must(life.CheckStill(ctx, engine.Grid{})), "not still: the world is empty, and a still life has live cells"},
		{must(life.CheckStill(ctx, g("3o$3o!"))), "not still: 1,0 dies of overcrowding, and 3 other cells change too"},
		{must(life.CheckStill(ctx, g("2o$o!"))), "not still: 1,1 is born"},
		{must(life.CheckPeriod(ctx, g(pentadec), 0, 15)), ""},
		{must(life.CheckPeriod(ctx, g(glider), 0, 4)), ""},
		{must(torus.CheckPeriod(ctx, g(glider), 0, 32)), ""},
		{must(life.CheckPeriod(ctx, g(pentadec), 0, 900)), "not of period 900: it already repeats after 15 generations"},
		{must(life.CheckPeriod(ctx, g(block), 0, 2)), "not of period 2: no cell ever changes, so it is a still life"},
		{must(life.CheckPeriod(ctx, g(blinker), 10, 3)), "not of period 3: after 3 generations 0,0 is dead (it dies of loneliness in generation 13); the pattern is an oscillator of period 2"},
		{must(life.CheckOscillator(ctx, g(blinker), 0, 0)), ""},
		{must(life.CheckOscillator(ctx, g(pulsar), 0, 3)), ""},
		{must(life.CheckOscillator(ctx, g(block), 0, 1)), "not an oscillator: the pattern is a still life, so no cell ever changes"},
		{must(life.CheckOscillator(ctx, g(glider), 0, 4)), "not an oscillator: the pattern is a spaceship of period 4, at c/4 diagonal, so it comes back in another place"},
		{must(life.CheckSpaceship(ctx, g(glider), 0, nil)), ""},
		{must(torus.CheckSpaceship(ctx, at(glider, 5, 5), 0, &engine.Point{X: 1, Y: 1})), ""},
		{must(life.CheckSpaceship(ctx, g(lwss), 0, &engine.Point{X: -2})), "not a spaceship that moves by -2,0: it moves by 2,0 (2 right) every 4 generations"},
		{must(life.CheckSpaceship(ctx, g("6o!"), 0, nil)), "not a spaceship: the pattern dies at generation 12; to begin with, 0,0 dies of loneliness"},
		{must(life.CheckSpaceship(ctx, union(g(glider), at(block, -9, 0)), 0, nil)), "not a spaceship: its parts move apart (1 block and 1 glider)"},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d:\ngot  %s\nwant %s", i, c[0], c[1])
		}
	}
}
