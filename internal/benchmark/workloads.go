package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"

	"life/engine"
	"life/internal/formats"
)

// Golly's algorithms.
const (
	quickLife = "QuickLife"
	hashLife  = "HashLife"
)

// A workload is a pattern and how far to run it.
type workload struct {
	file        string       // in Golly's collection; empty for a soup
	side        int64        // of a soup; a multiple of 64
	rule        string       // of a soup; empty for B3/S23
	edges       engine.Edges // of a soup
	settled     bool         // it is ash for most of the run, which lifts the mean
	generations int64
	favourite   string  // the algorithm of Golly to try first; the other gets no more time than it took
	floor       float64 // how many times faster life must be; 0 for no target
}

func workloads() []workload {
	return []workload{
		{side: 2048, generations: 1000, favourite: quickLife, floor: 4},
		{side: 1024, generations: 20_000, favourite: quickLife, floor: 3},
		{side: 1024, generations: 1 << 20, settled: true, favourite: hashLife, floor: 5},
		{side: 1024, rule: "B3678/S34678", generations: 2000, favourite: quickLife, floor: 3},
		{side: 2048, edges: engine.Wrap, generations: 1000, favourite: quickLife, floor: 100},
		{file: "Life/Methuselahs/lidka-predecessor.rle", generations: 1 << 30, favourite: hashLife, floor: 3},
		{file: "Life/Signal-Circuitry/Turing-Machine-3-state.rle", generations: 1 << 24, favourite: hashLife, floor: 3},
		{file: "HashLife/metapixel-galaxy.mc.gz", generations: 1 << 20, favourite: hashLife, floor: 2},
		{file: "HashLife/metacatacryst.mc", generations: 1 << 32, favourite: hashLife, floor: 2},
		{file: "Life/Miscellaneous/twinprimes.rle", generations: 1 << 17, favourite: hashLife, floor: 1.5},

		// Other grids. A rule without symmetry takes the slowest way across a mirrored seam.
		{side: 256, edges: engine.Cylinder, generations: 500, favourite: quickLife, floor: 1},
		{side: 256, edges: engine.Klein, generations: 500, favourite: quickLife, floor: 1},
		{side: 256, edges: engine.Sphere, rule: "B2/S34H", generations: 500, favourite: quickLife, floor: 1},

		// Ten times the area of the first row.
		{side: 6464, generations: 1000, favourite: quickLife},
		// Other kinds of pattern.
		{side: 1024, rule: "B36/S23", generations: 1 << 15, favourite: quickLife},
		{side: 64, rule: "B34/S34", generations: 1 << 12, favourite: quickLife},
		{side: 512, rule: "B3/S2-i34q", generations: 2000, favourite: quickLife},
		{file: "Life/Oscillators/DRH-oscillators.rle", generations: 1 << 14, favourite: quickLife},
		{file: "Life/Puffers/line-puffer-unstable.rle", generations: 1 << 14, favourite: quickLife},
		{file: "Life/Guns/Cordership-gun-p784.rle", generations: 1 << 15, favourite: hashLife},
		{file: "Life/Guns/golly-ticker.rle", generations: 1 << 15, favourite: quickLife},
		{file: "HashLife/mosquito5.mc", generations: 1 << 18, favourite: hashLife},
	}
}

func (w workload) name() string {
	switch {
	case w.file != "":
		return path.Base(w.file)
	case w.edges == engine.Wrap:
		return fmt.Sprintf("Soup %d² on a torus", w.side)
	case w.edges != engine.Open:
		return fmt.Sprintf("Soup %d², %s, %v edges", w.side, cmp.Or(w.rule, "B3/S23"), w.edges)
	case w.rule != "":
		return fmt.Sprintf("Soup %d², %s", w.side, w.rule)
	}
	return fmt.Sprintf("Soup %d²", w.side)
}

func (w workload) length() string {
	if n := uint64(w.generations); bits.OnesCount64(n) == 1 {
		return fmt.Sprint("2^", bits.TrailingZeros64(n))
	}
	return fmt.Sprint(w.generations)
}

func (w workload) String() string { return w.name() + " for " + w.length() }

// input returns the file that both programs read.
func (b *bench) input(w workload) (string, error) {
	if w.file != "" {
		return filepath.Join(b.patterns, w.file), nil
	}
	soup, err := w.soup()
	if err != nil {
		return "", err
	}
	file, err := os.Create(filepath.Join(b.scratch, "soup.rle"))
	if err != nil {
		return "", err
	}
	_, err = formats.Write(context.Background(), file, soup, formats.Target{Format: formats.RLE})
	return file.Name(), errors.Join(err, file.Close())
}

// soup returns a square in which each cell is alive with probability one half.
func (w workload) soup() (p formats.Pattern, err error) {
	rule := engine.Conway()
	if w.rule != "" {
		if rule, err = engine.ParseRule(w.rule); err != nil {
			return p, err
		}
	}
	random := rand.NewPCG(1, 1)
	var cells engine.Builder
	for i := int64(0); i < w.side*w.side && err == nil; i += 64 {
		err = cells.AddBits(engine.Point{X: i % w.side, Y: i / w.side}, random.Uint64())
	}
	return formats.Pattern{Cells: cells.Grid(), Placed: true, Board: engine.Box(0, 0, w.side, w.side), Edges: &w.edges, Rule: &rule}, err
}
