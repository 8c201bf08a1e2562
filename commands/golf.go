package commands

import (
	"context"
	"fmt"

	"life/engine"
	"life/internal/cli"
	"life/internal/view/render"
	"life/shell"
)

// playGolf answers the code-golf contest's call.
func (s *session) playGolf(ctx context.Context, golf cli.Golf) error {
	rounds, err := shell.ParseInteger(golf.Rounds, 0, engine.Limit)
	if err != nil {
		return fmt.Errorf("--rounds: %w", err)
	}
	points := make([]engine.Point, len(golf.Coords))
	for i, word := range golf.Coords {
		if points[i], _, err = parsePoint([]string{word}); err != nil {
			return fmt.Errorf("--coords: %w", err)
		}
	}
	cells, _, err := s.World.Engine.Advance(ctx, engine.NewGrid(points...), s.Now().Space, rounds)
	if err != nil {
		return err
	}
	return render.PythonList.Write(ctx, s.program.Stdout, cells, true)
}
