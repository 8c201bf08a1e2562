package commands

import (
	"cmp"
	"context"
	"errors"

	"life/engine"
	"life/internal/memory"
	"life/internal/teach/lesson"
	"life/internal/teach/player"
	"life/internal/workspace"
	"life/internal/world"
	"life/shell"
)

// A checker is a player.Checker over a copy of the session.
type checker struct {
	session
	taskStart engine.Grid
}

func (s *session) newChecker() player.Checker {
	k := &checker{session{Workspace: workspace.New(), files: s.files, stdinIsTaken: true}, s.startingCells()}
	k.World, k.Language = s.World.Fork(s.Now()), s.Language
	k.World.Stepper = nil
	return k
}

func (k *checker) Goto(ctx context.Context, from *world.State, generation int64) (*world.State, error) {
	return k.World.Goto(ctx, from, generation, nil)
}

// Test takes any error but an interruption or a lack of memory for a miss, as an answer can cause it.
func (k *checker) Test(c *shell.Call, state *world.State) (lesson.Result, error) {
	k.World.Amend(state)
	tested, err := k.testFrom(c, func() engine.Grid { return k.taskStart }, true)
	result := lesson.NewResult(k.Language, c, tested)
	if c.Context.Err() != nil || errors.Is(err, engine.ErrMemory) {
		return result, memory.Explain(cmp.Or(c.Context.Err(), err), k.World.Engine.Memory)
	}
	if err != nil {
		result.Miss = k.Language.Explain(err)
	}
	return result, nil
}
