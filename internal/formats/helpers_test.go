package formats_test

import (
	"bytes"
	"compress/gzip"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
)

const glider = "1,0 2,1 0,2 1,2 2,2"

// must is for steps that only a broken test can fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(t testing.TB, content string) (formats.Pattern, error) {
	return formats.Read(t.Context(), strings.NewReader(content), formats.Source{Name: "f"})
}

// places lists the cells as the cells command does.
func places(g engine.Grid) string {
	var words []string
	for cell := range g.Cells(g.Bounds()) {
		words = append(words, cell.String())
	}
	return strings.Join(words, " ")
}

func shape(g engine.Grid) string { return places(must(g.Normalize())) }

// spaceOf returns the space in which a fresh shell would run p.
func spaceOf(p formats.Pattern) engine.Space {
	space := engine.Space{Rule: engine.Conway(), Board: p.Board}
	if p.Rule != nil {
		space.Rule = *p.Rule
	}
	if p.Edges != nil {
		space.Edges = *p.Edges
	}
	return space
}

func advance(t testing.TB, p formats.Pattern, generations int64) engine.Grid {
	t.Helper()
	cells, _, err := new(engine.Engine).Advance(t.Context(), p.Cells, spaceOf(p), generations)
	if err != nil {
		t.Fatal(err)
	}
	return cells
}

func zip(content string) string {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(w.Write([]byte(content)))
	must(0, w.Close())
	return packed.String()
}
