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

	space Space
	tiles *tiles.World
	last  Grid
	holds bool
}

// Advance returns g after n generations in s. With an error, which is the
// context's, ErrMemory, ErrRange or that of s.Check, it returns the last whole
// generation that it reached and how many it had done.
func (e *Engine) Advance(ctx context.Context, g Grid, s Space, n int64) (result Grid, done int64, err error) {
	if err := check(g, s, n); err != nil || n == 0 {
		return g, 0, err
	}
	if e.tiles == nil || s != e.space {
		e.space, e.tiles, e.holds = s, tiles.New(s.forTiles(), kernel.Sets()[0]), false
	}
	e.tiles.SetMemory(budget(e.Memory))
	if !e.holds || g != e.last {
		e.holds = false
		if err := e.tiles.Load(ctx, g.tree); err != nil {
			return g, 0, err
		}
	}
	for done < n && err == nil {
		stride := min(n-done, tiles.Stride)
		if err = ctx.Err(); err == nil {
			err = e.tiles.Round(int(stride))
		}
		if err == nil {
			done += stride
			if e.tiles.Asleep() {
				done = n - (n-done)%stride
			}
		}
	}
	e.last, e.holds = Grid{e.tiles.Tree()}, true
	if !inPlane(e.last.tree) {
		return g, 0, ErrRange
	}
	return e.last, done, err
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

func (s Space) forTiles() tiles.Space {
	var rule kernel.Rule
	for n := range Neighbourhood(512) {
		if s.Rule.Next(n) {
			rule[n/64] |= 1 << (n % 64)
		}
	}
	t := tiles.Space{Rule: rule, Bounded: s.Edges != Open, Wrap: s.Edges == Wrap, Board: s.Board.box()}
	t.Habitat = t.Board
	if s.Edges == Border {
		t.Habitat = t.Board.Grow(-1)
	}
	return t
}
