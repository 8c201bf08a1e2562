package formats

import (
	"compress/gzip"
	"context"
	"io"
	"math/big"

	"life/engine"
	"life/internal/formats/scan"
	"life/internal/words"
	"life/plaintext"
)

// Write writes p, and returns a warning for a rule or edges that the file
// cannot hold, or that Golly would read otherwise. A pattern that Read could not load again is refused before the
// first byte is written.
func Write(ctx context.Context, w io.Writer, p Pattern, t Target) (warnings []error, err error) {
	space := p.space()
	warnings = losses(space, t)
	if t.Crop {
		space.Edges, space.Board = engine.Open, engine.Rect{}
		if p.Cells, err = p.Cells.Normalize(); err != nil {
			return nil, err
		}
	}
	var zipped *gzip.Writer
	if t.Gzip {
		zipped = gzip.NewWriter(w)
		w = zipped
	}
	if t.Format == Plaintext {
		err = plaintext.Write(ctx, w, asPlaintext(p, space, t))
	} else {
		var more []error
		more, err = writeEncoded(ctx, w, p, space, t)
		warnings = append(warnings, more...)
	}
	if err == nil && zipped != nil {
		err = zipped.Close()
	}
	if err != nil {
		return nil, err
	}
	return warnings, nil
}

// space takes Life on the open plane for what p leaves unsaid.
func (p Pattern) space() engine.Space {
	space := engine.Space{Rule: engine.Conway(), Board: p.Board}
	if p.Rule != nil {
		space.Rule = *p.Rule
	}
	if p.Edges != nil {
		space.Edges = *p.Edges
	}
	return space
}

func losses(space engine.Space, t Target) (warnings []error) {
	if t.Format == Life106 && space.Rule != engine.Conway() {
		warnings = append(warnings, words.Of("saving.no_rule", "rule", space.Rule))
	}
	switch {
	case space.Edges == engine.Open:
	case t.Crop:
		warnings = append(warnings, words.Of("saving.cropped", "edges", space.Edges))
	case t.Format == Life106:
		warnings = append(warnings, words.Of("saving.no_edges", "edges", space.Edges))
	case t.Format != Plaintext && space.Edges == engine.Border:
		warnings = append(warnings, words.Of("saving.no_border", "format", t.Format))
	}
	return warnings
}

// asPlaintext names the rule and the edges only where a load could get them
// wrong, in this shell or in a fresh one.
func asPlaintext(p Pattern, space engine.Space, t Target) plaintext.Pattern {
	file := plaintext.Pattern{Name: p.Name, Author: p.Author, Comments: p.Comments, Cells: p.Cells, Board: space.Board}
	if space.Rule != engine.Conway() || t.Defaults != (engine.Space{}) && t.Defaults.Rule != space.Rule {
		file.Rule = &space.Rule
	}
	if !t.Crop && (space.Edges != engine.Open || t.Defaults.Edges != engine.Open) {
		file.Edges = &space.Edges
	}
	return file
}

// writeEncoded writes the formats whose size is known only once they are encoded.
func writeEncoded(ctx context.Context, w io.Writer, p Pattern, space engine.Space, t Target) (warnings []error, err error) {
	if t.Format != Macrocell && p.Cells.Population().Cmp(big.NewInt(scan.MaxCells)) > 0 {
		return nil, scan.ErrTooMany
	}
	if t.Format != Life106 {
		if p.Cells, err = p.Cells.Translate(engine.Point{}.Sub(gollyOrigin(space))); err != nil {
			return nil, err
		}
	}
	e := &encoder{ctx: ctx}
	switch t.Format {
	case RLE:
		e.rle(p, space, !t.Crop)
	case Life106:
		e.life106(p.Cells)
	default:
		e.macrocell(p, space)
	}
	if !e.check() {
		return nil, e.err
	}
	for _, piece := range e.done {
		if _, err := w.Write(piece); err != nil {
			return nil, err
		}
	}
	return gollyWarnings(p.Cells, space, t.Format), nil
}
