// Package engine computes generations of Conway's Game of Life and of every
// other two-state rule on the 3×3 neighbourhood.
//
// A Grid is an immutable set of cells, a Space is a rule with its edges, and an
// Engine takes a Grid any number of generations on.
package engine

import (
	"context"
	"errors"
	"fmt"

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

// String returns auto, tiles or hashlife.
func (a Algorithm) String() string { return [...]string{"auto", "tiles", "hashlife"}[a] }

// An Engine computes generations. The zero Engine is ready to use. It keeps
// only caches, so it takes any Grid at any time, but it is fastest when given
// its last result. It is not for concurrent use.
type Engine struct {
	Algorithm Algorithm
	// Memory is the budget in bytes; 0 means DefaultMemory.
	Memory int64
	// Progress, if set, is called now and then during a long Advance, on the
	// caller's goroutine, with the number of generations done.
	Progress func(done int64)

	kernels  *kernel.Set // nil means the fastest
	rule     Rule
	stepper  *kernel.Stepper // for rule
	space    Space
	tiles    *tiles.World // for space
	memory   int64
	universe *hashlife.Universe // for rule and memory
	streak   streak             // for rule
}

// Advance returns g after n generations in s. With an error, which is the
// context's, ErrMemory, ErrRange or that of s.Check, it returns the last whole
// generation that it reached and how many it had done.
func (e *Engine) Advance(ctx context.Context, g Grid, s Space, n int64) (result Grid, done int64, err error) {
	if err := check(g, s, n); err != nil || n == 0 {
		return g, 0, err
	}
	e.dropStale(s.Rule)
	r := run{engine: e, ctx: ctx, tree: g.tree}
	err = r.within(s, n)
	if errors.Is(err, ErrRange) {
		err = r.approachLimit(s, n)
	}
	return Grid{r.tree}, r.done, err
}

// dropStale drops the caches that were made for another rule or budget.
func (e *Engine) dropStale(rule Rule) {
	if e.stepper == nil || rule != e.rule {
		if e.kernels == nil {
			e.kernels = kernel.Sets()[0]
		}
		e.rule, e.stepper, e.tiles, e.streak = rule, e.kernels.NewStepper(rule.forKernel()), nil, streak{}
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

func check(g Grid, s Space, n int64) error {
	switch err := s.Check(); {
	case err != nil:
		return err
	case n < 0:
		return fmt.Errorf("cannot advance by %d generations", n)
	case n > Limit:
		return ErrRange
	case s.Edges != Open && !s.Board.Covers(g.Bounds()):
		return errors.New("a live cell lies outside the board")
	}
	return nil
}

func (r Rule) forKernel() kernel.Rule {
	var rule kernel.Rule
	for n := range Neighbourhood(512) {
		if r.Next(n) {
			rule[n/64] |= 1 << (n % 64)
		}
	}
	return rule
}

func (s Space) forTiles() tiles.Space {
	t := tiles.Space{Births: s.Rule.Next(0), Bounded: s.Edges != Open, Wrap: s.Edges == Wrap, Board: s.Board.box()}
	t.Habitat = t.Board
	if s.Edges == Border {
		t.Habitat = t.Board.Grow(-1)
	}
	return t
}
