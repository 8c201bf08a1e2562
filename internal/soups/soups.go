// Package soups runs many random soups in the unbounded plane until each has
// settled, and counts what they leave. For each soup it gives what package
// analysis would, many times sooner. No result depends on the number of cores.
package soups

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"life/engine"
	"life/internal/analysis"
	"life/internal/words"
	"life/internal/world"
)

// The greatest number of soups in a run, and the longest side of one.
const (
	MaxCount = 1_000_000
	MaxSize  = 256
)

// A run ends after trial soups if most of them have exploded.
const trial = 20

// A Run says which soups to follow.
type Run struct {
	Rule        engine.Rule
	Count, Size int
	Percent     float64 // of cells that are alive
	Seed        string
	// Memory is the engine's budget in bytes, and Progress, if set, is told how many soups are done.
	Memory   int64
	Progress func(done, total int64)
}

// SeedOf returns the seed for world.Soup of a soup. The first has the number 1.
// Users keep seeds, so this must never change.
func (r Run) SeedOf(number int) string { return fmt.Sprint(r.Seed, "-", number) }

// Board returns the board that world.Soup fills with a soup of this size, if the edges are open.
func (r Run) Board() engine.Rect {
	return engine.Box(0, 0, int64(r.Size+2*engine.Margin), int64(r.Size+2*engine.Margin))
}

// A batch is what became of some soups that follow each other.
type batch struct {
	first int
	fates []fate
	err   error
}

// Do follows the soups on all cores. If ctx ends, the result is that of a run with a smaller Count.
func (r Run) Do(ctx context.Context) (*Result, error) {
	result := newResult(r)
	if r.Rule.Next(0) {
		return result, words.Of("soups.no_space", "rule", r.Rule)
	}
	ctx, stop := context.WithCancel(ctx)
	batches := r.start(ctx)
	defer func() {
		stop()
		for range batches { //nolint:revive // waits for the goroutines to end
		}
	}()
	early, exploded := map[int]batch{}, 0
	for b := range batches {
		early[b.first] = b
		for {
			next, ok := early[len(result.Soups)+1]
			if !ok {
				break
			}
			delete(early, next.first)
			for _, f := range next.fates {
				result.add(f)
				if f.exploded && len(result.Soups) <= trial {
					exploded++
				}
				if len(result.Soups) == min(trial, r.Count) && exploded > len(result.Soups)/2 {
					result.Exploded = exploded
					return result, nil
				}
			}
			if next.err != nil {
				return result, next.err
			}
		}
		if r.Progress != nil {
			r.Progress(int64(len(result.Soups)), int64(r.Count))
		}
	}
	return result, nil
}

// start returns the batches as they get done. Each goroutine ends with its first error.
func (r Run) start(ctx context.Context) <-chan batch {
	const batchSize = trial / 2
	lab := analysis.Lab{Space: engine.Space{Rule: r.Rule, Board: r.Board()}, Memory: r.Memory, Identified: new(sync.Map)}
	shared, batches := &names{lab: lab}, make(chan batch, 64)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), r.Count/batchSize+1) {
		workers.Go(func() {
			f := newFollower(lab, shared)
			for failed := false; !failed; {
				first := int(taken.Add(batchSize)) - batchSize + 1
				if first > r.Count {
					return
				}
				b := r.followAll(ctx, f, first, min(first+batchSize-1, r.Count))
				failed = b.err != nil
				batches <- b
			}
		})
	}
	go func() {
		workers.Wait()
		close(batches)
	}()
	return batches
}

func (r Run) followAll(ctx context.Context, f *follower, first, last int) batch {
	b := batch{first: first}
	for number := first; number <= last; number++ {
		var end fate
		soup, err := world.Soup(ctx, f.lab.Space, r.Percent/100, r.SeedOf(number), r.Memory)
		if err == nil {
			end, err = f.follow(ctx, soup)
		}
		if err != nil {
			b.err = err
			break
		}
		b.fates = append(b.fates, end)
	}
	return b
}
