// Package engine computes generations of Conway's Game of Life and of the other
// two-state rules on the 3×3 neighbourhood that ParseRule reads.
//
// A Grid is an immutable set of cells, a Space is a rule with its edges, and an
// Engine takes a Grid any number of generations on.
package engine

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"life/engine/internal/hashlife"
	"life/engine/internal/kernel"
	"life/engine/internal/tiles"
)

// An Algorithm is a way to compute generations. No result depends on it.
type Algorithm int

// The algorithms.
const (
	Auto     Algorithm = iota // whichever is faster, decided anew as the pattern develops
	Tiles                     // brute force where cells change; best for chaos
	HashLife                  // remembers what it has seen; best for regular patterns
)

var algorithmNames = []string{"auto", "tiles", "hashlife"}

// String returns auto, tiles or hashlife.
func (a Algorithm) String() string { return nameOf(a, algorithmNames) }

// nameOf returns the name of a constant, or else its type and number.
func nameOf[T ~int](value T, names []string) string {
	if value < 0 || int(value) >= len(names) {
		return fmt.Sprintf("%T(%d)", value, int(value))
	}
	return names[value]
}

// An Engine computes generations. The zero Engine is ready to use. It keeps
// only caches, so it takes any Grid at any time, but it is fastest when given
// its last result. Its fields may change between calls. It is not for concurrent
// use, though it uses several cores itself, and must not be copied once used.
type Engine struct {
	// Algorithm is Auto unless the algorithms are to be compared.
	Algorithm Algorithm
	// Memory is the budget in bytes for the caches and the result; 0 means
	// DefaultMemory. Grids that the caller keeps come on top.
	Memory int64
	// Progress, if set, is called now and then during Advance, on the caller's
	// goroutine, with the number of generations done. It must not use the Engine.
	Progress func(done int64)

	_          [0]sync.Mutex // makes go vet report copies
	kernels    *kernel.Set   // nil means the fastest
	rule       Rule
	stepper    *kernel.Stepper // for rule
	space      Space
	tiles      *tiles.World // for space
	memory     int64
	universe   *hashlife.Universe // for rule and memory
	series     series             // for rule
	shortCalls shortCalls         // likewise
	unsound    bool               // a call has begun and not returned
}

// Advance returns g after n generations in s.
//
// With or without an error, result is g after done generations, and the Engine
// can go on from there. A run ends early with the context's error, ErrMemory or
// ErrRange; done may then be less than Progress last reported. It does not begin
// if s.Check fails, n is not from 0 to Limit, or a cell lies outside s.Area.
func (e *Engine) Advance(ctx context.Context, g Grid, s Space, n int64) (result Grid, done int64, err error) {
	if err := e.check(g, s, n); err != nil || n == 0 {
		return g, 0, err
	}
	e.dropStale(s.Rule)
	e.unsound = true
	r := run{engine: e, ctx: ctx, tree: g.tree}
	err = r.within(s, n)
	if errors.Is(err, ErrRange) {
		err = r.approachLimit(s, n)
	}
	e.unsound = false
	return Grid{tree: r.tree}, r.done, err
}

// dropStale drops the caches that were made for another rule or budget, or
// that a panic has left half changed.
func (e *Engine) dropStale(rule Rule) {
	if e.stepper == nil || rule != e.rule || e.unsound {
		if e.kernels == nil {
			e.kernels = kernel.Sets()[0]
		}
		e.rule, e.stepper, e.tiles, e.series = rule, e.kernels.NewStepper(rule.table), nil, series{}
		e.shortCalls = shortCalls{}
		e.dropUniverse()
	}
	if memory := budget(e.Memory); memory != e.memory {
		e.memory, e.tiles = memory, nil
		e.dropUniverse()
	}
}

func (e *Engine) dropUniverse() {
	if e.universe != nil {
		e.universe.Release()
		e.universe = nil
	}
}

// tileWorld returns the tiles for s. HashLife keeps its tables while they are small.
func (e *Engine) tileWorld(s Space) *tiles.World {
	if s.Edges == Open {
		s.Board = Rect{}
	}
	if e.tiles == nil || s != e.space {
		e.space, e.tiles = s, tiles.New(s.forTiles(), e.stepper.Clone())
	}
	memory := e.memory
	if e.universe != nil && e.universe.Bytes() <= memory/16 {
		memory -= e.universe.Bytes()
	} else {
		e.dropUniverse()
	}
	e.tiles.SetMemory(memory)
	return e.tiles
}

// hashUniverse returns the tables of HashLife, which get all the memory.
func (e *Engine) hashUniverse() *hashlife.Universe {
	e.tiles = nil
	if e.universe == nil {
		e.universe = hashlife.New(e.stepper, e.memory)
	}
	return e.universe
}

func (e *Engine) check(g Grid, s Space, n int64) error {
	switch err := s.Check(); {
	case err != nil:
		return err
	case e.Algorithm < Auto || e.Algorithm > HashLife:
		return fmt.Errorf("%v is no algorithm", e.Algorithm)
	case n < 0:
		return fmt.Errorf("cannot advance by %d generations", n)
	case n > Limit:
		return ErrRange
	case s.Edges != Open && !s.Area().Covers(g.Bounds()):
		return errors.New("a live cell lies outside the board")
	}
	return nil
}

func (s Space) forTiles() tiles.Space {
	t := tiles.Space{Births: s.Rule.Next(0), Board: s.Area().box(), Stride: kernel.Halo}
	t.EndlessX, t.EndlessY = s.Edges.Endless()
	switch kind, _, _ := s.Edges.Parts(); {
	case s.Edges == Wrap, kind == Cylinder:
		t.Wrap = true
	case kind == Border:
		t.Ring = 1
	case kind == Wrap, kind == Klein, kind == CrossSurface, kind == Sphere:
		t.Locate = func(x, y int64) (int64, int64) {
			cell, _ := s.Locate(Point{x, y})
			return cell.X, cell.Y
		}
		// Under any other rule, a mirror image does not develop as its original does.
		if kind != Wrap && !s.Rule.isotropic() {
			t.Stride = 1
		}
	}
	return t
}
