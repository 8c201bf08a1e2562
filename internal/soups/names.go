package soups

import (
	"context"
	"sync"

	"life/engine"
	"life/internal/analysis"
)

// A names keeps the census of each shape, for all goroutines. One census takes as long as several soups.
type names struct {
	lab   analysis.Lab
	known sync.Map // from a shape's key to its []analysis.Tally
}

func (n *names) of(ctx context.Context, s shape) ([]analysis.Tally, error) {
	key := string(s.appendKey(nil))
	if known, ok := n.known.Load(key); ok {
		return known.([]analysis.Tally), nil
	}
	var cells []engine.Point
	for _, p := range s.appendCells(nil, point{}) {
		cells = append(cells, engine.Point{X: int64(p.X), Y: int64(p.Y)})
	}
	objects, err := n.lab.Census(ctx, engine.NewGrid(cells...))
	if err == nil {
		n.known.Store(key, objects)
	}
	return objects, err
}
