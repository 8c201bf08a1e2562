package player

import (
	"context"
	"slices"
	"strings"

	"life/internal/teach/lesson"
)

// fill gives an exercise the values that its setup has left, so that no later let changes what it asks.
func (p *Player) fill(e *lesson.Exercise) (*lesson.Exercise, error) {
	filled, err := e.Filled(p.Shell, p.FillVariables, p.Fill)
	if err != nil {
		return nil, err
	}
	filled.Text = p.FillIn(filled.Text) // it speaks of the start, wherever it is shown
	if !e.Named && len(p.blocks) == 0 {
		filled.Name = e.Name // progress is kept under the question as it was written
	}
	if len(p.blocks) > 0 && !slices.ContainsFunc(p.Exercises(), func(other *lesson.Exercise) bool { return other.Name == filled.Name }) {
		p.inBlocks = append(p.inBlocks, filled)
	}
	return filled, nil
}

// Exercises returns those of the lesson's file, and those that its blocks have set so far.
func (p *Player) Exercises() []*lesson.Exercise { return slices.Concat(p.file.Exercises, p.inBlocks) }

// runSolution runs the task's solution with the variables of its setup, and returns the commands.
func (p *Player) runSolution(ctx context.Context) (steps []string, err error) {
	a := p.attempt
	p.Variables = a.variables.Over(p.Variables)
	for i := range a.Solution {
		for _, line := range p.Shell.Source(p.Spelled(&a.Solution[i])) {
			steps = append(steps, strings.TrimSpace(line))
		}
		if err := p.Shell.Run(ctx, &a.Solution[i]); err != nil {
			return nil, err
		}
	}
	return steps, nil
}
