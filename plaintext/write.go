package plaintext

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/big"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
)

// Write writes p in full rows, so that Read gives back the same cells at the
// same places, with the same board, edges and rule. It refuses a pattern past
// Read's limits before it writes anything.
func Write(ctx context.Context, w io.Writer, p Pattern) error {
	area := p.area()
	head := p.head(area)
	width, height := area.Width(), area.Height()
	if max(width, height) > scan.MaxBytes || uint64(len(head))+(width+1)*height > scan.MaxBytes {
		return words.Of("saving.too_large", "width", width, "height", height)
	}
	if p.Cells.Population().Cmp(big.NewInt(scan.MaxCells)) > 0 {
		return scan.ErrTooMany
	}
	rows := bytes.Repeat(append(bytes.Repeat([]byte{'.'}, int(width)), '\n'), int(height))
	count := 0
	for cell := range p.Cells.Cells(area) {
		at := cell.Sub(area.Min)
		rows[at.Y*int64(width+1)+at.X] = 'O'
		count++
		if count%(1<<16) == 0 && ctx.Err() != nil {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if _, err := w.Write(head); err != nil {
		return err
	}
	_, err := w.Write(rows)
	return err
}

// area returns the rectangle that the rows cover: the frame less its border,
// but with every live cell, and at least one cell, or the file would not load.
func (p Pattern) area() engine.Rect {
	space := engine.Space{Board: p.Board}
	if p.Edges != nil {
		space.Edges = *p.Edges
	}
	bounds := p.Cells.Bounds()
	if area := space.Frame(bounds).Grow(-engine.Margin).Union(bounds); !area.Empty() {
		return area
	}
	return engine.Box(usualStart.X, usualStart.Y, 1, 1)
}

// head returns the comment lines of a file whose rows cover area.
func (p Pattern) head(area engine.Rect) []byte {
	var head bytes.Buffer
	if p.Name != "" {
		fmt.Fprintf(&head, "!Name: %s\n", scan.OneLine(p.Name))
	}
	if p.Author != "" {
		fmt.Fprintf(&head, "!Author: %s\n", scan.OneLine(p.Author))
	}
	for _, comment := range p.Comments {
		if comment = scan.OneLine(comment); needsEscape(comment) {
			comment = "!" + comment
		}
		fmt.Fprintf(&head, "!%s\n", comment)
	}
	if !p.Board.Empty() && area.Min != usualStart {
		fmt.Fprintf(&head, "!Position: %v\n", area.Min)
	}
	if !p.Board.Empty() && area.Grow(engine.Margin) != p.Board {
		fmt.Fprintf(&head, "!Board: %v %dx%d\n", p.Board.Min, p.Board.Width(), p.Board.Height())
	}
	if p.Edges != nil {
		fmt.Fprintf(&head, "!Edges: %v\n", *p.Edges)
	}
	if p.Rule != nil {
		fmt.Fprintf(&head, "!Rule: %v\n", *p.Rule)
	}
	return head.Bytes()
}
