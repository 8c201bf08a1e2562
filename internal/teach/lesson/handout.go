package lesson

import (
	"context"
	"fmt"
	"strings"

	"life/engine"
	"life/internal/teach/recording"
	"life/internal/world"
)

// Handout returns an exercise as it is printed for students: all but its
// solution and its closing words, and the commands that make its start.
func (s Style) Handout(ctx context.Context, e *Exercise, start *world.State) ([]string, error) {
	label := e.Kind()
	if e.Named {
		label += " " + e.Name
	}
	lines := append([]string{""}, s.Plain(label+": "+e.Text)...)
	inner := Style{Columns: s.Columns - 4}
	add := func(bullet, paragraph string) {
		for _, line := range inner.Plain(paragraph) {
			lines, bullet = append(lines, "  "+bullet+line), strings.Repeat(" ", len(bullet))
		}
	}
	for _, condition := range e.Conditions {
		add("- ", Describe(condition))
	}
	for _, hint := range e.Hints {
		add("", "Hint: "+hint)
	}
	commands, err := startCommands(ctx, start)
	switch {
	case len(commands) > 1 && !strings.HasPrefix(commands[1], "!"): // no comment line says where the rows go
		add("", fmt.Sprintf("It starts from this, whose top left is %d,%[1]d:", engine.Margin))
	case len(commands) > 0:
		add("", "It starts from:")
	}
	for _, command := range commands {
		lines = append(lines, "    "+command)
	}
	return append(lines, ""), err
}

// startCommands returns what a student types in a new shell to get a state.
func startCommands(ctx context.Context, start *world.State) ([]string, error) {
	const widest, highest = 76, 60
	space, frame := start.Space, start.Frame()
	switch {
	case start.Cells.Empty() && space.Rule == engine.Conway() && space.Edges == engine.Open:
		return nil, nil
	case frame.Width() > widest || frame.Height() > highest:
		return []string{fmt.Sprintf("a world of %dx%d, which is too large to print", frame.Width(), frame.Height())}, nil
	}
	return recording.Drawing(ctx, start.Cells, space, engine.Space{})
}
