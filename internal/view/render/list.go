package render

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"

	"life/engine"
	"life/internal/words"
)

// A List is a way to write live cells on one line.
type List struct{ opening, cell, separator, closing string }

// The lists: 1,2 3,4 and [(1, 2), (3, 4)].
var (
	PointList  = List{"", "%d,%d", " ", ""}
	PythonList = List{"[", "(%d, %d)", ", ", "]"}
)

// Write lists cells by y and then x, if asked as though their top left were 0,0.
func (l List) Write(ctx context.Context, w io.Writer, cells engine.Grid, normalize bool) (err error) {
	const most = 50_000_000
	if population := cells.Population(); population.Cmp(big.NewInt(most)) > 0 {
		return words.Of("world.too_many_to_list", "population", population, "most", most)
	}
	if normalize {
		if cells, err = cells.Normalize(); err != nil {
			return err
		}
	}
	out := bufio.NewWriter(w)
	fmt.Fprint(out, l.opening)
	format, later := l.cell, l.separator+l.cell
	for p := range cells.Cells(engine.Plane()) {
		if _, err := fmt.Fprintf(out, format, p.X, p.Y); err != nil || ctx.Err() != nil {
			fmt.Fprintln(out) // with no closing, so that it cannot pass for whole
			return cmp.Or(out.Flush(), ctx.Err())
		}
		format = later
	}
	fmt.Fprintln(out, l.closing)
	return out.Flush()
}
