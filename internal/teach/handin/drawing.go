package handin

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/big"
	"strings"

	"life/engine"
	"life/internal/formats"
	"life/internal/words"
	"life/internal/world"
)

// MostCells is the most live cells that a drawing may have.
const MostCells = 100_000

// ErrTooLarge refuses a drawing of more than MostCells.
var ErrTooLarge = error(new(words.Of("unread.cells")))

// A Drawing is a world. Its cells stay text until they are asked for, so reading a file costs only its size.
type Drawing struct {
	Generation int64
	Space      engine.Space
	At         engine.Point // the top left of Rows
	Rows       string       // Plaintext, or RLE if that would be too large to read; "" for no cells
}

// Draw returns the drawing of a state.
func Draw(ctx context.Context, s *world.State) (*Drawing, error) {
	const widest = 76 // mail and editors break longer lines
	d, bounds := &Drawing{Generation: s.Generation, Space: s.Space}, s.Cells.Bounds()
	if s.Cells.Empty() {
		return d, nil
	}
	if s.Cells.Population().Cmp(big.NewInt(MostCells)) > 0 {
		return nil, ErrTooLarge
	}
	target := formats.Target{Format: formats.Plaintext, Crop: true}
	if max(bounds.Width(), bounds.Height()) > widest {
		target.Format = formats.RLE
	}
	var rows strings.Builder
	if _, err := formats.Write(ctx, &rows, formats.Pattern{Cells: s.Cells}, target); err != nil {
		return nil, err
	}
	d.At, d.Rows = bounds.Min, rows.String()
	return d, nil
}

// Cells reads the rows, within a budget of memory.
func (d *Drawing) Cells(ctx context.Context, memory int64) (engine.Grid, error) {
	if d.Rows == "" {
		return engine.Grid{}, nil
	}
	pattern, err := formats.Read(ctx, strings.NewReader(d.Rows), formats.Source{Name: "the drawing", Memory: memory})
	if err == nil {
		pattern.Cells, err = pattern.Cells.Normalize()
	}
	if err != nil {
		return engine.Grid{}, err
	}
	return pattern.Cells.Translate(d.At)
}

// Digest returns a short word that differs where cells do. It goes by the first MostCells.
func Digest(cells engine.Grid) string {
	hash, count := sha256.New(), 0
	for p := range cells.Cells(engine.Plane()) {
		fmt.Fprint(hash, p.X, p.Y, ";")
		count++
		if count == MostCells {
			break
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
}
