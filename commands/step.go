package commands

import (
	"context"
	"errors"
	"fmt"

	"life/internal/world"
	"life/shell"
)

func (s *session) stepCommands() []shell.Command {
	return []shell.Command{{
		Name: "step", Aliases: []string{"n"},
		Summary:  "Advance N generations, 1 by default",
		Help:     "Ctrl-C stops a long step at a whole generation.",
		Examples: []string{"load glider; step", "step 100", "step 1e6", "load r-pentomino; step --until stable"},
		Params:   []shell.Param{{Name: "N", Type: countType, Optional: true}},
		Options:  []shell.Option{untilOption()},
		Run:      s.withCount(1, s.step),
	}}
}

func (s *session) step(c *shell.Call, generations int64) error {
	return s.travel(c, s.world.Advance, generations)
}

// A journey is World.Advance or World.Goto.
type journey func(context.Context, *world.State, int64, world.Progress) (*world.State, error)

// travel commits a journey, or as much of it as was made before Ctrl-C.
func (s *session) travel(c *shell.Call, journey journey, n int64) error {
	next, err := s.lookAhead(c, journey, n)
	if errors.Is(err, context.Canceled) {
		s.world.Commit(next)
		return fmt.Errorf("%w at generation %d", err, next.Generation)
	}
	return s.commit(next, s.explainMemory(err))
}

// lookAhead makes a journey from the present, and leaves the world alone.
func (s *session) lookAhead(c *shell.Call, journey journey, n int64) (*world.State, error) {
	bar := s.progress("stepping")
	if bar == nil {
		return journey(c.Context, s.world.Now(), n, nil)
	}
	defer bar.Close()
	return journey(c.Context, s.world.Now(), n, bar.Update)
}
