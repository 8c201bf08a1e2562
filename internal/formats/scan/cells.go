package scan

import (
	"cmp"
	"context"
	"math/bits"

	"life/engine"
	"life/internal/words"
)

// MaxCells is the greatest population of a file that lists its cells.
const MaxCells = 50_000_000

// ErrTooMany reports a population past MaxCells.
var ErrTooMany = error(new(words.Of("scan.cells")))

// Cells collects live cells. Files list them a few at a time along a row, so
// it gathers them in a word and hands the engine 64 places at once.
type Cells struct {
	ctx     context.Context
	builder engine.Builder
	start   engine.Point // of the word
	word    uint64
	count   int64
	flushes uint8
}

// NewCells returns an empty collection with the given memory budget.
func NewCells(ctx context.Context, memory int64) *Cells {
	// A quarter is kept back for the file's text.
	memory = cmp.Or(memory, engine.DefaultMemory)
	return &Cells{ctx: ctx, builder: engine.Builder{Memory: memory - memory/4}}
}

// Add adds a run of n cells, where n is positive, from x,y to the right.
func (c *Cells) Add(x, y, n int64) error {
	if offset := uint64(x - c.start.X); y == c.start.Y && offset < 64 && uint64(n) <= 64-offset {
		c.word |= ^uint64(0) >> (64 - uint64(n)) << offset
		return nil
	}
	return c.addElsewhere(engine.Point{X: x, Y: y}, n)
}

func (c *Cells) addElsewhere(p engine.Point, n int64) error {
	if err := c.flush(); err != nil {
		return err
	}
	// Near the limit the engine checks each run, so that the error has the right line.
	if n > 64 || !engine.Plane().Grow(-128).Contains(p) {
		if err := c.tally(n); err != nil {
			return err
		}
		return c.builder.AddRun(p, n)
	}
	c.start = engine.Point{X: p.X &^ 63, Y: p.Y}
	here := min(n, 64-p.X&63)
	c.word = ^uint64(0) >> (64 - here) << (p.X & 63)
	if here < n {
		return c.addElsewhere(engine.Point{X: p.X + here, Y: p.Y}, n-here)
	}
	return nil
}

func (c *Cells) flush() error {
	word := c.word
	c.word = 0
	return c.AddBits(c.start, word)
}

// AddBits adds up to 64 cells of a row: bit i is the cell at start.X+i.
func (c *Cells) AddBits(start engine.Point, word uint64) error {
	if word == 0 {
		return nil
	}
	if err := c.tally(int64(bits.OnesCount64(word))); err != nil {
		return err
	}
	return c.builder.AddBits(start, word)
}

// tally counts n more cells, and now and then looks whether to stop.
func (c *Cells) tally(n int64) error {
	if n > MaxCells-c.count {
		return ErrTooMany
	}
	c.count += n
	c.flushes++
	if c.flushes == 0 {
		return c.ctx.Err()
	}
	return nil
}

// Grid returns all the cells that were added.
func (c *Cells) Grid() (engine.Grid, error) {
	if err := c.flush(); err != nil {
		return engine.Grid{}, err
	}
	return c.builder.Grid(), nil
}
